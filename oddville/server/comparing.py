"""Two runs side by side at one tick: where they first part, what was done differently, and their outcomes."""

import json
from itertools import chain

from oddville.runs.differences import Difference, first_differences, first_other_choice
from oddville.runs.forking import later_inputs, parent_folder
from oddville.runs.log import Log, Row, open_log
from oddville.runs.outcomes.names import PER_CLAIM, meaning, numbered
from oddville.runs.outcomes.over_time import curves
from oddville.runs.outcomes.tallies import scenario_claims
from oddville.runs.reader import RunReader
from oddville.runs.story.acts import labelled
from oddville.runs.story.inputs import describe_input
from oddville.runs.story.motives import facts
from oddville.server import outcome_words, saved
from oddville.world.clock import HOUR

_MOST_POINTS = 200
_STEPS = (10, 30, HOUR, 3 * HOUR, 6 * HOUR, 24 * HOUR)
_SUBJECTS = {
    "events": "What happens",
    "states": "How they are",
    "moves": "Where they walk",
    "decisions": "What they do next",
    "choices": "A choice",
    "turns": "What is said",
    "relationships": "A tie",
    "commitments": "A promise",
    "plays": "A move in a game",
    "post_reads": "What they read",
}
# The columns that say what a row is, of which a table has one or more.
_GISTS = ("text", "chosen", "activity", "claim", "what", "answer", "move", "goal", "act", "bias", "other")
_CHOICES = ("decisions", "choices", "turns")


def compare(one: RunReader, other: RunReader, tick: int | None = None) -> Row:
    """As far as both have lived, and no further than the tick."""
    pair = one, other
    until = min(one.head, other.head, *([] if tick is None else [tick + 1]))
    since = _shared_until(one, other) or _shared_until(other, one)
    every = next((step for step in _STEPS if until <= step * _MOST_POINTS), _STEPS[-1])
    rows = [_curves(run, every, until) for run in pair]
    outcomes = dict.fromkeys(name for row in chain(*rows) for name in row if name != "tick")
    done = [_interventions(run, since, until) for run in pair]
    with open_log(one) as ours, open_log(other) as theirs:
        differences = first_differences(ours, theirs, since, until)
        choice = first_other_choice(ours, theirs, differences[0].tick, until) if differences else None
        parting, first_choice = (
            found and _told(found, theirs) for found in (next(iter(differences), None), choice)
        )
    return {
        "runs": [saved.describe(run.folder) for run in pair],
        "since": since,
        "until": until,
        "parting": parting,
        "firstChoice": first_choice,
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
                "name": outcome_words.label(name),
                "meaning": "" if ":" in name else meaning(name, [run.scenario for run in pair]) or "",
                "series": [[[r["tick"], r[name]] for r in run if name in r] for run in rows],
            }
            for name in outcomes
        ],
    }


def _told(difference: Difference, shown: Log) -> Row:
    on_screen = difference.sides[1]
    return {
        "tick": difference.tick,
        "resident": difference.resident,
        "subject": _SUBJECTS.get(difference.table, difference.table.replace("_", " ").capitalize()),
        "sides": [side and _side(side, difference.columns, shown) for side in difference.sides],
        "why": {"table": difference.table, "id": on_screen["row"]}
        if on_screen and difference.table in _CHOICES
        else None,
    }


def _side(row: Row, differing: list[str], log: Log) -> Row:
    """What the row is, and where that is the same in both, the values in which it differs."""
    gist = next((key for key in _GISTS if row.get(key)), "")
    text = describe_input(row["data"]) if row.get("kind") == "input" else str(row.get(gist, ""))
    text = labelled(text) if gist in ("chosen", "act") else text
    if gist in differing or row.get("kind") == "input":
        return {"text": text, "facts": []}
    places = {name: place.label for name, place in log.reader.town.places.items()}
    values = {
        key: places.get(row[key], row[key]) if key in ("place", "destination") else row[key]
        for key in differing
        if not isinstance(row[key], list | dict) and key not in ("id", "event", "why", "turn", "x", "y")
    }
    if "candidates" in differing:
        chances = (one["probability"] for one in row["candidates"] or () if one["label"] == row.get("chosen"))
        values["its_chance"] = f"{next(chances, 0):.1%}"
    return {"text": text, "facts": facts(values)}


def _curves(run: RunReader, every: int, until: int) -> list[Row]:
    """A claim's outcomes go by its words, as "the first claim" can be another in each run."""
    names = {
        numbered(outcome, number): f"{outcome_words.label(outcome)}: “{claim}”"
        for number, claim in enumerate(scenario_claims(run), 1)
        for outcome in PER_CLAIM
    }
    return [
        {names.get(name, name): value for name, value in row.items()}
        for row in curves(run, every, until=until)
    ]


def _shared_until(fork: RunReader, parent: RunReader) -> int:
    folder = parent_folder(fork)
    return fork.manifest["forked_from"]["tick"] if folder and folder.samefile(parent.folder) else 0


def _interventions(run: RunReader, since: int, until: int) -> list[tuple[int, str]]:
    """Its inputs and its scenario's events, each with its tick."""
    scenario = run.scenario
    scheduled = [
        (tick, event.model_dump_json(exclude={"at", "day", "repeat"}))
        for event in scenario.events
        for tick in event.ticks(scenario.start)
        if since <= tick < until
    ]
    return sorted([*scheduled, *(one for one in later_inputs(run, since) if one[0] < until)])
