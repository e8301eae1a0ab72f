"""A study's conclusions and caveats, in sentences."""

from collections.abc import Mapping, Sequence
from typing import Any

from oddville.experiments.kit import statistics as st
from oddville.experiments.kit.report import Report
from oddville.experiments.kit.telling import compared
from oddville.experiments.study import factorial
from oddville.experiments.study.effects import CONSTANT, FAILURES, NOT_NAMED, Effect
from oddville.experiments.study.results import Results
from oddville.models.interface import NO_MODEL
from oddville.runs.layout import RULES

_FEW_SEEDS = 5


def digits(*values: float | None) -> int:
    return 2 if max(abs(value or 0) for value in values) >= 1 else 3


def difference(effect: Effect) -> str:
    return effect.difference.text(digits(effect.arm_mean, effect.baseline_mean), signed=True)


def tell(report: Report, results: Results, hardware: Sequence[Mapping[str, Any]]) -> None:
    report.made_with(hardware)
    _rules(report, results)
    tested = [effect for effect in results.effects if effect.untested != NOT_NAMED]
    if results.design.factors:
        _terms(report, results)
    # With one factor, a clear main effect is told level by level.
    clear = {
        term.outcome for term in results.terms if term.kind == factorial.MAIN and st.significant(term.p_holm)
    }
    for effect in tested:
        by_level = len(results.design.crossed) == 1 and effect.outcome in clear
        if not results.design.factors or by_level or effect.untested == FAILURES:
            report.finding(f"{effect.outcome}: {_verdict(effect)}")
    for outcome in results.design.tested:
        if results.subjects.differs_by_arm(outcome):
            report.finding(
                f"{outcome} is not about the same words in every arm. {results.subjects.about(outcome)}"
            )
    if len(tested) < len(results.effects):
        report.finding(
            f"This study names no outcomes, so it tests {', '.join(results.design.tested)}. The rest are "
            "only described."
        )
    _caveats(report, results, hardware)


def _verdict(effect: Effect) -> str:
    arm, baseline, seeds = effect.arm, effect.baseline, effect.difference.n
    if not seeds:
        return f"no seed has a value in both {arm} and {baseline}."
    if effect.untested == CONSTANT:
        return f"{arm} and {baseline} are equal on every seed."
    if effect.untested == FAILURES:
        return (
            f"{arm} is not tested against {baseline}, as failed model calls could explain a difference. Mend "
            "their cause, and run the study in a new folder."
        )
    places = digits(effect.arm_mean, effect.baseline_mean)
    return compared(
        arm, baseline, effect.difference, effect.p_holm, places, f"over {seeds} seed{'s' * (seeds > 1)}"
    )


def _rules(report: Report, results: Results) -> None:
    rules = {key: entry.get("rules") for key, entry in results.entries.items()}
    if not (earlier := sum(number != RULES for number in rules.values())):
        return
    if earlier == len(rules) and all(entry.get("rules", 0) is not None for entry in results.entries.values()):
        report.alert("These runs were made under an earlier release's rules, so a rerun will not match them.")
        return
    seeds = dict.fromkeys(seed for (_, seed), number in rules.items() if number != RULES)
    report.alert(
        f"This study's runs were made under different rules: {earlier} of {len(rules)} wholly or partly "
        f"under an earlier release's (seed{'s' * (len(seeds) > 1)} {', '.join(map(str, list(seeds)[:20]))}). "
        "A difference may come from the rules and not from the arms. Run it in a new folder before you rely "
        "on it."
    )


def _terms(report: Report, results: Results) -> None:
    for outcome in results.design.tested:
        terms = [term for term in results.terms if term.outcome == outcome]
        if terms[0].seeds < 2:
            report.finding(
                f"{outcome}: fewer than two seeds have a value in every cell, so nothing is tested."
            )
            continue
        for term in (term for term in terms if st.significant(term.p_holm)):
            report.finding(
                f"{outcome}: {_named(results, term)} is clear. {_size(results, term)}; corrected, "
                f"{st.p_phrase(term.p_holm)}."
            )
        unclear = [term for term in terms if term.p_holm is not None and not st.significant(term.p_holm)]
        if unclear:
            listed = "; ".join(_named(results, term) for term in unclear)
            report.finding(f"{outcome}: not clear over {terms[0].seeds} seeds: {listed}.")


def _named(results: Results, term: factorial.Term) -> str:
    word = "in" if term.kind == factorial.TREND else "of"
    return f"the {term.kind} {word} {' and '.join(map(results.short, term.factors))}"


def _size(results: Results, term: factorial.Term) -> str:
    if term.slope:
        return f"The slope is {term.slope.text(digits(term.slope.value), signed=True)} for each unit"
    test = "Every seed agrees" if term.f is None else f"F({term.df}, {term.df_error}) = {term.f:.2f}"
    if term.kind != factorial.MAIN:
        return test
    factor = next(factor for factor in results.design.crossed if factor.name == term.factors[0])
    means = {e.baseline: e.baseline_mean for e in results.effects if e.outcome == term.outcome}
    means |= {e.arm: e.arm_mean for e in results.effects if e.outcome == term.outcome}
    labels = [label for level in factor.levels if (label := results.label(factor, level)) in means]
    places = digits(*(means[label] for label in labels))
    return (
        f"The means are {', '.join(f'{st.Estimate(means[k]).text(places)} at {k}' for k in labels)}. {test}"
    )


def _caveats(report: Report, results: Results, hardware: Sequence[Mapping[str, Any]]) -> None:
    rows, effects = results.rows, results.effects
    for pair in results.untouched()[:10]:
        report.finding(
            f"The runs of {pair} went exactly alike on every seed. The change reached no prompt or "
            "formula, so this null is built in and is no finding."
        )
    if traces := [flag for row in rows for key, flag in row.items() if key.startswith("all_traced")]:
        report.finding(
            "In every run, every believer traces back to a source through a chain of tellings."
            if all(traces)
            else "Some believers do not trace back to a source. See all_traced in runs.csv."
        )
    if 0 < (most := max((each.difference.n for each in effects), default=0)) < _FEW_SEEDS:
        report.finding(f"With only {most} paired seed{'s' * (most > 1)}, this study can detect little.")
    for status in ("failed", "pending"):
        if count := sum(row["status"] == status for row in rows):
            report.finding(
                f"{count} of {len(rows)} runs are {status}, so their seeds are left out of those comparisons."
            )
    if any(model["name"] == NO_MODEL for model in hardware):
        report.finding("Runs with no model are the System 1 baseline, in which dials do nothing.")
    if len({model["name"] for model in hardware}) < len(hardware):
        report.finding(
            "The runs were made on differing hardware or thread counts, so a rerun may not match them "
            "exactly."
        )
