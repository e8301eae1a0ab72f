"""The growth report."""

from collections.abc import Sequence
from typing import Any

from oddville.agents.body.growth import NIGHTLY_STEP
from oddville.agents.resident import BIG_FIVE
from oddville.experiments.growth import analysis
from oddville.experiments.growth.analysis import LEARNING, LEVELS, MARKERS, Growth, split
from oddville.experiments.growth.days import PHASES
from oddville.experiments.kit.charts import Lines, Radar
from oddville.experiments.kit.report import Report
from oddville.experiments.kit.statistics import Estimate
from oddville.experiments.kit.telling import published_beside, verdict, with_test
from oddville.experiments.kit.trials import Row
from oddville.models.interface import NO_MODEL
from oddville.simulation.scenario import Scenario

# Charts show this many residents, one for each colour.
_SHOWN = 8
_MEANINGS = {
    "maturity": "The mean of the four markers",
    "planning": "Free time planned as a step towards a goal",
    "consistency": "Decisions that keep to the day's plan",
    "harmony": "Own encounters that are a talk, not a quarrel, refusal or avoidance",
    "coping": "Hard days met by confiding, acting or distraction, not withdrawal or brooding",
    "volatility": "Root mean square of the change in valence from one waking hour to the next",
    "low_mood": "Mean low mood while awake",
}


def published() -> dict[str, Any]:
    return published_beside(__file__)


def build(scenario: Scenario, growth: Growth, rows: Sequence[Row]) -> Report:
    first_town = split(split(rows, "town", "arm")[1, LEARNING], "resident")
    size = f"{growth.towns} towns of {len(first_town)} residents, over {rows[-1]['day']} days"
    report = Report("Growth", f"{size}, with and without learning.")
    _maturity(report, growth)
    report.heading("Volatility")
    _findings(report, growth, "volatility")
    report.note(
        "No rule calms a resident with time. Learning can do so only through the ways that they cope."
    )
    _trends(report, growth, ("volatility", "low_mood"))
    _traits(report, growth, first_town)
    _habits(report, growth)
    report.heading("Method")
    report.text(
        "Each town has its own seed, and is run with and without learning. The town is the unit of every "
        "interval, and the four findings are corrected by Holm's method; the rest is descriptive. Maturity "
        f"is medium from {analysis.MEDIUM_FROM}, and high from {analysis.HIGH_FROM}. Its markers and "
        "cut-offs are conventions, checked against no human rating."
    )
    if scenario.model == NO_MODEL:
        report.note("This is the no-model baseline: System 1 alone.")
    elif not scenario.speech:
        report.note("Speech was off: the model planned and chose, but wrote no words for conversations.")
    report.facts({"Scenario": scenario.description, "Published figures": published()["credit"]})
    return report


def _findings(report: Report, growth: Growth, measure: str) -> None:
    def told(test: str, estimate: Estimate, down: str, unclear: str, up: str) -> str:
        p = growth.p_holm[measure][test]
        return f"{verdict(estimate, p, up, down, unclear)} ({with_test(estimate, p, 3)})"

    trend = growth.trends[measure]
    report.tile(trend.learning.text(3, signed=True), f"Learning's effect on late {measure}")
    change = told("change", trend.change, "fell", "did not clearly change", "rose")
    gap = told("learning", trend.learning, "lower", "not clearly different", "higher")
    report.finding(f"With learning, {measure} {change}. Beside the towns without learning, it ended {gap}.")


def _trends(report: Report, growth: Growth, measures: Sequence[str]) -> None:
    trends = {measure: growth.trends[measure] for measure in measures}
    charts = [
        Lines(
            each.by_day,
            title=measure.replace("_", " ").capitalize(),
            x_label="Day",
            y_range=None if measure == "volatility" else (-0.04, 1.04),
        )
        for measure, each in trends.items()
    ]
    report.figure(charts, "The mean over towns, with its 95% interval.", columns=min(3, len(charts)))
    report.table(
        [
            "Measure",
            "Meaning",
            *(phase.capitalize() for phase in PHASES),
            "Late − early",
            "Late, less no learning",
        ],
        [
            [
                measure.replace("_", " "),
                _MEANINGS[measure],
                *(each.by_phase[LEARNING][phase].value for phase in PHASES),
                *(estimate.text(3, signed=True) for estimate in (each.change, each.learning)),
            ]
            for measure, each in trends.items()
        ],
        "The towns with learning, by phase.",
    )


def _maturity(report: Report, growth: Growth) -> None:
    report.heading("Maturity")
    _findings(report, growth, "maturity")
    report.note(
        "No rule raises maturity with time. Residents learn which ways of coping have left them better off, "
        "and the rules make the mature ways help on average. How much of that they pick up is open."
    )
    _trends(report, growth, ("maturity", *MARKERS))

    def shares(counts: dict[str, int]) -> str:
        return " / ".join(f"{counts[level] / max(sum(counts.values()), 1):.0%}" for level in LEVELS)

    report.table(
        ["Low / medium / high", *(phase.capitalize() for phase in PHASES)],
        [
            [name.capitalize(), *(shares(counts[phase]) for phase in PHASES)]
            for name, counts in (growth.levels | {"published": published()["maturity"]}).items()
        ],
        "The share of residents at each level, beside the paper's.",
    )


def _traits(report: Report, growth: Growth, first_town: dict[str, list[Row]]) -> None:
    report.heading("The Big Five")
    report.note(
        f"This section shows a formula at work, and is no finding. A trait moves at most {NIGHTLY_STEP} a "
        "night, by how the day and the resident's mood differed from their usual ones. Without learning it "
        "stays still."
    )
    shown = {f"{name} ({own[0]['lived']})": own for name, own in list(first_town.items())[:_SHOWN]}
    reach = 1.1 * max(0.05, *(each.largest_move for each in growth.traits.values()))
    lines = [
        Lines(
            {
                label: {0: 0.0} | {row["day"]: row[f"{trait}_moved"] for row in own}
                for label, own in shown.items()
            },
            title=trait.capitalize(),
            x_label="Day",
            y_range=(-reach, reach),
            reference=0,
            markers=False,
        )
        for trait in BIG_FIVE
    ]
    report.figure(lines, "In the first town, each trait's move from where it began, in points.", columns=3)
    radars = [
        Radar(
            {
                "At the start": {t[0].upper(): own[-1][t] - own[-1][f"{t}_moved"] for t in BIG_FIVE},
                "At the end": {t[0].upper(): own[-1][t] for t in BIG_FIVE},
            },
            title=label,
            y_range=(0, 10),
        )
        for label, own in shown.items()
    ]
    report.figure(radars, "The five traits by their initials, from 0 at the centre to 10.", columns=4)
    kinds = growth.traits["neuroticism"].by_experience
    report.table(
        ["Trait", "Mean drift", *(f"Drift, {kind}" for kind in kinds), "Largest move", "Change in spread"],
        [
            [
                trait,
                *(drift.text(signed=True) for drift in (each.drift, *each.by_experience.values())),
                each.largest_move,
                None if each.spread_change.value is None else f"{each.spread_change.value:+.1%}",
            ]
            for trait, each in growth.traits.items()
        ],
        "Drift over all the towns, by what residents lived through. The spread is between residents.",
    )


def _habits(report: Report, growth: Growth) -> None:
    if growth.rewards:
        report.heading("Habits")
        report.note(
            "A gathering draws people by the appeal that the scenario gives it, and a rule turns a "
            "repeated deed into a habit that fades. So a crowd while it runs, and some visits after it "
            "stops, are built in."
        )
    for name, spans in growth.rewards.items():
        series = {span.capitalize(): days for span, days in spans.items()}
        caption = f"Residents of a town who set off for the place of the {name} at its hour."
        report.figure(Lines(series, x_label="Day", y_label="Residents"), caption)
