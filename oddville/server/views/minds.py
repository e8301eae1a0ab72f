"""Inside one resident's mind."""

from oddville.server.views.log import Log, Row
from oddville.world.clock import DAY

MEMORIES_SHOWN = 100
_SO_FAR = "resident = ? AND tick <= ?"
_LAST = f"WHERE {_SO_FAR} ORDER BY tick DESC, rowid DESC LIMIT 1"


def mind(log: Log, name: str, tick: int) -> Row:
    plan = next(iter(log.select("plans", "tick, blocks, source", _LAST, name, tick)), None)
    began = _day_began(log, name, tick)
    settings = log.latest("biases", "bias, value", "bias", _SO_FAR, name, tick)
    ties = log.latest("relationships", "*", "other", _SO_FAR, name, tick)
    return {
        "state": next(iter(log.select("states", "*", _LAST, name, tick)), None),
        "plan": plan if plan and plan["tick"] >= began else None,
        "deeds": _deeds(log, name, began, tick),
        "talk": _last_conversation(log, name, tick),
        "beliefs": log.latest("beliefs", "*", "claim", _SO_FAR, name, tick),
        "relationships": sorted(ties, key=lambda tie: (-tie["closeness"], tie["other"])),
        "traits": log.select("traits", "*", f"WHERE {_SO_FAR} ORDER BY tick", name, tick),
        "biases": {row["bias"]: row["value"] for row in settings if row["value"] is not None},
    }


def _day_began(log: Log, name: str, tick: int) -> int:
    """When they were last asleep. Through the night, the day that has just ended stays on show."""
    last_up = "SELECT max(tick) FROM decisions WHERE resident = ?1 AND tick <= ?2 AND kind != 'sleep'"
    asleep = f"WHERE resident = ?1 AND tick < ({last_up}) AND kind = 'sleep' AND NOT walking"
    found = log.select("states", "tick", f"{asleep} ORDER BY tick DESC LIMIT 1", name, tick)
    return found[0]["tick"] + 1 if found else 0


def _deeds(log: Log, name: str, first: int, last: int) -> list[Row]:
    shared, clauses = "rowid AS id, tick, system, chosen, kind", "WHERE resident = ? AND tick BETWEEN ? AND ?"
    deeds = [
        {"table": table, **row}
        for table, columns in (("decisions", f"{shared}, planned, contradicts_plan"), ("choices", shared))
        for row in log.select(table, columns, clauses, name, first, last)
    ]
    return sorted(deeds, key=lambda deed: deed["tick"])


def _last_conversation(log: Log, name: str, tick: int) -> list[Row]:
    recent = "tick BETWEEN ?1 AND ?2"
    theirs = f"{recent} AND ?3 IN (resident, listener) ORDER BY tick DESC, rowid DESC LIMIT 1"
    conversation = f"SELECT conversation FROM utterances WHERE {theirs}"
    clauses = f"WHERE {recent} AND conversation = ({conversation}) ORDER BY turn"
    return log.select("utterances", "tick, resident, listener, text", clauses, tick - DAY, tick, name)


def memories(log: Log, name: str, tick: int, search: str) -> Row:
    """The latest memories with every word of the search in their text, keywords or subject."""
    words = search.casefold().split()
    found = [
        row
        for row in log.select("memories", "*", f"WHERE {_SO_FAR} ORDER BY tick DESC, rowid DESC", name, tick)
        if all(word in _searchable(row) for word in words)
    ]
    return {"total": len(found), "memories": found[:MEMORIES_SHOWN]}


def _searchable(memory: Row) -> str:
    return " ".join([memory["text"], memory["about"] or "", *(memory["keywords"] or ())]).casefold()


def decision(log: Log, table: str, number: int) -> Row | None:
    """A row of `decisions` or `choices`."""
    found = log.select(table, "rowid AS id, *", "WHERE rowid = ?", number)
    return {"table": table, **found[0]} if found else None
