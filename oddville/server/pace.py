"""The town's playback clock, which tells the engine how far ahead it may run. It never affects a result."""

import time
from collections.abc import Callable

# Enough to play through one round of model calls, and little enough that an input takes effect soon.
DEFAULT_LEAD = 20
LEAD_SECONDS = 2.0
UNWATCHED_TICKS_PER_SECOND = 1.0


class Pace:
    """Follows the furthest viewer who has control. With no such viewer, the town goes on by itself."""

    def __init__(
        self, tick: int = 0, lead: int = DEFAULT_LEAD, now: Callable[[], float] = time.monotonic
    ) -> None:
        self._lead, self._now = lead, now
        self._updated = now()
        self._clock = float(tick)
        # The last tick that the engine may run.
        self.horizon = tick

    @property
    def clock(self) -> int:
        return int(self._clock)

    def update(self, head: int, playheads: list[tuple[int, float]]) -> None:
        """`playheads` holds each controlling viewer's tick and speed, which is 0 while they pause."""
        now = self._now()
        elapsed, self._updated = now - self._updated, now
        if not playheads:
            playheads = [(head, UNWATCHED_TICKS_PER_SECOND)]
            reached = self._clock + elapsed * UNWATCHED_TICKS_PER_SECOND
        else:
            reached = max(tick for tick, _ in playheads)
        self._clock = max(self._clock, min(reached, head))
        self.horizon = max(min(tick, self.clock) + self._lead_at(speed) for tick, speed in playheads)

    def _lead_at(self, speed: float) -> int:
        # One tick stays ready during a pause, for stepping.
        return max(self._lead, int(speed * LEAD_SECONDS)) if speed else 1
