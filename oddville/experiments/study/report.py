"""A study's report."""

import json
from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from oddville.experiments.kit import statistics as st
from oddville.experiments.kit.charts import Dots, Lines
from oddville.experiments.kit.outputs import describe
from oddville.experiments.kit.report import Report
from oddville.experiments.kit.trials import Row
from oddville.experiments.study import factorial, figures
from oddville.experiments.study.effects import Effect, by_seed
from oddville.experiments.study.file import ARM, Design
from oddville.experiments.study.results import Results
from oddville.models.interface import NO_MODEL

_HEADLINE = ("believers", "heard")
_MOST_PANELS = 16
_FEW_SEEDS = 5
_PAIRED = (
    "An effect is the mean difference over the seeds that both sides finished, with a paired t interval and "
    "test (a sign test where every seed differs by the same amount). Holm's correction covers all {} "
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
    report = Report(f"Study: {Path(design.source).stem}", f"{study.description or ''} {design.size}".strip())
    headline = study.outcomes or [name for name in _HEADLINE if name in measured]
    shown = [name for name in headline if name in measured][:4] or measured[:2]
    hardware = list({str(e["hardware"]): e["hardware"] for e in results.entries.values()}.values())
    report.tile(f"{len(results.entries)} of {len(rows)}", "runs done")
    for effect in [each for name in headline for each in results.effects if each.outcome == name][:3]:
        report.tile(_difference(effect), f"{effect.outcome}: {effect.arm} − {effect.baseline}")
    (_term_findings if design.factors else _effect_findings)(report, results, headline)
    _caveats(report, results, hardware)
    if design.factors and shown:
        _factors(report, results, shown)
    if shown:
        _curves(report, results, shown)
    if results.effects:
        _effects(report, results.effects)
    if shown:
        _outcomes(report, results, shown)
    _dials(report, results)
    _arms(report, design, rows)
    report.heading("Method")
    paired = _PAIRED.format(len(results.effects))
    report.text(f"Every {design.unit} runs the same seeds, and a run is one observation. {paired}")
    if design.factors:
        report.text(_FACTORIAL.format(len(results.terms)))
    models = "; ".join(map(describe, hardware)) or None
    report.facts({"Model": models, **{name: design.meaning(name) for name in measured}})
    return report


def _digits(*values: float | None) -> int:
    return 2 if max(abs(value or 0) for value in values) >= 1 else 3


def _difference(effect: Effect) -> str:
    return effect.difference.text(_digits(effect.arm_mean, effect.baseline_mean), signed=True)


def _effect_findings(report: Report, results: Results, headline: Sequence[str]) -> None:
    effects = results.effects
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


def _term_findings(report: Report, results: Results, headline: Sequence[str]) -> None:
    for outcome in dict.fromkeys(term.outcome for term in results.terms):
        terms = [term for term in results.terms if term.outcome == outcome]
        if outcome not in headline and not any(st.significant(term.p_holm) for term in terms):
            continue
        if terms[0].seeds < 2:
            report.finding(
                f"{outcome}: fewer than two seeds have a value in every cell, so nothing is tested."
            )
            continue
        for term in (term for term in terms if st.significant(term.p)):
            clear = "is clear" if st.significant(term.p_holm) else "shows, but only before correction"
            report.finding(
                f"{outcome}: {_named(results, term)} {clear}. {_size(results, term)}; corrected, "
                f"{st.p_phrase(term.p_holm)}."
            )
        if unclear := [_named(results, term) for term in terms if not st.significant(term.p)]:
            report.finding(f"{outcome}: not clear over {terms[0].seeds} seeds: {'; '.join(unclear)}.")
    if results.terms and not report.findings:
        report.finding(f"None of the {len(results.terms)} effects is clear after correction.")


def _named(results: Results, term: factorial.Term) -> str:
    word = "in" if term.kind == factorial.TREND else "of"
    return f"the {term.kind} {word} {' and '.join(map(results.short, term.factors))}"


def _size(results: Results, term: factorial.Term) -> str:
    if term.slope:
        return f"The slope is {term.slope.text(_digits(term.slope.value), signed=True)} for each unit"
    test = "Every seed agrees" if term.f is None else f"F({term.df}, {term.df_error}) = {term.f:.2f}"
    if term.kind != factorial.MAIN:
        return test
    factor = next(factor for factor in results.design.crossed if factor.name == term.factors[0])
    means = {e.baseline: e.baseline_mean for e in results.effects if e.outcome == term.outcome}
    means |= {e.arm: e.arm_mean for e in results.effects if e.outcome == term.outcome}
    labels = [label for level in factor.levels if (label := results.label(factor, level)) in means]
    digits = _digits(*(means[label] for label in labels))
    return (
        f"The means are {', '.join(f'{st.Estimate(means[k]).text(digits)} at {k}' for k in labels)}. {test}"
    )


def _caveats(report: Report, results: Results, hardware: Sequence[Mapping[str, Any]]) -> None:
    rows, effects = results.rows, results.effects
    for pair in results.untouched()[:10]:
        report.finding(
            f"The runs of {pair} went exactly alike on every seed. The change reached no prompt or "
            "formula, so this null is built in and is no finding."
        )
    if earlier := sum("earlier" in entry for entry in results.entries.values()):
        mixed = ", so they may not be comparable with the rest" * (earlier < len(results.entries))
        report.finding(f"{earlier} runs were made under an earlier release's rules{mixed}.")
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
                each.slope and each.slope.text(_digits(each.slope.value), signed=True),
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
    panels: dict[str, dict[str, st.Estimate]] = {}
    for effect in effects:
        panels.setdefault(effect.outcome, {})[f"{effect.arm} − {effect.baseline}"] = effect.difference
    charts = [Dots({"Difference": points}, title=outcome, reference=0) for outcome, points in panels.items()]
    report.figure(charts[:_MOST_PANELS], "Paired differences.")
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


def _outcomes(report: Report, results: Results, shown: Sequence[str]) -> None:
    design, rows = results.design, results.rows
    report.heading("Seed by seed")
    arms = list(design.scenarios)
    if len(arms) <= 8:
        runs = {name: {arm: dict(sorted(by_seed(rows, arm, name).items())) for arm in arms} for name in shown}
        charts = [Lines(series, title=name, x_label="Seed", joined=False) for name, series in runs.items()]
        report.figure(charts, "Each run's outcome.")
    names = design.study.outcomes or results.measured if design.factors else results.measured
    means = {name: [st.mean(list(by_seed(rows, arm, name).values())) for arm in arms] for name in names}
    cells = [
        [name, *(mean.text(_digits(*(m.value for m in each))) for mean in each)]
        for name, each in means.items()
    ]
    head, *body = [["Outcome", *arms], *cells]
    if design.factors:
        head, *body = map(list, zip(["Cell", *arms], *cells, strict=True))
    report.table(head, body, f"Each {design.unit}'s mean.")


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
        "A failed call falls back to System 1, so arms whose rates differ are not strictly comparable.",
    )
    if failures := [[row["arm"], row["seed"], row["error"]] for row in rows if row["status"] == "failed"]:
        report.table(["Arm", "Seed", "Cause"], failures, "Runs that failed.")
    for warning in design.warnings:
        report.note(warning)
