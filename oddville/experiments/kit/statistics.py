"""Estimates with 95% intervals, tests and corrections. What the data cannot give is None, never a guess."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np
from scipy import stats

ALPHA = 0.05
Numbers = Sequence[float] | np.ndarray
Alternative = Literal["two-sided", "greater", "less"]


@dataclass(frozen=True)
class Estimate:
    value: float | None
    low: float | None = None
    high: float | None = None
    n: int = 0
    # Two-sided, against zero, where a test applies.
    p: float | None = None

    @property
    def excludes_zero(self) -> bool:
        return self.low is not None and self.high is not None and (self.low > 0 or self.high < 0)

    def text(self, digits: int = 2, *, signed: bool = False) -> str:
        if self.value is None:
            return "no data"
        value, low, high = (
            None if number is None else f"{round(number, digits) + 0.0:{'+' if signed else ''}.{digits}f}"
            for number in (self.value, self.low, self.high)
        )
        return f"{value} [{low}, {high}]" if low else str(value)


@dataclass(frozen=True)
class Outcome:
    """A test's statistic and p-value."""

    statistic: float | None
    p: float | None


def p_text(p: float | None) -> str:
    return "–" if p is None else "<0.001" if p < 0.001 else f"{p:.3f}"


def p_phrase(p: float | None) -> str:
    return "p undefined" if p is None else "p < 0.001" if p < 0.001 else f"p = {p:.3f}"


def from_error(value: float, error: float, freedom: float, n: int) -> Estimate:
    """A t interval and test. With no spread at all the t test is undefined, unless nothing differs."""
    if error < 1e-12:
        return Estimate(value, value, value, n, 1.0 if abs(value) < 1e-12 else None)
    reach = float(stats.t.ppf(1 - ALPHA / 2, freedom)) * error
    return Estimate(
        value, value - reach, value + reach, n, float(2 * stats.t.sf(abs(value) / error, freedom))
    )


def mean(sample: Numbers) -> Estimate:
    data = np.asarray(sample, dtype=float)
    if len(data) < 2:
        return Estimate(float(data[0]) if len(data) else None, n=len(data))
    return from_error(
        float(data.mean()), float(data.std(ddof=1)) / math.sqrt(len(data)), len(data) - 1, len(data)
    )


def weighted_mean(sample: Numbers, weights: Numbers) -> Estimate:
    """The interval uses the linearised variance of a ratio, as for a weighted survey."""
    data, shares = np.asarray(sample, dtype=float), np.asarray(weights, dtype=float)
    if len(data) < 2:
        return mean(data)
    shares, n = shares / shares.sum(), len(data)
    value = float(shares @ data)
    return from_error(value, math.sqrt(n / (n - 1) * float(((shares * (data - value)) ** 2).sum())), n - 1, n)


def proportion(hits: float, n: int) -> Estimate:
    """With Wilson's interval. A unit may count in part, which scipy's does not allow; it is then cautious."""
    if not n:
        return Estimate(None)
    share, pull = min(hits / n, 1.0), float(stats.norm.ppf(1 - ALPHA / 2)) ** 2 / n
    middle, reach = share + pull / 2, math.sqrt(pull * share * (1 - share) + pull**2 / 4)
    return Estimate(
        share, max(0.0, (middle - reach) / (1 + pull)), min(1.0, (middle + reach) / (1 + pull)), n
    )


def paired_difference(first: Numbers, second: Numbers) -> Estimate:
    """first − second, by the paired t test; by the exact sign test when every pair differs alike."""
    differences = np.asarray(first, dtype=float) - np.asarray(second, dtype=float)
    estimate = mean(differences)
    return (
        replace(estimate, p=sign_test(differences).p) if estimate.p is None and estimate.n > 1 else estimate
    )


def difference(first: Numbers, second: Numbers) -> Estimate:
    """The difference between independent groups' means, by Welch's t test."""
    groups = [np.asarray(group, dtype=float) for group in (first, second)]
    n, smallest = sum(map(len, groups)), min(map(len, groups))
    value = float(groups[0].mean() - groups[1].mean()) if smallest else None
    if value is None or smallest < 2:
        return Estimate(value, n=n)
    variances = [float(group.var(ddof=1)) / len(group) for group in groups]
    spread = sum(variance**2 / (len(group) - 1) for variance, group in zip(variances, groups, strict=True))
    return from_error(value, math.sqrt(sum(variances)), sum(variances) ** 2 / spread if spread else 1, n)


def bootstrap(
    sample: Numbers | Sequence[Sequence[float]],
    statistic: Callable[[np.ndarray], float] = np.mean,
    *,
    resamples: int = 2000,
) -> Estimate:
    """A percentile interval from resampling whole rows, with a fixed seed."""
    data = np.asarray(sample, dtype=float)
    if len(data) < 2:
        return Estimate(float(statistic(data)) if len(data) else None, n=len(data))
    picks = np.random.default_rng(0).integers(len(data), size=(resamples, len(data)))
    low, high = np.nanquantile([statistic(data[pick]) for pick in picks], [ALPHA / 2, 1 - ALPHA / 2])
    return Estimate(float(statistic(data)), float(low), float(high), len(data))


def mann_whitney(first: Numbers, second: Numbers, alternative: Alternative = "two-sided") -> Outcome:
    """U of the first group, with corrections for ties and continuity."""
    if not len(first) or not len(second):
        return Outcome(None, None)
    if len({*first, *second}) == 1:
        return Outcome(len(first) * len(second) / 2, 1.0)
    result = stats.mannwhitneyu(first, second, alternative=alternative)
    return Outcome(float(result.statistic), float(result.pvalue))


def kruskal(groups: Sequence[Numbers]) -> Outcome:
    """Kruskal and Wallis's test of whether any of the groups differ."""
    filled = [group for group in groups if len(group)]
    if len(filled) < 2:
        return Outcome(None, None)
    if len({value for group in filled for value in group}) == 1:
        return Outcome(0.0, 1.0)
    result = stats.kruskal(*filled)
    return Outcome(float(result.statistic), float(result.pvalue))


def sign_test(differences: Numbers) -> Outcome:
    """Exact and two-sided, with ties dropped. The statistic counts the increases."""
    if not len(differences):
        return Outcome(None, None)
    up, down = sum(int(each > 1e-12) for each in differences), sum(int(each < -1e-12) for each in differences)
    return Outcome(up, float(stats.binomtest(up, up + down).pvalue) if up + down else 1.0)


def spearman(first: Numbers, second: Numbers) -> Estimate:
    """With the Bonett–Wright interval. Undefined for under three pairs, or when one side never varies."""
    n = len(first)
    if n < 3 or len(set(first)) < 2 or len(set(second)) < 2:
        return Estimate(None, n=n)
    result = stats.spearmanr(first, second)
    rho = float(result.statistic)
    if abs(rho) > 1 - 1e-9:
        # The t approximation gives p = 0 here, even for three pairs; count the orderings instead.
        ties = math.prod(math.factorial(count) for count in np.unique(first, return_counts=True)[1])
        return Estimate(rho, n=n, p=min(1.0, 2 * ties / math.factorial(n)))
    if n == 3:
        return Estimate(rho, n=n, p=float(result.pvalue))
    reach = float(stats.norm.ppf(1 - ALPHA / 2)) * math.sqrt((1 + rho**2 / 2) / (n - 3))
    low, high = (math.tanh(math.atanh(rho) + side * reach) for side in (-1, 1))
    return Estimate(rho, low, high, n, float(result.pvalue))


def regression(
    outcome: Numbers, *predictors: Numbers, clusters: Sequence[object] | None = None
) -> list[Estimate]:
    """Least squares: the intercept, then each predictor. Errors are robust to unequal spread and clusters."""
    y = np.asarray(outcome, dtype=float)
    design = np.column_stack([np.ones(len(y)), *predictors])
    n, terms = design.shape
    if n <= terms or np.linalg.matrix_rank(design) < terms:
        return [Estimate(None, n=n)] * terms
    bread = np.linalg.inv(design.T @ design)
    slopes = bread @ design.T @ y
    labels = np.arange(n) if clusters is None else np.unique(list(map(str, clusters)), return_inverse=True)[1]
    count = int(labels.max()) + 1
    if count < 2:
        return [Estimate(float(slope), n=n) for slope in slopes]
    sums = np.zeros((count, terms))
    np.add.at(sums, labels, design * (y - design @ slopes)[:, None])
    variances = np.diag(bread @ sums.T @ sums @ bread) * count / (count - 1) * (n - 1) / (n - terms)
    freedom = n - terms if clusters is None else count - 1
    return [
        from_error(float(slope), math.sqrt(max(variance, 0)), freedom, n)
        for slope, variance in zip(slopes, variances, strict=True)
    ]


def holm(p_values: Sequence[float | None]) -> list[float | None]:
    """Holm's correction for one family of tests. A None stays None and is not counted."""
    ordered = sorted((p, index) for index, p in enumerate(p_values) if p is not None)
    corrected: list[float | None] = [None] * len(p_values)
    floor = 0.0
    for rank, (p, index) in enumerate(ordered):
        corrected[index] = floor = max(floor, min(1.0, p * (len(ordered) - rank)))
    return corrected


def significant(p: float | None) -> bool:
    return p is not None and p < ALPHA
