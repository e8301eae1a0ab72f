"""A study's report."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from oddville.experiments.kit import statistics as st
from oddville.experiments.kit.charts import Dots, Lines
from oddville.experiments.kit.outputs import describe
from oddville.experiments.kit.report import Report
from oddville.experiments.kit.trials import Row
from oddville.experiments.study.effects import Effect, by_seed
from oddville.experiments.study.file import Design
from oddville.experiments.study.outcomes import meaning, outcome_columns
from oddville.models.interface import NO_MODEL

_HEADLINE = ("believers", "heard")
_MOST_PANELS = 16
_FEW_SEEDS = 5


def build(
    design: Design, rows: Sequence[Row], effects: Sequence[Effect], hardware: Sequence[Mapping[str, Any]]
) -> Report:
    study = design.study
    size = f"{len(study.arms)} arms × {len(study.seeds)} paired seeds"
    report = Report(
        f"Study: {Path(design.source).stem}", f"{study.description} {size}" if study.description else size
    )
    measured = outcome_columns(rows)
    headline = study.outcomes or [name for name in _HEADLINE if name in measured]
    report.tile(f"{sum(row['status'] == 'done' for row in rows)} of {len(rows)}", "runs done")
    for effect in [each for name in headline for each in effects if each.outcome == name][:3]:
        report.tile(_difference(effect), f"{effect.outcome}: {effect.arm} − {effect.baseline}")
    _findings(report, rows, effects, headline, hardware)
    if effects:
        _effects(report, effects)
    if measured:
        _outcomes(report, design, rows, measured, headline)
    _arms(report, design, rows)
    report.heading("Method")
    report.text(
        "Every arm runs the same seeds, and a run is one observation. An effect is the mean difference over "
        "the seeds that both arms finished, with a paired t interval and test (a sign test where every seed "
        f"differs by the same amount). Holm's correction covers all {len(effects)} effects; the intervals "
        "are not corrected."
    )
    report.facts(
        {"Model": "; ".join(map(describe, hardware)) or None, **{name: meaning(name) for name in measured}}
    )
    return report


def _digits(*values: float | None) -> int:
    return 2 if max(abs(value or 0) for value in values) >= 1 else 3


def _difference(effect: Effect) -> str:
    return effect.difference.text(_digits(effect.arm_mean, effect.baseline_mean), signed=True)


def _findings(
    report: Report,
    rows: Sequence[Row],
    effects: Sequence[Effect],
    headline: Sequence[str],
    hardware: Sequence[Mapping[str, Any]],
) -> None:
    told = [each for each in effects if each.outcome in headline or st.significant(each.p_holm)]
    for effect in told:
        verdict = (
            "differs from"
            if st.significant(effect.p_holm)
            else "differs, but only before correction, from"
            if st.significant(effect.difference.p)
            else "does not clearly differ from"
        )
        report.finding(
            f"{effect.outcome}: {effect.arm} {verdict} {effect.baseline}. The difference is "
            f"{_difference(effect)} over {effect.difference.n} seeds; corrected, "
            f"{st.p_phrase(effect.p_holm)}."
            if effect.difference.n
            else f"{effect.outcome}: no seed has a value in both {effect.arm} and {effect.baseline}."
        )
    if rest := len(effects) - len(told):
        report.finding(f"None of the {rest}{' other' * bool(told)} effects is clear after correction.")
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


def _effects(report: Report, effects: Sequence[Effect]) -> None:
    report.heading("Effects")
    panels: dict[str, dict[str, st.Estimate]] = {}
    for effect in effects:
        panels.setdefault(effect.outcome, {})[f"{effect.arm} − {effect.baseline}"] = effect.difference
    charts = [Dots({"Difference": points}, title=outcome, reference=0) for outcome, points in panels.items()]
    report.figure(charts[:_MOST_PANELS], "Paired differences between arms.")
    report.table(
        ["Outcome", "Comparison", "Arm", "Baseline", "Difference", "Seeds", "p", "p (Holm)"],
        [
            [
                each.outcome,
                f"{each.arm} − {each.baseline}",
                *(
                    st.Estimate(mean).text(_digits(each.arm_mean, each.baseline_mean))
                    for mean in (each.arm_mean, each.baseline_mean)
                ),
                _difference(each),
                each.difference.n,
                st.p_text(each.difference.p),
                st.p_text(each.p_holm),
            ]
            for each in effects
        ],
        "Every effect, as in effects.csv.",
    )


def _outcomes(
    report: Report, design: Design, rows: Sequence[Row], measured: Sequence[str], headline: Sequence[str]
) -> None:
    report.heading("Seed by seed")
    arms = list(design.scenarios)
    shown = [name for name in headline if name in measured][:4] or measured[:2]
    charts = [
        Lines(
            {arm: dict(sorted(by_seed(rows, arm, name).items())) for arm in arms},
            title=name,
            x_label="Seed",
            joined=False,
        )
        for name in shown
    ]
    report.figure(charts, "Each run's outcome.")
    means = {name: [st.mean(list(by_seed(rows, arm, name).values())) for arm in arms] for name in measured}
    report.table(
        ["Outcome", *arms],
        [
            [name, *(mean.text(_digits(*(m.value for m in each))) for mean in each)]
            for name, each in means.items()
        ],
        "Each arm's mean.",
    )


def _arms(report: Report, design: Design, rows: Sequence[Row]) -> None:
    report.heading("Arms and failures")
    cells = []
    for name, arm in design.study.arms.items():
        calls, failed = (
            sum(by_seed(rows, name, column).values()) for column in ("model_calls", "failed_calls")
        )
        changes = json.dumps(arm.model_dump(mode="json", exclude_unset=True), ensure_ascii=False)[
            1:-1
        ].replace('"', "")
        done = sum(row["arm"] == name and row["status"] == "done" for row in rows)
        cells.append(
            [name, changes[:400] or "none", done, calls, failed, f"{failed / calls:.2%}" if calls else None]
        )
    report.table(
        ["Arm", "Changes to the scenario", "Runs done", "Model calls", "Failed calls", "Rate"],
        cells,
        "A failed call falls back to System 1, so arms whose rates differ are not strictly comparable.",
    )
    if failures := [[row["arm"], row["seed"], row["error"]] for row in rows if row["status"] == "failed"]:
        report.table(["Arm", "Seed", "Cause"], failures, "Runs that failed.")
    for warning in design.warnings:
        report.note(warning)
