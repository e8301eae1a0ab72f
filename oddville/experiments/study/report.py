"""A study's report."""

import json
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any

from oddville.common.phrases import listed
from oddville.experiments.kit import power
from oddville.experiments.kit import statistics as st
from oddville.experiments.kit.charts import Dots, Lines
from oddville.experiments.kit.outputs import describe
from oddville.experiments.kit.report import Report
from oddville.experiments.kit.trials import Row
from oddville.experiments.study import figures, findings
from oddville.experiments.study.effects import FAILURES, NOT_NAMED, Effect, by_seed, level
from oddville.experiments.study.factors import short_names
from oddville.experiments.study.file import ARM, Design
from oddville.experiments.study.findings import difference, digits
from oddville.experiments.study.results import Results

_MOST_PANELS = 16
_SEED_COUNTS = (10, 30, 100)
_PAIRED = (
    "An effect is the mean difference over the seeds that both sides finished, with a paired t interval and "
    "test (a sign test where every seed differs by the same amount). Holm's correction covers the {} tested "
    "effects; the intervals are not corrected."
)
_FACTORIAL = (
    "Main effects and interactions come from a repeated-measures analysis of variance over the seeds that "
    "every cell finished, with Greenhouse and Geisser's correction. A trend is the mean of each seed's own "
    "straight-line slope. Holm's correction covers these {} tests as one family. A level is compared with "
    "the first after averaging over the other factors."
)


def build(results: Results) -> Report:
    design, rows, measured = results.design, results.rows, results.measured
    study = design.study
    report = Report(study.description or _title(design), design.size)
    tested = [effect for effect in results.effects if effect.untested != NOT_NAMED]
    shown = [name for name in design.tested if name in measured][:4] or measured[:2]
    hardware = list({str(e["hardware"]): e["hardware"] for e in results.entries.values()}.values())
    report.tile(f"{len(results.entries)} of {len(rows)}", "runs done")
    for effect in [each for each in tested if each.untested != FAILURES][:3]:
        report.tile(difference(effect), f"{effect.outcome}: {effect.arm} − {effect.baseline}")
    findings.tell(report, results, hardware)
    if design.factors and shown:
        _factors(report, results, shown)
    if shown:
        _curves(report, results, shown)
    if tested:
        _effects(report, results.effects)
        _seeds_needed(report, results)
    if shown:
        _outcomes(report, results, shown)
    _talk(report, results)
    _dials(report, results)
    _arms(report, design, rows)
    report.heading("Method")
    paired = _PAIRED.format(sum(effect.p_holm is not None for effect in tested))
    report.text(f"Every {design.unit} runs the same seeds, and a run is one observation. {paired}")
    if design.factors:
        report.text(_FACTORIAL.format(len(results.terms)))
    models = "; ".join(map(describe, hardware)) or None
    report.facts({"Model": models, **{name: results.meaning(name) for name in measured}})
    return report


def _title(design: Design) -> str:
    if design.factors:
        return f"The effect of {listed(list(short_names(design.factors).values()))}"
    arms = list(design.scenarios)
    return f"Comparing {listed(arms)}" if 1 < len(arms) <= 4 else "A study"


def _factors(report: Report, results: Results, shown: Sequence[str]) -> None:
    report.heading("Factors")
    report.figure([figures.cell_means(results, name) for name in shown], "Each cell's mean over the seeds.")
    report.table(
        ["Outcome", "Kind", "Term", "Seeds", "F", "df", "Partial η²", "Slope", "p", "p (Holm)"],
        [
            [
                *(each.outcome, each.kind, " × ".join(map(results.short, each.factors)), each.seeds, each.f),
                each.df and f"{each.df},\u00a0{each.df_error}",
                each.partial_eta_squared,
                each.slope and each.slope.text(digits(each.slope.value), signed=True),
                *map(st.p_text, (each.p, each.p_holm)),
            ]
            for each in results.terms
        ],
        "Main effects, interactions and trends, as in factors.csv.",
    )


def _curves(report: Report, results: Results, shown: Sequence[str]) -> None:
    in_rounds = dict.fromkeys(
        name for entry in results.entries.values() for name in entry.get("rounds") or ()
    )
    in_time = [
        name
        for name in shown
        if name not in in_rounds
        and any(len({p[name] for p in e["curves"] if name in p}) > 1 for e in results.entries.values())
    ]
    for heading, draw, outcomes in (
        ("Over time", figures.over_time, in_time),
        ("Round by round", figures.by_round, list(in_rounds)[:4]),
    ):
        if outcomes:
            report.heading(heading)
        for factor in figures.splits(results) if outcomes else ():
            by = results.short(factor.name) if factor else results.design.unit
            report.figure(
                [draw(results, name, factor) for name in outcomes], f"Means over the seeds, by {by}."
            )


def _effects(report: Report, effects: Sequence[Effect]) -> None:
    report.heading("Effects")
    tested = [effect for effect in effects if effect.untested != NOT_NAMED]
    panels: dict[str, dict[str, st.Estimate]] = {}
    for effect in tested:
        if effect.untested != FAILURES:
            panels.setdefault(effect.outcome, {})[f"{effect.arm} − {effect.baseline}"] = effect.difference
    charts = [Dots({"Difference": points}, title=outcome, reference=0) for outcome, points in panels.items()]
    if charts:
        report.figure(charts[:_MOST_PANELS], "Paired differences.")
    columns = ["Outcome", "Comparison", "Arm", "Baseline", "Difference", "Seeds"]
    report.table(
        [*columns, "p", "p (Holm)"],
        [
            [*_cells(each), st.p_text(each.row()["p"]), each.untested or st.p_text(each.p_holm)]
            for each in tested
        ],
        "The effects that are tested, as in effects.csv.",
    )
    if rest := [_cells(each) for each in effects if each.untested == NOT_NAMED and each.difference.n]:
        caption = (
            "The other outcomes, described and not tested. One interval in twenty misses zero by chance."
        )
        report.table(columns, rest, caption, folded=True)


def _cells(effect: Effect) -> list[Any]:
    means = effect.arm_mean, effect.baseline_mean
    shown = [st.Estimate(mean).text(digits(*means)) for mean in means]
    return [
        effect.outcome,
        f"{effect.arm} − {effect.baseline}",
        *shown,
        difference(effect),
        effect.difference.n,
    ]


def _seeds_needed(report: Report, results: Results) -> None:
    alpha, rows = level(results.effects), []
    for each in results.effects:
        if each.sd and not each.untested:
            sizes = [power.detectable(each.sd, n, alpha) for n in (each.difference.n, *_SEED_COUNTS)]
            needed = each.seeds_needed or (f"over {power.MOST_PAIRS:,}" if each.detect else None)
            figures = [f"{size:.3g}" if size else None for size in (each.sd, each.detect, *sizes)]
            rows.append([each.outcome, f"{each.arm} − {each.baseline}", *figures[:2], needed, *figures[2:]])
    if rows:
        report.heading("Seeds needed")
        report.text(
            f"How many seeds would find an effect {power.POWER:.0%} of the time, after correction, if the "
            "differences keep the spread seen so far. The effect is the one that the study gives under "
            "'detect', or else the one seen. The last columns give the smallest effect that would be found. "
            "A spread from few seeds is itself rough, so fix the number first and use new seeds."
        )
        columns = ["Outcome", "Comparison", "Spread (SD)", "Effect", "Seeds needed", "With these seeds"]
        report.table([*columns, *(f"With {n}" for n in _SEED_COUNTS)], rows, "Seeds and sizes of effect.")


def _outcomes(report: Report, results: Results, shown: Sequence[str]) -> None:
    design, rows = results.design, results.rows
    report.heading("Seed by seed")
    arms = list(design.scenarios)
    if len(arms) <= 8:
        runs = {name: {arm: dict(sorted(by_seed(rows, arm, name).items())) for arm in arms} for name in shown}
        charts = [Lines(series, title=name, x_label="Seed", joined=False) for name, series in runs.items()]
        report.figure(charts, "Each run's outcome.")
    names = design.tested if design.factors else results.measured
    means = {name: [st.mean(list(by_seed(rows, arm, name).values())) for arm in arms] for name in names}
    cells = [
        [name, *(mean.text(digits(*(m.value for m in each))) for mean in each)]
        for name, each in means.items()
    ]
    head, *body = [["Outcome", *arms], *cells]
    if design.factors:
        head, *body = map(list, zip(["Cell", *arms], *cells, strict=True))
    report.table(head, body, f"Each {design.unit}'s mean.")


def _talk(report: Report, results: Results) -> None:
    first = {}
    for (cell, seed), entry in results.entries.items():
        if entry.get("talk") and cell not in first:
            first[cell] = seed, entry["talk"]
    if first:
        report.heading("The discussion")
    for cell, (seed, lines) in list(first.items())[:_MOST_PANELS]:
        report.table(
            ["Speaker", "Said", "Words by"], lines, f"The talk in {cell}, on seed {seed}.", folded=True
        )


def _dials(report: Report, results: Results) -> None:
    parts: dict[tuple[str, str, str, float], list[Mapping[str, Any]]] = defaultdict(list)
    for (cell, _), entry in results.entries.items():
        for bias, audit in (entry.get("audit") or {}).items():
            for part in audit["parts"]:
                if part["target"] is not None and part["balanced"] is not None:
                    parts[cell, bias, part["kind"], part["target"]].append(part)
    if parts:
        report.heading("Dials")
        report.table(
            [results.design.unit.title(), "Dial", "Judgement", "Target", "Held", "Runs", "Judgements"],
            [
                [*key, st.mean([p["balanced"] for p in runs]), len(runs), sum(p["judgements"] for p in runs)]
                for key, runs in parts.items()
            ],
            "Each dial's target, and the balanced index that held when a few of each run's own judgements "
            "were asked again with their cue mirrored.",
        )


def _arms(report: Report, design: Design, rows: Sequence[Row]) -> None:
    report.heading(f"{design.unit.title()}s and failures")
    cells = []
    for name, levels in design.levels.items():
        calls, failed = (
            sum(by_seed(rows, name, column).values()) for column in ("model_calls", "failed_calls")
        )
        arm = design.study.arms.get(levels.get(ARM, ""))
        changed = arm.model_dump(mode="json", exclude_unset=True) if arm else {}
        for factor in design.factors:
            changed |= factor.levels[levels[factor.name]]
        changes = json.dumps(changed, ensure_ascii=False, default=str)[1:-1].replace('"', "")
        done = sum(row["arm"] == name and row["status"] == "done" for row in rows)
        cells.append(
            [name, changes[:400] or "none", done, calls, failed, f"{failed / calls:.2%}" if calls else None]
        )
    report.table(
        [design.unit.title(), "Changes to the scenario", "Runs done", "Model calls", "Failed calls", "Rate"],
        cells,
        "A failed call falls back to System 1. An effect that failures could explain is not tested.",
    )
    if failures := [[row["arm"], row["seed"], row["error"]] for row in rows if row["status"] == "failed"]:
        report.table(["Arm", "Seed", "Cause"], failures, "Runs that failed.")
    for warning in design.warnings:
        report.note(warning)
