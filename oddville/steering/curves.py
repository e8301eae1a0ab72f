"""A control curve: the index measured at each coefficient, its inverse, and CoBRA's measures of control."""

import math
import statistics
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from oddville.steering.index import TOP

Point = tuple[float, float]


def _straightened(index: float) -> float:
    """An index flattens toward its ends as a probability does, so its log-odds are nearer to a line."""
    margin = 0.01
    return math.log((index + margin) / (TOP - index + margin))


@dataclass(frozen=True)
class Curve:
    # Coefficient and index, by rising coefficient.
    points: tuple[Point, ...]

    @property
    def reach(self) -> tuple[float, float]:
        values = [value for _, value in self.points]
        return min(values), max(values)

    @property
    def stated_reach(self) -> tuple[float, float]:
        """Rounded inward, so that both numbers are accepted as targets."""
        low, high = self.reach
        scale = 100 if high - low > 0.05 else 10_000
        return math.ceil(low * scale) / scale, math.floor(high * scale) / scale

    def segment(self, target: float, neutral: float = 0.0) -> tuple[Point, Point]:
        """The neighbouring points that enclose `target`. A curve may bend back; the mildest pair wins."""
        enclosing = [(a, b) for a, b in pairwise(self.points) if min(a[1], b[1]) <= target <= max(a[1], b[1])]
        return min(enclosing, key=lambda pair: abs(pair[0][0] + pair[1][0] - 2 * neutral))

    def coefficient_for(self, target: float, neutral: float = 0.0) -> float:
        """A target past either end gives that end."""
        low, high = self.reach
        target = min(max(target, low), high)
        (left, start), (right, end) = self.segment(target, neutral)
        rise = _straightened(end) - _straightened(start)
        return left + (right - left) * (_straightened(target) - _straightened(start)) / rise if rise else left


def spread(low: float, high: float, count: int = 7) -> list[float]:
    """`count` coefficients from `low` to `high`. A range that spans zero has zero in the middle."""
    half = count // 2
    if low < 0 < high:
        return [round((high if step >= 0 else -low) * step / half, 4) for step in range(-half, half + 1)]
    return [round(low + (high - low) * step / (count - 1), 4) for step in range(count)]


@dataclass(frozen=True)
class Control:
    ndcg: float
    # None for a flat curve, which has no ranks.
    spearman: float | None
    first_order: float
    second_order: float
    expressiveness: float


def control_of(values: Sequence[float]) -> Control:
    """`values` are the index at rising coefficients. Lower first- and second-order figures are smoother."""
    from scipy.stats import spearmanr

    span = max(values) - min(values)
    steps = [after - before for before, after in pairwise(values)]
    # CoBRA's relevance, with the size of each departure from the sorted curve, so that 1 is the best score.
    relevance = [
        math.exp(-abs(a - b) / span) if span else 1.0 for a, b in zip(values, sorted(values), strict=True)
    ]
    discounts = [1 / math.log2(place + 2) for place in range(1, len(values) + 1)]
    return Control(
        ndcg=sum(gain * discount for gain, discount in zip(relevance, discounts, strict=True))
        / sum(discounts),
        spearman=float(spearmanr(range(len(values)), values).statistic) if span else None,
        first_order=statistics.fmean(map(abs, steps)),
        second_order=statistics.fmean(abs(after - before) for before, after in pairwise(steps)),
        expressiveness=span,
    )
