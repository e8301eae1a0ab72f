"""One row for each resident and day, from a run's log. A day is 24 hours from the run's starting time."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from statistics import fmean

from oddville.agents.resident import BIG_FIVE
from oddville.experiments.kit.trials import Row
from oddville.runs.reader import RunReader
from oddville.world.clock import DAY

# A swing of valence this large, between readings ten minutes apart, is a shift of sentiment.
SHIFT = 0.05
# Distress is valence below zero, or stress above this.
STRESSED = 0.45
_FREE_TIME = ("goal", "leisure", "walk")
_COPING = ("rest", "care", "think", "chat", "walk")
_FRICTION = ("quarrel", "refusal", "avoidance")


def _share(flags: Iterable[bool]) -> float | None:
    counted = list(flags)
    return fmean(counted) if counted else None


def starting_traits(reader: RunReader) -> dict[str, dict[str, float]]:
    return {one.name: {trait: getattr(one.traits, trait) for trait in BIG_FIVE} for one in reader.personas}


def resident_days(reader: RunReader, days: int) -> list[Row]:
    rows, traits = [], starting_traits(reader)
    for day in range(1, days + 1):
        for name in traits:
            plans, decisions, states, events, nights = (
                list(reader.rows(table, (day - 1) * DAY, day * DAY, name))
                for table in ("plans", "decisions", "states", "events", "traits")
            )
            if nights:
                traits[name] = {trait: nights[-1][trait] for trait in BIG_FIVE}
            row = {"resident": name, "day": day, **traits[name]}
            rows.append({**row, **conduct(plans, decisions, events), **feelings(states, decisions)})
    return rows


def conduct(plans: Sequence[Row], decisions: Sequence[Row], events: Sequence[Row]) -> Row:
    kinds = [block["kind"] for plan in plans for block in plan["blocks"]]
    talks, frictions = (
        sum(event["kind"] in wanted for event in events) for wanted in (("conversation",), _FRICTION)
    )
    return {
        "planning": _share(kind == "goal" for kind in kinds if kind in _FREE_TIME),
        "consistency": _share(not decision["contradicts_plan"] for decision in decisions),
        "harmony": talks / (talks + frictions) if talks + frictions else None,
        "habits_formed": sum(event["kind"] == "habit" for event in events),
    }


def feelings(states: Sequence[Row], decisions: Sequence[Row]) -> Row:
    readings = {row["tick"]: row for row in states if row["tick"] % 10 == 0 and row["kind"] != "sleep"}
    swings = [
        abs(after["valence"] - before["valence"])
        for before, after in pairwise(readings.values())
        if after["tick"] - before["tick"] == 10
    ]
    distressed = {tick for tick, row in readings.items() if row["valence"] < 0 or row["stress"] > STRESSED}
    return {
        "valence": fmean(row["valence"] for row in readings.values()) if readings else None,
        "stress": fmean(row["stress"] for row in readings.values()) if readings else None,
        "shifts": sum(swing >= SHIFT for swing in swings) if swings else None,
        "coping": _share(
            not decision["contradicts_plan"] or decision["kind"] in _COPING
            for decision in decisions
            if decision["tick"] // 10 * 10 in distressed
        ),
    }
