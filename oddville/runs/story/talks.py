"""Conversations, turn by turn."""

from collections import defaultdict

from oddville.runs.layout import compact_json
from oddville.runs.log import PAGE, Log, Row
from oddville.world.clock import DAY

# No conversation lasts this many ticks.
_LONGEST = 240
_TOOK_PART = "(resident = ?1 OR listener = ?1)"


# The tables that hold turns, each with a condition. Format 1 logged only those with words.
TURN_TABLES = (("utterances", "tick < coalesce((SELECT min(tick) FROM turns), 1e18)"), ("turns", "1"))
_LINE = "tick, resident, listener, conversation, turn, act, text, source"


def select_turns(log: Log, columns: str, condition: str, *parameters: object) -> list[Row]:
    return [
        {**row, "table": table} if "*" in columns else row
        for table, its_part in TURN_TABLES
        for row in log.select(
            table, columns, f"WHERE {its_part} AND {condition} ORDER BY tick, rowid", *parameters
        )
    ]


def lines(log: Log, condition: str, *parameters: object) -> list[Row]:
    """Who said what, in its final words."""
    return _worded(log, select_turns(log, _LINE, condition, *parameters), condition, *parameters)


def turns(log: Log, condition: str, *parameters: object) -> list[Row]:
    rows = select_turns(log, "rowid AS number, *", condition, *parameters)
    for row in rows:
        row["why"] = {"table": row["table"], "id": row["number"]} if row.get("candidates") else None
    return _worded(log, rows, condition, *parameters)


def _worded(log: Log, rows: list[Row], condition: str, *parameters: object) -> list[Row]:
    """A turn keeps the phrasebook's line, and `utterances` has the words that were written for it later."""
    said = log.select("utterances", "conversation, turn, text, source", f"WHERE {condition}", *parameters)
    final = {key_of(row): row for row in said}
    return [row | final.get(key_of(row), {}) for row in rows]


def thoughts(log: Log, first: int, last: int) -> dict[str, Row]:
    """The final words of thoughts and diaries, by their event's id."""
    rows = log.select("thoughts", "event, text, source", "WHERE tick BETWEEN ? AND ?", first, last)
    return {row.pop("event"): row for row in rows}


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
    theirs = select_turns(
        log,
        "conversation",
        f"{span[0]} AND ({_TOOK_PART} OR instr(company, ?4))",
        name,
        *span[1],
        compact_json(name),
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
                **{key: row[key] for key in ("tick", "resident", "listener", "act", "text", "source", "why")},
                "facts": {} if row["text"] else row["content"] or {},
                "overheard_by": [name for name in row["overheard_by"] or () if name not in company],
            }
            for row in rows
        ],
    }


def key_of(turn: Row) -> str:
    """How other tables name a turn."""
    return f"{turn['conversation']}#{turn['turn']}"


def turn_at(log: Log, key: str, tick: int) -> Row | None:
    """The turn that a row of that tick names."""
    id, _, number = key.rpartition("#")
    its_own = "tick BETWEEN ? AND ? AND conversation = ? AND turn = ?"
    return next(iter(turns(log, its_own, tick - _LONGEST, tick, id, int(number))), None)


def quoted(turn: Row) -> Row | None:
    return {key: turn[key] for key in ("resident", "text", "source")} if turn["text"] else None
