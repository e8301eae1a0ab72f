"""Keeps to as many requests in flight as the server has shown that it can take."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

# One more is tried after this many answers, since the server may only have been busy with other work.
ANSWERS_BEFORE_ONE_MORE = 200


@dataclass(eq=False)
class Flight:
    # The most requests that were in flight at once while this one was, itself included.
    crowd: int = 1


class Gate:
    def __init__(self, most: int) -> None:
        self.most = self.limit = most
        self._flights: list[Flight] = []
        self._answers = 0
        self._changed = threading.Condition()

    @contextmanager
    def flight(self) -> Iterator[Flight]:
        own = Flight()
        with self._changed:
            self._changed.wait_for(lambda: len(self._flights) < self.limit)
            self._flights.append(own)
            for each in self._flights:
                each.crowd = max(each.crowd, len(self._flights))
        try:
            yield own
        finally:
            with self._changed:
                self._flights.remove(own)
                self._answers += 1
                if self._answers >= ANSWERS_BEFORE_ONE_MORE:
                    self._answers, self.limit = 0, min(self.limit + 1, self.most)
                self._changed.notify_all()

    def narrow(self, flight: Flight) -> bool:
        """After a request that was crowded out. True if that lowers the limit."""
        with self._changed:
            before = self.limit
            self._answers, self.limit = 0, min(before, max(flight.crowd // 2, 1))
            return self.limit < before
