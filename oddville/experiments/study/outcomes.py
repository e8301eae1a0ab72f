"""What a study keeps of a finished run, and the outcomes that users add."""

import hashlib
import inspect
import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from numbers import Real
from pathlib import Path
from statistics import fmean
from typing import Any

import oddville
from oddville.common.errors import InputError
from oddville.common.registry import Registry
from oddville.common.words import normalise_key, quote, suggest
from oddville.runs.outcomes import names
from oddville.runs.outcomes.over_time import curves
from oddville.runs.outcomes.tallies import scenario_claims, scenario_gatherings
from oddville.runs.reader import RunReader
from oddville.runs.summary import summarise
from oddville.simulation.scenario import Scenario

_COUNTS = ("unspoken_turns", "model_calls", "prompt_tokens", "generated_tokens", "residents", "model", "mind")
# The columns of runs.csv that are not outcomes.
OTHER_COLUMNS = (
    "arm",
    "cell",
    "seed",
    "status",
    "error",
    "run",
    "failed_calls",
    "failed_call_rate",
    *_COUNTS,
)
# What a run cost. These are tested only when a study names them.
COSTS = {
    "model_calls": "Prompts answered, and sets of options scored.",
    "failed_calls": "Model calls that failed.",
    "prompt_tokens": "Tokens read, before any caching.",
    "generated_tokens": "Tokens written.",
    "unspoken_turns": "Turns of talk for which no fit line came.",
}
# Raised when `measure` gains or changes a figure, so that stored runs are measured again.
MEASURES = 2
_LINES_QUOTED = 60
# Where a change to a town would show, if it reached anything.
_TRACES = (
    "decisions",
    "choices",
    "beliefs",
    "utterances",
    "attitudes",
    "answers",
    "plays",
    "posts",
    "states",
)


def _check(name: str, outcome: Any) -> None:
    if not callable(outcome):
        raise InputError(f"The outcome '{name}' must be a function that takes a run and returns a number.")
    if name != normalise_key(name) or not name.replace("_", "").isalnum():
        raise InputError(f"The outcome {quote(name)} needs a name of small letters, digits and underscores.")
    if name in OTHER_COLUMNS or names.meaning(name):
        raise InputError(f"runs.csv already has a column '{name}'. Give the outcome another name.")


# A built-in entry is its meaning, as those are counted together. A user's is a function of a Run.
OUTCOMES: Registry[Any] = Registry("outcome", names.FIXED | names.CHOICES, _check)


def known_outcomes(scenarios: Iterable[Scenario]) -> dict[str, str]:
    """Names and meanings, for the whole town."""
    found = names.FIXED | names.CHOICES
    for scenario in scenarios:
        found |= names.planted(scenario)
    for name, function in OUTCOMES.added().items():
        if name in found:
            raise InputError(
                f"This study has an outcome '{name}' of its own. Give the function another name."
            )
        found[name] = (inspect.getdoc(function) or "A function of the researcher's own.").partition("\n")[0]
    return found


def check_outcome(typed: str, known: dict[str, str], groups: Sequence[str], source: str) -> str:
    name = normalise_key(typed)
    if name in COSTS or names.meaning_among(name, known, groups):
        return name
    hint = suggest(name, known | names.by_group(known, groups)) or f" The outcomes are {', '.join(known)}."
    raise InputError(f"{source}: unknown outcome '{typed}'.{hint} Load your own with --plugin.")


def measure(reader: RunReader) -> dict[str, Any]:
    """Nothing here depends on the wall clock or the host, so equal runs give equal rows."""
    summary, over_time = summarise(reader), curves(reader, sides=(names.IN, names.OUTSIDE))
    passing = {"tick", *names.MOMENTARY, *names.by_group(names.MOMENTARY, reader.setup.groups)}
    last = {key: value for key, value in over_time[-1].items() if key not in passing}
    calls, failed = summary["model_calls"], summary["failed_calls"]
    outcomes = {
        **dict.fromkeys(names.PER_CLAIM),
        **last,
        **_tracing(reader, last),
        **{
            names.numbered("gathering", number): _gathering(row["data"])
            for number, row in enumerate(scenario_gatherings(reader).values(), 1)
        },
        "failed_calls": failed,
        "failed_call_rate": round(failed / calls, 6) if calls else None,
        **{key: summary[key] for key in _COUNTS},
    }
    measured = {"outcomes": outcomes, "curves": over_time, "rounds": _rounds(reader), "trace": _trace(reader)}
    return measured | {"measures": MEASURES, "talk": _talk(reader)}


def _talk(reader: RunReader) -> list[Sequence[str]]:
    """The first discussion, for the report to quote: who spoke, their words, and who wrote those."""
    for event in reader.select("events", "WHERE kind = 'discussion' ORDER BY rowid LIMIT 1"):
        clauses = f"WHERE tick >= ? AND conversation = ? ORDER BY turn LIMIT {_LINES_QUOTED}"
        said = reader.select("utterances", clauses, [event["tick"], event["data"]["conversation"]])
        return [(row["resident"], row["text"], row["source"]) for row in said]
    return []


def _gathering(planned: Mapping[str, Any]) -> str:
    return f"{planned['name']} ({planned['host']})" if planned["host"] else planned["name"]


def measure_own(
    folder: Path, named: Iterable[str], groups: Sequence[str]
) -> tuple[dict[str, float | None], list[str]]:
    """Users' outcomes, by group where a study names them so, and why any of them failed.

    They run where the study does, on the stored run.
    """
    values, failures = dict[str, float | None](), []
    functions: dict[str, Callable[[Any], Any]] = OUTCOMES.added()
    wanted = {name: names.split(name, groups) for name in named} | {
        name: (name, "", "") for name in functions
    }
    open_run = cache(lambda: oddville.open_run(folder))
    for name, (whole, side, group) in wanted.items():
        if whole not in functions:
            continue
        try:
            run = _among(open_run(), side, group) if side else open_run()
            values[name] = _number(functions[whole](run))
        except Exception as error:
            values[name] = None
            failures.append(f"The outcome '{name}' failed on {folder}: {type(error).__name__}: {error}")
    return values, failures


def _among(run: "oddville.Run", side: str, group: str) -> "oddville.Run":
    """The run with no rows in its tables but the town's own, and those of one side of a group."""
    cast = run.table("residents")
    others = cast.resident[cast.groups.map(lambda own: (group in own) != (side == names.IN))]

    class Part(oddville.Run):
        def table(self, name: str) -> Any:
            whole = run.table(name)
            return whole[~whole.resident.isin(others)]

    return Part(run.folder)


def _number(value: Any) -> float | None:
    value = value.item() if hasattr(value, "item") else value
    if value is not None and not isinstance(value, Real):
        raise TypeError(f"it must return a number or None, not {quote(value)}")
    return None if value is None or not math.isfinite(value) else float(value)


def _tracing(reader: RunReader, outcomes: Mapping[str, Any]) -> dict[str, Any]:
    row: dict[str, Any] = {}
    for number, claim in enumerate(scenario_claims(reader), 1):
        traced = len(traced_believers(reader.select("beliefs", "WHERE claim = ? ORDER BY rowid", [claim])))
        whole = traced == outcomes[names.numbered("believers", number)]
        found = {"traced_believers": traced, "all_traced": whole, "claim": claim}
        row |= {names.numbered(name, number): value for name, value in found.items()}
    return row


def traced_believers(judgements: Iterable[Mapping[str, Any]]) -> set[str]:
    """Those who end up believing, and were reached by a chain of tellings that runs forward from a source."""
    reached: set[str] = set()
    believes: dict[str, bool] = {}
    for row in judgements:
        if row["channel"] in ("source", "announcement") or row["told_by"] in reached:
            reached.add(row["resident"])
        believes[row["resident"]] = row["believes"]
    return {name for name in reached if believes[name]}


def _rounds(reader: RunReader) -> dict[str, list[Sequence[float]]]:
    """Each game's measures, as (round, mean). A whole game takes one tick, so curves cannot show them."""
    moves: dict[str, dict[int, list[float]]] = defaultdict(lambda: defaultdict(list))
    for row in reader.rows("plays"):
        for name, value in ({} if row["confederate"] else row["measures"]).items():
            moves[f"{row['name']}_{name}"][row["round"]].append(value)
    return {
        name: [(number, round(fmean(values), 6)) for number, values in sorted(rounds.items())]
        for name, rounds in moves.items()
        if len(rounds) > 1
    }


def _trace(reader: RunReader) -> str:
    """Two runs share this only if every prompt, weighing and deed in them was the same."""
    digest = hashlib.sha256()
    with reader.connect() as connection:
        for query in (*(f"* FROM {table}" for table in _TRACES), "key FROM model_calls"):
            for row in connection.execute(f"SELECT {query} ORDER BY rowid"):
                digest.update(repr(row).encode())
    return digest.hexdigest()[:16]
