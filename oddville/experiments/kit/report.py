"""A self-contained HTML report: no scripts, no outside files, and every piece of text escaped."""

import re
from collections.abc import Iterable, Mapping, Sequence
from html import escape
from pathlib import Path

from oddville import __version__
from oddville.experiments.kit.charts import Chart, svg
from oddville.experiments.kit.statistics import Estimate

_STYLE = Path(__file__).with_name("report.css")
_NUMERIC = re.compile(r"[-+<–]?[\d.,%*]*( ?[\[(].*)?( ?\*+)?|no data")


def _cell_text(value: object) -> str:
    if isinstance(value, Estimate):
        return value.text()
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, float):
        return f"{value:.2f}"
    return "–" if value is None else str(value)


def _cell(text: str, tag: str, numeric: bool) -> str:
    if not numeric:
        return f"<{tag}>{escape(text)}</{tag}>"
    content = re.sub(r"\[.*\]", r"<small>\g<0></small>", escape(text))
    return f'<{tag} class="number">{content}</{tag}>'


class Report:
    def __init__(self, title: str, subtitle: str = "") -> None:
        self.title, self.subtitle = title, subtitle
        # The conclusions, in plain sentences. They head the page and are printed when a command ends.
        self.findings: list[str] = []
        self._tiles: list[str] = []
        self._headings: list[str] = []
        self._body: list[str] = []
        self._figures = self._tables = 0

    def finding(self, sentence: str) -> None:
        self.findings.append(sentence)

    def tile(self, value: object, label: str) -> None:
        """A headline figure."""
        self._tiles.append(f"<div>{_cell(_cell_text(value), 'b', True)}<span>{escape(label)}</span></div>")

    def heading(self, text: str) -> None:
        self._headings.append(text)
        self._body.append(f'<h2 id="section-{len(self._headings)}">{escape(text)}</h2>')

    def text(self, paragraph: str) -> None:
        self._body.append(f"<p>{escape(paragraph)}</p>")

    def note(self, caveat: str) -> None:
        self._body.append(f"<aside>{escape(caveat)}</aside>")

    def quote(self, words: str, source: str = "") -> None:
        self._body.append(f"<blockquote>{escape(words)}<cite>{escape(source)}</cite></blockquote>")

    def facts(self, facts: Mapping[str, object]) -> None:
        pairs = (
            f"<dt>{escape(name)}</dt><dd>{escape(_cell_text(value))}</dd>" for name, value in facts.items()
        )
        self._body.append(f"<dl>{''.join(pairs)}</dl>")

    def table(
        self,
        columns: Sequence[str],
        rows: Iterable[Sequence[object]],
        caption: str = "",
        *,
        folded: bool = False,
    ) -> None:
        """Cells may be text, numbers, estimates or None. A `folded` table opens on a click."""
        self._tables += 1
        texts = [[_cell_text(value) for value in row] for row in rows]
        numeric = [all(_NUMERIC.fullmatch(row[index]) for row in texts) for index in range(len(columns))]

        def line(cells: Sequence[str], tag: str) -> str:
            parts = (_cell(text, tag, flag) for text, flag in zip(cells, numeric, strict=True))
            return f"<tr>{''.join(parts)}</tr>"

        body = "\n".join(line(row, "td") for row in texts)
        head = line(columns, "th")
        table = f'<div class="table"><table><thead>{head}</thead><tbody>{body}</tbody></table></div>'
        label = f"<b>Table {self._tables}.</b> {escape(caption)}"
        self._body.append(
            f"<details><summary>{label}</summary>{table}</details>"
            if folded
            else f"<figure><figcaption>{label}</figcaption>{table}</figure>"
        )

    def figure(self, charts: Chart | Sequence[Chart], caption: str = "", *, columns: int = 2) -> None:
        self._figures += 1
        drawing = svg(
            [charts] if isinstance(charts, Chart) else charts, columns=columns, salt=str(self._figures)
        )
        self._body.append(
            f'<figure><div class="chart" role="img" aria-label="{escape(caption)}">{drawing}</div>'
            f"<figcaption><b>Figure {self._figures}.</b> {escape(caption)}</figcaption></figure>"
        )

    def html(self) -> str:
        links = (f'<a href="#section-{n}">{escape(text)}</a>' for n, text in enumerate(self._headings, 1))
        findings = "".join(f"<li>{escape(sentence)}</li>" for sentence in self.findings)
        return "\n".join(
            [
                '<!doctype html>\n<html lang="en"><head><meta charset="utf-8">',
                '<meta name="viewport" content="width=device-width, initial-scale=1">',
                '<meta http-equiv="Content-Security-Policy" content="default-src \'none\'; '
                "style-src 'unsafe-inline'; img-src data:\">",
                f"<title>{escape(self.title)} · Oddville</title>",
                f"<style>{_STYLE.read_text(encoding='utf-8')}</style></head><body>",
                f"<header><span>Oddville laboratory</span><h1>{escape(self.title)}</h1>",
                f"<p>{escape(self.subtitle)}</p><nav>{''.join(links)}</nav></header><main>",
                f'<div class="tiles">{"".join(self._tiles)}</div>' if self._tiles else "",
                f'<section class="findings"><h2>Findings</h2><ul>{findings}</ul></section>'
                if findings
                else "",
                *self._body,
                f"</main><footer>Oddville {__version__}. Brackets, whiskers and bands are 95% intervals.",
                "</footer></body></html>\n",
            ]
        )
