"""Sets each condition's answers against people's."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from statistics import fmean
from typing import Any

from oddville.agents.resident import Resident
from oddville.experiments.human_likeness import plausibility, refitting
from oddville.experiments.human_likeness.answers import Item
from oddville.experiments.human_likeness.metrics import SMOOTHING, average, kl, top_overlap
from oddville.experiments.human_likeness.sitting import (
    BARE,
    CONDITIONS,
    DECLARED,
    FORMULAS,
    MIXED,
    MODULES_OFF,
    SYSTEM2,
    UNIFORM,
)
from oddville.experiments.kit import statistics as st
from oddville.experiments.kit.trials import Row, answered, values


@dataclass(frozen=True)
class Outcome:
    """One item, with the panel's mean answer under each condition that gave one."""

    item: Item
    shares: dict[str, list[float]]
    terms_read: list[str]
    rows: list[Row]

    @property
    def human(self) -> list[float]:
        assert self.item.human_shares is not None
        return self.item.human_shares

    def kl(self, condition: str) -> float:
        return kl(self.human, self.shares[condition])

    def top(self, condition: str, k: int = 1) -> float:
        return top_overlap(self.human, self.shares[condition], k)


def outcomes_of(items: Sequence[Item], sat: Sequence[Row], bare: Sequence[Row]) -> list[Outcome]:
    """An item that no resident answered is left out of every condition."""
    by_item: dict[str, list[Row]] = {}
    for row in answered(sat):
        by_item.setdefault(row["item"], []).append(row)
    unaided = {row["item"]: row[BARE] for row in answered(bare)}
    outcomes = []
    for item in items:
        if rows := by_item.get(item.id or ""):
            shares = {
                name: average(values(rows, name))
                for name in (MIXED, DECLARED, SYSTEM2, MODULES_OFF, FORMULAS)
            }
            shares |= {BARE: unaided[item.id]} if item.id in unaided else {}
            shares[UNIFORM] = [1 / len(item.options)] * len(item.options)
            outcomes.append(Outcome(item, shares, rows[0]["terms_read"], rows))
    return outcomes


def _ratio(pairs: Sequence[tuple[float, float]]) -> st.Estimate:
    if not any(uniform > 1e-9 for _, uniform in pairs):
        return st.Estimate(None, n=len(pairs))
    return st.bootstrap(pairs, lambda rows: rows[:, 0].sum() / max(rows[:, 1].sum(), 1e-9))


def summarise(outcomes: Sequence[Outcome], condition: str) -> dict[str, st.Estimate]:
    """Top-2 counts only items with three or more options, since on two it is always 1."""
    scored = [outcome for outcome in outcomes if condition in outcome.shares]
    return {
        "kl": st.bootstrap([outcome.kl(condition) for outcome in scored]),
        "kl_ratio": _ratio([(outcome.kl(condition), outcome.kl(UNIFORM)) for outcome in scored]),
        "top1": st.bootstrap([outcome.top(condition) for outcome in scored]),
        "top2": st.bootstrap([outcome.top(condition, 2) for outcome in scored if len(outcome.human) > 2]),
    }


def _contrast(outcomes: Sequence[Outcome], one: str, other: str) -> dict[str, st.Estimate]:
    return {
        "kl": st.mean([outcome.kl(one) - outcome.kl(other) for outcome in outcomes]),
        "top1": st.mean([outcome.top(one) - outcome.top(other) for outcome in outcomes]),
    }


def cross_validate(outcomes: Sequence[Outcome], residents: Sequence[Resident]) -> dict[str, Any] | None:
    """Refits the constants with each family of problems left out in turn, and scores that family."""
    families = [outcome.item.family or outcome.item.domain for outcome in outcomes]
    if len(set(families)) < 2:
        return None
    shares = [refitting.answers_under_each(outcome.item, outcome.rows, residents) for outcome in outcomes]
    losses = {
        constants: [kl(o.human, each[constants]) for o, each in zip(outcomes, shares, strict=True)]
        for constants in refitting.GRID
    }

    def best_without(family: str) -> refitting.Constants:
        return min(
            losses, key=lambda c: sum(x for x, f in zip(losses[c], families, strict=True) if f != family)
        )

    chosen = {family: best_without(family) for family in dict.fromkeys(families)}
    held_out = [
        replace(outcome, shares={**outcome.shares, MIXED: each[chosen[family]]})
        for outcome, each, family in zip(outcomes, shares, families, strict=True)
    ]
    curve = {m: fmean(losses[replace(refitting.IN_USE, model_weight=m)]) for m in refitting.MODEL_WEIGHTS}
    return {**summarise(held_out, MIXED), "constants_by_fold": chosen, "kl_by_model_weight": curve}


def compare_groups(outcomes: Sequence[Outcome]) -> list[dict[str, Any]]:
    """Equations 3.2 and 3.3, for each pair of groups: the first's figure minus the second's."""
    names = list(dict.fromkeys(name for outcome in outcomes for name in outcome.item.groups))
    # The paper subtracts the System 2 group from the System 1+2 group.
    names.sort(key=lambda name: "".join(filter(str.isdigit, name)) != "12")
    comparisons = []
    for index, first in enumerate(names):
        for second in names[index + 1 :]:
            triples = [
                (o.item.groups[first], o.item.groups[second], o.shares[MIXED])
                for o in outcomes
                if first in o.item.groups and second in o.item.groups
            ]
            overlaps = {
                f"delta_top{k}": st.mean(
                    [top_overlap(a, q, k) - top_overlap(b, q, k) for a, b, q in triples if len(q) > k]
                )
                for k in (1, 2)
            }
            delta_kl = st.mean([kl(a, q) - kl(b, q) for a, b, q in triples])
            comparisons.append({"first": first, "second": second, "delta_kl": delta_kl, **overlaps})
    return comparisons


def judged(rows: Sequence[Row], judge: str) -> dict[str, Any]:
    own, swapped = (
        {row["item"]: row["rating"] for row in answered(rows, stage="rating", shown=shown)}
        for shown in (plausibility.OWN, plausibility.SWAPPED)
    )
    return {
        "judge_model": judge,
        "rating": st.mean(list(own.values())),
        "swapped_rating": st.mean(list(swapped.values())),
        "own_minus_swapped": st.mean([own[item] - swapped[item] for item in own if item in swapped]),
    }


def _by(outcomes: Sequence[Outcome], groups: Sequence[str]) -> Mapping[str, list[Outcome]]:
    return {
        name: [o for o, g in zip(outcomes, groups, strict=True) if g == name]
        for name in dict.fromkeys(groups)
    }


def analyse(outcomes: Sequence[Outcome], residents: Sequence[Resident]) -> dict[str, Any]:
    scored = [outcome for outcome in outcomes if outcome.item.human_shares]
    conditions = {condition: summarise(scored, condition) for condition in CONDITIONS}
    domains = _by(scored, [outcome.item.domain for outcome in scored])
    reading = _by(scored, ["read" if outcome.terms_read else "unread" for outcome in scored])
    return {
        "kl": conditions[MIXED]["kl"].value,
        "top1": conditions[MIXED]["top1"].value,
        "uniform_kl": conditions[UNIFORM]["kl"].value,
        "smoothing": SMOOTHING,
        "items_scored": len(scored),
        "residents": len(residents),
        "conditions": conditions,
        "domains": {name: {c: summarise(each, c) for c in CONDITIONS} for name, each in domains.items()},
        "by_reading": {name: {c: summarise(each, c) for c in CONDITIONS} for name, each in reading.items()},
        "model_adds": _contrast(scored, MIXED, FORMULAS),
        "structure_adds": _contrast(scored, DECLARED, MIXED),
        "modules_add": _contrast(scored, MIXED, MODULES_OFF),
        "cross_validated": cross_validate(scored, residents),
        "groups": compare_groups(scored),
        "items": [
            {
                "id": o.item.id,
                "domain": o.item.domain,
                "options": o.item.options,
                "human": o.item.human_shares,
            }
            | {"terms_read": o.terms_read, "shares": o.shares}
            for o in outcomes
        ],
    }
