"""Warns of an event that only residents who are awake can take part in, and that falls at night."""

from oddville.personas.persona import Routine
from oddville.simulation.events.base import Event, Schedule
from oddville.world.clock import DAY, hhmm


def night_cautions(event: Event, scenario: Schedule, minutes: int) -> list[str]:
    opens, usual = scenario.start + event.ticks(scenario.start).start, Routine()
    if any(usual.wake <= minute % DAY < usual.sleep for minute in range(opens, opens + min(minutes, DAY))):
        return []
    return [f"this {event.kind} is over by {hhmm(opens + minutes)}, while most sleep, so few will take part."]
