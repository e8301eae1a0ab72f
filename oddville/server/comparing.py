"""Two runs side by side: where they first part, what was done differently, and their outcomes over time."""

import json
from collections.abc import Iterator
from itertools import chain
from typing import Any

from oddville.runs.forking import later_inputs, parent_folder
from oddville.runs.outcomes.names import PER_CLAIM, meaning, numbered
from oddville.runs.outcomes.over_time import curves
from oddville.runs.outcomes.tallies import scenario_claims
from oddville.runs.reader import RunReader
from oddville.runs.story.inputs import describe_input
from oddville.server import saved
from oddville.world.clock import HOUR

Row = dict[str, Any]
_MOST_POINTS = 200
_STEPS = (10, 30, HOUR, 3 * HOUR, 6 * HOUR, 24 * HOUR)


def compare(one: RunReader, other: RunReader) -> Row:
    pair = one, other
    heads = [run.head for run in pair]
    since = _shared_until(one, other) or _shared_until(other, one)
    every = next((step for step in _STEPS if max(heads) <= step * _MOST_POINTS), _STEPS[-1])
    rows = [_curves(run, every) for run in pair]
    outcomes = dict.fromkeys(name for row in chain(*rows) for name in row if row[name] is not None)
    done = [_interventions(run, since) for run in pair]
    return {
        "runs": [saved.describe(run.folder) for run in pair],
        "since": since,
        "parting": first_parting(one, other, since, min(heads)),
        "onlyIn": [
            [
                {"tick": tick, "text": describe_input(json.loads(event))}
                for tick, event in own
                if (tick, event) not in rest
            ]
            for own, rest in (done, done[::-1])
        ],
        "outcomes": [
            {
                "name": name,
                "meaning": "" if ":" in name else meaning(name, [run.scenario for run in pair]),
                "series": [[[r["tick"], r[name]] for r in run if r.get(name) is not None] for run in rows],
            }
            for name in outcomes
            if name != "tick"
        ],
    }


def _curves(run: RunReader, every: int) -> list[Row]:
    """A claim's outcomes go by its words, as "the first claim" can be another in each run."""
    names = {
        numbered(outcome, number): f"{outcome}: “{claim}”"
        for number, claim in enumerate(scenario_claims(run), 1)
        for outcome in PER_CLAIM
    }
    return [{names.get(name, name): value for name, value in row.items()} for row in curves(run, every)]


def first_parting(one: RunReader, other: RunReader, start: int, end: int) -> Row | None:
    """The first time that a resident chooses differently, or chooses in one run and not in the other."""
    for first in range(start, end, HOUR):
        ours, theirs = (dict(_choices(run, first, min(first + HOUR, end))) for run in (one, other))
        for key in sorted(ours.keys() | theirs.keys()):
            sides = [ours.get(key), theirs.get(key)]
            if len({side and side["chosen"] for side in sides}) > 1:
                tick, resident, table, _ = key
                return {
                    "tick": tick,
                    "resident": resident,
                    "table": table,
                    "sides": [
                        side or {"doing": _doing(run, resident, tick)}
                        for side, run in zip(sides, (one, other), strict=True)
                    ],
                }
    return None


def _choices(run: RunReader, start: int, end: int) -> Iterator[tuple[tuple[int, str, str, int], Row]]:
    for table in ("decisions", "choices"):
        found = run.query(
            "SELECT tick, resident, row_number() OVER (PARTITION BY tick, resident ORDER BY rowid), "
            f"rowid, chosen, situation FROM {table} WHERE tick >= ? AND tick < ?",
            [start, end],
        )
        for tick, resident, order, number, chosen, situation in found:
            yield (tick, resident, table, order), {"id": number, "chosen": chosen, "situation": situation}


def _doing(run: RunReader, resident: str, tick: int) -> str:
    found = run.query(
        "SELECT activity FROM states WHERE resident = ? AND tick <= ? ORDER BY tick DESC LIMIT 1",
        [resident, tick],
    )
    return found[0][0] if found else ""


def _shared_until(fork: RunReader, parent: RunReader) -> int:
    folder = parent_folder(fork)
    return fork.manifest["forked_from"]["tick"] if folder and folder.samefile(parent.folder) else 0


def _interventions(run: RunReader, since: int) -> list[tuple[int, str]]:
    """Its inputs and its scenario's events, each with its tick."""
    scenario = run.scenario
    scheduled = [
        (tick, event.model_dump_json(exclude={"at", "day", "repeat"}))
        for event in scenario.events
        for tick in event.ticks(scenario.start)
        if since <= tick < scenario.ticks
    ]
    return sorted([*scheduled, *later_inputs(run, since)])
