"""Inside one resident's mind."""

from oddville.runs.log import PAGE, Log, Row
from oddville.runs.story.chronicle import chronicle_to
from oddville.runs.story.steps import between
from oddville.runs.story.talks import conversations
from oddville.server.views.dealings import dealings
from oddville.server.views.society import judgement
from oddville.world.clock import DAY

_RECENT = 2 * DAY
_LONGEST_AIM = 15 * DAY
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
        "talk": next(iter(conversations(log, name, None, tick, 1)), None),
        "beliefs": [*map(judgement, log.latest("beliefs", "*", "claim", _SO_FAR, name, tick))],
        "relationships": sorted(ties, key=lambda tie: (-tie["closeness"], tie["other"])),
        "traits": log.select("traits", "*", f"WHERE {_SO_FAR} ORDER BY tick", name, tick),
        **_aims(log, name, tick),
        **dealings(log, name, tick),
        "goals": log.latest("goals", "goal, progress, status", "goal", _SO_FAR, name, tick),
        "attitudes": log.latest("attitudes", "*", "attitude", _SO_FAR, name, tick),
        "biases": {row["bias"]: row["value"] for row in settings if row["value"] is not None},
    }


def _aims(log: Log, name: str, tick: int) -> Row:
    """Intentions that they still hold, and promises that are open or lately settled, with their stories."""
    promises = [
        row
        for row in log.latest("commitments", "*", "id", _SO_FAR, name, tick)
        if row["status"] == "made" or row["tick"] > tick - _RECENT
    ]
    with chronicle_to(log, tick) as chronicle:
        own = [
            step for step in between(chronicle.steps, tick - _LONGEST_AIM, tick) if step["resident"] == name
        ]
        held = [step for step in own if step["kind"] == "intention" and _end_of(step, own) > tick]
        intentions = [{key: step[key] for key in ("id", "tick", "text")} for step in held]
        for row in (*promises, *intentions):
            row["story"] = chronicle.story_of(row["id"], tick)
    return {"commitments": promises[::-1], "intentions": intentions[::-1]}


def _end_of(intention: Row, own: list[Row]) -> int:
    """When it was carried out or its occasion passes. One with neither lapses."""
    for step in own:
        if step["because"] is intention:
            if "starts" in (data := step["data"]):
                return data["starts"] + data.get("minutes", 0)
            if "vote_at" in data:
                return data["vote_at"]
            if step["kind"] in ("intention_done", "apology"):
                return step["tick"]
    return intention["tick"] + _RECENT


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
        for table, columns in (
            ("decisions", f"{shared}, planned, contradicts_plan"),
            ("choices", f"{shared}, situation"),
        )
        for row in log.select(table, columns, clauses, name, first, last)
    ]
    return sorted(deeds, key=lambda deed: deed["tick"])


def memories(log: Log, name: str, search: str, before: int | None, tick: int) -> Row:
    """The latest memories with every word of the search in their text, keywords or subject.

    `before` is the number of the oldest that has been read.
    """
    words = search.casefold().split()
    every = _each_once(log.select("memories", "*", f"WHERE {_SO_FAR} ORDER BY tick, rowid", name, tick))
    found = [row for row in reversed(every) if all(word in log.screen(_searchable(row)) for word in words)]
    texts = {id: row["text"] for row in every for id in row["ids"]}
    older = [row for row in found if before is None or row["number"] < before]
    shown = [
        {key: row[key] for key in ("tick", "term", "kind", "text", "impact", "source")}
        | {"id": row["number"], "cited": [texts[id] for id in row["cites"] or () if id in texts]}
        for row in older[:PAGE]
    ]
    return {"total": len(found), "memories": shown}


def _each_once(rows: list[Row]) -> list[Row]:
    """A memory that is kept overnight is logged again. It stays one memory, dated when it was formed."""
    memories: list[Row] = []
    passing: dict[str, Row] = {}
    for row in rows:
        row["ids"] = [row["id"]]
        if row["term"] == "long" and (formed := passing.get(row["text"])):
            formed.update(term="long", keywords=row["keywords"], ids=[*formed["ids"], row["id"]])
            continue
        row["number"] = len(memories)
        memories.append(row)
        if row["term"] == "short":
            passing[row["text"]] = row
    return memories


def _searchable(memory: Row) -> str:
    return " ".join([memory["text"], memory["about"] or "", *(memory["keywords"] or ())]).casefold()
