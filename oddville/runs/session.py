"""A run in progress: the engine, its source of answers and its store."""

import logging
import time
from collections import deque
from collections.abc import Callable, Mapping
from contextlib import ExitStack, suppress
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any, Self

from oddville import __version__, prompts
from oddville.agents.memory.recall import MemoryIndex
from oddville.agents.minds import GUIDED, default_mind
from oddville.common.errors import InputError, OddvilleError
from oddville.common.files.atomic import write_json
from oddville.common.logs import log_to_file
from oddville.models.embeddings import Embedder
from oddville.models.interface import NO_MODEL, LanguageModel, ModelInfo
from oddville.runs import history, layout, provenance, store, wording
from oddville.runs.answering import Live, Playback, Recorder
from oddville.runs.dial_settings import dials_after, dials_needed
from oddville.runs.reader import RunReader
from oddville.runs.same_model import digest_of, require_same_model
from oddville.runs.summary import summarise
from oddville.simulation.engine import Engine
from oddville.simulation.events.base import Event
from oddville.simulation.scenario import parse_event
from oddville.simulation.setup import Setup
from oddville.simulation.state import freeze
from oddville.world.clock import DAY, HOUR

logger = logging.getLogger(__name__)
# A town's state grows for a week or so, and hourly keyframes of it would be most of a long run's store.
HOURLY_FOR, SPARSE = 2 * DAY, 8 * HOUR


class Session:
    """Use it as a context manager, or call `close`. Only `submit` may be called from another thread."""

    @classmethod
    def create(
        cls,
        setup: Setup,
        folder: Path,
        model: LanguageModel | None,
        *,
        max_calls: int | None = None,
        replay: RunReader | None = None,
        embedder: Embedder | None = None,
    ) -> Self:
        """Starts a run. With no model and no run to replay, it is the no-model baseline."""
        store.require_new(folder)
        if replay:
            _require_same_rules(replay)
        setup = _with_mind(setup, model, replay)
        live = Live(model, setup.scenario.method, embedder) if model else None
        if dials_needed(setup) and not (history.has_model(replay) if replay else live):
            logger.warning("Dials steer a model, so they do nothing with --model none.")
        manifest = {
            "version": __version__,
            "scenario": setup.scenario.model_dump(mode="json"),
            "seed": setup.scenario.seed,
            "model": asdict(model.info if model else ModelInfo(NO_MODEL)),
            "weights": digest_of(model.info) if model else "",
            "influences": provenance.influences(model.info.name if model else NO_MODEL),
            "prompts": prompts.digests(),
            "vectors": live.vectors(setup, max_calls) if live else [],
        }
        if replay:
            replay.verify()
            manifest |= {key: replay.manifest[key] for key in ("model", "weights", "vectors")}
            manifest["replay_of"] = str(replay.folder.resolve())
        store.create(folder, setup, manifest)
        return cls(RunReader(folder), live, max_calls)

    @classmethod
    def resume(
        cls,
        folder: Path,
        model: LanguageModel | None,
        *,
        max_calls: int | None = None,
        embedder: Embedder | None = None,
    ) -> Self:
        """Continues a run on the model that it began with."""
        reader = RunReader(folder)
        reader.setup.require_plugins()
        if "replay_of" in reader.manifest:
            _require_same_rules(RunReader(reader.manifest["replay_of"]))
            return cls(reader, None, max_calls)
        require_same_model(reader, model)
        provenance.warn_of_changes(reader.manifest)
        return cls(reader, Live(model, reader.scenario.method, embedder) if model else None, max_calls)

    def __init__(self, reader: RunReader, live: Live | None, max_calls: int | None) -> None:
        self.reader, self.folder, self.setup = reader, reader.folder, reader.setup
        self._live = live
        self._replay = RunReader(reader.manifest["replay_of"]) if "replay_of" in reader.manifest else None
        self._inputs: deque[Event] = deque()
        # After a stop in mid-tick, the engine's state is ahead of the store and cannot be trusted.
        self._in_mid_tick = False
        # Before the store is opened for writing, so that damage leaves it untouched.
        history.keyframe_state(reader, reader.head)
        with ExitStack() as opening:
            self._store = store.Store(reader)
            opening.callback(self._store.close)
            # A fork begins with the inputs that its parent took later.
            self._inherited = {
                tick for (tick,) in reader.query("SELECT tick FROM inputs WHERE tick >= ?", [reader.head])
            }
            opening.enter_context(log_to_file(self.folder / layout.LOG))
            state = history.state_at(reader, reader.head)
            source = Playback(self._replay) if self._replay and history.has_model(reader) else live
            self._recorder = Recorder(source, reader, self._store, max_calls) if source else None
            if self._recorder:
                index = MemoryIndex(self._recorder.embed)
                opening.callback(index.close)
                self.engine = Engine(self.setup, state, index, self._recorder.steering)
            else:
                self.engine = Engine(self.setup, state)
            self.worder = (
                wording.Worder(reader, self._store, live, max_calls)
                if live and wording.is_due(reader)
                else None
            )
            self._resources: ExitStack | None = opening.pop_all()
        logger.info(
            "Opened at tick %d of %d, model %s", self.tick, self.ticks, reader.manifest["model"]["name"]
        )

    @property
    def tick(self) -> int:
        """The next tick to run."""
        return self.engine.state.tick

    @property
    def ticks(self) -> int:
        return self.setup.scenario.ticks

    @property
    def done(self) -> bool:
        return self.tick >= self.ticks

    def submit(self, event: Event | Mapping[str, Any]) -> Event:
        """Queues an input for the next tick. A bad one raises InputError."""
        if self._replay:
            raise InputError("A replay takes no inputs. Fork it to change what happens.")
        parsed = parse_event(event)
        if parsed.at is not None or parsed.day is not None or parsed.repeat != 1:
            raise InputError("An input applies at once, so it takes no at, day or repeat.")
        if not self.setup.resolve(parsed, "input"):
            raise InputError("That input is only for groups that have no members.")
        waiting = [claim for one in list(self._inputs) for claim in one.claims_made()]
        parsed.check(self.setup.known([*list(self.engine.state.commons.claims), *waiting]))
        self._inputs.append(parsed)
        return parsed

    def step(self) -> list[tuple[Event, str]]:
        """Runs and stores one tick. Returns the inputs that were beyond a dial's reach, and why."""
        if self._in_mid_tick:
            raise OddvilleError("This run stopped in mid-tick. Close it and resume it.")
        started, tick = time.perf_counter(), self.tick
        inputs, refused = self._take_inputs()
        self._in_mid_tick = True
        if self._recorder:
            self._recorder.begin_tick(tick)
        inherited = history.inputs_at(self.reader, tick) if tick in self._inherited else []
        rows = history.run_tick(
            self.engine, [*inherited, *inputs], self._recorder.answer if self._recorder else lambda *_: []
        )
        with self._store.transaction():
            self._store.append(rows)
            self._store.insert("inputs", [(tick, event.model_dump_json()) for event in inputs])
            if self.tick % (HOUR if self.tick <= HOURLY_FOR else SPARSE) == 0:
                self._store.insert("keyframes", [(self.tick, freeze(self.engine.snapshot()))])
            self._store.add_to("head", 1)
            self._store.add_to("wall_seconds", time.perf_counter() - started)
        self._in_mid_tick = False
        logger.debug("Tick %d: %d rows, %d inputs", tick, len(rows), len(inputs))
        return refused

    def finish_wording(self, on_progress: Callable[[int], None] = lambda lines: None) -> None:
        """Words every line that still waits, if the run asked for that."""
        if self._replay:
            wording.copy_words(self._replay, self._store)
        elif self.worder:
            self.worder.finish(on_progress)

    def close(self) -> None:
        if self._resources is None:
            return
        resources, self._resources = self._resources, None
        # On a full disk these fail too; the store is whole without them.
        with resources, suppress(OddvilleError, OSError):
            head = self.reader.head
            # With a keyframe at the head, resuming does not depend on this version's rules.
            state = history.state_at(self.reader, head) if self._in_mid_tick else self.engine.snapshot()
            with self._store.transaction():
                self._store.insert("keyframes", [(head, freeze(state))])
            write_json(self.folder / layout.SUMMARY, summarise(self.reader))
            logger.info("Closed at tick %d of %d", head, self.ticks)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _take_inputs(self) -> tuple[list[Event], list[tuple[Event, str]]]:
        if self._replay:
            return history.inputs_at(self._replay, self.tick), []
        taken: list[Event] = []
        refused = []
        while self._inputs:
            event = self._inputs.popleft()
            try:
                # Through the recorder, so that a resumed run keeps the edits that it began with.
                if self._recorder:
                    biases = {name: resident.biases for name, resident in self.engine.state.residents.items()}
                    for dials in dials_after(biases, [*taken, event]):
                        self._recorder.settle(dials)
                taken.append(event)
            except InputError as error:
                refused.append((event, str(error)))
        return taken, refused


def _with_mind(setup: Setup, model: LanguageModel | None, replay: RunReader | None) -> Setup:
    """The choice is stored with the run, which then keeps it. A stored run that names no mind is guided."""
    mind = setup.scenario.mind or (replay.scenario.mind if replay else model and default_mind(model.info))
    if mind in (setup.scenario.mind, GUIDED):
        return setup
    return replace(setup, scenario=setup.scenario.model_copy(update={"mind": mind}))


def _require_same_rules(recorded: RunReader) -> None:
    if recorded.rules_since > 0:
        raise InputError(
            f"Oddville {recorded.manifest.get('version', '')} made the run in {recorded.folder}, under other "
            f"rules than this one's ({__version__}). Replay it with the release that made it. "
            "Here it opens, exports, resumes and forks."
        )
