"""The ablation report."""

from collections.abc import Iterable, Sequence
from itertools import zip_longest
from typing import Any

from oddville.experiments.ablation.arms import ARMS, AWARE, OFF, ON
from oddville.experiments.ablation.conversations import WITH, WITHOUT
from oddville.experiments.ablation.points import Design
from oddville.experiments.kit.charts import Dots
from oddville.experiments.kit.report import Report
from oddville.experiments.kit.settings import ExperimentSettings
from oddville.experiments.kit.statistics import Estimate, significant
from oddville.experiments.kit.trials import Row, answered, values

Results = dict[str, Any]

_ARM_NAMES = {OFF: "bias off", ON: "bias on", AWARE: "on, with the awareness prompt"}


def build_report(
    settings: ExperimentSettings, design: Design, results: Results, lines: Sequence[Row]
) -> Report:
    report = Report(
        "Ablation", f"The same decisions with each bias off, on and pointed out, on {settings.model_name}"
    )
    if results["biases"]:
        _divergence(report, design, results)
    else:
        report.finding("Every model call failed, so no decision could be compared.")
    for dial, reason in results["dials_left_out"].items():
        report.note(f"The {dial} dial is left out. {reason}")
    _markers(report, results["markers"])
    _estimates(report, results["estimates"])
    _recovery(report, results["recovery"])
    _conversations(report, results["conversations"], lines)
    return report


def _words(bias: str) -> str:
    return bias.replace("_", " ")


def _listed(biases: Iterable[str]) -> str:
    return ", ".join(map(_words, biases)) or "none"


def _moved(biases: Results, effect: str, sign: int) -> list[str]:
    return [b for b, r in biases.items() if significant(r[f"{effect}_holm_p"]) and sign * r[effect].value > 0]


def _divergence(report: Report, design: Design, results: Results) -> None:
    biases, overall = results["biases"], results["divergence"]
    raised = _moved(biases, "effect", 1)
    rest = [bias for bias in biases if bias not in raised]
    report.finding(
        f"Turning a bias on changes {overall.text()} of {overall.n} identical decisions. It makes the biased "
        f"choice likelier for {len(raised)} of {len(biases)} biases"
        + (f", and not clearly for {_listed(rest)}." if rest else ".")
    )
    lowered, worsened = (_moved(biases, "awareness_effect", sign) for sign in (-1, 1))
    report.finding(
        f"The awareness prompt makes the biased choice rarer for: {_listed(lowered)}. "
        f"It makes it commoner for: {_listed(worsened)}."
    )
    report.tile(overall, "divergence rate, on against off")
    report.heading("Identical decisions")
    report.text(
        "Each decision point is an offer that the town made to one resident. System 2 weighs it in three "
        "arms with the same random draw, so any difference in the choice comes from the arm. A formula is "
        "added to the model's judgement, and no prompt can change it: there, awareness can only lean the "
        "model the other way. A steered bias is inside the model, where the prompt can act on it."
    )
    labels = {bias: f"{_words(bias)} ({each['mechanism']})" for bias, each in biases.items()}
    chances = {
        _ARM_NAMES[arm]: {labels[bias]: each["biased_choice"][arm] for bias, each in biases.items()}
        for arm in ARMS
    }
    report.figure(Dots(chances, x_label="chance of the biased choice", x_range=(0, 1)), "By bias and arm.")
    report.table(
        ["Bias", "Set to", "Points", "Divergence, on", "Divergence, aware", "On − off", "Aware − on"],
        [
            [
                labels[bias],
                f"{each['level']:g}",
                each["divergence"].n,
                each["divergence"],
                each["divergence_when_aware"],
                *(each[effect].text(signed=True) for effect in ("effect", "awareness_effect")),
            ]
            for bias, each in biases.items()
        ],
        "Divergence is the share of choices that differ from those with the bias off. The differences are in "
        "the chance of the biased choice. The findings use paired t tests with Holm's correction.",
    )
    report.table(
        ["Bias", "The biased choice", "The awareness prompt"],
        [[_words(bias), design.root[bias].biased_choice, design.root[bias].awareness] for bias in biases],
        "What counts as biased, and the prompts",
        folded=True,
    )


def _markers(report: Report, markers: Results) -> None:
    names = {"loss_aversion_index": "loss aversion index", "discounting_ratio": "discounting ratio"}
    for key, name in names.items():
        off, on, aware = (markers[arm][key].text() for arm in ARMS)
        report.finding(f"The {name} is {off} with the bias off, {on} with it on, and {aware} when warned.")
        report.tile(markers[ON][key], f"{name}, bias on")
    report.heading("Loss aversion and discounting")
    report.table(
        ["Arm", "Loss aversion index", "Fitted λ", "Discounting ratio", "Fitted k per day"],
        [
            [_ARM_NAMES[arm], m["loss_aversion_index"], m["lambda"], m["discounting_ratio"], m["k"].text(4)]
            for arm, m in markers.items()
        ],
        "The index is the share of even-odds bets refused although the gain exceeds the loss. The ratio is "
        "the share of choices that take the smaller, sooner sum. The fits include the model's own leaning, "
        "and need some choices on each side. The Irrational Agents thesis (6.1.3) names both markers, and "
        "gives no formula or figure for them.",
    )


def _estimates(report: Report, estimates: Results) -> None:
    towards = {
        "false_consensus": "a forecast, to one's own side",
        "hindsight": "a recalled forecast, to the result",
    }
    report.heading("Estimates")
    report.table(
        ["Bias", "Set to", "What moves", "Estimates", "On − off"],
        [
            [
                f"{_words(bias)} (formula)",
                f"{e['level']:g}",
                towards[bias],
                e["effect"].n,
                e["effect"].text(signed=True),
            ]
            for bias, e in estimates.items()
        ],
        "Around a town vote. No model makes these estimates, so they have no awareness arm.",
    )


def _recovery(report: Report, fits: Sequence[Row]) -> None:
    errors = [abs(fit["error"]) for fit in fits if fit["error"] is not None]
    if errors:
        report.finding(
            f"Fitting exported choices recovers {len(errors)} of {len(fits)} settings of loss aversion "
            f"and the discount rate, with a largest error of {max(errors):.1%}."
        )
    report.heading("Recovering the parameters")
    report.table(
        ["Parameter", "Set to", "Choices", "Recovered", "Error"],
        [
            [
                _words(fit["bias"]),
                f"{fit['set_to']:g}",
                fit["fit"]["n"],
                Estimate(**fit["fit"]).text(2 if fit["bias"] == "loss_aversion" else 4),
                None if fit["error"] is None else f"{fit['error']:+.1%}",
            ]
            for fit in fits
        ],
        "Town runs, in which bets and rewards go by the formulas with no model call. The fit reads only the "
        "terms and the choices in the exported choices.csv. Intervals are from the profile likelihood.",
    )


def _conversations(report: Report, speech: Results, lines: Sequence[Row]) -> None:
    report.heading("Character biases in conversation")
    if not speech["divergence"].n:
        report.text("No conversation found words in both arms.")
        return
    gain = speech["likeness_gain"]
    verdict = (
        "not clearly nearer to"
        if not gain.excludes_zero
        else "nearer to"
        if gain.value > 0
        else "further from"
    )
    report.finding(
        f"Character biases change {speech['divergence'].text()} of {speech['divergence'].n} lines. The lines "
        f"are {verdict} the biases' own words (cosine {gain.text(3, signed=True)})."
    )
    report.text(
        "The cast of the thesis's appendix C. Both arms have the same speakers, acts and sampling seeds, "
        "and differ only in the free-text biases. The thesis (6.3.3) found its biased lines richer to read. "
        "Any change to a prompt changes many sampled lines, so the count alone says little."
    )
    for number in dict.fromkeys(values(lines, "conversation")):
        sides = [answered(lines, conversation=number, character_biases=arm) for arm in (WITH, WITHOUT)]
        report.table(
            ["With character biases", "Without"],
            zip_longest(*([f"{line['speaker']}: {line['text']}" for line in side] for side in sides)),
            f"Subject: {(sides[0] or sides[1])[0]['subject']}",
        )
