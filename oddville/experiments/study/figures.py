"""A study's figures: its cells' means, its outcomes over time, and its games round by round."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import product
from typing import Any

import numpy as np

from oddville.experiments.kit import statistics as st
from oddville.experiments.kit.charts import COLOURS, RAMP, Chart, Dots, Lines
from oddville.experiments.study.factors import Factor, level_text
from oddville.experiments.study.results import Results
from oddville.world.clock import HOUR

_MOST_LINES = 8
# Past this many lines, their bands hide one another.
_MOST_BANDS = 4
_MOST_POINTS = 120
Points = Mapping[tuple[str, int], Iterable[Sequence[float]]]


def _mean(values: Iterable[float]) -> st.Estimate:
    return st.mean([value for value in values if not np.isnan(value)])


def _colours(factor: Factor | None) -> Sequence[str]:
    """Ordered levels get one hue, from light to dark."""
    if factor and factor.is_numeric and 2 < len(factor.levels) <= len(RAMP):
        return [RAMP[round(place)] for place in np.linspace(0, len(RAMP) - 1, len(factor.levels))]
    return COLOURS


def cell_means(results: Results, outcome: str) -> Chart:
    """Along the first numeric factor, with a line for each level of the others."""
    factors = results.design.crossed
    along = next((factor for factor in factors if factor.is_numeric), factors[0])
    others = [factor for factor in factors if factor is not along]
    values = np.moveaxis(results.cube(outcome), factors.index(along) + 1, -1)
    if np.prod([len(factor.levels) for factor in others]) > _MOST_LINES:
        values, others = values.mean(axis=tuple(range(2, len(others) + 1))), others[:1]
    lines = values.reshape(len(values), -1, len(along.levels))
    names = [", ".join(map(results.label, others, levels)) for levels in product(*(f.levels for f in others))]
    series = {
        name or "Mean": {level: _mean(lines[:, line, place]) for place, level in enumerate(along.levels)}
        for line, name in enumerate(names)
    }
    colours = _colours(others[0] if len(others) == 1 else None)
    if along.is_numeric:
        ordered = {name: dict(sorted(points.items())) for name, points in series.items()}
        return Lines(ordered, title=outcome, x_label=along.name, colours=colours)
    rows = {name: {level_text(k): v for k, v in points.items()} for name, points in series.items()}
    return Dots(rows, title=outcome, y_label=results.short(along.name), colours=colours)


def splits(results: Results) -> list[Factor | None]:
    """How to part the runs into lines: by cell (None) where they are few, and else by each factor in turn."""
    design = results.design
    return [None] if len(design.scenarios) <= _MOST_BANDS or not design.factors else [*design.crossed]


def over_time(results: Results, outcome: str, factor: Factor | None) -> Chart:
    points = {}
    for key, entry in results.entries.items():
        curve = [(point["tick"] / HOUR, point[outcome]) for point in entry["curves"] if outcome in point]
        points[key] = curve[:: 1 + len(curve) // _MOST_POINTS]
    return _lines(results, points, factor, title=outcome, x_label="Hours from the start")


def by_round(results: Results, outcome: str, factor: Factor | None) -> Chart:
    points = {key: (entry.get("rounds") or {}).get(outcome, ()) for key, entry in results.entries.items()}
    return _lines(results, points, factor, title=outcome, x_label="Round")


def _lines(results: Results, points: Points, factor: Factor | None, **labels: Any) -> Chart:
    """The cells of one level are first averaged within each seed, so that the seed stays the unit."""
    seen: dict[str, dict[float, dict[int, list[float]]]] = {}
    # Every line has its place even with no points, so that it has one colour in all panels.
    for name in (
        [results.label(factor, level) for level in factor.levels] if factor else results.design.scenarios
    ):
        seen[name] = defaultdict(dict)
    finished = Counter(seed for _, seed in points)
    for (cell, seed), pairs in points.items():
        # A seed that lacks some cells would tilt the mean over the other factors.
        if factor and finished[seed] < len(results.design.scenarios):
            continue
        name = results.label(factor, results.design.levels[cell][factor.name]) if factor else cell
        for x, value in pairs:
            seen[name][x].setdefault(seed, []).append(value)
    banded = len(seen) <= _MOST_BANDS
    series: dict[str, dict[float, Any]] = {}
    for name, line in list(seen.items())[:_MOST_LINES]:
        means = {
            x: [float(np.mean(values)) for values in seeds.values()] for x, seeds in sorted(line.items())
        }
        series[name] = {x: st.mean(each) if banded else float(np.mean(each)) for x, each in means.items()}
    markers = max(map(len, series.values()), default=0) <= 30
    return Lines(series, markers, colours=_colours(factor), **labels)
