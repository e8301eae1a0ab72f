"""Main effects, interactions and trends. Every cell runs the same seeds, so each seed is its own control."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import reduce
from itertools import combinations
from typing import Any

import numpy as np
from scipy import linalg, stats

from oddville.experiments.kit import statistics as st
from oddville.experiments.kit.trials import Row
from oddville.experiments.study.factors import Factor

MAIN, INTERACTION, TREND = "main effect", "interaction", "trend"
COLUMNS = (
    "outcome", "kind", "term", "seeds", "f", "df", "df_error", "epsilon", "partial_eta_squared",
    "slope", "ci_low", "ci_high", "p", "p_holm", "significant",
)  # fmt: skip


@dataclass(frozen=True)
class Term:
    outcome: str
    kind: str
    factors: tuple[str, ...]
    seeds: int
    p: float | None = None
    f: float | None = None
    df: int | None = None
    # Greenhouse and Geisser's factor on both degrees of freedom, which `p` allows for.
    epsilon: float | None = None
    # For a trend: the change in the outcome for each unit of the factor.
    slope: st.Estimate | None = None
    p_holm: float | None = None

    @property
    def df_error(self) -> int | None:
        return self.df and self.df * (self.seeds - 1)

    @property
    def partial_eta_squared(self) -> float | None:
        return None if self.f is None else self.f / (self.f + self.seeds - 1)

    def row(self) -> Row:
        slope = self.slope or st.Estimate(None)
        about = (self.outcome, self.kind, " × ".join(self.factors), self.seeds)
        test = (self.f, self.df, self.df_error, self.epsilon, self.partial_eta_squared)
        verdict = (self.p, self.p_holm, st.significant(self.p_holm))
        return dict(zip(COLUMNS, (*about, *test, slope.value, slope.low, slope.high, *verdict), strict=True))


def cube(
    rows: Sequence[Row], levels: Mapping[str, Mapping[str, Any]], factors: Sequence[Factor], outcome: str
) -> np.ndarray:
    """The outcome by seed and then by each factor's level, with NaN where a run has no value."""
    seeds = {seed: place for place, seed in enumerate(dict.fromkeys(row["seed"] for row in rows))}
    values = np.full((len(seeds), *(len(factor.levels) for factor in factors)), np.nan)
    for row in rows:
        if row.get(outcome) is not None:
            place = (list(factor.levels).index(levels[row["arm"]][factor.name]) for factor in factors)
            values[(seeds[row["seed"]], *place)] = row[outcome]
    return values


def margin(values: np.ndarray, axis: int) -> np.ndarray:
    """By seed and by one factor's level, averaged over the others. NaN where any of those is missing."""
    return np.moveaxis(values, axis + 1, 1).reshape(len(values), values.shape[axis + 1], -1).mean(axis=2)


def terms(values: np.ndarray, factors: Sequence[Factor], outcome: str) -> list[Term]:
    """A repeated-measures analysis of variance, over the seeds that every cell finished."""
    whole = values[~np.isnan(values.reshape(len(values), -1)).any(axis=1)]
    found = []
    for order in range(1, len(factors) + 1):
        for axes in combinations(range(len(factors)), order):
            names = tuple(factors[axis].name for axis in axes)
            term = Term(outcome, MAIN if order == 1 else INTERACTION, names, len(whole))
            found.append(_tested(term, _contrasts(whole, axes)) if len(whole) > 1 else term)
    for axis, factor in enumerate(factors):
        # With two levels, the trend is the main effect.
        if factor.is_numeric and len(factor.levels) > 2:
            slopes = np.polyfit(list(factor.levels), margin(whole, axis).T, 1)[0] if len(whole) else []
            slope = st.paired_difference(np.round(slopes, 10), np.zeros(len(slopes)))
            found.append(Term(outcome, TREND, (factor.name,), len(whole), slope.p, slope=slope))
    return found


def _contrasts(whole: np.ndarray, axes: Sequence[int]) -> np.ndarray:
    """Each seed's scores on orthonormal contrasts that span one effect."""
    parts = [
        linalg.helmert(size) if axis in axes else np.full((1, size), size**-0.5)
        for axis, size in enumerate(whole.shape[1:])
    ]
    return np.round(whole.reshape(len(whole), -1) @ reduce(np.kron, parts).T, 10)


def _tested(term: Term, scores: np.ndarray) -> Term:
    """Testing that all of the contrasts' means are zero sets the effect against its own spread over seeds."""
    from statsmodels.regression.linear_model import OLS

    seeds, df = scores.shape
    if not np.ptp(scores, axis=0).any():
        # With no spread there is no F. The seeds all agree, so the sign test applies.
        return replace(term, df=df, p=st.sign_test(np.abs(scores).sum(axis=1)).p)
    fit = OLS(scores.ravel(), np.tile(np.eye(df), (seeds, 1))).fit()
    f = float(np.squeeze(fit.f_test(np.eye(df)).fvalue))
    spread = np.atleast_2d(np.cov(scores, rowvar=False))
    epsilon = float(np.trace(spread) ** 2 / (df * np.sum(spread**2)))
    return replace(
        term, f=f, df=df, epsilon=epsilon, p=float(stats.f.sf(f, epsilon * df, epsilon * fit.df_resid))
    )


def corrected(found: Sequence[Term]) -> list[Term]:
    return [replace(term, p_holm=p) for term, p in zip(found, st.holm([t.p for t in found]), strict=True)]
