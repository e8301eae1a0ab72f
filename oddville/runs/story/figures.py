"""A run's mood, rumours and ties over time, for its report."""

from collections import defaultdict
from dataclasses import dataclass

from oddville.runs.log import Log, Row
from oddville.world.clock import HOUR

Series = list[tuple[int, float]]
_MOST_POINTS, _RUMOURS_SHOWN, _TIES_SHOWN = 120, 4, 6
# As the viewer's Ties page words them.
_LIKES = 0.15


@dataclass(frozen=True)
class Figure:
    title: str
    meaning: str
    lines: dict[str, Series]
    # How its values are written.
    form: str


def figures(log: Log, head: int) -> list[Figure]:
    every = max(10, head // _MOST_POINTS // 10 * 10)
    ticks = [*range(0, head - 1, every), head - 1]
    found = (_mood(log, max(every, HOUR if head > 6 * HOUR else 0)), _rumours(log, ticks), _ties(log, ticks))
    return [figure for figure in found if any(figure.lines.values())]


def _mood(log: Log, every: int) -> Figure:
    columns = "max(tick) AS tick, avg(valence) AS feeling, avg(stress) AS stress, avg(low_mood) AS low"
    # The few who are up at night are no average of the town.
    awake = "WHERE kind != 'sleep' AND tick % 10 = 0 GROUP BY tick / ?"
    most = "HAVING 2 * count(DISTINCT resident) > ? ORDER BY 1"
    rows = log.select("states", columns, f"{awake} {most}", every, len(log.reader.personas))
    named = {"Feeling": "feeling", "Stress": "stress", "Lasting low mood": "low"}
    lines = {
        name: [(row["tick"], row[key]) for row in rows if row[key] is not None] for name, key in named.items()
    }
    meaning = "Averages, while most are awake. Feeling runs from −1 to 1, and the others from 0 to 1."
    return Figure("Mood", meaning, {name: line for name, line in lines.items() if line}, "{:.2f}")


def _counted(rows: list[Row], ticks: list[int], key: str, flag: str) -> Series:
    """At each tick, how many of the keys have the flag in their latest row."""
    held: set[object] = set()
    series, waiting = [], rows[::-1]
    for tick in ticks:
        while waiting and waiting[-1]["tick"] <= tick:
            row = waiting.pop()
            (held.add if row[flag] else held.discard)(row[key])
        series.append((tick, float(len(held))))
    return series


def _rumours(log: Log, ticks: list[int]) -> Figure:
    by_claim = defaultdict(list)
    for row in log.select("beliefs", "tick, resident, claim, believes", "ORDER BY tick, rowid"):
        by_claim[row["claim"]].append(row)
    widest = sorted(by_claim, key=lambda claim: -len({row["resident"] for row in by_claim[claim]}))
    lines = {
        f"“{one}”": _counted(by_claim[one], ticks, "resident", "believes") for one in widest[:_RUMOURS_SHOWN]
    }
    return Figure("Rumours", "How many believe each of the most widely heard.", lines, "{:.0f}")


def _ties(log: Log, ticks: list[int]) -> Figure:
    sides = f"liking >= {_LIKES} AS likes, liking < -{_LIKES} AS dislikes"
    columns = f"tick, json_array(resident, other) AS pair, {sides}"
    rows = log.select("relationships", columns, "ORDER BY tick, rowid")
    lines = {flag.capitalize(): _counted(rows, ticks, "pair", flag) for flag in ("likes", "dislikes") if rows}
    return Figure("Ties", "How many times one resident likes another, or dislikes them.", lines, "{:.0f}")


def changed_ties(log: Log) -> list[Row]:
    """The likings that moved most from the start to the end."""
    began = {
        (row["resident"], row["other"]): row["liking"]
        for row in log.latest("relationships", "resident, other, liking", "resident, other", "tick = 0")
    }
    ties = log.latest("relationships", "resident, other, liking", "resident, other", "1")
    for tie in ties:
        tie["began"] = began.get((tie["resident"], tie["other"]), 0.0)
    moved = sorted(ties, key=lambda tie: -abs(tie["liking"] - tie["began"]))
    return [tie for tie in moved[:_TIES_SHOWN] if abs(tie["liking"] - tie["began"]) >= _LIKES]
