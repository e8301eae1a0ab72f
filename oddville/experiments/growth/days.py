"""One row for each resident and day, from a run's log. A day is 24 hours from the run's starting time."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import pairwise
from statistics import fmean

from oddville.agents.resident import BIG_FIVE
from oddville.experiments.kit.trials import Row
from oddville.runs.reader import RunReader
from oddville.simulation.events.town_life import Party
from oddville.simulation.inner_life.events import Care, LifeEvent, Stressor
from oddville.world.clock import DAY, HOUR

PHASES = ("early", "middle", "late")
_FREE_TIME = ("goal", "leisure", "walk")
_FRICTION = ("quarrel", "refusal", "avoidance")


def _mean(values: Iterable[float]) -> float | None:
    counted = list(values)
    return fmean(counted) if counted else None


def phase(day: int, days: int) -> str:
    """Of ten days, the first three are early and the last three late."""
    edge = max(1, round(0.3 * days))
    return PHASES[0 if day <= edge else 2 if day > days - edge else 1]


def resident_days(reader: RunReader, days: int) -> list[Row]:
    rows, lived = [], experiences(reader)
    for persona in reader.personas:
        start = {trait: getattr(persona.traits, trait) for trait in BIG_FIVE}
        traits = start
        for day in range(1, days + 1):
            plans, decisions, states, events, nights = (
                list(reader.rows(table, (day - 1) * DAY, day * DAY, persona.name))
                for table in ("plans", "decisions", "states", "events", "traits")
            )
            traits = {trait: nights[-1][trait] for trait in BIG_FIVE} if nights else traits
            rows.append(
                {
                    "resident": persona.name,
                    "lived": lived[persona.name],
                    "day": day,
                    "phase": phase(day, days),
                }
                | traits
                | {f"{trait}_moved": traits[trait] - start[trait] for trait in BIG_FIVE}
                | conduct(plans, decisions, events)
                | feelings(states)
            )
    return rows


def experiences(reader: RunReader) -> dict[str, str]:
    """Whether the events aimed at particular residents were mostly hard or mostly kind."""
    names, balance = reader.setup.names, Counter[str]()
    for event in reader.scenario.events:
        is_blow = isinstance(event, LifeEvent) and (event.weight or 0) < 0
        if (is_blow or isinstance(event, Stressor | Care)) and len(event.to) < len(names):
            balance.update(dict.fromkeys(event.to, event.repeat * (1 if isinstance(event, Care) else -1)))
    return {
        name: "care" if balance[name] > 0 else "pressure" if balance[name] else "ordinary" for name in names
    }


def conduct(plans: Sequence[Row], decisions: Sequence[Row], events: Sequence[Row]) -> Row:
    kinds = [block["kind"] for plan in plans for block in plan["blocks"]]
    talks, frictions = (
        sum(event["kind"] in wanted for event in events) for wanted in (("conversation",), _FRICTION)
    )
    return {
        "planning": _mean(kind == "goal" for kind in kinds if kind in _FREE_TIME),
        "consistency": _mean(not decision["contradicts_plan"] for decision in decisions),
        "harmony": talks / (talks + frictions) if talks + frictions else None,
        "coping": _mean(event["data"]["mature"] for event in events if event["kind"] == "coping"),
        "habits_formed": sum(event["kind"] == "habit" for event in events),
    }


def feelings(states: Sequence[Row]) -> Row:
    readings = {row["tick"]: row for row in states if row["tick"] % HOUR == 0 and row["kind"] != "sleep"}
    squares = _mean(
        (after["valence"] - before["valence"]) ** 2
        for before, after in pairwise(readings.values())
        if after["tick"] - before["tick"] == HOUR
    )
    means = {
        name: _mean(row[name] for row in readings.values()) for name in ("valence", "stress", "low_mood")
    }
    return means | {"volatility": None if squares is None else math.sqrt(squares)}


def visitors(reader: RunReader, days: int) -> list[Row]:
    """For each repeated gathering and each day, how many residents set off for its place and hour."""
    rows = []
    for event in reader.scenario.events:
        if isinstance(event, Party) and event.repeat > 1:
            ticks = event.ticks(reader.scenario.start)
            for day in range(1, days + 1):
                opens = (day - 1) * DAY + ticks.start % DAY
                near = reader.rows("decisions", opens - HOUR, opens + round(event.hours * HOUR))
                span = (
                    "before"
                    if opens < ticks.start
                    else "while it ran"
                    if opens in ticks
                    else "after it stopped"
                )
                came = {row["resident"] for row in near if row["place"] == event.place}
                rows.append({"name": event.name, "day": day, "span": span, "visitors": len(came)})
    return rows
