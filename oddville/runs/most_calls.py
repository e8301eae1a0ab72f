"""The most calls that a run is expected to make, to state before a paid model is asked anything."""

import math

from oddville.models.remote.cost import Workload
from oddville.simulation.events.base import Event
from oddville.simulation.setup import Setup
from oddville.world.clock import DAY, HOUR

# A day's calls come in its waking hours, and a short run may fall on the busiest of them.
_BUSY_HOURS_A_DAY = 8
# For each resident: the day's plan, and a first talk.
_TO_BEGIN = 8
# For each resident whom an event reaches. An answer may take a mirror or a second try, and news is retold.
_AN_ANSWER, _AN_EVENT = 2, 6


def of_event(event: Event, setup: Setup) -> int:
    people = len(event.to or setup.names)
    if items := getattr(event, "items", ()):
        return people * len(items) * _AN_ANSWER
    if hasattr(event, "rounds"):
        # A game may ask two things in a round, and a discussion has a ballot at each end.
        return people * (2 * (event.rounds or 1) + 2) * _AN_ANSWER
    if every := getattr(event, "every", None):
        looks = min(setup.scenario.ticks, (getattr(event, "hours", None) or math.inf) * HOUR) / every
        return math.ceil(people * (looks + 1) * _AN_EVENT)
    return len(setup.names) * _AN_EVENT


def most_calls(setup: Setup, work: Workload, first_tick: int = 0) -> int:
    scenario = setup.scenario
    days, rest = divmod(scenario.ticks - first_tick, DAY)
    daily = work.calls * (days + min(rest / HOUR / _BUSY_HOURS_A_DAY, 1)) + _TO_BEGIN
    events = sum(
        of_event(event, setup)
        for event in scenario.events
        for tick in event.ticks(scenario.start)
        if first_tick <= tick < scenario.ticks
    )
    return math.ceil(daily * len(setup.personas)) + events
