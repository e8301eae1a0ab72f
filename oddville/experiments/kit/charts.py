"""Charts as plain values, and their drawing as SVG. A figure is one chart or a grid of them."""

import io
import math
import re
import textwrap
import warnings
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from oddville.experiments.kit.statistics import Estimate

# Okabe and Ito's colours, which stay distinct for colour-blind readers.
COLOURS = ("#0072B2", "#D55E00", "#009E73", "#CC79A7", "#E69F00", "#56B4E9", "#6B5B95", "#555555")
RAMP = ("#9ECAE1", "#5BA3D0", "#2B7BBA", "#15508F", "#08214D")
_MARKERS = "osD^vP<>"
_INK, _FAINT = "#2B2A28", "#E6E2DA"
_STYLE = {
    "svg.fonttype": "none",
    "text.parse_math": False,
    "font.size": 9,
    "axes.titlesize": 10,
    "axes.titleweight": "bold",
    "axes.titlelocation": "left",
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.edgecolor": "#9A958B",
    "axes.axisbelow": True,
    "grid.color": _FAINT,
    "legend.frameon": False,
    **dict.fromkeys(("text.color", "axes.labelcolor", "xtick.labelcolor", "ytick.labelcolor"), _INK),
}

Value = Estimate | float | None


def _wrapped(label: str, width: int = 44) -> str:
    """A label may be a whole message, which would leave no room for the plot."""
    return label if len(label) <= width else textwrap.fill(label, width, max_lines=5, placeholder=" …")


def _columns(points: Sequence[Value]) -> list[list[float]]:
    """Values, lower ends and upper ends, with NaN for a gap."""
    estimates = [point if isinstance(point, Estimate) else Estimate(point) for point in points]
    return [
        [math.nan if getattr(each, part) is None else getattr(each, part) for each in estimates]
        for part in ("value", "low", "high")
    ]


@dataclass(frozen=True, kw_only=True)
class Chart:
    title: str = ""
    x_label: str = ""
    y_label: str = ""
    x_range: tuple[float, float] | None = None
    y_range: tuple[float, float] | None = None
    # A dashed line at this value, such as zero or chance.
    reference: float | None = None
    colours: Sequence[str] = COLOURS

    def colour(self, index: int) -> str:
        return self.colours[index % len(self.colours)]

    def height(self) -> float:
        return 3.0

    def draw(self, axes: Any) -> None:
        raise NotImplementedError


@dataclass(frozen=True)
class Lines(Chart):
    """Each series maps x to a number, or to an estimate whose interval is shaded."""

    series: Mapping[str, Mapping[Any, Value]]
    markers: bool = True
    joined: bool = True

    def draw(self, axes: Any) -> None:
        for index, (name, points) in enumerate(self.series.items()):
            middle, low, high = _columns(list(points.values()))
            style = {"marker": "o" if self.markers else "", "markersize": 3.5, "linewidth": 1.6}
            if not self.joined:
                style = {"marker": _MARKERS[index % 8], "markersize": 7, "linewidth": 0, "fillstyle": "none"}
            axes.plot(list(points), middle, color=self.colour(index), label=name, **style)
            axes.fill_between(list(points), low, high, color=self.colour(index), alpha=0.11, linewidth=0)
        if all(isinstance(x, int) for points in self.series.values() for x in points):
            axes.locator_params(axis="x", integer=True)
        axes.grid(axis="y")
        if self.reference is not None:
            axes.axhline(self.reference, color=_INK, linewidth=0.8, linestyle="--")


@dataclass(frozen=True)
class Dots(Chart):
    """A forest plot. Each series maps a row's label to a number or an estimate."""

    series: Mapping[str, Mapping[str, Value]]

    def labels(self) -> list[str]:
        return list(dict.fromkeys(label for points in self.series.values() for label in points))

    def height(self) -> float:
        lines = max((_wrapped(label).count("\n") + 1 for label in self.labels()), default=1)
        return 0.9 + len(self.labels()) * max(0.2 + 0.075 * len(self.series), 0.1 + 0.16 * lines)

    def draw(self, axes: Any) -> None:
        labels = self.labels()
        for index, (name, points) in enumerate(self.series.items()):
            shift = (index - (len(self.series) - 1) / 2) * 0.7 / len(self.series)
            places = [labels.index(label) + shift for label in points]
            middle, low, high = _columns(list(points.values()))
            axes.hlines(places, low, high, color=self.colour(index), linewidth=1.6)
            axes.plot(middle, places, _MARKERS[index % 8], color=self.colour(index), markersize=5, label=name)
        for row in range(0, len(labels), 2):
            axes.axhspan(row - 0.5, row + 0.5, color=_FAINT, alpha=0.35, linewidth=0, zorder=0)
        axes.set_yticks(range(len(labels)), [_wrapped(label) for label in labels])
        axes.set_ylim(max(len(labels), 1) - 0.5, -0.5)
        axes.tick_params(axis="y", length=0)
        # Long row labels leave a narrow panel, and a tiny effect has long numbers.
        axes.locator_params(axis="x", nbins=4)
        axes.grid(axis="x")
        if self.reference is not None:
            axes.axvline(self.reference, color=_INK, linewidth=0.8, linestyle="--")


@dataclass(frozen=True)
class Scatter(Chart):
    series: Mapping[str, Sequence[tuple[float, float]]]

    def height(self) -> float:
        return 3.8

    def draw(self, axes: Any) -> None:
        for index, (name, points) in enumerate(self.series.items()):
            size, alpha = (16, 0.45) if len(points) > 12 else (46, 0.9)
            xs, ys = [x for x, _ in points], [y for _, y in points]
            axes.scatter(xs, ys, s=size, alpha=alpha, color=self.colour(index), label=name, linewidths=0)
        axes.grid()
        if self.reference is not None:
            for line in (axes.axhline, axes.axvline):
                line(self.reference, color=_INK, linewidth=0.8, linestyle="--")


@dataclass(frozen=True)
class Heatmap(Chart):
    """`cells[row][column]`, red above zero and blue below, at full colour by `limit`."""

    cells: Mapping[str, Mapping[str, float | None]]
    limit: float = 1.0
    digits: int = 1

    def height(self) -> float:
        return 1.0 + 0.36 * len(self.cells)

    def draw(self, axes: Any) -> None:
        columns = list(dict.fromkeys(column for row in self.cells.values() for column in row))
        grid = [_columns([row.get(column) for column in columns])[0] for row in self.cells.values()]
        axes.pcolormesh(grid, cmap="RdBu_r", vmin=-self.limit, vmax=self.limit, edgecolors="white")
        for y, row in enumerate(grid):
            for x, value in enumerate(row):
                label = "–" if math.isnan(value) else f"{value:+.{self.digits}f}"
                ink = "white" if abs(value) > 0.6 * self.limit else _INK
                axes.text(x + 0.5, y + 0.5, label, ha="center", va="center", color=ink)
        axes.set_xticks([x + 0.5 for x in range(len(columns))], columns)
        axes.set_yticks([y + 0.5 for y in range(len(grid))], list(self.cells))
        axes.invert_yaxis()
        axes.tick_params(length=0)
        axes.spines[:].set_visible(False)


@dataclass(frozen=True)
class Radar(Chart):
    series: Mapping[str, Mapping[str, float]]

    def height(self) -> float:
        return 2.7

    def draw(self, axes: Any) -> None:
        axes.set_theta_offset(math.pi / 2)
        axes.set_theta_direction(-1)
        for index, (name, points) in enumerate(self.series.items()):
            angles = [2 * math.pi * spoke / len(points) for spoke in range(len(points))]
            radii = list(points.values())
            axes.plot(
                angles + angles[:1], radii + radii[:1], color=self.colour(index), linewidth=1.3, label=name
            )
            axes.fill(angles, radii, color=self.colour(index), alpha=0.1)
            axes.set_xticks(angles, list(points))
        axes.set_yticklabels([])
        axes.tick_params(pad=-2)


def svg(charts: Sequence[Chart], *, columns: int = 2, salt: str = "") -> str:
    """`salt` keeps one figure's ids apart from another's in the same page."""
    import matplotlib
    from matplotlib.figure import Figure

    long_labels = any(len(label) > 30 for one in charts if isinstance(one, Dots) for label in one.labels())
    columns = 1 if long_labels else min(columns, len(charts))
    rows = math.ceil(len(charts) / columns)
    with matplotlib.rc_context({**_STYLE, "svg.hashsalt": salt}), warnings.catch_warnings():
        # The reader's browser sets the text, so a glyph that matplotlib's font lacks does no harm.
        warnings.filterwarnings("ignore", message="Glyph .* missing")
        figure = Figure((9, rows * max(chart.height() for chart in charts) + 0.3), layout="constrained")
        legend: dict[str, Any] = {}
        for place, chart in enumerate(charts, 1):
            axes = figure.add_subplot(rows, columns, place, polar=isinstance(chart, Radar))
            chart.draw(axes)
            title = _wrapped(chart.title, 100 // columns)
            axes.set(title=title, xlabel=chart.x_label, ylabel=chart.y_label)
            axes.set(
                **{
                    key: limits
                    for key, limits in (("xlim", chart.x_range), ("ylim", chart.y_range))
                    if limits
                }
            )
            handles, labels = axes.get_legend_handles_labels()
            legend.update(zip((_wrapped(label, 100) for label in labels), handles, strict=True))
        if len(legend) > 1:
            across = max(1, min(len(legend), 110 // (max(map(len, legend)) + 7)))
            figure.legend(legend.values(), legend.keys(), loc="outside lower center", ncols=across)
        buffer = io.StringIO()
        figure.savefig(
            buffer,
            format="svg",
            transparent=True,
            metadata=dict.fromkeys(("Date", "Creator", "Format", "Type")),
        )
    drawing = buffer.getvalue()
    return re.sub(r'<g id="[^"]*"', "<g", drawing[drawing.index("<svg") :])
