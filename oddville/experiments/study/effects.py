"""Each comparison's effect on each outcome, from the seeds that both arms finished."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from statistics import fmean

from oddville.experiments.kit import statistics as st
from oddville.experiments.kit.trials import Row


@dataclass(frozen=True)
class Effect:
    outcome: str
    arm: str
    baseline: str
    arm_mean: float | None
    baseline_mean: float | None
    difference: st.Estimate
    p_holm: float | None = None

    def row(self) -> Row:
        estimate = self.difference
        values = (self.outcome, self.arm, self.baseline, estimate.n, self.arm_mean, self.baseline_mean)
        tests = (
            estimate.value,
            estimate.low,
            estimate.high,
            estimate.p,
            self.p_holm,
            st.significant(self.p_holm),
        )
        return dict(zip(COLUMNS, (*values, *tests), strict=True))


COLUMNS = (
    "outcome", "arm", "baseline", "pairs", "arm_mean", "baseline_mean",
    "difference", "ci_low", "ci_high", "p", "p_holm", "significant",
)  # fmt: skip


def by_seed(rows: Sequence[Row], arm: str, outcome: str) -> dict[int, float]:
    return {row["seed"]: row[outcome] for row in rows if row["arm"] == arm and row.get(outcome) is not None}


def effects(rows: Sequence[Row], pairs: Sequence[tuple[str, str]], outcomes: Sequence[str]) -> list[Effect]:
    """Holm's correction covers every effect returned."""
    found = []
    for outcome in outcomes:
        for arm, baseline in pairs:
            treated, reference = by_seed(rows, arm, outcome), by_seed(rows, baseline, outcome)
            seeds = [seed for seed in treated if seed in reference]
            sides = [[side[seed] for seed in seeds] for side in (treated, reference)]
            arm_mean, baseline_mean = (fmean(side) if side else None for side in sides)
            found.append(
                Effect(outcome, arm, baseline, arm_mean, baseline_mean, st.paired_difference(*sides))
            )
    corrected = st.holm([effect.difference.p for effect in found])
    return [replace(effect, p_holm=p) for effect, p in zip(found, corrected, strict=True)]
