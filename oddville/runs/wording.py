"""The pass in which a model words a guided town's talks, thoughts and diaries.

It changes `text`, `source` and `tries` in `utterances` and `thoughts`, and no rule reads those.
"""

import json
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict, dataclass, replace
from typing import Any

from oddville.agents.memory.recall import MemoryIndex
from oddville.agents.minds import GUIDED, MINDS
from oddville.agents.open.mind import OpenMind
from oddville.agents.social.act import Act
from oddville.agents.surroundings import Row
from oddville.agents.voice import directing, phrasebook, speaking
from oddville.agents.voice.directing import Cue, Speaker, Worded
from oddville.common.errors import ResumableStop
from oddville.common.seeds import derive_seed
from oddville.models.interface import Request, Result, ScoreRequest
from oddville.models.rounds import Task
from oddville.runs import calls, history
from oddville.runs.answering import Live, Playback
from oddville.runs.layout import compact_json
from oddville.runs.reader import RunReader
from oddville.runs.store import Store
from oddville.simulation.engine import Engine
from oddville.society.acts import ACTS
from oddville.society.context import Context

# Writing a token costs little more for many lines than for one.
SIDE_BY_SIDE = 32
# A viewer is waiting, so a batch is small and is stored after each line.
WHILE_WATCHED = 4
# A line that began this many ticks ago may still be on screen.
_ON_SCREEN = 4
_TALKS_KEPT = 64
_WAITING = f"source = '{phrasebook.PHRASEBOOK}' AND tries = 0"
# Each table of words, and the column that its lines are gathered by.
_KEYS = {"utterances": "conversation", "thoughts": "event"}


@dataclass(frozen=True)
class Scene:
    """A conversation, or one thought."""

    table: str
    key: str


@dataclass(frozen=True)
class _Waiting:
    """A scene that is being worded, and what it has asked."""

    task: Task[list[tuple[Row, Worded]]]
    requests: Sequence[Request]

    @property
    def is_checking(self) -> bool:
        return all(isinstance(request, ScoreRequest) for request in self.requests)


def is_due(reader: RunReader) -> bool:
    """Whether the run asked for its talk to be worded. The open mind speaks in the tick."""
    scenario = reader.scenario
    mind = scenario.mind or GUIDED
    is_open = mind in MINDS and issubclass(MINDS[mind], OpenMind)
    return bool(scenario.speech) and history.has_model(reader) and not is_open


def is_unfinished(reader: RunReader) -> bool:
    return "replay_of" not in reader.manifest and waiting(reader) > 0 and is_due(reader)


def waiting(reader: RunReader) -> int:
    return sum(reader.query(f"SELECT count(*) FROM {table} WHERE {_WAITING}")[0][0] for table in _KEYS)


class Worder:
    """Call `step` until it returns False. Every answered batch of requests is stored as it arrives."""

    def __init__(self, reader: RunReader, store: Store, live: Live, max_calls: int | None = None) -> None:
        self._reader, self._store, self._live, self._max_calls = reader, store, live, max_calls
        self._open: dict[Scene, _Waiting] = {}
        self._speakers: dict[Scene, dict[str, Speaker]] = {}
        # The ticks of the lines that have been stored, in order, for whoever shows them.
        self.worded: list[int] = []

    def step(self, playhead: int | None = None) -> bool:
        """Answers one batch of requests. With a `playhead`, it words what comes next from there."""
        # If the model fails, these start again, from the answers that were stored.
        waiting, self._open = self._open, {}
        room = SIDE_BY_SIDE - len(waiting) if playhead is None else WHILE_WATCHED * (not waiting)
        # Checks go first, so that every scene is ready to write in the same batch.
        served = [scene for scene, one in waiting.items() if one.is_checking]
        if room > 0 and not served:
            scenes = [one for one in self._next_scenes(playhead, room + len(waiting)) if one not in waiting]
            if not (scenes or waiting):
                return False
            for scene in scenes[:room]:
                task = self._word(scene, None if playhead is None else 1)
                self._advance(waiting, scene, self._reader.setup.pseudonyms.over(task), None)
        served = served or list(waiting)
        results = iter(self._answer([request for scene in served for request in waiting[scene].requests]))
        for scene in served:
            one = waiting.pop(scene)
            self._advance(waiting, scene, one.task, [next(results) for _ in one.requests])
        self._open = waiting
        return True

    def _advance(self, waiting: dict[Scene, _Waiting], scene: Scene, task: Task[Any], results: Any) -> None:
        try:
            waiting[scene] = _Waiting(task, task.send(results))
        except StopIteration as finished:
            self._keep(scene, finished.value)

    def finish(self, on_progress: Callable[[int], None]) -> None:
        reported = len(self.worded)
        while self.step():
            on_progress(len(self.worded) - reported)
            reported = len(self.worded)

    def _next_scenes(self, playhead: int | None, most: int) -> list[Scene]:
        found = " UNION ALL ".join(
            f"SELECT '{table}' AS name, {key} AS key, min(tick) AS first, max(tick) AS last, "
            f"count(*) AS size FROM {table} WHERE {_WAITING} GROUP BY {key}"
            for table, key in _KEYS.items()
        )
        if playhead is None:
            # The longest start first, so that none is left to end alone.
            clauses = f"ORDER BY size DESC, first, key LIMIT {most}"
        else:
            # Talk comes before thoughts, and what has been missed comes last.
            passed = f"last < {playhead - _ON_SCREEN}"
            clauses = f"ORDER BY {passed}, name DESC, abs(first - {playhead}), key LIMIT {most}"
        return [Scene(*row) for row in self._reader.query(f"SELECT name, key FROM ({found}) {clauses}")]

    def _word(self, scene: Scene, most: int | None) -> Task[list[tuple[Row, Worded]]]:
        rows = list(
            self._reader.select(scene.table, f"WHERE {_KEYS[scene.table]} = ? ORDER BY rowid", [scene.key])
        )
        speakers = self._speakers_of(scene, rows)
        openings = self._openings(scene, rows)
        said: list[tuple[Row, str]] = []
        done: list[tuple[Row, Worded]] = []
        since = 0
        for row in rows:
            name, text = row["resident"], row["text"]
            if row.get("turn") in openings and any(one["act"] != "greet" for one, _ in said):
                since = len(said)
            if row["source"] == phrasebook.PHRASEBOOK and row["tries"] == 0:
                if len(done) == most:
                    break
                seed = derive_seed(self._reader.scenario.seed, scene.key, len(said)) % 2**31
                cue = replace(cue_of(row), is_new_subject=since > 0 and since == len(said))
                # Whoever joins late has not heard the beginning, and an old subject pulls a model back to it.
                earlier = [(one["resident"], words) for one, words in said[since:] if name in one["company"]]
                worded = yield from directing.say(speakers[name], earlier, cue, seed)
                done.append((row, worded))
                text = worded.text or text
            said.append((row, text))
        return done

    def _speakers_of(self, scene: Scene, rows: list[Row]) -> dict[str, Speaker]:
        """Each is briefed as they stood when the scene began, with what had been said by their first turn."""
        reader, speakers = self._reader, self._speakers.pop(scene, {})
        if any(row["resident"] not in speakers for row in rows):
            plain = self._plain_lines(scene, rows)
            with self._town_at(rows[0]["tick"]) as ctx:
                for number, row in enumerate(rows):
                    if (name := row["resident"]) not in speakers:
                        company = [one for one in row.get("company") or () if one != name]
                        me, cues = ctx.view(ctx.residents[name]), plain[: number + 1][-2:]
                        # The talk itself holds the claim, so a memory of hearing it would add only tokens.
                        claim = (row.get("content") or {}).get("claim", "")
                        speakers[name] = speaking.in_company(me, cues, company, reader.setup.names, claim)
        self._speakers[scene] = speakers
        if len(self._speakers) > _TALKS_KEPT:
            del self._speakers[next(iter(self._speakers))]
        return speakers

    def _openings(self, scene: Scene, rows: list[Row]) -> set[int]:
        """The turns that raise a matter: those that were chosen for some other reason than to reply."""
        clauses = "WHERE tick BETWEEN ? AND ? AND conversation = ?"
        turns = self._reader.select("turns", clauses, [rows[0]["tick"], rows[-1]["tick"], scene.key])
        return {
            turn["turn"]
            for turn in turns
            for option in turn["candidates"] or ()
            if option["label"] == turn["chosen"] and "reply" not in option["parts"] and turn["act"] != "greet"
        }

    def _plain_lines(self, scene: Scene, rows: list[Row]) -> list[str]:
        """As they were logged, however many have been worded since."""
        if scene.table == "thoughts":
            return [row["text"] for row in rows]
        sql = "SELECT turn, text FROM turns WHERE tick >= ? AND conversation = ?"
        logged: dict[int, str] = dict(self._reader.query(sql, [rows[0]["tick"], scene.key]))
        return [str(logged.get(row["turn"], row["text"])) for row in rows]

    @contextmanager
    def _town_at(self, tick: int) -> Iterator[Context]:
        reader, live = self._reader, self._live
        state = history.state_at(reader, tick if tick >= reader.rules_since else reader.keyframe_before(tick))
        recorded, index = Playback(reader), MemoryIndex(live.embed)
        try:
            yield Engine(
                reader.setup,
                state,
                index,
                lambda dials: live.steering(dials, recorded.recorded_steering(dials)),
            ).ctx
        finally:
            index.close()

    def _answer(self, requests: Sequence[Request]) -> list[Result]:
        rows = [calls.call_row(0, 0, request) for request in requests]
        keys = compact_json([row["key"] for row in rows])
        stored = "SELECT key, result FROM wording_calls WHERE key IN (SELECT value FROM json_each(?))"
        known = {key: json.loads(result) for key, result in self._reader.query(stored, [keys])}
        if new := [(row, one) for row, one in zip(rows, requests, strict=True) if row["key"] not in known]:
            self._check_budget(len(new))
            started = time.perf_counter()
            results = self._live.answer(0, [request for _, request in new])
            seconds = (time.perf_counter() - started) / len(new)
            answered = [(row, asdict(result)) for (row, _), result in zip(new, results, strict=True)]
            known |= {row["key"]: result for row, result in answered}
            with self._store.transaction():
                self._store.insert(
                    "wording_calls",
                    [
                        (
                            row["key"],
                            row["purpose"],
                            compact_json(row["request"]),
                            compact_json(result),
                            seconds,
                        )
                        for row, result in answered
                    ],
                )
        return [calls.recorded_result({**row, "result": known[row["key"]]}) for row in rows]

    def _check_budget(self, wanted: int) -> None:
        if self._max_calls is None:
            return
        counts = "SELECT (SELECT count(*) FROM model_calls) + (SELECT count(*) FROM wording_calls)"
        if (used := self._reader.query(counts)[0][0]) + wanted > self._max_calls:
            raise ResumableStop(
                f"The next {wanted} model calls would pass --max-calls {self._max_calls} ({used} are used)."
            )

    def _keep(self, scene: Scene, lines: list[tuple[Row, Worded]]) -> None:
        with self._store.transaction():
            for row, worded in lines:
                source = phrasebook.MODEL if worded.text else phrasebook.PHRASEBOOK
                self._store.connection.execute(
                    f"UPDATE {scene.table} SET text = ?, source = ?, tries = ? "
                    f"WHERE tick = ? AND {_KEYS[scene.table]} = ?",
                    [worded.text or row["text"], source, worded.tries, row["tick"], scene.key],
                )
        self.worded += [row["tick"] for row, _ in lines]


def cue_of(row: Row) -> Cue:
    facts = row.get("content") or {}
    act = ACTS.get(row["act"], Act)
    entry = phrasebook.entry(row["act"], facts, phrasebook.Entry(act.phrases, act.direction, act.exact))
    return speaking.cue_for(entry, facts, row["text"], row["resident"], row.get("listener", ""))


def copy_words(source: RunReader, store: Store) -> None:
    """A replay asks no model, so it takes the words that the recorded run was given."""
    with store.transaction():
        for table, key in _KEYS.items():
            store.connection.executemany(
                f"UPDATE {table} SET text = ?, source = ?, tries = ? WHERE tick = ? AND {key} = ?",
                source.query(f"SELECT text, source, tries, tick, {key} FROM {table} WHERE tries > 0"),
            )
        store.insert("wording_calls", source.query("SELECT * FROM wording_calls"))
