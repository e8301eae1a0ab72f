"""Drift, maturity and volatility. Residents of a town affect each other, so the town is the unit."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from statistics import fmean, pstdev
from typing import Any

from oddville.agents.resident import BIG_FIVE
from oddville.experiments.growth.days import PHASES
from oddville.experiments.kit import statistics as st
from oddville.experiments.kit.trials import Row

LEARNING, NO_LEARNING = ARMS = ("learning", "no learning")
MARKERS = ("planning", "consistency", "harmony", "coping")
# The family of tests, named beforehand: each of these over time, and against the other arm.
TESTED = ("maturity", "volatility")
MEASURES = (*TESTED, *MARKERS, "low_mood")
LEVELS = ("low", "medium", "high")
MEDIUM_FROM, HIGH_FROM = 0.5, 0.7


def split(rows: Sequence[Row], *keys: str) -> dict[Any, list[Row]]:
    parts: dict[Any, list[Row]] = {}
    for row in rows:
        parts.setdefault(row[keys[0]] if len(keys) == 1 else tuple(row[key] for key in keys), []).append(row)
    return parts


def score(measure: str, rows: Sequence[Row]) -> float | None:
    """Maturity is the mean of its markers' means, so that one which few days have still counts in full."""
    found = (
        (score(marker, rows) for marker in MARKERS)
        if measure == "maturity"
        else (row[measure] for row in rows)
    )
    present = [value for value in found if value is not None]
    return fmean(present) if present else None


def level(maturity: float) -> str:
    return LEVELS[(maturity >= MEDIUM_FROM) + (maturity >= HIGH_FROM)]


def over_towns(rows: Sequence[Row], figure: Callable[[Sequence[Row]], float | None]) -> st.Estimate:
    return st.mean([value for town in split(rows, "town").values() if (value := figure(town)) is not None])


def paired(measure: str, first: Sequence[Row], second: Sequence[Row]) -> st.Estimate:
    others = split(second, "town")
    pairs = [
        (score(measure, rows), score(measure, others[town])) for town, rows in split(first, "town").items()
    ]
    both = [(one, other) for one, other in pairs if one is not None and other is not None]
    return st.paired_difference([one for one, _ in both], [other for _, other in both])


@dataclass(frozen=True)
class Trend:
    # By arm.
    by_day: dict[str, dict[int, st.Estimate]]
    by_phase: dict[str, dict[str, st.Estimate]]
    # With learning, the late days less the early ones.
    change: st.Estimate
    # In the late days, with learning less without.
    learning: st.Estimate


def trend(rows: Sequence[Row], measure: str) -> Trend:
    def by(key: str) -> dict[str, dict[Any, st.Estimate]]:
        return {
            arm: {value: over_towns(part, partial(score, measure)) for value, part in split(own, key).items()}
            for arm, own in split(rows, "arm").items()
        }

    cells = split(rows, "arm", "phase")
    late = cells[LEARNING, "late"]
    others = (cells[LEARNING, "early"], cells[NO_LEARNING, "late"])
    return Trend(by("day"), by("phase"), *(paired(measure, late, other) for other in others))


@dataclass(frozen=True)
class TraitChange:
    drift: st.Estimate
    by_experience: dict[str, st.Estimate]
    largest_move: float
    # Of the standard deviation between residents, as a share.
    spread_change: st.Estimate


def trait_change(last_day: Sequence[Row], trait: str) -> TraitChange:
    moved = f"{trait}_moved"

    def spread_change(town: Sequence[Row]) -> float | None:
        before = pstdev(row[trait] - row[moved] for row in town)
        return pstdev(row[trait] for row in town) / before - 1 if before > 1e-9 else None

    drift = partial(score, moved)
    return TraitChange(
        over_towns(last_day, drift),
        {lived: over_towns(rows, drift) for lived, rows in sorted(split(last_day, "lived").items())},
        max(abs(row[moved]) for row in last_day),
        over_towns(last_day, spread_change),
    )


@dataclass(frozen=True)
class Growth:
    towns: int
    traits: dict[str, TraitChange]
    trends: dict[str, Trend]
    # By measure, for its `change` and for `learning`.
    p_holm: dict[str, dict[str, float | None]]
    # By arm and phase, how many residents of all the towns are at each level of maturity.
    levels: dict[str, dict[str, dict[str, int]]]
    # By each repeated gathering's name and the span of days, the mean of its visitors on each day.
    rewards: dict[str, dict[str, dict[int, float | None]]]


def _levels(rows: Sequence[Row]) -> dict[str, int]:
    scores = (score("maturity", own) for own in split(rows, "town", "resident").values())
    counts = Counter(level(maturity) for maturity in scores if maturity is not None)
    return {name: counts[name] for name in LEVELS}


def analyse(rows: Sequence[Row], visitors: Sequence[Row]) -> Growth:
    trends = {measure: trend(rows, measure) for measure in MEASURES}
    corrected = iter(
        st.holm([test.p for name in TESTED for test in (trends[name].change, trends[name].learning)])
    )
    last_day, cells = split(rows, "arm", "day")[LEARNING, rows[-1]["day"]], split(rows, "arm", "phase")
    return Growth(
        towns=len(split(rows, "town")),
        traits={trait: trait_change(last_day, trait) for trait in BIG_FIVE},
        trends=trends,
        p_holm={name: {"change": next(corrected), "learning": next(corrected)} for name in TESTED},
        levels={arm: {phase: _levels(cells[arm, phase]) for phase in PHASES} for arm in ARMS},
        rewards={
            name: {
                span: {day: score("visitors", towns) for day, towns in split(days, "day").items()}
                for span, days in split(own, "span").items()
            }
            for name, own in split(visitors, "name").items()
        },
    )
