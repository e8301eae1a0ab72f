"""Estimates with 95% intervals, tests and corrections. What the data cannot give is None, never a guess."""

import math
import warnings
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal

import numpy as np
from scipy import stats

ALPHA = 0.05
# A smaller spread or difference is rounding error.
_NONE = 1e-12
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
    if error < _NONE:
        return Estimate(value, value, value, n, 1.0 if abs(value) < _NONE else None)
    low, high = stats.t.interval(1 - ALPHA, freedom, value, error)
    return Estimate(value, float(low), float(high), n, float(2 * stats.t.sf(abs(value) / error, freedom)))


def _from_test(value: float, test: Any, n: int) -> Estimate:
    low, high = test.confidence_interval(1 - ALPHA)
    return Estimate(value, float(low), float(high), n, float(test.pvalue))


def mean(sample: Numbers) -> Estimate:
    data = np.asarray(sample, dtype=float)
    if len(data) < 2:
        return Estimate(float(data[0]) if len(data) else None, n=len(data))
    if np.ptp(data) < _NONE:
        return from_error(float(data.mean()), 0, 1, len(data))
    return _from_test(float(data.mean()), stats.ttest_1samp(data, 0), len(data))


def weighted_mean(sample: Numbers, weights: Numbers) -> Estimate:
    """The interval uses the linearised variance of a ratio, as for a weighted survey."""
    if len(sample) < 2:
        return mean(sample)
    shares = np.asarray(weights, dtype=float) / np.sum(weights)
    value, n = float(np.average(sample, weights=shares)), len(sample)
    return from_error(
        value, math.sqrt(n) * float(np.std(shares * np.subtract(sample, value), ddof=1)), n - 1, n
    )


def proportion(hits: float, n: int) -> Estimate:
    """With Wilson's interval. A unit may count in part; the interval is then cautious."""
    from statsmodels.stats.proportion import proportion_confint

    if not n:
        return Estimate(None)
    low, high = np.clip(proportion_confint(min(hits, n), n, ALPHA, "wilson"), 0, 1)
    return Estimate(min(hits / n, 1.0), float(low), float(high), n)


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
    if max(map(np.ptp, groups)) < _NONE:
        return from_error(value, 0, 1, n)
    with warnings.catch_warnings():
        # One group with no spread is no fault.
        warnings.filterwarnings("ignore", "Precision loss", RuntimeWarning)
        return _from_test(value, stats.ttest_ind(*groups, equal_var=False), n)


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
    up, down = sum(int(each > _NONE) for each in differences), sum(int(each < -_NONE) for each in differences)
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
    from statsmodels.regression.linear_model import OLS

    design = np.column_stack([np.ones(len(outcome)), *predictors])
    n, terms = design.shape
    if n <= terms or np.linalg.matrix_rank(design) < terms:
        return [Estimate(None, n=n)] * terms
    model = OLS(np.asarray(outcome, dtype=float), design)
    if clusters is None:
        fit, freedom = model.fit(cov_type="HC1"), n - terms
    else:
        names, labels = np.unique(list(map(str, clusters)), return_inverse=True)
        if len(names) < 2:
            return [Estimate(float(slope), n=n) for slope in model.fit().params]
        fit, freedom = model.fit(cov_type="cluster", cov_kwds={"groups": labels}), len(names) - 1
    errors = np.sqrt(np.diag(fit.cov_params()).clip(0))
    return [
        from_error(float(b), float(error), freedom, n) for b, error in zip(fit.params, errors, strict=True)
    ]


def holm(p_values: Sequence[float | None]) -> list[float | None]:
    """Holm's correction for one family of tests. A None stays None and is not counted."""
    from statsmodels.stats.multitest import multipletests

    tested = [p for p in p_values if p is not None]
    corrected = iter(multipletests(tested, method="holm")[1].tolist() if tested else ())
    return [None if p is None else next(corrected) for p in p_values]


def significant(p: float | None) -> bool:
    return p is not None and p < ALPHA
