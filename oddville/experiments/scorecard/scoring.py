"""Measures that several studies share. Intervals resample the cases."""

from collections.abc import Callable, Sequence

from oddville.experiments.kit.statistics import Estimate, bootstrap
from oddville.experiments.kit.trials import Row


def ratio(pairs: Sequence[tuple[float, float]]) -> Estimate:
    """The sum of the first figures over the sum of the second."""
    return bootstrap(pairs, lambda rows: rows[:, 0].sum() / max(rows[:, 1].sum(), 1e-12), resamples=1000)


def mean_of(figure: Callable[[Row], float]) -> Callable[[Sequence[Row]], Estimate]:
    return lambda rows: bootstrap([figure(row) for row in rows], resamples=1000)


squared_error = mean_of(lambda row: (row["result"] - row["people"]) ** 2)
