"""A self-contained HTML report: no scripts, no outside files, and every piece of text escaped."""

import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

import jinja2

from oddville import __version__
from oddville.common.files.atomic import write_text
from oddville.experiments.kit.charts import Chart, svg
from oddville.experiments.kit.statistics import Estimate
from oddville.models.interface import ModelInfo
from oddville.runs.model_check.verdicts import reading_notice


def _shown(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    value = Estimate(value) if isinstance(value, float) else value
    return "–" if value is None else value.text() if isinstance(value, Estimate) else str(value)


_PAGES = jinja2.Environment(loader=jinja2.FileSystemLoader(Path(__file__).parent), autoescape=True)
_PAGES.filters["shown"] = _shown
_PAGES.tests["numeric"] = re.compile(r"[-+<–]?[\d.,%*]*( ?[\[(].*)?( ?\*+)?|no data").fullmatch


class Report:
    """Collects the parts of a page. `report.html.jinja` lays them out."""

    def __init__(self, title: str, subtitle: str = "") -> None:
        self.title, self.subtitle = title, subtitle
        # The conclusions, in plain sentences. They head the page and are printed when a command ends.
        self.findings: list[str] = []
        # What puts the whole page in doubt. These come before everything else.
        self.alerts: list[str] = []
        self.parts: list[dict[str, Any]] = []

    def _add(self, kind: str, **content: Any) -> None:
        self.parts.append({"kind": kind, "n": 1 + sum(p["kind"] == kind for p in self.parts), **content})

    def finding(self, sentence: str) -> None:
        self.findings.append(sentence)

    def alert(self, sentence: str) -> None:
        self.alerts.append(sentence)

    def made_with(self, models: Iterable[Mapping[str, Any]]) -> None:
        """Says first of all if a model is not known to understand what it is asked."""
        notices = (reading_notice(ModelInfo(one["name"], one.get("revision") or "")) for one in models)
        self.alerts[:0] = filter(None, dict.fromkeys(notices))

    def tile(self, value: object, label: str) -> None:
        """A headline figure."""
        self._add("tile", value=value, text=label)

    def heading(self, text: str) -> None:
        self._add("heading", text=text)

    def text(self, paragraph: str) -> None:
        self._add("text", text=paragraph)

    def note(self, caveat: str) -> None:
        self._add("note", text=caveat)

    def quote(self, words: str, source: str = "") -> None:
        self._add("quote", text=words, source=source)

    def facts(self, facts: Mapping[str, object]) -> None:
        self._add("facts", facts=dict(facts))

    def table(
        self, columns: Sequence[str], rows: Iterable[Sequence[Any]], caption: str = "", folded: bool = False
    ) -> None:
        """Cells may be text, numbers, estimates or None. A `folded` table opens on a click."""
        cells = [list(map(_shown, row)) for row in rows]
        self._add("table", columns=columns, rows=cells, text=caption, folded=folded)

    def figure(self, charts: Chart | Sequence[Chart], caption: str = "", *, columns: int = 2) -> None:
        panels = [charts] if isinstance(charts, Chart) else charts
        self._add("figure", svg=svg(panels, columns=columns, salt=str(len(self.parts))), text=caption)

    def save(self, folder: Path) -> Path:
        """Writes the page, and prints its alerts and findings."""
        write_text(path := folder / "report.html", self.html())
        for sentence in (*self.alerts, *self.findings):
            print(f"- {sentence}")
        return path

    def html(self) -> str:
        return _PAGES.get_template("report.html.jinja").render(vars(self), version=__version__)
