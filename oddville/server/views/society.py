"""The town as a whole: who is tied to whom, how each rumour spread, and where life happens."""

from collections import Counter, defaultdict

from oddville.runs.log import Log, Row
from oddville.runs.story.motives import weighed
from oddville.runs.story.talks import TURN_TABLES, select_turns
from oddville.simulation.engine import BODY_BEAT
from oddville.world.clock import DAY

HEATMAPS = ("presence", "interaction", "mood")
MOST_TIES = 600
# Below this, two residents have barely met.
_CLOSENESS_SHOWN = 2.0
# Mood is drawn against the town's average; a smaller spread than this stays pale.
_LEAST_MOOD_RANGE = 0.1

Spots = list[tuple[int, int, float]]


def contents(log: Log, for_owner: bool, tick: int) -> Row:
    """The scenario's groups, and which of the tables that only some runs fill have a row."""
    tables = ("attitudes", "answers", "plays", "posts")
    filled = [table for table in tables if log.select(table, "tick", "WHERE tick <= ? LIMIT 1", tick)]
    # A group can be made from a column of the cast.
    return {"groups": log.reader.setup.groups if for_owner else {}, "tables": filled}


def ties(log: Log, tick: int) -> list[Row]:
    """One tie for each pair: their mean closeness, the cooler of their likings, and the last day's talk."""
    names = set(log.reader.setup.names)
    sides = defaultdict(list)
    for row in log.latest(
        "relationships", "resident, other, closeness, liking", "resident, other", "tick <= ?", tick
    ):
        if row["other"] in names:
            sides[frozenset((row["resident"], row["other"]))].append(row)
    spoken = select_turns(log, "resident, listener", "tick BETWEEN ? AND ?", tick - DAY, tick)
    turns = Counter(frozenset(row.values()) for row in spoken)
    found = [
        {
            "a": min(pair),
            "b": max(pair),
            "closeness": sum(row["closeness"] for row in rows) / len(rows),
            "liking": min(row["liking"] for row in rows),
            "turns": turns[pair],
        }
        for pair, rows in sides.items()
    ]
    shown = [
        tie for tie in found if tie["turns"] or tie["liking"] < 0 or tie["closeness"] >= _CLOSENESS_SHOWN
    ]
    return sorted(shown, key=lambda tie: -tie["closeness"])[:MOST_TIES]


def biases(log: Log, tick: int) -> list[Row]:
    """The biases that are on for each resident, in the cast's order."""
    settings: dict[str, Row] = {name: {} for name in log.reader.setup.names}
    for row in log.latest("biases", "resident, bias, value", "resident, bias", "tick <= ?", tick):
        if row["value"] is not None:
            settings[row["resident"]][row["bias"]] = row["value"]
    return list(settings.values())


def rumours(log: Log, tick: int) -> list[Row]:
    """Each claim that someone has heard, in the order they began."""
    starts = log.select(
        "events", "data", "WHERE tick <= ? AND kind IN ('rumour', 'claim_started') ORDER BY tick, rowid", tick
    )
    truths = {
        start["data"]["claim"]: truth for start in starts if (truth := start["data"].get("truth")) is not None
    }
    judgements = defaultdict(list)
    for row in log.select("beliefs", "*", "WHERE tick <= ? ORDER BY tick, rowid", tick):
        judgements[row["claim"]].append(row)
    return [
        {"claim": claim, "truth": truths.get(claim), **_spread(rows)} for claim, rows in judgements.items()
    ]


def judgement(row: Row) -> Row:
    """A row of `beliefs`, with its terms in words."""
    return {key: value for key, value in row.items() if key != "recalled"} | {"terms": weighed(row["terms"])}


def _spread(judgements: list[Row]) -> Row:
    hearers: dict[str, Row] = {}
    believers: set[str] = set()
    series = {}
    for row in judgements:
        name, tick = row["resident"], row["tick"]
        earlier = hearers.get(name) or {
            "heard_at": tick,
            "heard_by": row["channel"],
            "heard_affirmed": row["told_affirms"],
        }
        hearers[name] = {**earlier, **row}
        (believers.add if row["believes"] else believers.discard)(name)
        series[tick] = {"tick": tick, "heard": len(hearers), "believers": len(believers)}
    return {"hearers": [*map(judgement, hearers.values())], "series": list(series.values())}


def heatmap(log: Log, kind: str, tick: int) -> Row:
    """The 24 hours up to the tick."""
    if kind == "mood":
        cells = _mood(_waking(log, "valence", tick))
    else:
        amounts = _blurred(_waking(log, "1", tick) if kind == "presence" else _speaking(log, tick))
        most = max(amounts.values(), default=1.0)
        # The root keeps a busy street visible beside a desk where someone sits all day.
        cells = {tile: (amount / most) ** 0.5 for tile, amount in amounts.items()}
    town = log.reader.town
    return {
        "id": f"{kind} {tick}",
        "scale": "signed" if kind == "mood" else "amount",
        "cells": [
            [x, y, round(value, 2)]
            for (x, y), value in cells.items()
            if 0 <= x < town.width and 0 <= y < town.height
        ],
    }


def _waking(log: Log, value: str, tick: int) -> Spots:
    # Only the regular samples count, so that each stands for the same length of time.
    regular = f"tick BETWEEN ? AND ? AND tick % {BODY_BEAT} = 0 AND kind != 'sleep'"
    return log.connection.execute(
        f"SELECT x, y, {value} FROM states WHERE {regular}", [tick - DAY, tick]
    ).fetchall()


def _speaking(log: Log, tick: int) -> Spots:
    standing = (
        "SELECT rowid FROM states WHERE resident = said.resident AND tick <= said.tick "
        "ORDER BY tick DESC LIMIT 1"
    )
    said = " UNION ALL ".join(
        f"SELECT tick, resident FROM {table} WHERE {its_part} AND tick BETWEEN ?1 AND ?2"
        for table, its_part in TURN_TABLES
    )
    return log.connection.execute(
        f"SELECT x, y, 1 FROM ({said}) AS said JOIN states ON states.rowid = ({standing})", [tick - DAY, tick]
    ).fetchall()


def _mood(samples: Spots) -> dict[tuple[int, int], float]:
    if not samples:
        return {}
    average = sum(valence for _, _, valence in samples) / len(samples)
    weights = _blurred([(x, y, 1.0) for x, y, _ in samples])
    gaps = {tile: total / weights[tile] - average for tile, total in _blurred(samples).items()}
    widest = max(_LEAST_MOOD_RANGE, *map(abs, gaps.values()))
    return {tile: gap / widest for tile, gap in gaps.items()}


def _blurred(spots: Spots) -> dict[tuple[int, int], float]:
    totals: dict[tuple[int, int], float] = defaultdict(float)
    for x, y, value in spots:
        totals[x, y] += value
    blurred: dict[tuple[int, int], float] = defaultdict(float)
    for (x, y), total in totals.items():
        for dx in (-1, 0, 1):
            for dy in (-1, 0, 1):
                blurred[x + dx, y + dy] += total / 2 ** (abs(dx) + abs(dy))
    return blurred
