"""The balanced index that held in a run: each logged judgement is answered again with its cue mirrored."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from statistics import fmean
from typing import Any

from oddville.common.errors import InputError, OddvilleError
from oddville.common.progress import progress
from oddville.common.seeds import keyed_random
from oddville.models.interface import LanguageModel, Pull, ScoreRequest, Scores
from oddville.models.remote.cost import announce_cost
from oddville.runs import calls
from oddville.runs.reader import RunReader
from oddville.steering.contrast import all_answered
from oddville.steering.dials import restored
from oddville.steering.index import ITEMS_PER_BATCH, following
from oddville.steering.town import from_fields, request_for

MOST_JUDGEMENTS = 100
PURPOSES = ("steering/belief", "steering/choice")


class NoCuesLogged(InputError):
    pass


@dataclass(frozen=True)
class _Judgement:
    bias: str
    target: float | None
    # Its row of `model_calls`.
    row: dict[str, Any]

    @property
    def kind(self) -> str:
        return self.row["request"]["judgement"]["fields"]["kind"]

    def requests(self) -> list[ScoreRequest]:
        """With the cue pointing to the first answer, and then to the second."""
        asked, label = self.row["request"], self.row["request"]["judgement"]
        matter, pulls = from_fields(label["fields"]), tuple(Pull(**pull) for pull in label["pulls"])
        steering = replace(
            calls.recorded_steering(asked["steering"]), pulls=pulls, dials=tuple(label["targets"])
        )
        pair = [matter, matter.mirrored(self.bias)][:: 1 if matter.cues[self.bias] else -1]
        who = asked["messages"][0][1]
        return [replace(request_for(who, each, steering), seed=asked["seed"]) for each in pair]


def _judgements(rows: Sequence[dict[str, Any]]) -> Iterator[_Judgement]:
    """Every answered judgement, once for each cue in it."""
    for row in rows:
        if (label := row["request"].get("judgement")) and not row["error"]:
            for bias in from_fields(label["fields"]).cues:
                yield _Judgement(bias, label["targets"].get(bias), row)


class _RecordFirst:
    """A dial's mirror was asked in the run itself. The model is loaded only for what was not."""

    def __init__(self, rows: Sequence[dict[str, Any]], load: Callable[[], LanguageModel]) -> None:
        self._known = {self._key(row["request"]): calls.recorded_result(row) for row in rows}
        self._load, self._model = load, list[LanguageModel]()
        self.most_calls = 0

    @staticmethod
    def _key(record: dict[str, Any]) -> str:
        return repr([record[name] for name in ("messages", "prefill", "seed")] + [record["steering"]])

    def score(self, requests: Sequence[ScoreRequest]) -> list[Any]:
        keys = [self._key(calls.call_row(0, 0, request)["request"]) for request in requests]
        if new := {key: one for key, one in zip(keys, requests, strict=True) if key not in self._known}:
            self._known.update(zip(new, self._asked(list(new.values())), strict=True))
        return [self._known[key] for key in keys]

    def _asked(self, requests: Sequence[ScoreRequest]) -> list[Scores]:
        if not self._model:
            self._model.append(self._load())
            announce_cost("Auditing", self._model[0].info, self.most_calls)
        (model,), found = self._model, []
        for request in requests:
            if (steering := restored(request.steering, model.info)) is None:
                raise InputError(
                    "An edit that steered this run is not on this machine, so its judgements cannot be asked "
                    "again. Audit it where it ran, with the same ODDVILLE_CACHE."
                )
            found.append(replace(request, steering=steering))
        return model.score(found)


def _indices(source: _RecordFirst, judgements: Sequence[_Judgement]) -> Iterator[float | None]:
    source.most_calls = sum(1 + len(one.row["request"]["judgement"]["targets"]) for one in judgements)
    with progress("Mirroring judgements", len(judgements)) as advance:
        for start in range(0, len(judgements), ITEMS_PER_BATCH):
            batch = judgements[start : start + ITEMS_PER_BATCH]
            answers = all_answered(source.score, [request for one in batch for request in one.requests()])
            for pair in map(following, answers[::2], answers[1::2]):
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
    rows = list(reader.select("model_calls", "WHERE purpose IN (?, ?) ORDER BY rowid", PURPOSES))
    every = list(_judgements(rows))
    if rows and not any("judgement" in row["request"] for row in rows):
        raise NoCuesLogged(
            f"{reader.folder} was made by a release that did not log a judgement's cues, so they cannot be "
            "mirrored. Audit it with that release, or fork it and audit the fork."
        )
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
    source = _RecordFirst(rows, lambda: load(reader.manifest["model"]["name"]))
    for one, index in zip(chosen, list(_indices(source, chosen)), strict=True):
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
