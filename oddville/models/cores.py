"""Uses fewer threads while other programs keep cores busy.

PyTorch's threads wait for each other thousands of times in a pass. If one has to share its core, as with a
browser, all of them stall, and the pass takes several times as long as it would on one thread fewer.
"""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

import psutil
import torch

# The system counts idle time in hundredths of a second.
_SECONDS_A_LOOK = 0.4
# Of one core. A thread that shares one with a busy program gets half of it.
_BUSY_AND_STILL_FREE = 0.25


class _Look(NamedTuple):
    at: float
    # CPU seconds that this process had, or that nobody wanted.
    within_reach: float


def _look() -> _Look:
    return _Look(time.monotonic(), time.process_time() + psutil.cpu_times().idle)


class FreeCores:
    """Only for work whose result does not depend on the number of threads."""

    def __init__(self) -> None:
        self._most = self._free = torch.get_num_threads()
        self._last = _look()
        self._is_in_use = False

    @contextmanager
    def in_use(self) -> Iterator[None]:
        """Outside it, `fit` does nothing."""
        before, self._is_in_use = torch.get_num_threads(), True
        try:
            self.fit()
            yield
        finally:
            self._is_in_use = False
            _set_threads(before)

    def fit(self) -> None:
        if not self._is_in_use:
            return
        if time.monotonic() - self._last.at >= _SECONDS_A_LOOK:
            before, self._last = self._last, _look()
            cores = (self._last.within_reach - before.within_reach) / (self._last.at - before.at)
            self._free = int(cores + _BUSY_AND_STILL_FREE)
        _set_threads(min(max(self._free, 1), self._most))


def _set_threads(count: int) -> None:
    # Setting it drops PyTorch's cached kernels.
    if count != torch.get_num_threads():
        torch.set_num_threads(count)
