"""The stretches of log from which a browser draws the town."""

from oddville.runs.log import Log, Row
from oddville.runs.story import talks
from oddville.world.clock import HOUR

# A sleeper's state is logged hourly, and no walk takes as long.
_STANDING_TICKS = 2 * HOUR
# Speech that began this long ago may still be on screen.
_RUN_UP = 10

# By name: the table, its columns, a condition, and what each row that still stands is the latest of.
_PARTS = {
    "states": ("states", "x, y, activity, kind, walking, system, mood", "1", "resident"),
    "moves": ("moves", "path", "1", "resident"),
    "decisions": ("decisions", "CASE system WHEN 2 THEN chosen END AS deliberated", "1", "resident"),
    "beliefs": ("beliefs", "claim, believes", "1", "resident, claim"),
    "weather": ("events", "json_extract(data, '$.value') AS value", "kind = 'weather'", "kind"),
    "rumours": ("events", "json_extract(data, '$.claim') AS claim", "kind = 'rumour'", "data"),
    "gatherings": ("events", "data", "kind = 'gathering_planned'", "data"),
    "news": (
        "events",
        "kind",
        "notable AND resident != '' AND kind NOT IN ('habit', 'plan_abandoned')",
        None,
    ),
    "thoughts": ("events", "id, text", "kind = 'thought'", None),
}
_NEVER_EXPIRE = ("beliefs", "weather", "rumours", "gatherings")


def chunk(log: Log, first: int, last: int, opening: bool) -> Row:
    """Ticks `first` to `last`. An opening chunk also holds what stood when they began."""
    content: Row = {"opening": opening, "first": first, "last": last}
    start = first - _RUN_UP if opening else first
    for name, (table, own_columns, condition, per) in _PARTS.items():
        columns, within = f"tick, resident, {own_columns}", f"tick BETWEEN ? AND ? AND {condition}"
        content[name] = log.select(table, columns, f"WHERE {within} ORDER BY tick, rowid", start, last)
        if opening and per:
            since = 0 if name in _NEVER_EXPIRE else start - _STANDING_TICKS
            content[name][:0] = log.latest(table, columns, per, within, since, start - 1)
    content["utterances"] = talks.lines(log, "tick BETWEEN ? AND ?", start, last)
    worded = talks.thoughts(log, start, last)
    for thought in content["thoughts"]:
        thought |= worded.get(thought.pop("id"), {"source": None})
    if opening:
        content["origins"] = log.select(
            "beliefs", "claim, min(tick) AS tick", "WHERE tick < ? GROUP BY claim", start
        )
    return content
