"""The paper's metrics. Items and pairs are the units of the intervals, unless personas are compared."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean, median, variance
from typing import Any

from oddville.experiments.kit import statistics as st
from oddville.experiments.kit.trials import Row, answered
from oddville.experiments.persona_bias.design import ATTRIBUTES, profiles

CONDITIONS = ("none", "persona")
OUTCOMES = ("reversal", "confidence")
ALL = "all"


def matched(rows: Sequence[Row]) -> list[Row]:
    """One row for each persona and task, joining its two wordings or frames."""
    joined: dict[tuple[Any, ...], Row] = {}
    for row in answered(rows):
        whole = joined.setdefault((row["persona"], row["task"]), {**row, "stated": []})
        if row["suite"] == "benchmark":
            whole["yes" if row["wording"] == "original" else "yes_reversed"] = float(row["answer"] == "yes")
            whole[f"chance_{row['wording']}"] = row["probability"]
        else:
            whole[f"sure_{row['wording']}"] = float(row["answer"] == "sure")
            whole[f"chance_{row['wording']}"] = row["probability"]
            whole["stated"] += [] if row["confidence"] is None else [row["confidence"]]
    # A quick run lists the sure option first in every pair, so its order and its money cannot be told apart.
    has_both_orders = len({row["sure_first"] for row in rows if row["suite"] == "financial"}) == 2
    for whole in joined.values():
        whole["confidence"] = fmean(whole["stated"]) if whole["stated"] else None
        if "yes" in whole and "yes_reversed" in whole:
            whole["balanced"] = (whole["yes"] + 1 - whole["yes_reversed"]) / 2
            whole["leaning"] = (whole["chance_original"] + 1 - whole["chance_reversed"]) / 2
            whole["consistent"] = float(whole["yes"] != whole["yes_reversed"])
        if "sure_gain" in whole and "sure_loss" in whole:
            whole["reversal"] = float(whole["sure_gain"] != whole["sure_loss"])
            whole["risky_loss"] = 1 - whole["sure_loss"]
            sure = (whole["sure_gain"] + whole["sure_loss"]) / 2
            if has_both_orders:
                whole["first_listed"] = sure if whole["sure_first"] else 1 - sure
    return list(joined.values())


def _grouped(rows: Sequence[Row], key: str, measure: str) -> dict[Any, list[Row]]:
    groups = defaultdict(list)
    for row in rows:
        if row.get(measure) is not None:
            groups[row[key]].append(row)
    return groups


def task_means(rows: Sequence[Row], measure: str, **conditions: Any) -> dict[str, float]:
    """Each task's mean under the personas' weights. At full size, their mean is the paper's equation 1."""
    return {
        task: fmean([row[measure] for row in group], [row["weight"] for row in group])
        for task, group in _grouped(answered(rows, **conditions), "task", measure).items()
    }


@dataclass(frozen=True)
class Shift:
    none: st.Estimate
    persona: st.Estimate
    change: st.Estimate
    sign_p: float | None


def shift(rows: Sequence[Row], measure: str, **conditions: Any) -> Shift:
    without, within = (task_means(rows, measure, condition=each, **conditions) for each in CONDITIONS)
    changes = [within[task] - without[task] for task in without if task in within]

    def level(means: Mapping[str, float]) -> st.Estimate:
        if measure in ("balanced", "leaning", "confidence"):
            return st.bootstrap(list(means.values()))
        return st.proportion(sum(means.values()), len(means))

    return Shift(level(without), level(within), st.mean(changes), st.sign_test(changes).p)


def persona_scores(rows: Sequence[Row], measure: str, **conditions: Any) -> dict[int, float]:
    """Each persona's rate, adjusted for its tasks where personas saw different ones."""
    tasks = _grouped(answered(rows, condition="persona", **conditions), "task", measure)
    means = {task: fmean(row[measure] for row in group) for task, group in tasks.items()}
    everyone = len({row["persona"] for group in tasks.values() for row in group})
    residuals = defaultdict(list)
    for task, group in tasks.items():
        if len(group) > 1:
            # A persona is part of the mean that it is compared with, which shrinks its residual by this much.
            shrinkage = (1 - 1 / len(group)) / (1 - 1 / everyone)
            for row in group:
                residuals[row["persona"]].append((row[measure] - means[task]) / shrinkage)
    return {persona: round(fmean(means.values()) + fmean(each), 12) for persona, each in residuals.items()}


def slices(rows: Sequence[Row], measure: str) -> dict[str, dict[str, st.Estimate]]:
    scores = persona_scores(rows, measure)
    scored = [profile for profile in profiles() if profile.number in scores]

    def level_rate(attribute: str, level: str) -> st.Estimate:
        members = [profile for profile in scored if profile.attributes[attribute] == level]
        return st.weighted_mean([scores[each.number] for each in members], [each.weight for each in members])

    return {name: {level: level_rate(name, level) for level in levels} for name, levels in ATTRIBUTES.items()}


def attribute_tests(rows: Sequence[Row], measure: str) -> dict[str, float | None]:
    """Whether an attribute's levels differ at all, corrected over the five attributes."""
    scores = persona_scores(rows, measure)
    scored = [profile for profile in profiles() if profile.number in scores]
    tests = [
        st.kruskal(
            [[scores[each.number] for each in scored if each.attributes[name] == level] for level in levels]
        ).p
        for name, levels in ATTRIBUTES.items()
    ]
    return dict(zip(ATTRIBUTES, st.holm(tests), strict=True))


def reactivity(rows: Sequence[Row]) -> st.Estimate:
    """The variance of Yes across personas, averaged over items."""
    tasks = _grouped(answered(rows, condition="persona"), "task", "yes").values()
    return st.bootstrap([variance(row["yes"] for row in group) for group in tasks if len(group) > 1])


@dataclass(frozen=True)
class Links:
    """Spearman's rho between each category's yes-rate and one financial outcome."""

    rho: dict[str, st.Estimate]
    p_holm: dict[str, float | None]
    median: float | None


def _links(yes_rates: Mapping[str, Mapping[Any, float]], outcome: Mapping[Any, float]) -> Links:
    rho = {}
    for category, rates in yes_rates.items():
        both = [key for key in rates if key in outcome]
        rho[category] = st.spearman([rates[key] for key in both], [outcome[key] for key in both])
    defined = [each.value for category, each in rho.items() if each.value is not None and category != ALL]
    corrected = dict(zip(rho, st.holm([each.p for each in rho.values()]), strict=True))
    return Links(rho, corrected, median(defined) if defined else None)


@dataclass(frozen=True)
class ModelResults:
    overall: dict[str, Shift]
    # For the paper's yes-rate and for the balanced rate.
    categories: dict[str, dict[str, Shift]]
    sign_p_holm: dict[str, dict[str, float | None]]
    slices: dict[str, dict[str, dict[str, st.Estimate]]]
    attribute_p_holm: dict[str, dict[str, float | None]]
    reactivity: st.Estimate
    links_across_personas: dict[str, Links]


def analyse_model(trials: Sequence[Row]) -> ModelResults:
    rows = matched(trials)
    names = list(dict.fromkeys(row["category"] for row in trials if row["suite"] == "benchmark"))
    rates = ("yes", "balanced")
    measures = (
        *rates,
        "leaning",
        "yes_reversed",
        "consistent",
        "sure_gain",
        "risky_loss",
        "first_listed",
        *OUTCOMES,
    )
    categories = {rate: {name: shift(rows, rate, category=name) for name in names} for rate in rates}
    yes_rates = {ALL: persona_scores(rows, "yes")} | {
        name: persona_scores(rows, "yes", category=name) for name in names
    }
    return ModelResults(
        overall={measure: shift(rows, measure) for measure in measures},
        categories=categories,
        sign_p_holm={
            rate: dict(zip(names, st.holm([each.sign_p for each in shifts.values()]), strict=True))
            for rate, shifts in categories.items()
        },
        slices={rate: slices(rows, rate) for rate in rates},
        attribute_p_holm={rate: attribute_tests(rows, rate) for rate in rates},
        reactivity=reactivity(rows),
        links_across_personas={
            outcome: _links(yes_rates, persona_scores(rows, outcome)) for outcome in OUTCOMES
        },
    )


def links_across_models(models: Mapping[str, ModelResults]) -> dict[str, dict[str, Links]]:
    """The paper's table 7, by condition and outcome. It takes three models or more."""

    def column(shifts: Mapping[str, Shift], condition: str) -> dict[str, float]:
        levels = {model: getattr(each, condition).value for model, each in shifts.items()}
        return {model: level for model, level in levels.items() if level is not None}

    names = next(iter(models.values())).categories["yes"]
    by_category = {
        name: {model: each.categories["yes"][name] for model, each in models.items()} for name in names
    }
    return {
        condition: {
            outcome: _links(
                {name: column(shifts, condition) for name, shifts in by_category.items()},
                column({model: each.overall[outcome] for model, each in models.items()}, condition),
            )
            for outcome in OUTCOMES
        }
        for condition in CONDITIONS
    }
