"""A run's story to send: one self-contained page, or Markdown."""

import re
import shlex
from bisect import bisect_right
from functools import partial
from pathlib import Path

import jinja2

from oddville.models.interface import ModelInfo
from oddville.runs.log import Log, Row, open_log
from oddville.runs.model_check.verdicts import reading_notice
from oddville.runs.reader import RunReader
from oddville.runs.story import chains, digest, figures
from oddville.runs.story.chronicle import chronicle_to
from oddville.runs.story.inputs import describe_input
from oddville.world.clock import DAY, HOUR, WEEKDAYS, hhmm

_STEPS_SHOWN, _CLOSING_STORIES, _MOST_COLUMNS = 7, 3, 8
_PLOT = {"width": 680, "height": 190, "left": 44, "right": 14, "top": 10, "bottom": 24}


def as_page(reader: RunReader) -> str:
    return _templates(markdown=False).get_template("report.html.jinja").render(_contents(reader))


def as_markdown(reader: RunReader) -> str:
    return _templates(markdown=True).get_template("report.md.jinja").render(_contents(reader))


def closing_lines(reader: RunReader) -> list[str]:
    """What a headless run ends with: its last day's main stories, and the way to the rest."""
    if (head := reader.head) == 0:
        return []
    with open_log(reader) as log:
        # A run of whole days ends early in a day that has hardly begun.
        day = digest.day(log, _day_of(reader, max(head - DAY // 2, 0)), head - 1)
    told = [f"  {one['title']}{_stop(one['title'])} {one['summary']}".rstrip() for one in _main(day)]
    return [
        f"Day {day['day']}'s main stories:" if told else "No story has come of it yet.",
        *("".join(filter(str.isprintable, line)) for line in told[:_CLOSING_STORIES]),
        f"For the whole story: oddville report {shlex.quote(str(reader.folder))} --out report.html",
    ]


def _stop(title: str) -> str:
    return "" if title.rstrip("”").endswith((".", "!", "?")) else "."


def _main(day: Row) -> list[Row]:
    return [story for story in day["stories"] if not story["minor"]]


def _day_of(reader: RunReader, tick: int) -> int:
    return (reader.scenario.start + tick) // DAY + 1


def _moment(reader: RunReader, tick: int) -> str:
    return f"Day {_day_of(reader, tick)}, {hhmm(reader.scenario.start + tick)}"


def _contents(reader: RunReader) -> Row:
    head, scenario = reader.head, reader.scenario
    with open_log(reader) as log:
        days = [_day(log, number, head - 1) for number in range(1, _day_of(reader, head - 1) + 1) if head]
        drawn = [_drawn(reader, figure, head) for figure in figures.figures(log, head)] if head else []
        with chronicle_to(log, head - 1) as chronicle:
            inputs = [step for step in chronicle.steps if step["kind"] == "input"]
        ties = figures.changed_ties(log)
    return {
        "title": reader.folder.resolve().name,
        "description": scenario.description or "",
        "notice": reading_notice(ModelInfo(**reader.manifest["model"])),
        "days": [day for day in days if day["stories"]],
        "figures": drawn,
        "ties": ties,
        "making": _making(reader, head),
        "inputs": [(step["tick"], describe_input(step["data"])) for step in inputs],
        "moment": partial(_moment, reader),
        "clock": lambda tick: hhmm(scenario.start + tick),
        "plot": _PLOT,
    }


def _day(log: Log, number: int, tick: int) -> Row:
    scenario = log.reader.scenario
    first = (number - 1) * DAY - scenario.start
    last = min(first + DAY - 1, tick)
    stories = []
    for headline in _main(digest.day(log, number, last)):
        links = [
            one for one in chains.story(log, headline["id"], last)["story"]["links"] if one["tick"] >= first
        ]
        stories.append(headline | {"steps": _telling_steps(links), "of": len(links)})
    weekday = WEEKDAYS[(WEEKDAYS.index(scenario.weekday) + number - 1) % 7]
    return {"number": number, "weekday": weekday.capitalize(), "stories": stories}


def _telling_steps(links: list[Row]) -> list[Row]:
    """The last and the first of each kind, then main steps as there is room. No line is quoted twice."""
    if len(links) <= 2 and not any(link["quote"] for link in links):
        return []
    firsts = {link["kind"]: link["id"] for link in reversed(links)}.values()
    ranked = sorted(
        links, key=lambda link: (link is not links[-1], link["id"] not in firsts, not link["main"])
    )
    shown = sorted(ranked[:_STEPS_SHOWN], key=lambda link: link["id"])
    quotes = [link["quote"] for link in shown]
    return [link | {"quote": None} if link["quote"] in quotes[:at] else link for at, link in enumerate(shown)]


def _drawn(reader: RunReader, figure: figures.Figure, head: int) -> Row:
    """A figure as lines for the page, and as a table for Markdown."""
    values = [value for line in figure.lines.values() for _, value in line]
    low, high = min(0.0, *values), max(*values, 0.01)
    across, down = (
        _PLOT["width"] - _PLOT["left"] - _PLOT["right"],
        _PLOT["height"] - _PLOT["top"] - _PLOT["bottom"],
    )

    def x(tick: int) -> float:
        return round(_PLOT["left"] + across * tick / max(head - 1, 1), 1)

    def y(value: float) -> float:
        return round(_PLOT["top"] + down * (high - value) / (high - low), 1)

    def at(line: figures.Series, tick: int) -> str:
        so_far = line[: bisect_right(line, tick, key=lambda point: point[0])]
        return figure.form.format(so_far[-1][1]) if so_far else ""

    step = next((one for one in (HOUR, 3 * HOUR, 6 * HOUR) if head <= one * _MOST_COLUMNS), None)
    step = step or DAY * -(-head // (DAY * _MOST_COLUMNS))
    marks = range(-reader.scenario.start % min(step, DAY), head, step)
    ticks = list(dict.fromkeys([*filter(None, marks), head - 1]))
    start = reader.scenario.start
    return {
        "title": figure.title,
        "meaning": figure.meaning,
        "levels": [(y(value), figure.form.format(value)) for value in dict.fromkeys((low, 0.0, high))],
        "marks": [
            (x(tick), hhmm(start + tick) if (start + tick) % DAY else f"Day {_day_of(reader, tick)}")
            for tick in marks
        ],
        "ticks": ticks,
        "lines": [
            {
                "name": name,
                "points": " ".join(f"{x(tick)},{y(value)}" for tick, value in line),
                "values": [at(line, tick) for tick in ticks],
            }
            for name, line in figure.lines.items()
        ],
    }


def _making(reader: RunReader, head: int) -> list[tuple[str, str]]:
    scenario, manifest, model = reader.scenario, reader.manifest, reader.manifest["model"]["name"]
    sources = dict(reader.query("SELECT source = 'phrasebook', count(*) FROM utterances GROUP BY 1"))
    biases = [
        f"{name.replace('_', ' ')} {value}" for name, value in scenario.biases.items() if value is not None
    ]
    biases += ["each resident's own, drawn as in people"] * bool(scenario.population)
    lived = f"{_moment(reader, 0)} to {_moment(reader, max(head - 1, 0))}"
    facts = {
        "Residents": str(len(reader.personas)),
        "Lived": lived if head >= scenario.ticks else f"{lived}, and unfinished",
        "Model": "None: residents act by formula alone" if model == "none" else model,
        "Lines of talk": f"{sum(sources.values()):,}, of which {sources.get(1, 0):,} are the phrasebook's",
        "Biases set": ", ".join(biases) or "None for the whole town",
        "Seed": str(scenario.seed),
        "Forked at": _moment(reader, fork["tick"]) if (fork := manifest.get("forked_from")) else "",
        "Oddville": str(manifest.get("version", "")),
    }
    return [(name, value) for name, value in facts.items() if value]


def _as_text(value: object) -> str:
    """Users' and models' words must not become Markdown's links, markup or table cells."""
    return re.sub(r"([\\`*_\[\]<>|#!&~$])", r"\\\1", " ".join(str(value).split()))


def _templates(markdown: bool) -> jinja2.Environment:
    return jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).parent),
        autoescape=not markdown,
        finalize=_as_text if markdown else None,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
