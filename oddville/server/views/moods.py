"""A resident's low mood and anxiety over the weeks, with the events that moved them."""

from oddville.agents.inner.ways import WAYS
from oddville.runs.log import Log, Row
from oddville.world.clock import HOUR

MOST_POINTS, MOST_EVENTS = 240, 60
# An appraisal lighter than this left no mark.
FELT = 0.1
_OWN = "resident = ?1 AND kind IN ('appraisal', 'therapy_session')"
_BY_FRIENDS = "other = ?1 AND kind IN ('friend_noticed', 'friend_drifted')"


def moods(log: Log, name: str, tick: int) -> Row:
    """A run from before there were lasting moods has no points."""
    step = HOUR * (1 + tick // (HOUR * MOST_POINTS))
    points = log.select(
        "states",
        "max(tick) AS tick, avg(low_mood) AS low, avg(anxiety) AS anxiety",
        "WHERE resident = ?1 AND tick <= ?2 AND low_mood IS NOT NULL GROUP BY tick / ?3 ORDER BY 1",
        *(name, tick, step),
    )
    kinds = f"({_OWN}) OR ({_BY_FRIENDS}) OR kind IN ('care', 'stressor')"
    rows = log.select(
        "events", "tick, kind, text, data", f"WHERE tick <= ?2 AND ({kinds}) ORDER BY rowid", name, tick
    )
    events = [mark for row in rows if (mark := _mark(row, name))]
    chosen = log.select("events", "data", "WHERE resident = ? AND tick <= ? AND kind = 'coping'", name, tick)
    ways = [row["data"]["way"] for row in chosen]
    return {
        "points": points,
        "events": sorted(_weightiest(events), key=lambda mark: mark["tick"]),
        "coping": [{"label": way.label, "days": ways.count(key)} for key, way in WAYS.items() if key in ways],
    }


def _mark(event: Row, name: str) -> Row | None:
    kind, data = event["kind"], event["data"]
    if name not in (data.get("to") or [name]) or (kind == "appraisal" and abs(data["weight"]) < FELT):
        return None
    is_bad = data["weight"] < 0 if kind == "appraisal" else kind in ("stressor", "friend_drifted")
    return {"tick": event["tick"], "text": event["text"], "bad": is_bad, "weight": data.get("weight")}


def _weightiest(marks: list[Row]) -> list[Row]:
    """Appraised events first, and then the latest."""
    return sorted(marks, key=lambda mark: (-abs(mark["weight"] or 0), -mark["tick"]))[:MOST_EVENTS]
