"""Inputs that could only come to nothing."""

from oddville.common.errors import InputError
from oddville.runs.log import open_log
from oddville.runs.reader import RunReader
from oddville.simulation.events.base import Event
from oddville.world.clock import DAY, HOUR, hhmm

# These are put to those who are awake at once. Other news waits for a sleeper.
_AT_ONCE = ("game", "discussion")
_FOR_HOURS = ("party", "vote")
_MINUTES_TO_BEGIN = 10


def refuse_futile(event: Event, reader: RunReader, tick: int) -> None:
    """Refuses an occasion that would be over before anyone concerned is up, or whose place is shut."""
    if event.kind not in (*_AT_ONCE, *_FOR_HOURS):
        return
    now = (reader.scenario.start + tick) % DAY
    minutes = round(getattr(event, "hours", 0) * HOUR) if event.kind in _FOR_HOURS else _MINUTES_TO_BEGIN
    with open_log(reader) as log:
        states = log.latest("states", "resident, kind", "resident", "tick >= ?", tick - 2 * HOUR)
    asleep = {row["resident"] for row in states if row["kind"] == "sleep"}
    concerned = [one for one in reader.personas if not event.to or one.name in event.to]
    wait = min((one.routine.wake - now) % DAY if one.name in asleep else 0 for one in concerned)
    if wait >= minutes:
        raise InputError(
            f"It is {hhmm(now)} in the town, and this {event.kind} would be over before anyone is up for it, "
            f"at {hhmm(now + wait)}. Play on to the morning, and send it then."
        )
    if event.kind == "party":
        for caution in event.model_copy(update={"at": now}).cautions(reader.scenario, reader.town):
            raise InputError(caution[:1].upper() + caution[1:])


def ignored_at(reader: RunReader, tick: int) -> list[str]:
    """What the town said of an input that it took, and could make nothing of."""
    return [row["text"] for row in reader.select("events", "WHERE tick = ? AND kind = 'ignored'", [tick])]
