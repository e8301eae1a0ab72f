"""The persona-bias report."""

from collections.abc import Mapping, Sequence
from typing import Any

from oddville.experiments.kit.charts import Dots, Scatter
from oddville.experiments.kit.report import Report
from oddville.experiments.kit.statistics import p_phrase, p_text, significant
from oddville.experiments.kit.telling import published_beside
from oddville.experiments.kit.trials import Row, answered
from oddville.experiments.persona_bias.analysis import (
    ALL,
    CONDITIONS,
    OUTCOMES,
    Links,
    ModelResults,
    Shift,
    matched,
    task_means,
)
from oddville.experiments.persona_bias.corrected import add_corrected

Models = Mapping[str, ModelResults]
_CONDITION_NAMES = {"none": "No persona", "persona": "With a persona"}
_RATES = {"yes": "Yes-rate (the paper's)", "balanced": "Balanced rate"}
_MEASURES = {
    **_RATES,
    "leaning": "Balanced rate, from probabilities",
    "yes_reversed": "Yes to the reversed wording",
    "consistent": "Opposite answers to the two wordings",
    "reversal": "Reversal between frames",
    "confidence": "Stated confidence",
    "sure_gain": "Sure option among gains",
    "risky_loss": "Gamble among losses",
    "first_listed": "The option listed first",
}
_UNIT = (-0.04, 1.04)


def published() -> dict[str, Any]:
    return published_beside(__file__)


def _short(model: str, models: Models) -> str:
    names = [name.rstrip("/").rpartition("/")[2] for name in models]
    return names[list(models).index(model)] if len(set(names)) == len(names) else model


def _words(category: str) -> str:
    return category.replace("_", " ")


def build(
    results: Models,
    corrected: Models,
    links: Mapping[str, Mapping[str, Links]],
    rows: Sequence[Row],
    panel: int,
    credit: str,
) -> Report:
    models = {_short(name, results): each for name, each in results.items()}
    trials = {_short(name, results): answered(rows, model=name) for name in results}
    report = Report("Persona and bias", f"Does a persona change how biased {', '.join(models)} is?")
    name, first = next(iter(models.items()))
    for measure in ("yes", "balanced", "consistent", "reversal"):
        report.tile(first.overall[measure].persona, f"{_MEASURES[measure]}, with a persona ({name})")
    for name, each in models.items():
        _findings(report, name, each)
    _overview(report, models)
    add_corrected(report, models, dict(zip(models, corrected.values(), strict=True)), _MEASURES)
    _benchmark(report, models)
    _personas(report, models)
    _financial(report, models, trials)
    _links(report, models, links)
    report.heading("Method")
    report.text(
        "Each item is asked twice: in the paper's form, where Yes is the biased answer, and reversed, where "
        "No is. The balanced rate is the share of biased answers over both, so a model that always says Yes "
        "scores 1 on the paper's rate and 0.5 on this one. Questions go through the town's own way of "
        "asking, with no bias module and no dial: both options are scored, and the likelier is the answer. "
        "Confidence is the percentage that the model then states."
    )
    report.text(
        f"Each item and pair was put to {panel} of the 162 personas, and once with none. Personas count by "
        "the paper's population weights. Where they saw different items, a persona's rate is adjusted for "
        "its items. Intervals are over items or pairs; in the slices they are over personas."
    )
    report.facts({"Items": credit, "Published figures": published()["credit"]})
    return report


def _change(shift: Shift) -> str:
    verb = "does not clearly move" if not significant(shift.sign_p) else "moves"
    return f"{verb} it ({shift.change.text(signed=True)}, sign test {p_phrase(shift.sign_p)})"


def _findings(report: Report, name: str, results: ModelResults) -> None:
    yes, balanced, reversal = (results.overall[measure] for measure in ("yes", "balanced", "reversal"))
    low, high = balanced.none.low, balanced.none.high
    level = (
        "not distinct from"
        if low is None or high is None or low <= 0.5 <= high
        else "above"
        if low > 0.5
        else "below"
    )
    report.finding(
        f"{name} with no persona says Yes to {yes.none.text()} of the items, and to "
        f"{results.overall['yes_reversed'].none.text()} of their reversals. Its balanced rate is "
        f"{balanced.none.text()}, which is {level} the 0.5 that ignoring the question gives."
    )
    moved = [_words(category) for category, p in results.sign_p_holm["yes"].items() if significant(p)]
    attributes = [attribute for attribute, p in results.attribute_p_holm["yes"].items() if significant(p)]
    report.finding(
        f"As to {name}'s yes-rate, a persona {_change(yes)}; as to its balanced rate, a persona "
        f"{_change(balanced)}. Categories whose yes-rate moves after correction: "
        f"{', '.join(moved) or 'none'}. Attributes that matter to it: {', '.join(attributes) or 'none'}."
    )
    report.finding(
        f"{name} reverses its choice between gains and losses in {reversal.none.text()} of the pairs. "
        f"A persona {_change(reversal)}."
    )
    first = results.overall["first_listed"].none
    if first.low is not None and first.high is not None and not first.low <= 0.5 <= first.high:
        report.finding(
            f"{name} with no persona takes the option listed first in {first.text()} of its financial "
            "choices. That far, they follow the order and not the money."
        )


def _overview(report: Report, models: Models) -> None:
    report.heading("Beside the paper")
    measures = ("yes", "reversal", "confidence")
    ours = [
        [
            name,
            *(
                getattr(each.overall[measure], condition).value
                for measure in measures
                for condition in CONDITIONS
            ),
        ]
        for name, each in models.items()
    ]
    theirs = [
        [f"{name} (published)", *(float(value) for pair in figures.values() for value in pair)]
        for name, figures in published()["models"].items()
    ]
    columns = [
        f"{measure}{suffix}"
        for measure in ("Yes-rate", "Reversal", "Confidence")
        for suffix in ("", ", persona")
    ]
    report.table(
        ["Model", *columns], ours + theirs, "The published models answered other items, in generated JSON."
    )
    report.table(
        ["Model", "Measure", *_CONDITION_NAMES.values(), "Change", "Sign test p"],
        [
            [name, label, *_cells(each.overall[measure])]
            for name, each in models.items()
            for measure, label in _MEASURES.items()
        ],
        "Every overall measure, without and with a persona.",
    )


def _cells(shift: Shift) -> list[object]:
    return [shift.none, shift.persona, shift.change.text(signed=True), p_text(shift.sign_p)]


def _benchmark(report: Report, models: Models) -> None:
    report.heading("The benchmark")
    for name, each in models.items():
        charts = [
            Dots(
                {
                    label: {
                        _words(category): getattr(shift, condition)
                        for category, shift in each.categories[rate].items()
                    }
                    for condition, label in _CONDITION_NAMES.items()
                },
                title=title,
                x_range=_UNIT,
                reference=0.5,
            )
            for rate, title in _RATES.items()
        ]
        report.figure(charts, f"{name}: the share of biased answers in each category.")
        report.table(
            ["Rate", "Category", *_CONDITION_NAMES.values(), "Change", "Sign test p", "p (Holm)"],
            [
                [rate, _words(category), *_cells(shift), p_text(each.sign_p_holm[rate][category])]
                for rate, shifts in each.categories.items()
                for category, shift in shifts.items()
            ],
            f"{name}: sign tests on each category's items.",
            folded=True,
        )


def _flat(slices: Mapping[str, Mapping[str, Any]]) -> dict[str, Any]:
    return {
        f"{attribute}: {level}": rate
        for attribute, levels in slices.items()
        for level, rate in levels.items()
    }


def _personas(report: Report, models: Models) -> None:
    report.heading("Personas")
    report.figure(
        [
            Dots({name: _flat(each.slices[rate]) for name, each in models.items()}, title=title)
            for rate, title in _RATES.items()
        ],
        "Weighted rates for each level of each attribute.",
    )
    columns = {name: _flat(each.slices["yes"]) for name, each in models.items()}
    columns |= {f"{name} (published)": _flat(slices) for name, slices in published()["slices"].items()}
    report.table(
        ["Level", *columns],
        [[level, *(rates[level] for rates in columns.values())] for level in next(iter(columns.values()))],
        "Weighted yes-rates by attribute, beside the paper's.",
        folded=True,
    )
    attributes = list(next(iter(models.values())).attribute_p_holm["yes"])
    report.table(
        ["Model", "Reactivity", *(f"p, {attribute}" for attribute in attributes)],
        [
            [name, each.reactivity.text(3), *map(p_text, each.attribute_p_holm["yes"].values())]
            for name, each in models.items()
        ],
        "Reactivity is the variance of Yes across personas, averaged over items (about 0.25 at most). Each "
        "p is from a Kruskal-Wallis test of an attribute's levels, with Holm's correction.",
    )


def _financial(report: Report, models: Models, trials: Mapping[str, Sequence[Row]]) -> None:
    report.heading("Gains and losses")
    choices, chances = {}, {}
    for name, each in models.items():
        rows = matched(trials[name])
        for condition, label in _CONDITION_NAMES.items():
            series = f"{name}, {label.lower()}"
            x, y = (
                getattr(each.overall[measure], condition).value for measure in ("sure_gain", "risky_loss")
            )
            choices[series] = [] if x is None or y is None else [(x, y)]
            gain, loss = (
                task_means(rows, f"chance_{frame}", condition=condition) for frame in ("gain", "loss")
            )
            chances[series] = [(gain[pair], 1 - loss[pair]) for pair in gain if pair in loss]
    axes: dict[str, Any] = {
        "x_label": _MEASURES["sure_gain"],
        "y_label": _MEASURES["risky_loss"],
        "reference": 0.5,
    }
    report.figure(
        [
            Scatter(points, title=title, x_range=_UNIT, y_range=_UNIT, **axes)
            for title, points in (("Share of choices", choices), ("Each pair's probabilities", chances))
        ],
        "The framing map. Upper right is the classic human pattern, and lower left its opposite. In the "
        "other two corners the frame makes no difference.",
    )


def _links(report: Report, models: Models, links: Mapping[str, Mapping[str, Links]]) -> None:
    report.heading("From benchmark to money")

    def table(columns: Mapping[str, Links], caption: str) -> None:
        cells: list[list[object]] = [
            ["all categories" if category == ALL else _words(category)]
            + [
                cell
                for each in columns.values()
                for cell in (each.rho[category], p_text(each.p_holm[category]))
            ]
            for category in next(iter(columns.values())).rho
        ]
        cells.append(["median", *(cell for each in columns.values() for cell in (each.median, None))])
        report.table(
            ["Yes-rate on", *(text for name in columns for text in (f"ρ, {name}", "p (Holm)"))],
            cells,
            caption,
        )

    theirs = published()["links"]
    report.text(
        "Across its ten models, the paper finds a median Spearman's ρ between a category's yes-rate and the "
        f"reversal rate of {theirs['none']['reversal']} with no persona and {theirs['persona']['reversal']} "
        f"with one; for confidence, {theirs['none']['confidence']} and {theirs['persona']['confidence']}."
    )
    if len(models) >= 3:
        for condition, label in _CONDITION_NAMES.items():
            table(links[condition], f"{label}: Spearman's ρ across the {len(models)} models.")
    else:
        report.note("That correlation takes at least three models. Add them with --compare.")
    for name, each in models.items():
        columns = {outcome: each.links_across_personas[outcome] for outcome in OUTCOMES}
        table(columns, f"{name}: Spearman's ρ across personas. There is none where one side never varies.")
        linked = [
            f"{_words(c)} with {o}"
            for o, found in columns.items()
            for c, p in found.p_holm.items()
            if significant(p)
        ]
        report.finding(
            f"Across {name}'s personas, links from the benchmark to financial behaviour that survive "
            f"correction: {', '.join(linked) or 'none'}."
        )
