"""Conversations, turn by turn."""

from collections import defaultdict

from oddville.runs.layout import compact_json
from oddville.runs.log import PAGE, Log, Row
from oddville.runs.tables import TABLES
from oddville.world.clock import DAY

# No conversation lasts this many ticks.
_LONGEST = 240
_TOOK_PART = "(resident = ?1 OR listener = ?1)"


def turn_tables(log: Log) -> list[tuple[str, str]]:
    """The tables that hold turns, each with a condition. Format 1 logged only those with words."""
    if "turns" not in TABLES:
        return [("utterances", "1")]
    return [("utterances", "tick < coalesce((SELECT min(tick) FROM turns), 1e18)"), ("turns", "1")]


def select_turns(log: Log, columns: str, condition: str, *parameters: object) -> list[Row]:
    return [
        {**row, "table": table} if "*" in columns else row
        for table, its_part in turn_tables(log)
        for row in log.select(
            table, columns, f"WHERE {its_part} AND {condition} ORDER BY tick, rowid", *parameters
        )
    ]


def turns(log: Log, condition: str, *parameters: object) -> list[Row]:
    rows = select_turns(log, "rowid AS number, *", condition, *parameters)
    for row in rows:
        row["why"] = {"table": row["table"], "id": row["number"]} if row.get("candidates") else None
    return rows


def conversation(log: Log, id: str, tick: int) -> Row:
    """Its turns up to the tick, and the tick of its last turn if that is still to come."""
    every = turns(log, "conversation = ?", id)
    so_far = [turn for turn in every if turn["tick"] <= tick]
    going_on = so_far and len(so_far) < len(every)
    return {"talk": _talk(so_far) if so_far else None, "lastTick": every[-1]["tick"] if going_on else None}


def conversations(log: Log, name: str, before: int | None, tick: int, count: int = PAGE) -> list[Row]:
    """Those that a resident has been in, the latest first. Each one's id is the tick at which it began."""
    found: list[Row] = []
    last = tick if before is None else min(tick, before - 1)
    while last >= 0 and len(found) < count:
        found += _begun_between(log, name, last - DAY + 1, last, tick)
        last -= DAY
    return found[:count]


def _begun_between(log: Log, name: str, first: int, last: int, tick: int) -> list[Row]:
    span = "tick BETWEEN ?2 AND ?3", (first - _LONGEST, min(last + _LONGEST, tick))
    # Someone in a group may neither speak nor be spoken to.
    in_company = " OR instr(company, ?4)" if log.has("utterances", "company") else " AND ?4 NOT NULL"
    theirs = select_turns(
        log, "conversation", f"{span[0]} AND ({_TOOK_PART}{in_company})", name, *span[1], compact_json(name)
    )
    ids = compact_json(list({row["conversation"] for row in theirs}))
    by_talk = defaultdict(list)
    for turn in turns(log, f"{span[0]} AND conversation IN (SELECT value FROM json_each(?1))", ids, *span[1]):
        by_talk[turn["conversation"]].append(turn)
    return [_talk(rows) for rows in reversed(by_talk.values()) if first <= rows[0]["tick"] <= last]


def _talk(rows: list[Row]) -> Row:
    names = (name for row in rows for name in (row["resident"], row["listener"], *(row["company"] or ())))
    company = list(dict.fromkeys(filter(None, names)))
    return {
        "id": rows[0]["tick"],
        "talk": rows[0]["conversation"],
        "tick": rows[0]["tick"],
        "place": rows[0]["place"],
        "company": company,
        "turns": [
            {
                **{key: row[key] for key in ("tick", "resident", "listener", "act", "text", "why")},
                "facts": {} if row["text"] else row["content"] or {},
                "overheard_by": [name for name in row["overheard_by"] or () if name not in company],
            }
            for row in rows
        ],
    }
