"""The parts of town life that plug into the engine: their kinds of event and their mechanisms."""

from oddville.agents.context import Mechanism
from oddville.simulation import stakes
from oddville.simulation.events import town_life as town_events
from oddville.simulation.events.base import Event


def event_kinds() -> dict[str, type[Event]]:
    return {event.model_fields["kind"].default: event for event in (*town_events.EVENTS, *stakes.EVENTS)}


def mechanisms() -> list[Mechanism]:
    return [town_events.TownLife(), stakes.Stakes()]
