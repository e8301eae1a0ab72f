"""Progress with an ETA on standard error: a bar in a terminal, an occasional line in a log."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import timedelta

SECONDS_BETWEEN_LINES = 20

Advance = Callable[[int], None]


@contextmanager
def progress(label: str, total: int, done: int = 0) -> Iterator[Advance]:
    """Yields a function to call with each amount of work finished."""
    if not sys.stderr.isatty():
        yield _line_reporter(label, total, done)
        return
    from rich.console import Console
    from rich.markup import escape
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), speed_estimate_period=600) as bar:
        task = bar.add_task(escape(label), total=total, completed=done)
        yield lambda amount: bar.advance(task, amount)


def _line_reporter(label: str, total: int, first: int) -> Advance:
    started = printed = time.monotonic()
    done = first

    def advance(amount: int) -> None:
        nonlocal done, printed
        done += amount
        now = time.monotonic()
        if done > first and (now - printed >= SECONDS_BETWEEN_LINES or done >= total):
            printed = now
            left = timedelta(seconds=round((now - started) / (done - first) * max(total - done, 0)))
            print(f"{label}: {done}/{total}, ETA {left}", file=sys.stderr, flush=True)

    return advance
