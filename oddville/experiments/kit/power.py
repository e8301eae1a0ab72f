"""What a paired t test can detect, from the spread of the differences seen so far."""

import math
from bisect import bisect_left

from scipy import optimize, stats

POWER = 0.8
MOST_PAIRS = 100_000


def _chance(size: float, sd: float, pairs: int, alpha: float) -> float:
    """Of finding the effect, with its right sign."""
    critical = stats.t.isf(alpha / 2, pairs - 1)
    chance = float(stats.nct.sf(critical, pairs - 1, size / sd * math.sqrt(pairs)))
    # The distribution gives out far in its tail, where the effect is plain.
    return 1.0 if math.isnan(chance) else chance


def pairs_needed(size: float, sd: float, alpha: float) -> int | None:
    """None if it is more than `MOST_PAIRS`."""
    counts = range(2, MOST_PAIRS + 1)
    place = bisect_left(counts, POWER, key=lambda pairs: _chance(size, sd, pairs, alpha))
    return counts[place] if place < len(counts) else None


def detectable(sd: float, pairs: int, alpha: float) -> float:
    """The smallest effect that this many pairs would find."""
    most = 10 * (stats.t.isf(alpha / 2, pairs - 1) + 1)
    return sd * optimize.brentq(lambda size: _chance(size, 1, pairs, alpha) - POWER, 0, most)
