"""The human-likeness report."""

from collections.abc import Sequence
from typing import Any

from oddville.experiments.human_likeness.analysis import Outcome
from oddville.experiments.human_likeness.answers import Questionnaire
from oddville.experiments.human_likeness.metrics import SMOOTHING
from oddville.experiments.human_likeness.plausibility import OWN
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
from oddville.experiments.kit.charts import Chart, Dots, Lines, Scatter
from oddville.experiments.kit.report import Report
from oddville.experiments.kit.settings import ExperimentSettings
from oddville.experiments.kit.statistics import Estimate
from oddville.experiments.kit.trials import Row

Results = dict[str, Any]

_MEANINGS = {
    MIXED: "From the text alone: the router's mix of System 1 (formulas) and System 2 (model and formulas).",
    DECLARED: "The same, where an item may also declare a default, a sum paid or another cue to the modules.",
    SYSTEM2: "The model weighs every item, and the formulas then apply.",
    MODULES_OFF: "System 1+2 with nothing fitted to people and no bias module. Expected value still counts.",
    FORMULAS: "No model: only what was read from the item's text. An unread item gets a uniform guess.",
    BARE: "The model with no persona and no formula, corrected for the options' wording and order.",
    UNIFORM: "Every option alike.",
}


def build_report(
    settings: ExperimentSettings,
    questionnaire: Questionnaire,
    outcomes: Sequence[Outcome],
    results: Results,
    rated: Sequence[Row],
) -> Report:
    panel = f"{results['residents']} resident{'s' * (results['residents'] > 1)}"
    report = Report("Human-likeness", f"How the answers of {panel} on {settings.model_name} match people's")
    scored = [outcome for outcome in outcomes if outcome.item.human_shares]
    if scored:
        _conditions(report, results)
        if questionnaire.credit or questionnaire.caveat:
            report.note(f"{questionnaire.credit} {questionnaire.caveat}".strip())
        if not settings.items:
            report.note(
                "System 1 was fitted to other people's choices, and to none of these. The reader of sums, "
                "chances and delays was written with these wordings in view, as was the declared structure."
            )
        _model_and_formulas(report, results, scored)
        _domains(report, results)
        _groups(report, results)
    else:
        report.finding("No item has both human answers and the residents', so there is no KL or overlap.")
    _plausibility(report, results["plausibility"], rated)
    _beside_the_paper(report, results)
    _items(report, outcomes, bundled=not settings.items)
    return report


def _verdict(change: Estimate) -> str:
    if not change.excludes_zero:
        return "no clear difference"
    return "closer to people" if (change.value or 0) < 0 else "further from people"


def _conditions(report: Report, results: Results) -> None:
    conditions = results["conditions"]
    mixed = conditions[MIXED]
    report.finding(
        f"On {results['items_scored']} items, mean KL is {mixed['kl'].text(3)} nats against "
        f"{results['uniform_kl']:.3f} for a uniform guess, a ratio of {mixed['kl_ratio'].text(2)}. "
        f"Top-1 agreement is {mixed['top1'].text(2)}."
    )
    report.finding(
        f"That is from the text alone. With declared structure the ratio is "
        f"{conditions[DECLARED]['kl_ratio'].text(2)} and top-1 is {conditions[DECLARED]['top1'].text(2)}."
    )
    report.tile(mixed["kl"].text(3), "mean KL(human ‖ agents), nats")
    report.tile(mixed["kl_ratio"], "as a share of a uniform guess's")
    report.tile(mixed["top1"], "top-1 agreement")
    report.heading("Conditions")
    kls, tops = ({"": {name: conditions[name][key] for name in CONDITIONS}} for key in ("kl", "top1"))
    report.figure(
        [
            Dots(kls, title="Mean KL (lower is closer)", x_label="nats", reference=results["uniform_kl"]),
            Dots(tops, title="Top-1 agreement", x_range=(0, 1), reference=conditions[UNIFORM]["top1"].value),
        ],
        "Intervals are 95%, from resampling items. Dashed lines mark the uniform guess.",
    )
    report.table(
        ["Condition", "KL", "KL ÷ uniform", "Top-1", "Top-2"],
        [[name, c["kl"].text(3), c["kl_ratio"], c["top1"], c["top2"]] for name, c in conditions.items()],
        f"Smoothing: {SMOOTHING} is added to each of the agents' shares, which are then renormalised. Tied "
        "answers share the credit for overlap. Top-2 counts only items with three or more options.",
    )
    report.facts(_MEANINGS)


def _model_and_formulas(report: Report, results: Results, scored: Sequence[Outcome]) -> None:
    model, modules, refit = results["model_adds"], results["modules_add"], results["cross_validated"]
    report.finding(
        f"Adding the model to the formulas changes KL by {model['kl'].text(3, signed=True)} "
        f"({_verdict(model['kl'])}) and top-1 by {model['top1'].text(2, signed=True)}."
    )
    report.finding(
        f"Turning the fitted models and modules on changes KL by {modules['kl'].text(3, signed=True)} "
        f"({_verdict(modules['kl'])})."
    )
    report.heading("What the model adds to the formulas")
    names = {"read": "Something was read from the text", "unread": "Left to the model"}
    report.table(
        ["Items", "Count", f"KL, {MIXED}", f"KL, {FORMULAS}", "KL, uniform", f"Top-1, {MIXED}"],
        [
            [
                names[key],
                c[MIXED]["kl"].n,
                *(c[name]["kl"].text(3) for name in (MIXED, FORMULAS, UNIFORM)),
                c[MIXED]["top1"],
            ]
            for key, c in results["by_reading"].items()
        ],
        "By whether the text gave the formulas anything. Where it did, the model counts for a quarter.",
    )
    points: dict[str, list[tuple[float, float]]] = {}
    for outcome in scored:
        pairs = zip(outcome.human, outcome.shares[MIXED], strict=True)
        points.setdefault(names["read" if outcome.terms_read else "unread"], []).extend(pairs)
    charts: list[Chart] = [
        Scatter(
            points, title="Each option", x_label="people", y_label="residents", x_range=(0, 1), y_range=(0, 1)
        )
    ]
    if refit:
        title, label = "KL by the model's weight", "multiple of the weight in use"
        charts.append(Lines({"": refit["kl_by_model_weight"]}, title=title, x_label=label, y_label="nats"))
        report.text(
            "The headline figures use the residents' own constants, and nothing is fitted in this run for "
            "them. The cross-validated ones refit the model's weight and the formulas' weight "
            "on the other families of problems."
        )
        report.finding(
            f"Cross-validated over {len(refit['constants_by_fold'])} families of problems, KL is "
            f"{refit['kl'].text(3)}, the ratio is {refit['kl_ratio'].text(2)} and top-1 is "
            f"{refit['top1'].text(2)}."
        )
    report.figure(charts, "A weight of zero is the formulas alone." if refit else "")


def _domains(report: Report, results: Results) -> None:
    report.heading("By domain")
    report.table(
        ["Domain", "Items", *(f"KL, {name}" for name in CONDITIONS), "Top-1", "Top-2"],
        [
            [
                domain.replace("_", " "),
                c[MIXED]["kl"].n,
                *(None if (kl := c[name]["kl"].value) is None else f"{kl:.3f}" for name in CONDITIONS),
                c[MIXED]["top1"].value,
                c[MIXED]["top2"].value,
            ]
            for domain, c in results["domains"].items()
        ],
        f"Overlap is for {MIXED}. results.json has the intervals, and the overlap of every condition.",
    )


def _groups(report: Report, results: Results) -> None:
    report.heading("Groups of people")
    if not results["groups"]:
        report.text("These human answers have no groups to compare, so equations 3.2 and 3.3 do not apply.")
        return
    report.table(
        ["First group", "Second group", "Items", "Δ KL (3.2)", "Δ top-1 (3.3)", "Δ top-2 (3.3)"],
        [
            [
                g["first"],
                g["second"],
                g["delta_kl"].n,
                g["delta_kl"].text(3),
                g["delta_top1"],
                g["delta_top2"],
            ]
            for g in results["groups"]
        ],
        "First minus second. A negative Δ KL, or a positive Δ overlap, puts residents nearer the first.",
    )


def _plausibility(report: Report, judged: Results, rated: Sequence[Row]) -> None:
    report.heading("Plausibility, as rated by a judge model")
    if judged["rating"].value is None:
        report.text("No reason was both given and rated.")
        return
    gap = judged["own_minus_swapped"]
    if not (gap.excludes_zero and gap.value > 0):
        report.finding(
            f"The judge model ({judged['judge_model']}) does not clearly tell residents' own reasons from "
            "reasons swapped between items, so its ratings are left out. --judge names another."
        )
        return
    report.finding(
        f"A judge model ({judged['judge_model']}) rates residents' reasons {judged['rating'].text(2)} on a "
        f"scale of 1 to 5, and reasons swapped between items {judged['swapped_rating'].text(2)}."
    )
    report.text(
        "A resident explains a sampled answer in one sentence. The rating is the judge's expected value "
        f"over 1 to 5; no person rated anything. Own minus swapped: {gap.text(2, signed=True)}."
    )
    ratings = {row["item"]: row["rating"] for row in rated if row.get("shown") == OWN}
    report.table(
        ["Resident", "Question", "Answer", "The model's words", "Rating"],
        [
            [row["resident"], row["question"], row["answer"], row["reason"], ratings.get(row["item"])]
            for row in rated
            if row["stage"] == "reason"
        ],
        "Every reason",
        folded=True,
    )


def _beside_the_paper(report: Report, results: Results) -> None:
    report.heading("Beside the paper")
    rows: list[list[object]] = [
        ["Paper: moral items, against its System 1+2 group", "3.5", "0.80"],
        ["Paper: moral items, against its System 2 group", "6.5", "0.66"],
    ]
    for name, c in {**results["domains"], "all items": results["conditions"]}.items():
        if ("moral" in name.lower() or name == "all items") and c[MIXED]["kl"].n:
            label = f"Here: {name.replace('_', ' ')} ({c[MIXED]['kl'].n})"
            rows.append([label, f"{c[MIXED]['kl'].value:.3f}", c[MIXED]["top1"].value])
    report.table(
        ["", "KL", "Top-1"],
        rows,
        "The Irrational Agents thesis (6.3.1) asked 10 people other questions and states no smoothing, so "
        "its KL is not comparable.",
    )


def _percentages(shares: Sequence[float] | None) -> str | None:
    return None if shares is None else " / ".join(f"{100 * share:.0f}" for share in shares)


def _items(report: Report, outcomes: Sequence[Outcome], bundled: bool) -> None:
    report.heading("Items")
    if bundled:
        report.text(
            "The moral, situational and reflection items are model-written and have no human answers. To "
            "collect some, give each person a copy of the rows of questionnaire.csv, and pass it to --items."
        )
    for caption, has_answers in (("Items with human answers, %", True), ("Items with none, %", False)):
        rows = [
            [
                o.item.question,
                " / ".join(o.item.options),
                _percentages(o.item.human_shares),
                _percentages(o.shares[MIXED]),
                ", ".join(o.terms_read).replace("_", " "),
            ]
            for o in outcomes
            if bool(o.item.human_shares) == has_answers
        ]
        if rows:
            report.table(
                ["Question", "Options", "People", "Residents", "Formulas"], rows, caption, folded=True
            )
