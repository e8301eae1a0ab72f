"""How much the server accepts from a browser."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field

# How long a town lives when neither its scenario nor an option says.
DEFAULT_DAYS = 30

MAX_INPUT_BYTES = 16 * 1024
# A scenario carries its whole cast.
MAX_SCENARIO_BYTES = 1024 * 1024
MAX_SOCKET_MESSAGE_BYTES = 4 * 1024
MAX_VIEWERS = 100
MAX_WAITING_JOBS = 8
MAX_PENDING_INPUTS = 30
MAX_RESIDENTS = 500
MAX_LINE = 300
MAX_NAME = 80
MAX_STUDY_ARMS = 8
MAX_STUDY_SEEDS = 1000

_MAX_TRACKED_CLIENTS = 1024


@dataclass
class RateLimit:
    """A token bucket for each client: `burst` at once, then `per_second`."""

    burst: int
    per_second: float
    now: Callable[[], float] = time.monotonic
    _buckets: dict[str, tuple[float, float]] = field(default_factory=dict)

    def wait_for(self, client: str) -> float:
        """Takes a token and returns 0, or returns the seconds until there is one."""
        now = self.now()
        tokens, then = self._buckets.pop(client, (self.burst, now))
        tokens = min(self.burst, tokens + (now - then) * self.per_second)
        wait = 0.0 if tokens >= 1 else (1 - tokens) / self.per_second
        self._buckets[client] = (tokens if wait else tokens - 1, now)
        if len(self._buckets) > _MAX_TRACKED_CLIENTS:
            del self._buckets[next(iter(self._buckets))]
        return wait


def control_limit() -> RateLimit:
    return RateLimit(burst=20, per_second=1)


def reading_limit() -> RateLimit:
    return RateLimit(burst=400, per_second=100)
