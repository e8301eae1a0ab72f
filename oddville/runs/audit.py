"""The balanced index that held in a run: each logged judgement is asked again with its cue mirrored."""

import json
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from statistics import fmean
from typing import Any

from oddville.common.errors import InputError, OddvilleError
from oddville.common.progress import progress
from oddville.common.seeds import keyed_random
from oddville.models.interface import LanguageModel, Message, ScoreRequest, Scores, Steering
from oddville.models.remote.cost import announce_cost
from oddville.runs import calls
from oddville.runs.reader import RunReader
from oddville.steering.dials import restored
from oddville.steering.index import ITEMS_PER_BATCH, following
from oddville.steering.mirrors import PURPOSES, mirrors
from oddville.steering.names import plain_targets
from oddville.steering.town import BELIEF, MOOD

MOST_JUDGEMENTS = 100


@dataclass(frozen=True)
class _Judgement:
    bias: str
    kind: str
    target: float | None
    answer: Scores
    mirror: ScoreRequest
    for_first: bool


def _judgements(reader: RunReader) -> Iterator[_Judgement]:
    """Every answered judgement, once for each cue in it."""
    settings: dict[Steering, list[tuple[dict[str, float], str]]] = defaultdict(list)
    for targets, record in reader.query("SELECT targets, steering FROM steerings"):
        settings[calls.recorded_steering(json.loads(record))].append(plain_targets(json.loads(targets)))
    for row in reader.select("model_calls", "WHERE purpose IN (?, ?) ORDER BY rowid", PURPOSES):
        asked, answer = row["request"], calls.recorded_result(row)
        if answer.error or not isinstance(answer, Scores):
            continue
        steering = calls.recorded_steering(asked["steering"])
        known = settings.get(steering) or [({}, "")]
        kinds = {kind for _, kind in known if kind not in ("", MOOD)}
        kind = BELIEF if row["purpose"] == PURPOSES[0] else kinds.pop() if len(kinds) == 1 else "choice"
        *opening, (role, text) = asked["messages"]
        for bias, mirror in mirrors(row["purpose"], text).items():
            request = ScoreRequest(
                messages=tuple(Message(*each) for each in [*opening, (role, mirror.text)]),
                prefill=asked["prefill"],
                options=tuple(asked["options"]),
                steering=steering,
                seed=asked["seed"],
                purpose=row["purpose"],
            )
            yield _Judgement(bias, kind, known[0][0].get(bias), answer, request, mirror.for_first)


def _indices(model: LanguageModel, judgements: Sequence[_Judgement]) -> Iterator[float | None]:
    steerings = {each: restored(each, model.info) for each in {one.mirror.steering for one in judgements}}
    if None in steerings.values():
        raise InputError(
            "An edit that steered this run is not on this machine, so its judgements cannot be asked again. "
            "Audit it where it ran, with the same ODDVILLE_CACHE."
        )
    announce_cost("Auditing", model.info, len(judgements))
    with progress("Mirroring judgements", len(judgements)) as advance:
        for start in range(0, len(judgements), ITEMS_PER_BATCH):
            batch = judgements[start : start + ITEMS_PER_BATCH]
            requests = [
                replace(one.mirror, steering=steerings[one.mirror.steering] or Steering()) for one in batch
            ]
            for one, mirrored in zip(batch, model.score(requests), strict=True):
                pair = following(one.answer, mirrored) if one.for_first else following(mirrored, one.answer)
                yield fmean(pair) if pair else None
            advance(len(batch))


def audit_run(
    reader: RunReader, load: Callable[[str], LanguageModel], size: int = MOST_JUDGEMENTS
) -> dict[str, dict[str, Any]]:
    """For each dial: its `target`, the `balanced` index that held, and the number of `judgements` mirrored.

    `parts` gives the same for each kind of judgement and each target, of which at most `size` are drawn.
    A run in which no dial met a cue is audited unsteered, with no target. `load` is given the name of the
    run's model, and is not called if there is nothing to ask.
    """
    every = list(_judgements(reader))
    groups: dict[tuple[str, str, float | None], list[_Judgement]] = defaultdict(list)
    for one in [each for each in every if each.target is not None] or every:
        groups[one.bias, one.kind, one.target].append(one)
    chosen = [
        one
        for key, all_ in groups.items()
        for one in keyed_random("audit", key).sample(all_, min(size, len(all_)))
    ]
    if not chosen:
        return {}
    held: dict[tuple[str, str, float | None], list[float]] = defaultdict(list)
    indices = list(_indices(load(reader.manifest["model"]["name"]), chosen))
    for one, index in zip(chosen, indices, strict=True):
        if index is not None:
            held[one.bias, one.kind, one.target].append(index)
    if not held:
        raise OddvilleError("The model answered none of the mirrored judgements, so there is no index.")
    parts: dict[str, list[dict[str, Any]]] = defaultdict(list)
    for (bias, kind, target), values in sorted(held.items()):
        figures = {"balanced": round(fmean(values), 4), "judgements": len(values)}
        parts[bias].append(
            {"kind": kind, "target": target, **figures, "logged": len(groups[bias, kind, target])}
        )
    return {bias: {**_overall(found), "parts": found} for bias, found in parts.items()}


def _overall(parts: Sequence[dict[str, Any]]) -> dict[str, Any]:
    """Each part counts for as many judgements as the run logged."""

    def mean(name: str) -> float:
        return round(fmean([part[name] for part in parts], [part["logged"] for part in parts]), 4)

    return {
        "target": None if parts[0]["target"] is None else mean("target"),
        "balanced": mean("balanced"),
        "judgements": sum(part["judgements"] for part in parts),
    }
