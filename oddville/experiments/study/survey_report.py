"""A survey's report, and the lines that its command prints."""

from collections import Counter
from collections.abc import Sequence

from oddville.experiments.kit import statistics as st
from oddville.experiments.kit.charts import COLOURS, Chart, Dots
from oddville.experiments.kit.report import Report
from oddville.experiments.kit.telling import compared
from oddville.experiments.study.survey_results import (
    MISSING,
    Measure,
    MessageEffect,
    SurveyResults,
    measures,
)
from oddville.runs.layout import RULES
from oddville.simulation.surveys.items import Item

_MOST_PANELS, _MOST_FINDINGS, _QUOTED = 12, 12, 4
_EVERYONE = "Everyone"
_METHOD = (
    "Each person read one condition, in equal groups drawn by the seed. An effect is the difference between "
    "two groups' mean expected answers, with Welch's interval and test. An expected answer is the mean under "
    "a resident's own probabilities, so it has none of the noise of the one answer drawn, and the interval "
    "is narrower than as many people would give. Holm's correction covers the effects for everyone as one "
    "family, and those within groups as another; the intervals are not corrected. An effect that is clear "
    "in one group and not in another does not show that the groups differ."
)
# From the scorecard's persuasion study.
AGAINST_PEOPLE = (
    "Residents are not people. Against real readers of messages on five US policies (Hackenburg et al. "
    "2024), residents on the default model predicted the direction fairly: well-written messages moved them "
    "the readers' way on all five. They predicted the size only roughly: 17 points of 100 on average against "
    "the readers' 8, and out by 1 to 23 on each policy. Other models and subjects have not been checked."
)


def build(results: SurveyResults) -> Report:
    survey, people = results.survey, len({row["resident"] for row in results.rows})
    size = f"{people:,} people, {len(survey.items)} item{'s' * (len(survey.items) > 1)}"
    if survey.conditions:
        report = Report(
            results.setup.scenario.description or "A message test",
            f"{size}, {len(survey.conditions)} conditions",
        )
    else:
        report = Report(results.setup.scenario.description or "A survey", size)
    _alerts(report, results)
    for line in findings(results):
        report.finding(line)
    if survey.conditions:
        report.note(AGAINST_PEOPLE)
        _effects(report, results)
    _answers(report, results)
    if survey.conditions:
        report.heading("Conditions")
        for name, message in survey.conditions.items():
            report.quote(message or "(Nothing was shown.)", name)
    report.heading("Method")
    if survey.conditions:
        report.text(_METHOD)
    scenario = results.setup.scenario
    report.facts(
        {"Model": scenario.model, "Seed": scenario.seed, **{one.id: _asked(one) for one in survey.items}}
    )
    return report


def _asked(item: Item) -> str:
    values = [value for value in item.values if value is not None]
    span = f" ({min(values):g} to {max(values):g}{', reversed' * item.reverse})" if item.scale else ""
    return item.question + span


def _alerts(report: Report, results: SurveyResults) -> None:
    model = results.setup.scenario.model
    report.made_with({"name": model, "revision": entry.get("revision")} for entry in results.entries[-1:])
    people = Counter[bool]()
    for entry in results.entries:
        people[entry.get("rules") == RULES] += entry["residents"]
    if people[False] and people[True]:
        report.alert(
            f"This survey's answers were made under different rules: those of {people[False]} of "
            f"{people.total()} residents under an earlier release's. Ask it in a new folder before "
            "you rely on it."
        )
    elif people[False]:
        report.alert(
            "These answers were made under an earlier release's rules, so a rerun will not match them."
        )


def findings(results: SurveyResults) -> list[str]:
    """The effects, with the clear ones for everyone first, and then each item's answers."""
    told = [one for one in results.effects if one.difference.n and (not one.by or st.significant(one.p_holm))]
    told.sort(key=lambda one: (bool(one.by), not st.significant(one.p_holm)))
    lines = [_sentence(effect) for effect in told[:_MOST_FINDINGS]]
    if len(told) > _MOST_FINDINGS:
        lines.append(f"effects.csv has {len(results.effects) - _MOST_FINDINGS} more effects.")
    return lines + [f"{item.id}: {_summary(results, item)}" for item in results.survey.items]


def _summary(results: SurveyResults, item: Item) -> str:
    given = [row["answer"] for row in results.answers(item) if row["answer"] is not None]
    count = f"{len(given)} answer{'s' * (len(given) != 1)}"
    if given and results.is_chance(item):
        return f"{count}, drawn by pure chance, as there is no model to read the item. They are no result."
    figures = [", ".join(f"{option} {given.count(option)}" for option in item.options)]
    for measure in measures(item):
        if measure.option is None and (values := results.values(measure)):
            figures.append(f"mean {st.mean(values).value:.2f}")
    return "; ".join(filter(None, (count, *figures)))


def _sentence(effect: MessageEffect) -> str:
    who = f", where {effect.by} is {effect.group}" * bool(effect.by)
    told = compared(effect.condition, effect.baseline, effect.difference, effect.p_holm)
    if effect.untested == MISSING:
        told = f"{effect.condition} is not tested, as missing answers could explain a difference."
    return f"{effect.measure.name}{who}: {told}"


def _title(measure: Measure) -> str:
    return (
        f"{measure.item.question} Share who chose “{measure.option}”"
        if measure.option
        else _asked(measure.item)
    )


def _effects(report: Report, results: SurveyResults) -> None:
    effects = [effect for effect in results.effects if effect.difference.n]
    if not effects:
        return
    shown = [effect for effect in effects if not effect.untested]
    for effect in [effect for effect in shown if not effect.by][:3]:
        label = f"{effect.measure.name}: {effect.condition} − {effect.baseline}"
        report.tile(effect.difference.text(signed=True), label)
    report.heading("Effects")
    panels: dict[str, dict[str, dict[str, st.Estimate]]] = {}
    for effect in shown:
        group = f"{effect.by}: {effect.group}" if effect.by else _EVERYONE
        series, label = (effect.condition, group) if results.groups else ("Difference", effect.condition)
        panels.setdefault(_title(effect.measure), {}).setdefault(series, {})[label] = effect.difference
    baseline = effects[0].baseline
    charts = [
        Dots(series, title=title, reference=0, colours=COLOURS[1:], x_label=f"Difference from {baseline}")
        for title, series in panels.items()
    ]
    _figure(report, charts, f"Each condition's difference from {baseline}.")
    report.table(
        ["Item", "Condition", "Group", "People", "Mean", f"Mean in {baseline}", "Difference", "p (Holm)"],
        [
            [
                *(one.measure.name, one.condition, f"{one.by}: {one.group}" if one.by else _EVERYONE),
                *(one.difference.n, *(st.mean(side).value for side in one.sides)),
                *(one.difference.text(signed=True), one.untested or st.p_text(one.p_holm)),
            ]
            for one in effects
        ],
        "Every effect on the expected answers, as in effects.csv.",
        folded=len(effects) > 40,
    )


def _answers(report: Report, results: SurveyResults) -> None:
    survey = results.survey
    groups: dict[str, set[str] | None] = {_EVERYONE: None}
    groups |= {
        f"{by}: {group}": among for by, levels in results.groups.items() for group, among in levels.items()
    }
    conditions: list[str | None] = [*survey.conditions] or [None]
    means = {
        _title(measure): {
            condition or "Mean": {
                name: _mean(measure, results.values(measure, condition, among))
                for name, among in groups.items()
            }
            for condition in conditions
        }
        for item in survey.items
        for measure in measures(item)
        if results.values(measure)
    }
    if means:
        report.heading("Answers")
    if len(groups) > 1 or survey.conditions:
        _figure(
            report,
            [Dots(series, title=title) for title, series in means.items()],
            "Means of the answers drawn.",
        )
    if means:
        rows = [
            [title, *([condition] if survey.conditions else []), *by_group.values()]
            for title, series in means.items()
            for condition, by_group in series.items()
        ]
        report.table(
            ["Item", *["Condition"] * bool(survey.conditions), *groups],
            rows,
            "Means and shares of the answers drawn.",
        )
    for item in [item for item in survey.items if item.kind == "text"][:_MOST_PANELS]:
        said = [[row for row in results.answers(item, one) if row["answer"]] for one in conditions]
        if any(said):
            report.heading(f"In their words: {item.id}")
            report.text(f"{item.question} These are the first answers, and answers.csv has them all.")
        for row in (row for rows in said for row in rows[: max(1, _QUOTED // len(said))]):
            report.quote(row["answer"], ", ".join(filter(None, (row["resident"], row.get("condition")))))


def _mean(measure: Measure, values: Sequence[float]) -> st.Estimate:
    return st.proportion(sum(values), len(values)) if measure.option else st.mean(values)


def _figure(report: Report, charts: Sequence[Chart], caption: str) -> None:
    if charts:
        report.figure(
            charts[:_MOST_PANELS],
            caption + f" The first {_MOST_PANELS} are shown." * (len(charts) > _MOST_PANELS),
        )
