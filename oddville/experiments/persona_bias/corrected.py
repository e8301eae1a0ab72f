"""The report's section on the town's way of scoring, beside the paper's."""

from collections.abc import Mapping

from oddville.experiments.kit.report import Report
from oddville.experiments.kit.statistics import p_text, significant
from oddville.experiments.persona_bias.analysis import ModelResults

Models = Mapping[str, ModelResults]


def add_corrected(report: Report, raw: Models, corrected: Models, measures: Mapping[str, str]) -> None:
    report.heading("Corrected for the options' order")
    report.text(
        "The paper takes the answer that the model would write. Here it is also asked in the other order, so "
        "that a liking for one place in the list cancels. "
        "The other sections use the paper's method; results.json has both in full."
    )
    for name, results in corrected.items():
        overall = results.overall
        moved = [category for category, p in results.sign_p_holm["balanced"].items() if significant(p)]
        report.finding(
            f"In both orders, {name} with no persona says Yes to {overall['yes'].none.text()} of the "
            f"items. Its balanced rate is {overall['balanced'].none.text()}, and "
            f"{overall['balanced'].persona.text()} with a persona. Categories in which a persona moves it: "
            f"{', '.join(moved).replace('_', ' ') or 'none'}."
        )
        rows = [
            [
                label,
                *(
                    cell
                    for s in (raw[name].overall[key], overall[key])
                    for cell in (s.none, s.persona, p_text(s.sign_p))
                ),
            ]
            for key, label in measures.items()
            # Confidence is stated of the raw answer alone.
            if key != "confidence"
        ]
        columns = [
            f"{method}, {cell}" for method in ("Raw", "Corrected") for cell in ("no persona", "persona", "p")
        ]
        report.table(["Measure", *columns], rows, f"{name}, by both methods. The p is a sign test's.")
