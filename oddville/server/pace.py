"""The town's playback clock, which tells the engine how far ahead it may run. It never affects a result."""

import time
from collections.abc import Callable

# In ticks. A long lead plays through a rush of model calls, and a short one lets an input take effect soon.
LEAST_LEAD, MOST_LEAD = 20, 90
# In seconds at 1×: the rush that is expected of a model until it has shown its speed.
_FIRST_RUSH = 25.0
_TICKS_TO_FORGET_HALF = 360
LEAD_SECONDS = 2.0
UNWATCHED_TICKS_PER_SECOND = 1.0


class Pace:
    """Follows the furthest viewer who has control. With no such viewer, the town goes on by itself."""

    def __init__(
        self, tick: int = 0, lead: int | None = None, now: Callable[[], float] = time.monotonic
    ) -> None:
        """With no `lead`, it is fitted to how far the model has lately fallen behind."""
        self._fixed_lead, self._now = lead, now
        self._behind, self._worst_rush = 0.0, _FIRST_RUSH
        self._updated = now()
        self._clock = float(tick)
        # The last tick that the engine may run.
        self.horizon = tick

    @property
    def clock(self) -> int:
        return int(self._clock)

    @property
    def lead(self) -> int:
        return self._fixed_lead or min(LEAST_LEAD + int(2 * self._worst_rush), MOST_LEAD)

    def took(self, seconds: float) -> None:
        """Notes what a tick cost, against the one second that it plays for."""
        self._behind = min(max(self._behind + seconds - 1, 0.0), MOST_LEAD)
        self._worst_rush = max(self._behind, self._worst_rush * 0.5 ** (1 / _TICKS_TO_FORGET_HALF))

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
        return max(self.lead, int(speed * LEAD_SECONDS)) if speed else 1
