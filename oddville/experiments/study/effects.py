"""Each comparison's effect on each outcome, from the seeds that both arms finished."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from statistics import fmean

import numpy as np

from oddville.experiments.kit import power
from oddville.experiments.kit import statistics as st
from oddville.experiments.kit.trials import Row

FAILURE_RATE = "failed_call_rate"
# A failed call becomes System 1's choice. An effect is in doubt from this share of a side's calls, or from
# this gap between the sides' shares.
MANY_FAILURES, UNEVEN_FAILURES = 0.05, 0.01
# Why an effect is described and not tested.
NOT_NAMED, CONSTANT, FAILURES = "not named", "no difference on any seed", "failed calls"
COLUMNS = (
    "outcome", "arm", "baseline", "pairs", "arm_mean", "baseline_mean", "difference", "ci_low", "ci_high",
    "p", "p_holm", "significant", "untested", "sd", "detect", "seeds_needed",
)  # fmt: skip


@dataclass(frozen=True)
class Effect:
    outcome: str
    arm: str
    baseline: str
    arm_mean: float | None
    baseline_mean: float | None
    difference: st.Estimate
    # Of the differences, between seeds.
    sd: float | None = None
    untested: str | None = None
    p_holm: float | None = None
    # A size of effect, and the seeds that would detect it.
    detect: float | None = None
    seeds_needed: int | None = None

    def row(self) -> Row:
        estimate = self.difference
        about = (self.outcome, self.arm, self.baseline, estimate.n, self.arm_mean, self.baseline_mean)
        p = None if self.untested in (NOT_NAMED, FAILURES) else estimate.p
        test = (estimate.value, estimate.low, estimate.high, p, self.p_holm, st.significant(self.p_holm))
        rest = (self.untested, self.sd, self.detect, self.seeds_needed)
        return dict(zip(COLUMNS, (*about, *test, *rest), strict=True))


def by_seed(rows: Sequence[Row], arm: str, outcome: str) -> dict[int, float]:
    return {row["seed"]: row[outcome] for row in rows if row["arm"] == arm and row.get(outcome) is not None}


def effects(
    rows: Sequence[Row],
    pairs: Sequence[tuple[str, str]],
    tested: Collection[str],
    described: Sequence[str] = (),
    detect: Mapping[str, float] | None = None,
) -> list[Effect]:
    """Holm's correction covers the effects that are tested."""
    found = [_effect(rows, outcome, *pair) for outcome in tested for pair in pairs]
    corrected = st.holm([None if effect.untested else effect.difference.p for effect in found])
    alpha = level(found)
    for place, (effect, p_holm) in enumerate(zip(found, corrected, strict=True)):
        size = (detect or {}).get(effect.outcome) or abs(effect.difference.value or 0) or None
        needed = power.pairs_needed(size, effect.sd, alpha) if size and effect.sd else None
        found[place] = replace(effect, p_holm=p_holm, detect=size, seeds_needed=needed)
    rest = (_effect(rows, outcome, *pair) for outcome in described for pair in pairs)
    return [*found, *(replace(effect, untested=NOT_NAMED) for effect in rest)]


def level(found: Sequence[Effect]) -> float:
    """The p that one effect must be under, if none of the others is clear."""
    return st.ALPHA / max(1, sum(not one.untested and one.difference.p is not None for one in found))


def _effect(rows: Sequence[Row], outcome: str, arm: str, baseline: str) -> Effect:
    treated, reference = by_seed(rows, arm, outcome), by_seed(rows, baseline, outcome)
    seeds = [seed for seed in treated if seed in reference]
    sides = np.array([[side[seed] for seed in seeds] for side in (treated, reference)], float)
    if not seeds:
        return Effect(outcome, arm, baseline, None, None, st.Estimate(None))
    difference = st.paired_difference(*sides)
    sd = round(float(np.std(sides[0] - sides[1], ddof=1)), 10) if len(seeds) > 1 else None
    rates = [by_seed(rows, side, FAILURE_RATE) for side in (arm, baseline)]
    failed = np.array([[side.get(seed, 0.0) for seed in seeds] for side in rates])
    untested = None
    if np.allclose(sides[0], sides[1], rtol=0, atol=1e-12):
        untested = CONSTANT
    elif outcome != "failed_calls" and _failures_could_explain(sides, failed, difference):
        untested = FAILURES
    return Effect(outcome, arm, baseline, fmean(sides[0]), fmean(sides[1]), difference, sd, untested)


def _failures_could_explain(sides: np.ndarray, failed: np.ndarray, difference: st.Estimate) -> bool:
    """They cannot if they are few and even, or if the seeds with none show the effect by themselves."""
    rates = failed.mean(axis=1)
    if rates.max() < MANY_FAILURES and np.ptp(rates) < UNEVEN_FAILURES:
        return False
    clean = st.paired_difference(*sides[:, ~failed.any(axis=0)])
    return not (st.significant(clean.p) and (clean.value or 0) * (difference.value or 0) > 0)
