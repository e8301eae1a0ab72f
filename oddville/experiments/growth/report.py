"""The growth report."""

from collections.abc import Sequence
from pathlib import Path
from statistics import fmean
from typing import Any

from oddville.agents.resident import BIG_FIVE
from oddville.common.files.reading import read_data
from oddville.experiments.growth import analysis, days
from oddville.experiments.growth.analysis import LEVELS, MARKERS, PHASES, Growth, Trend
from oddville.experiments.kit.charts import Lines, Radar
from oddville.experiments.kit.report import Report
from oddville.experiments.kit.statistics import p_phrase, p_text, significant
from oddville.experiments.kit.trials import Row, answered
from oddville.models.interface import NO_MODEL
from oddville.simulation.setup import Setup

# Charts show this many residents, one for each colour.
_SHOWN = 8
_MEANINGS = {
    "maturity": "The mean of the day's markers",
    "planning": "Free time planned as a step towards a goal",
    "consistency": "Decisions that keep to the day's plan",
    "harmony": "Own encounters that are a talk, not a quarrel, refusal or avoidance",
    "reflection": "Evening answers with a word of insight, cause or resolve",
    "shifts": f"Swings in valence of {days.SHIFT} or more in ten minutes, per day",
    "coping": "Decisions in distress that keep the plan or seek rest, care, air, thought or company",
}


def published() -> dict[str, Any]:
    return read_data(Path(__file__).with_name("published.yaml"))


def build(setup: Setup, growth: Growth, rows: Sequence[Row]) -> Report:
    scenario = setup.scenario
    report = Report("Growth", f"How {len(growth.start)} residents change over {rows[-1]['day']} days.")
    _maturity(report, growth)
    _regulation(report, growth)
    _habits(report, growth, rows)
    _traits(report, growth, rows)
    if diaries := answered([row for row in rows if "diary" in row], resident=rows[0]["resident"]):
        report.heading("The model's words")
        for row in (diaries[0], diaries[len(diaries) // 2], diaries[-1]):
            report.quote(row["diary"], f"{row['resident']}, on the evening of day {row['day']}")
    report.heading("Method")
    report.text(
        "The findings are what the rules leave open. The model acts on them through its plans, its choices "
        "and its evening answers. Maturity is the mean of the "
        f"markers: medium from {analysis.MEDIUM_FROM}, and high from {analysis.HIGH_FROM}. Markers and "
        "cut-offs are conventions, checked against no human rating. "
        "Changes are paired by resident, with Holm's correction; the residents share one town, so they are "
        "not fully independent."
    )
    if scenario.model == NO_MODEL:
        report.note("This is the no-model baseline: System 1 alone, and no evening answers.")
    elif not scenario.speech:
        report.note("Speech was off: the model planned and chose, but wrote no words for conversations.")
    report.facts({"Scenario": scenario.description, "Published figures": published()["credit"]})
    return report


def _traits(report: Report, growth: Growth, rows: Sequence[Row]) -> None:
    largest = max(each.largest_move for each in growth.traits.values())
    spreads = [each.spread_change for each in growth.traits.values() if each.spread_change is not None]
    widest = f"{max(spreads, key=abs):+.1%}" if spreads else "no data"
    drift = growth.traits["neuroticism"].by_experience
    report.heading("The Big Five")
    report.note(
        "This section shows a formula at work, and is no finding. Each night it draws a trait to a point "
        "at most 1 from where the resident began, and stress raises neuroticism. So moves are small, people "
        "stay different, and pressure and care pull opposite ways, whatever the model does. That the paper "
        "reports small moves and no convergence is therefore no test of this town."
    )
    report.text(
        f"The largest move of any trait was {largest:.2f} points, and the largest change in a trait's spread "
        f"between residents was {widest}."
    )
    shown = {name: f"{name} ({kind})" for name, kind in list(growth.experiences.items())[:_SHOWN]}

    def path(name: str, trait: str) -> dict[int, float]:
        first = growth.start[name][trait]
        return {0: 0.0} | {row["day"]: row[trait] - first for row in rows if row["resident"] == name}

    reach = 1.1 * max(largest, 0.1)
    lines = [
        Lines(
            {label: path(name, trait) for name, label in shown.items()},
            title=trait.capitalize(),
            x_label="Day",
            y_range=(-reach, reach),
            reference=0,
            markers=False,
        )
        for trait in BIG_FIVE
    ]
    report.figure(lines, "Each trait's move from where it began, in points.", columns=3)
    radars = [
        Radar(
            {
                moment: {trait[0].upper(): traits[name][trait] for trait in BIG_FIVE}
                for moment, traits in (("At the start", growth.start), ("At the end", growth.end))
            },
            title=label,
            y_range=(0, 10),
        )
        for name, label in shown.items()
    ]
    report.figure(radars, "The five traits by their initials, from 0 at the centre to 10.", columns=4)
    report.table(
        [
            "Trait",
            "Mean drift",
            *(f"Drift, {kind}" for kind in drift),
            "Largest move",
            "Spread before",
            "After",
            "Change",
        ],
        [
            [
                trait,
                each.drift.text(signed=True),
                *(f"{move:+.2f}" for move in each.by_experience.values()),
                each.largest_move,
                each.spread_before,
                each.spread_after,
                None if each.spread_change is None else f"{each.spread_change:+.1%}",
            ]
            for trait, each in growth.traits.items()
        ],
        "Drift by what residents lived through. The spread is the standard deviation between residents.",
    )


def _moved(trend: Trend) -> str:
    verb = (
        "did not clearly change"
        if not significant(trend.p_holm)
        else "rose"
        if (trend.change.value or 0) > 0
        else "fell"
    )
    return f"{verb} ({trend.change.text(signed=True)}, corrected {p_phrase(trend.p_holm)})"


def _trends(report: Report, growth: Growth, columns: Sequence[str]) -> None:
    trends = {column: growth.trends[column] for column in columns}
    charts = [
        Lines(
            {"Mean": each.by_day},
            title=column.capitalize(),
            x_label="Day",
            y_range=None if column == "shifts" else (-0.04, 1.04),
        )
        for column, each in trends.items()
    ]
    report.figure(charts, "The mean over residents.", columns=3)
    report.table(
        ["Measure", "Meaning", "Late − early", "n", "p (Holm)"],
        [
            [column, _MEANINGS[column], each.change.text(signed=True), each.change.n, p_text(each.p_holm)]
            for column, each in trends.items()
        ],
        "The change from the first days to the last.",
    )


def _maturity(report: Report, growth: Growth) -> None:
    trend = growth.trends["maturity"]
    report.tile(trend.change.text(signed=True), "Change in maturity, on a scale of 1")
    report.finding(f"Maturity {_moved(trend)}.")
    report.heading("Behavioural maturity")
    report.note(
        "No rule raises maturity with time. Reflection can turn a plan towards a goal or change a tie, "
        "habits form, and traits drift; it has few other ways to move. In the paper 20 of 28 agents rise a "
        "level or more. A flat line here is a property of this mind, and no evidence against the paper."
    )
    _trends(report, growth, ("maturity", *MARKERS))
    report.table(
        ["Resident", "Lived through", *(phase.capitalize() for phase in PHASES)],
        [
            [name, growth.experiences[name], *(levels.get(phase) for phase in PHASES)]
            for name, levels in growth.maturity.items()
        ],
        "Each resident's level in each phase.",
    )
    ours = {
        phase: {level: sum(each.get(phase) == level for each in growth.maturity.values()) for level in LEVELS}
        for phase in PHASES
    }
    report.table(
        ["Low / medium / high", *(phase.capitalize() for phase in PHASES)],
        [
            [name, *(" / ".join(str(counts[phase][level]) for level in LEVELS) for phase in PHASES)]
            for name, counts in (("This run", ours), ("Published", published()["maturity"]))
        ],
        "How many are at each level, beside the paper.",
    )


def _regulation(report: Report, growth: Growth) -> None:
    shifts, coping = growth.trends["shifts"], growth.trends["coping"]
    report.tile(shifts.change.text(1, signed=True), "Change in shifts of sentiment per day")
    report.finding(
        f"Shifts of sentiment per day {_moved(shifts)}, and mature responses to distress {_moved(coping)}."
    )
    report.heading("Emotion regulation")
    report.note(
        "Residents do not learn to regulate their emotions: how hard an event strikes changes only as their "
        "traits drift. The paper reports falling volatility, which this mind has little means to show."
    )
    report.text(f"Distress is a valence below zero, or stress above {days.STRESSED}.")
    _trends(report, growth, ("shifts", "coping"))


def _habits(report: Report, growth: Growth, rows: Sequence[Row]) -> None:
    report.heading("Habits")
    report.text(f"The residents formed {sum(row['habits_formed'] for row in rows)} habits.")
    report.note(
        "A gathering draws people by the appeal that the scenario gives it, and a rule turns a repeated deed "
        "into a habit that fades. So a crowd while it runs, and some visits after it stops, are built in. "
        "The figures show how strong those rules are against the rest of a day."
    )
    for reward in growth.rewards:
        first, last = reward.days[0], reward.days[-1]
        spans = {
            "before": {day: count for day, count in reward.visitors.items() if day < first},
            "while it ran": {day: count for day, count in reward.visitors.items() if day in reward.days},
            "after it stopped": {day: count for day, count in reward.visitors.items() if day > last},
        }
        spans = {name: counts for name, counts in spans.items() if counts}
        report.figure(
            Lines(
                {name.capitalize(): counts for name, counts in spans.items()},
                x_label="Day",
                y_label="Residents",
            ),
            f"Residents who set off for the place of the {reward.name} at its hour.",
        )
        means = ", ".join(f"{fmean(counts.values()):.1f} {name}" for name, counts in spans.items())
        report.text(f"Residents a day at the place and hour of the {reward.name}: {means}.")
