"""From the trials' rows to the figures of results.json."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict
from statistics import fmean
from typing import Any

import numpy as np

from oddville.experiments.control.bench import TEMPERATURES
from oddville.experiments.kit import statistics as st
from oddville.experiments.kit.trials import Row, answered
from oddville.steering.curves import control_of
from oddville.steering.names import RANDOM

Curve = Mapping[float, float]


def _grouped(rows: Iterable[Row], *keys: str) -> dict[Any, list[Row]]:
    groups: dict[Any, list[Row]] = {}
    for row in rows:
        values = tuple(row.get(key) for key in keys)
        groups.setdefault(values if len(keys) > 1 else values[0], []).append(row)
    return groups


def _mean(rows: Sequence[Row], column: str = "balanced") -> float:
    return fmean(row[column] for row in rows)


def _curve(rows: Sequence[Row], column: str = "balanced") -> dict[float, float]:
    return {coefficient: _mean(group, column) for coefficient, group in _grouped(rows, "coefficient").items()}


def _correlation(first: Curve, second: Curve) -> float | None:
    pairs = np.array([(first[each], second[each]) for each in first if each in second])
    return float(np.corrcoef(pairs.T)[0, 1]) if len(pairs) > 2 and np.ptp(pairs, axis=0).all() else None


def _gap(curves: Iterable[Curve]) -> float | None:
    """How far apart the highest and lowest curve lie, averaged over coefficients."""
    columns: dict[float, list[float]] = {}
    for curve in curves:
        for coefficient, value in curve.items():
            columns.setdefault(coefficient, []).append(value)
    gaps = [max(values) - min(values) for values in columns.values() if len(values) > 1]
    return fmean(gaps) if gaps else None


def _curves(rows: Sequence[Row]) -> list[Row]:
    found = []
    for (method, bias), both in _grouped(rows, "method", "bias").items():
        paradigms = _grouped(both, "testbed")
        for place, (testbed, group) in enumerate(paradigms.items()):
            points, curve = _grouped(group, "coefficient"), _curve(group)
            if len(points) < 3:
                continue
            found.append(
                {
                    "method": method,
                    "bias": bias,
                    "paradigm": testbed,
                    "first": place == 0,
                    "items": max(map(len, points.values())),
                    "coefficients": list(points),
                    "balanced": [st.mean([row["balanced"] for row in each]) for each in points.values()],
                    "cbi": list(_curve(group, "cbi").values()),
                    "mirror": list(_curve(group, "mirror").values()),
                    **asdict(control_of(list(curve.values()))),
                    "paper_expressiveness": float(np.ptp(list(_curve(group, "cbi").values()))),
                    "transfer": _correlation(_curve(next(iter(paradigms.values()))), curve)
                    if place
                    else None,
                }
            )
    return found


def _methods(curves: Sequence[Row], speech: Sequence[Row]) -> dict[str, Row]:
    """Each method's means over the biases' first paradigms."""

    def average(group: Iterable[Row], key: str) -> float | None:
        known = [each[key] for each in group if each[key] is not None]
        return fmean(known) if known else None

    keys = ("expressiveness", "paper_expressiveness", "spearman", "ndcg", "first_order", "second_order")
    return {
        method: {
            **{key: average((each for each in group if each["first"]), key) for key in keys},
            "transfer": average(group, "transfer"),
            "biases": ", ".join(_grouped(group, "bias")),
            "items": group[0]["items"],
            "perplexity_ratio": max(
                (each["ratio"] for each in speech if each["method"] == method), default=None
            ),
        }
        for method, group in _grouped(curves, "method").items()
    }


def _aims(rows: Sequence[Row]) -> Row:
    keys = ("layout", "setting", "bias", "testbed", "target", "coefficient")
    cases = [
        {
            **dict(zip(keys, values, strict=True)),
            "balanced": st.mean([row["balanced"] for row in group]),
            "error": abs(_mean(group) - group[0]["target"]),
        }
        for values, group in _grouped(rows, *keys).items()
    ]
    errors = {
        layout: [case["error"] for case in group] for layout, group in _grouped(cases, "layout").items()
    }
    return {
        "mean_error": {layout: fmean(each) for layout, each in errors.items()},
        "worst_error": {layout: max(each) for layout, each in errors.items()},
        "cases": cases,
    }


def _leakage(rows: Sequence[Row]) -> list[Row]:
    """Each change from the unsteered model, paired by item."""
    unsteered = {(row["testbed"], row["item"]): row["balanced"] for row in rows if row["dial"] == "none"}
    first = {bias: group[0]["testbed"] for bias, group in _grouped(rows, "bias").items()}
    found = []
    for (dial, bias, testbed), group in _grouped(rows, "dial", "bias", "testbed").items():
        changes = [
            row["balanced"] - unsteered[key] for row in group if (key := (testbed, row["item"])) in unsteered
        ]
        if dial != "none" and changes:
            own = "own" if testbed == first[bias] else "second"
            kind = RANDOM if dial == RANDOM else own if dial == bias else "other"
            found.append(
                {"dial": dial, "bias": bias, "paradigm": testbed, "kind": kind, "change": st.mean(changes)}
            )
    return found


def _no_cue(rows: Sequence[Row]) -> list[Row]:
    found = []
    for (layout, bias), group in _grouped(rows, "layout", "bias").items():
        means = {each: _mean(part, "agreement") for each, part in _grouped(group, "coefficient").items()}
        if (unsteered := means.pop(None, None)) is not None and means:
            drift = max(abs(value - unsteered) for value in means.values())
            found.append(
                {
                    "layout": layout,
                    "bias": bias,
                    "unsteered": unsteered,
                    "ends": list(means.values()),
                    "drift": drift,
                }
            )
    return found


def _speech(rows: Sequence[Row]) -> list[Row]:
    unsteered = [row["perplexity"] for row in rows if row["method"] == "none"]
    keys = ("method", "setting", "perplexity", "lines")
    return [
        {**{key: row[key] for key in keys}, "ratio": row["perplexity"] / base}
        for base in unsteered
        for row in rows
    ]


def _stability(rows: Sequence[Row], method: str) -> Row:
    reasoned, personas = answered(rows, stage="reasoning"), answered(rows, stage="personas")
    if not personas:
        return {}
    bias, testbed = personas[0]["bias"], personas[0]["testbed"]
    direct = answered(rows, stage="curves", method=method, testbed=testbed)
    same_items = [row for row in direct if row["item"] in {each["item"] for each in reasoned}]
    factors = {
        "personas": {name: _curve(group) for name, group in _grouped(personas, "persona").items()},
        "temperatures": {
            str(heat): _curve(direct, "balanced" if heat == 1.0 else f"balanced_at_{heat}")
            for heat in TEMPERATURES
        },
        "reasoning": {"direct": _curve(same_items), "reasoning": _curve(reasoned)},
    }
    return {
        name: {"bias": bias, "curves": curves, "gap": _gap(curves.values())}
        for name, curves in factors.items()
    }


def _models(rows: Sequence[Row]) -> list[Row]:
    found = []
    for (testbed, condition), group in _grouped(rows, "testbed", "condition").items():
        indices = {model: _mean(part) for model, part in _grouped(group, "model").items()}
        gap = max(indices.values()) - min(indices.values()) if len(indices) > 1 else None
        found.append({"paradigm": testbed, "condition": condition, "balanced": indices, "gap": gap})
    return found


def analyse(rows: Sequence[Row], default_method: str) -> dict[str, Any]:
    curves, speech = _curves(answered(rows, stage="curves")), _speech(answered(rows, stage="speech"))
    described = _grouped(answered(rows, stage="descriptions"), "bias", "persona")
    return {
        "default_method": default_method,
        "methods": _methods(curves, speech),
        "curves": curves,
        "targets": _aims(answered(rows, stage="targets")),
        "pairs": _aims(answered(rows, stage="pairs")),
        "leakage": _leakage(answered(rows, stage="leakage")),
        "no_cue": _no_cue(answered(rows, stage="no cue")),
        "descriptions": [
            {"bias": bias, "persona": persona, "balanced": st.mean([row["balanced"] for row in group])}
            for (bias, persona), group in described.items()
        ],
        "speech": speech,
        "samples": [
            {key: row[key] for key in ("setting", "line", "text")} for row in answered(rows, stage="samples")
        ],
        "stability": _stability(rows, default_method),
        "models": _models(answered(rows, stage="models")),
    }
