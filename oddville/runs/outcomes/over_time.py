"""A run's outcomes over time. Each is what it would have been had the run ended at that tick."""

from bisect import bisect_right
from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import Any

from oddville.runs.outcomes.names import IN, ending
from oddville.runs.outcomes.tallies import tallies
from oddville.runs.outcomes.tally import Tally
from oddville.runs.reader import RunReader
from oddville.world.clock import HOUR


def curves(
    reader: RunReader, every: int = HOUR, sides: Sequence[str] = (IN,), until: int | None = None
) -> list[dict[str, Any]]:
    """A row for tick 0, each `every` ticks after it, and the last. What has no value yet is left out.

    Each outcome is also taken on these `sides` of each group. With `until`, the run is read as if it had
    stopped there.
    """
    head, setup = reader.check_tick(until), reader.setup
    rows: list[dict[str, Any]] = [{"tick": tick} for tick in (*range(0, head, every), head)]
    # The row for tick 0 shows the town as it starts, which the first tick logs.
    ends = [max(1, row["tick"]) for row in rows]
    parts = {
        ending(side, group): set(members) if side == IN else set(setup.names) - set(members)
        for group, members in setup.groups.items()
        for side in sides
    }
    for tally in tallies(reader):
        narrower = {tail: tally.among(members) for tail, members in parts.items()}
        steps = groupby(tally.rows(), lambda logged: bisect_right(ends, logged["tick"]))
        step, logged = next(steps, (None, iter(())))
        values = _values(tally, narrower)
        for number, row in enumerate(rows):
            if step == number:
                for one in logged:
                    for each in (tally, *(part for part in narrower.values() if part.takes(one))):
                        each.add(one)
                step, logged = next(steps, (None, iter(())))
                values = _values(tally, narrower)
            row |= values
    return rows


def _values(whole: Tally, narrower: Mapping[str, Tally]) -> dict[str, float]:
    return {
        name + tail: round(value, 6)
        for tail, tally in {"": whole, **narrower}.items()
        for name, value in tally.values().items()
        if value is not None
    }
