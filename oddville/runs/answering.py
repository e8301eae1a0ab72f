"""Where a tick's answers come from: a run's record or a live model. `Recorder` stores either."""

import json
import time
from collections import OrderedDict
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from oddville.agents.surroundings import Row
from oddville.common.errors import InputError, OddvilleError, ResumableStop
from oddville.models.capped import Capped
from oddville.models.embeddings import Embedder
from oddville.models.interface import UNSTEERED, LanguageModel, Request, Result, Steering
from oddville.models.rounds import answer_round
from oddville.runs import calls
from oddville.runs.dial_settings import dials_needed
from oddville.runs.layout import compact_json
from oddville.runs.reader import RunReader
from oddville.runs.store import Store
from oddville.simulation.setup import Setup
from oddville.steering import dials
from oddville.steering.names import plain_targets

VECTORS_KEPT = 20_000


class Diverged(OddvilleError):
    """The engine asked something other than what the run recorded."""

    def __init__(self, reader: RunReader, tick: int, difference: str) -> None:
        super().__init__(
            f"The replay of {reader.folder} diverges at tick {tick}: {difference}. "
            "The scenario, the seed or Oddville's version differs from the recorded run's."
        )


class Playback:
    """Loads no model."""

    def __init__(self, reader: RunReader) -> None:
        self.reader = reader
        self.tick = 0

    def recorded_round(self, number: int) -> list[Row]:
        return list(
            self.reader.select(
                "model_calls", "WHERE tick = ? AND round = ? ORDER BY rowid", [self.tick, number]
            )
        )

    def answer(self, number: int, requests: Sequence[Request]) -> list[Result]:
        recorded = self.recorded_round(number)
        if difference := calls.first_difference(
            [calls.call_row(self.tick, number, r) for r in requests], recorded
        ):
            raise Diverged(self.reader, self.tick, difference)
        return [calls.recorded_result(row) for row in recorded]

    def embed(self, texts: Sequence[str]) -> np.ndarray:
        with self.reader.connect() as connection:
            found = [
                connection.execute("SELECT vector FROM vectors WHERE text = ?", [text]).fetchone()
                for text in texts
            ]
        if None in found:
            raise Diverged(
                self.reader, self.tick, f"the recorded run never recalled by “{texts[found.index(None)]}”"
            )
        return np.array([np.frombuffer(blob, "<f2") for (blob,) in found], dtype=np.float32)

    def recorded_steering(self, targets: Mapping[str, float]) -> Steering | None:
        found = self.reader.query("SELECT steering FROM steerings WHERE targets = ?", [compact_json(targets)])
        return calls.recorded_steering(json.loads(found[0][0])) if found else None

    def steering(self, targets: Mapping[str, float], began_with: Steering | None = None) -> Steering:
        if (steering := self.recorded_steering(targets)) is None:
            raise Diverged(self.reader, self.tick, f"the recorded run never set the dials to {dict(targets)}")
        return steering


class Live:
    """A model, its dials and the embedder, behind the same three methods as `Playback`."""

    def __init__(self, model: LanguageModel, method: str | None, embedder: Embedder | None = None) -> None:
        self.model, self.method = model, method
        # Calibration is outside a run's record, and counts towards its limit all the same.
        self.calibrating = Capped(model, None)
        self.embed = (embedder or Embedder()).embed
        self._steerings: dict[str, Steering] = {}
        self.tick = 0

    def answer(self, number: int, requests: Sequence[Request]) -> list[Result]:
        return answer_round(self.model, requests)

    def steering(self, targets: Mapping[str, float], began_with: Steering | None = None) -> Steering:
        key = compact_json(targets)
        if key not in self._steerings:
            # A run that goes on keeps the edits that it began with, though newer ones may have shipped.
            kept = None if began_with is None else dials.restored(began_with, self.model.info)
            self._steerings[key] = kept or self._calibrated(targets)
        return self._steerings[key]

    def _calibrated(self, targets: Mapping[str, float]) -> Steering:
        if not plain_targets(targets)[1]:
            targets = dials.inside_the_model(targets, self.model.info, self.method)
        return dials.steering_for(targets, self.calibrating, method=self.method) if targets else UNSTEERED

    def vectors(self, setup: Setup, max_calls: int | None = None) -> list[dict[str, Any]]:
        """Calibrates every setting of the dials that a run will need, and lists them for its manifest."""
        settings, self.calibrating.most = dials_needed(setup), max_calls
        dials.announce_calibration({bias for each in settings for bias in each}, self.model, self.method)
        return [
            {"dials": targets, **calls.steering_record(self.steering(targets))}
            for setting in settings
            for targets in (setting, *dials.in_each_judgement(setting))
        ]


class Recorder:
    """Stores each round as soon as it is answered, so that a stop in mid-tick wastes no paid call."""

    def __init__(
        self, source: Live | Playback, reader: RunReader, store: Store, max_calls: int | None
    ) -> None:
        self._source, self._own, self._store, self._max_calls = source, Playback(reader), store, max_calls
        self._calls = reader.query("SELECT count(*) FROM model_calls")[0][0]
        self._unfinished_tick = reader.head
        self._vectors: OrderedDict[str, np.ndarray] = OrderedDict()
        self._steerings: dict[str, Steering] = {}
        # The prompt method was once the default on a server, and a run goes on as it began.
        began_with = reader.manifest.get("vectors", ())
        if isinstance(source, Live) and began_with and all(each["instruction"] for each in began_with):
            source.method = source.method or "prompt"

    def begin_tick(self, tick: int) -> None:
        self._source.tick = self._own.tick = tick
        # A server is probed once, before the first tick that may call it.
        may_call = self._max_calls is None or self._calls < self._max_calls
        if may_call and isinstance(self._source, Live) and hasattr(self._source.model, "probe"):
            self._source.model.probe()

    def answer(self, number: int, requests: Sequence[Request]) -> list[Result]:
        tick = self._own.tick
        rows = [calls.call_row(tick, number, request) for request in requests]
        if tick == self._unfinished_tick and (recorded := self._own.recorded_round(number)):
            if not calls.first_difference(rows, recorded):
                return [calls.recorded_result(row) for row in recorded]
            with self._store.transaction():
                stale = self._store.connection.execute(
                    "DELETE FROM model_calls WHERE tick = ? AND round >= ?", [tick, number]
                )
            self._calls -= stale.rowcount
        used = self._calls + (self._source.calibrating.calls if isinstance(self._source, Live) else 0)
        used += self._store.connection.execute("SELECT count(*) FROM wording_calls").fetchone()[0]
        if self._max_calls is not None and used + len(rows) > self._max_calls:
            raise ResumableStop(
                f"The next {len(rows)} model calls would pass --max-calls {self._max_calls} "
                f"({used} are used)."
            )
        started = time.perf_counter()
        results = self._source.answer(number, requests)
        with self._store.transaction():
            self._store.append(
                ("model_calls", row) for row in calls.answered(rows, results, time.perf_counter() - started)
            )
        self._calls += len(rows)
        return results

    def embed(self, texts: Sequence[str]) -> np.ndarray:
        if missing := [text for text in dict.fromkeys(texts) if not self._load_vector(text)]:
            started = time.perf_counter()
            # Stored at half precision, and used as stored, so that a replay sees the same numbers.
            vectors = self._source.embed(missing).astype("<f2")
            with self._store.transaction():
                self._store.insert(
                    "vectors", [(text, v.tobytes()) for text, v in zip(missing, vectors, strict=True)]
                )
                self._store.add_to("embedding_seconds", time.perf_counter() - started)
            self._vectors.update(zip(missing, vectors, strict=True))
        found = np.array([self._vectors[text] for text in texts], dtype=np.float32)
        while len(self._vectors) > VECTORS_KEPT:
            self._vectors.popitem(last=False)
        return found

    def steering(self, targets: Mapping[str, float]) -> Steering:
        key = compact_json(targets)
        if key not in self._steerings:
            before = self._own.recorded_steering(targets)
            if isinstance(self._source, Live):
                capped = self._source.calibrating
                capped.most, capped.other_calls = self._max_calls, self._calls
            try:
                steering = self._source.steering(targets, before or self._began_with(targets))
            except InputError:
                # An earlier release took a wider range, and its run goes on with the edit that it had.
                main = self._own.recorded_steering(plain_targets(targets)[0])
                if before or not (main and self._own.reader.rules_since):
                    raise
                steering = self._source.steering(targets, main)
            record = calls.steering_record(steering)
            if before is not None and calls.steering_record(before) != record:
                raise InputError(
                    f"The dials {dict(targets)} now calibrate differently from when this run began, "
                    "so it cannot go on unchanged. "
                    "Use the Oddville version and hardware in its manifest."
                )
            with self._store.transaction():
                self._store.insert("steerings", [(key, compact_json(record))])
            self._steerings[key] = steering
        return self._steerings[key]

    def _began_with(self, targets: Mapping[str, float]) -> Steering | None:
        """An earlier release had one edit for every kind of judgement, and its run goes on with that."""
        reader, main = self._own.reader, plain_targets(targets)[0]
        listed = [each["dials"] for each in reader.manifest.get("vectors", ())]
        if reader.rules_since and main in listed and targets not in listed:
            return self._own.recorded_steering(main)
        return None

    def settle(self, setting: Mapping[str, float]) -> None:
        """Raises InputError now, and not in mid-run, if a target is out of reach in any kind of judgement."""
        for targets in (setting, *dials.in_each_judgement(setting)):
            self.steering(targets)

    def _load_vector(self, text: str) -> bool:
        if text not in self._vectors:
            stored = self._store.connection.execute(
                "SELECT vector FROM vectors WHERE text = ?", [text]
            ).fetchone()
            if stored is None:
                return False
            self._vectors[text] = np.frombuffer(stored[0], "<f2")
        return True
