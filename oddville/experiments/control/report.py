"""The control experiment's page."""

from collections.abc import Mapping, Sequence
from typing import Any

from oddville.experiments.kit.charts import Heatmap, Lines
from oddville.experiments.kit.report import Report
from oddville.steering.names import RANDOM

Results = Mapping[str, Any]
_MEASURES = {
    "expressiveness": "Span",
    "paper_expressiveness": "Span, paper's index",
    "spearman": "Spearman",
    "ndcg": "NDCG",
    "first_order": "Δ¹",
    "second_order": "Δ²",
    "transfer": "Transfer",
}


def _lines(
    series: Mapping[str, Mapping[Any, Any]], title: str, x_label: str, y_label: str = "Balanced index"
) -> Lines:
    return Lines(series, title=title, x_label=x_label, y_label=y_label, y_range=(0, 4), reference=2)


def _table(
    report: Report, rows: Sequence[Results], columns: Mapping[str, str], caption: str, folded: bool = False
) -> None:
    if rows:
        report.table(
            list(columns.values()), [[row[key] for key in columns] for row in rows], caption, folded=folded
        )


def _curves(report: Report, results: Results) -> None:
    report.heading("Control curves")
    report.text(
        "The balanced index is the mean of an item and its mirror, in which the cue points the other way. "
        "2 ignores the cue, 4 always follows it and 0 always opposes it. A model that only says yes more "
        "often moves the paper's index, and leaves the balanced one at 2."
    )
    charts: dict[str, dict[str, dict[int, Any]]] = {}
    for curve in sorted(results["curves"], key=lambda each: not each["first"]):
        series = charts.setdefault(f"{curve['bias']}: {curve['paradigm']}", {})
        series[curve["method"]] = dict(enumerate(curve["balanced"], 1))
    if charts:
        report.figure(
            [
                _lines(series, title, "Coefficient, from lowest to highest")
                for title, series in charts.items()
            ],
            "Each method at seven coefficients across its allowed range, with 95% intervals over items.",
        )
    _table(
        report,
        [{"method": method, **figures} for method, figures in results["methods"].items()],
        {
            "method": "Method",
            "biases": "Biases",
            "items": "Items",
            **_MEASURES,
            "perplexity_ratio": "Worst perplexity ratio",
        },
        "Means over the biases' first paradigms. Span is CoBRA's expressiveness. Lower Δ¹ and Δ² are "
        "smoother. Transfer is the correlation with the second paradigm's curve.",
    )
    columns = {"method": "Method", "paradigm": "Paradigm", "items": "Items", **_MEASURES}
    _table(report, results["curves"], columns, "Every curve.", folded=True)
    _table(
        report,
        results["descriptions"],
        {"bias": "Bias", "persona": "Description", "balanced": "Balanced index"},
        "The baseline of plain words. Each bias's descriptions run from the least to the most biased.",
    )
    own = [
        each for each in results["curves"] if each["first"] and each["method"] == results["default_method"]
    ]
    if own:
        spans = ", ".join(f"{each['expressiveness']:.2f} for {each['bias']}" for each in own)
        report.finding(f"On the balanced index, the {results['default_method']} method spans {spans}.")
        report.tile(min(each["expressiveness"] for each in own), "narrowest span, of 4")
    others = [
        f"{name} {each['expressiveness']:.2f}"
        for name, each in results["methods"].items()
        if each["expressiveness"] is not None
    ]
    if len(others) > 1:
        report.finding(f"Mean span by method: {', '.join(others)}.")


def _targets(report: Report, results: Results) -> None:
    report.heading("Targets")
    report.text("Coefficients come from the calibration items. Everything here is measured on other items.")
    charts: dict[str, dict[str, dict[float, Any]]] = {}
    for case in results["targets"]["cases"]:
        series = charts.setdefault(case["layout"], {}).setdefault(f"{case['bias']}: {case['testbed']}", {})
        series[case["target"]] = case["balanced"]
    if charts:
        report.figure([_lines(series, layout, "Target") for layout, series in charts.items()], "One dial.")
    columns = {
        "setting": "Setting",
        "testbed": "Measured on",
        "target": "Target",
        "balanced": "Balanced index",
    }
    for key, words in (("targets", "one dial"), ("pairs", "two dials at once")):
        _table(report, results[key]["cases"], columns, f"Targets with {words}.", folded=True)
        if errors := results[key]["mean_error"]:
            each = " and ".join(f"{error:.2f} in the {layout} layout" for layout, error in errors.items())
            report.finding(f"With {words}, targets are met with a mean error of {each}.")
            report.tile(max(errors.values()), f"mean error, {words}")
    if results["refused"]:
        report.finding(f"{len(results['refused'])} settings were out of reach, and are not in those means.")
        report.table(
            ["Refusal"], [[text] for text in results["refused"]], "Settings out of reach.", folded=True
        )


def _side_effects(report: Report, results: Results) -> None:
    report.heading("Side effects")
    grid: dict[str, dict[str, float]] = {}
    for each in sorted(results["leakage"], key=lambda each: each["kind"] == RANDOM):
        if each["kind"] != "second":
            grid.setdefault(each["dial"], {})[each["bias"]] = each["change"].value
    if grid:
        chart = Heatmap(grid, limit=1.5, x_label="Bias measured", y_label="Dial at 3.2")
        report.figure(chart, "Change in the balanced index. Each random edit is as large as that bias's own.")
    columns = {"dial": "Dial", "paradigm": "Measured on", "change": "Change"}
    _table(report, results["leakage"], columns, "Changes with one dial at 3.2, paired by item.", folded=True)
    for kind, words in (
        ("other", "A dial at 3.2 moves another bias"),
        (RANDOM, "A random edit of that size moves the index"),
    ):
        if changes := [abs(each["change"].value) for each in results["leakage"] if each["kind"] == kind]:
            report.finding(f"{words} by at most {max(changes):.2f}.")
    _table(
        report,
        results["no_cue"],
        {"layout": "Layout", "bias": "Dial", "unsteered": "Unsteered", "drift": "Largest drift"},
        "Mean agreement (0 to 4) with no cue, and its drift at either end of the dial's range.",
    )
    if results["no_cue"]:
        drift = max(each["drift"] for each in results["no_cue"])
        report.finding(f"With no cue, agreement drifts by at most {drift:.2f}.")


def _speech(report: Report, results: Results) -> None:
    report.heading("Speech")
    columns = {"method": "Method", "setting": "Coefficient", "perplexity": "Perplexity", "ratio": "Ratio"}
    _table(report, results["speech"], columns, "Perplexity on ordinary speech.", folded=True)
    columns = {"setting": "Coefficient", "line": "Asked", "text": "The model's reply"}
    _table(report, results["samples"], columns, "Samples at the ends of each range, with one seed.")
    if ratios := [each["ratio"] for each in results["speech"] if each["method"] in ("trained", "all dials")]:
        report.finding(
            f"Perplexity on ordinary speech is at most {max(ratios):.2f} times the unsteered model's."
        )


def _stability(report: Report, results: Results) -> None:
    report.heading("Stability")
    factors = {name: each for name, each in results["stability"].items() if each["gap"] is not None}
    if factors:
        charts = [
            _lines(each["curves"], f"{each['bias']}: {name}", "Coefficient") for name, each in factors.items()
        ]
        report.figure(charts, "The default method's curve, with one factor varied at a time.")
        gaps = ", ".join(f"{each['gap']:.2f} across {name}" for name, each in factors.items())
        gaps = gaps.replace("reasoning", "reasoning modes")
        report.finding(f"At equal coefficients, the index differs on average by {gaps}.")
    if not results["models"]:
        report.note("Only one model was measured. Add --compare MODEL to set the same targets on another.")
        return
    names = list(dict.fromkeys(name for each in results["models"] for name in each["balanced"]))
    report.table(
        ["Paradigm", "Condition", *names, "Gap"],
        [
            [each["paradigm"], each["condition"], *map(each["balanced"].get, names), each["gap"]]
            for each in results["models"]
        ],
        "The balanced index of each model. Targets are calibrated on the first paradigm alone.",
    )


def write_report(results: Results, model: str) -> Report:
    report = Report("Control of biases", f"How well a number sets a bias, on {model}")
    for section in (_curves, _targets, _side_effects, _speech, _stability):
        section(report, results)
    report.note(
        "The items are model-written. The trained edit never saw them, but it was trained on other items in "
        "the layouts of both paradigms and of the town, so its transfer is not to an unseen layout."
    )
    return report
