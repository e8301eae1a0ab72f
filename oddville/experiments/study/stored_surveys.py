"""A survey's folder as it was left, so that the survey goes on as it began."""

import logging
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from oddville import __version__
from oddville.agents.minds import OPEN
from oddville.experiments.kit.journal import read_journal
from oddville.experiments.kit.trials import Row
from oddville.experiments.study import identity
from oddville.models import interface
from oddville.simulation.setup import Setup
from oddville.simulation.surveys.event import Survey

logger = logging.getLogger(__name__)
_WHAT = "items and cast"
# The releases that kept no record of the mind gave a local model the open one from this size.
_ONCE_OPEN_FROM = 3 * 10**9


def _saved(out: Path | None) -> tuple[Row, list[Row]]:
    lines = read_journal(out) if out else []
    return (lines[0], lines[1:]) if len(lines) > 1 and lines[0].get("experiment") == "survey" else ({}, [])


def model_of(out: Path | None) -> str:
    return _saved(out)[0].get("model") or interface.DEFAULT_MODEL


def mind_of(entries: Sequence[Row], model: interface.ModelInfo | None) -> str | None:
    if entries and "mind" not in entries[0]:
        return OPEN if model and model.parameters >= _ONCE_OPEN_FROM else None
    return entries[0]["mind"] if entries else None


def header(setup: Setup, survey: Survey, names: Sequence[str], out: Path) -> dict[str, Any]:
    """What the journal must begin with. Defaults are left out, so that a new key changes nothing."""
    described: dict[str, Any] = identity.fingerprint(setup) | {
        "seed": setup.scenario.seed,
        "model": None,
        "method": setup.scenario.method,
    }
    described["events"][0].pop("by", None)
    wanted = {"experiment": "survey", "model": setup.scenario.model, _WHAT: identity.digest(described)}
    saved, entries = _saved(out)
    if saved and saved.get("version") != __version__:
        # Another release may read or hash the same files otherwise, so its answers are the check.
        if saved[_WHAT] != wanted[_WHAT] and _asked_alike(survey, names, entries):
            logger.warning(
                "An earlier release began this survey. Its residents' names and its items are as they were; "
                "a change to anything else cannot be seen."
            )
            wanted[_WHAT] = saved[_WHAT]
        return wanted | {key: saved[key] for key in saved.keys() & {"version"}}
    return wanted | {"version": __version__}


def _asked_alike(survey: Survey, names: Sequence[str], entries: Sequence[Row]) -> bool:
    stored = [row for entry in entries for row in entry["rows"]]
    wanted = [(name, item) for name in names for item in survey.items][: len(stored)]
    return len(stored) == len(wanted) and all(
        (row["resident"], row["item"], row["kind"]) == (name, item.id, item.kind)
        and bool(row.get("condition")) == bool(survey.conditions)
        and (row["question"] == item.question or "{{" in item.question)
        and (item.kind != "choice" or row["options"] == list(item.answers))
        for row, (name, item) in zip(stored, wanted, strict=True)
    )


def rows(survey: Survey, entries: Sequence[Row]) -> Iterator[Row]:
    """With no conditions, there is no column for them."""
    values = {item.id: dict(zip(item.answers, item.values, strict=True)) for item in survey.items}
    for entry in entries:
        for stored in entry["rows"]:
            row = {"resident": stored["resident"], "survey": survey.name, **stored}
            if not survey.conditions:
                row.pop("condition", None)
            # An earlier release valued an option by its place alone.
            now = values[row["item"]].get(row["answer"], row["value"])
            yield row if now == row["value"] else row | {"value": now, "expected": None}
