"""Finds every combination of dials that a run will need, so that one out of reach is refused up front."""

from collections.abc import Iterable, Mapping

from oddville.agents.surroundings import dials_in
from oddville.simulation.events.base import Event
from oddville.simulation.events.town_life import BiasChange
from oddville.simulation.setup import Setup

Settings = Mapping[str, float | None]


def dials_after(biases: Mapping[str, Settings], events: Iterable[Event]) -> list[dict[str, float]]:
    """The distinct dial settings that residents hold now and after each of the events."""
    current = dict(biases)
    held = list(current.values())
    for event in events:
        if isinstance(event, BiasChange):
            for name in event.to or list(current):
                current[name] = {**current[name], **event.biases}
                held.append(current[name])
    return [
        dict(dials)
        for dials in dict.fromkeys(tuple(dials_in(settings).items()) for settings in held)
        if dials
    ]


def dials_needed(setup: Setup) -> list[dict[str, float]]:
    events = sorted(setup.scenario.events, key=lambda event: event.ticks(setup.scenario.start).start)
    return dials_after({persona.name: persona.biases for persona in setup.personas}, events)
