"""The scorecard's report."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from oddville.common.human_dials import HUMAN_DIALS
from oddville.experiments.kit.charts import Chart, Lines, Scatter
from oddville.experiments.kit.report import Report
from oddville.experiments.kit.settings import ExperimentSettings
from oddville.experiments.kit.trials import Row, answered
from oddville.experiments.scorecard.studies.crowds import MIDDLES, OTHERS
from oddville.experiments.scorecard.study import CROSS_VALIDATED, FITTED, HELD_OUT, PREDICTED, published
from oddville.experiments.scorecard.subjects import BARE, BASELINE, BOTH, SYSTEM1

PAIRED = "System 1 on the model's cases"
_STATUSES = {
    HELD_OUT: "Fitted on other problems, people or groups of the same study.",
    CROSS_VALIDATED: "Refitted four times, and each time scored on the quarter of the groups left out.",
    PREDICTED: "Nothing was fitted to this study.",
    FITTED: "Compared with figures that the residents were fitted to, so it is no test.",
}
_MOST_POINTS = 400


def _text(line: Row, column: str) -> str | None:
    return line[column].text(line["digits"]) if line[column] else None


def _texts(line: Row, *columns: str) -> list[str | None]:
    return [_text(line, column) for column in columns]


def _name(line: Row) -> str:
    return f"{line['study']}. {line['measure']}"


def build_report(settings: ExperimentSettings, summary: dict[str, Any], rows: Sequence[Row]) -> Report:
    report, lines = Report("Scorecard", "Residents beside real people"), summary["rows"]
    for study in dict.fromkeys(line["study"] for line in lines):
        report.finding(f"{study}. " + " ".join(_sentence(line) for line in lines if line["study"] == study))
    if not settings.data:
        report.note(
            "With no --data, these are only the rows that need nothing but published summary figures."
        )
    report.heading("System 1, on every case")
    report.table(
        ["Study and measure", "Status", "People", SYSTEM1, "Baseline"],
        [[_name(line), line["status"], *_texts(line, "people", SYSTEM1, BASELINE)] for line in lines],
        "A row with no figure for people is an error or a distance, and lower is closer.",
    )
    report.facts(_STATUSES)
    if sampled := [line for line in lines if line[BOTH] or line[BARE]]:
        report.heading("With the model")
        report.table(
            ["Study and measure", "People", "Bare model", "Both systems", PAIRED],
            [[_name(line), *_texts(line, "people", BARE, BOTH, PAIRED)] for line in sampled],
            "The model sits a sample, whose size --size sets. Compare it with System 1 on the same cases.",
        )
    report.heading("Cases and baselines")
    report.table(
        ["Study", "Cases are", SYSTEM1, "Bare model", "Both systems", "The baseline"],
        [
            [study, line["unit"], *map(line["cases"].get, (SYSTEM1, BARE, BOTH)), line["baseline_is"]]
            for study, line in {line["study"]: line for line in lines}.items()
        ],
        "How many cases each column sat.",
    )
    _figures(report, rows)
    _dial(report, summary["human_dial"])
    return report


def _sentence(line: Row) -> str:
    against = ("people", "people") if line["people"] else (line["baseline_is"], BASELINE)
    figures = f"System 1 {_text(line, SYSTEM1)}, {against[0]} {_text(line, against[1])}"
    return f"{line['measure']} ({line['status']}): {figures}."


def _figures(report: Report, rows: Sequence[Row]) -> None:
    charts: list[Chart] = []
    for study in ("choices13k", "cascades"):
        if own := answered(rows, study=study, column=SYSTEM1)[:_MOST_POINTS]:
            points = {"": [(row["people"], row["result"]) for row in own]}
            charts.append(
                Scatter(
                    points, title=study, x_label="people", y_label="residents", x_range=(0, 1), y_range=(0, 1)
                )
            )
    for study in dict.fromkeys(row["study"] for row in rows if row["study"].startswith("herrmann")):
        own = answered(rows, study=study, column=SYSTEM1)
        sides = {"residents": "result"} | ({"people": "people"} if own[0]["people"] else {})
        curves = {
            name: dict(enumerate(np.mean([row[key] for row in own], 0).tolist(), 1))
            for name, key in sides.items()
        }
        charts.append(Lines(curves, title=study, x_label="period", y_label="tokens", y_range=(0, 20)))
    report.heading("Figures")
    report.figure(charts, f"System 1 against people. A scatter shows at most {_MOST_POINTS} cases.")


def _dial(report: Report, dial: dict[str, Any] | None) -> None:
    if dial is None:
        return
    nearest = dial["nearest"]
    report.finding(
        f"System 2 switches most as people do at bandwagon {nearest:g}, with a mean gap of "
        f"{100 * dial['gaps'][nearest]:.0f} points. The dial value 'human' is {HUMAN_DIALS['bandwagon']:g}."
    )
    report.heading("The bandwagon number at which residents switch as people do")
    report.table(
        ["Bandwagon", *(f"{against} of {OTHERS} disagree" for against in MIDDLES), "Mean gap"],
        [
            *([f"{level:g}", *rates, dial["gaps"][level]] for level, rates in dial["rates"].items()),
            ["People", *published()["switching"], None],
        ],
        "The share who switch in System 2. The steered model reads the crowd, in place of the fitted term.",
    )
