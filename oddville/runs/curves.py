"""A run's outcomes over time. Each is what it would have been had the run ended at that tick."""

from bisect import bisect_right
from itertools import groupby
from typing import Any

from oddville.runs.outcomes.names import meaning
from oddville.runs.outcomes.tallies import tallies
from oddville.runs.reader import RunReader
from oddville.world.clock import HOUR

__all__ = ["curves", "meaning"]


def curves(reader: RunReader, every: int = HOUR) -> list[dict[str, Any]]:
    """A row for tick 0, each `every` ticks after it, and the last. What has no value yet is left out."""
    head = reader.head
    rows: list[dict[str, Any]] = [{"tick": tick} for tick in (*range(0, head, every), head)]
    # The row for tick 0 shows the town as it starts, which the first tick logs.
    ends = [max(1, row["tick"]) for row in rows]
    for tally in tallies(reader):
        steps = groupby(tally.rows(), lambda logged: bisect_right(ends, logged["tick"]))
        step, logged = next(steps, (None, iter(())))
        values = tally.values()
        for number, row in enumerate(rows):
            if step == number:
                for one in logged:
                    tally.add(one)
                step, logged = next(steps, (None, iter(())))
                values = tally.values()
            row |= {name: round(value, 6) for name, value in values.items() if value is not None}
    return rows
