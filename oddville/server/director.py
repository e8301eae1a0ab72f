"""The jobs that start, resume, fork and question runs. Each runs on the runner's thread, with the model."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from oddville.common.errors import InputError
from oddville.common.numbers import pick
from oddville.common.seeds import keyed_uniform
from oddville.models.embeddings import Embedder
from oddville.models.interface import DEFAULT_MODEL, NO_MODEL, LanguageModel
from oddville.models.names import full_name
from oddville.models.remote.address import is_remote
from oddville.runs import forking, interview
from oddville.runs.history import state_at
from oddville.runs.reader import RunReader
from oddville.runs.running import model_named, name_to_resume
from oddville.runs.session import Session
from oddville.server.folders import name_of, note, notes, removed_on_failure, unused_folder
from oddville.server.guards import Refusal
from oddville.server.runner import Runner
from oddville.simulation.new_town import writing
from oddville.simulation.scenario import Scenario
from oddville.simulation.setup import Setup
from oddville.world.clock import DAY, HOUR


@dataclass(frozen=True)
class ModelChoice:
    """The model that the server was started with. A browser never chooses one."""

    name: str | None = None
    device: str | None = None
    base_url: str | None = None
    max_calls: int | None = None
    # A saved run gets the weights that it began with, where they can be had.
    revision: str | None = None

    @property
    def is_baseline(self) -> bool:
        return (self.name or "").strip().lower() == NO_MODEL

    def load(self) -> LanguageModel | None:
        return model_named(self.name, self.device, self.base_url, self.revision)

    def for_run(self, reader: RunReader, name: str) -> "ModelChoice":
        """A saved run may need another model. A paid one is only ever chosen at the command line."""
        if is_remote(name):
            raise InputError(
                f"This run needs {name}, which the server was not started with. "
                f"Start it with: oddville serve --open {reader.folder}"
            )
        return replace(
            self, name=name, base_url=None, revision=reader.manifest["model"].get("revision") or None
        )

    def flags(self) -> list[str]:
        given = {
            "model": self.name,
            "device": self.device,
            "base-url": self.base_url,
            "max-calls": self.max_calls,
        }
        return [f"--{flag}={value}" for flag, value in given.items() if value is not None]


class Director:
    def __init__(
        self, runner: Runner, choice: ModelChoice, runs: Path, embedder: Embedder | None = None
    ) -> None:
        self.runner, self.choice, self.runs = runner, choice, runs
        # Every run shown since the server started, so that a visitor can go back to one.
        self.folders: list[Path] = []
        self.embedder = embedder or Embedder()
        # Identifies the command that started the server, so that repeating it finds the town it left.
        self.command: str | None = None
        self._loaded: dict[ModelChoice, LanguageModel | None] = {}

    def model(self, choice: ModelChoice | None = None) -> LanguageModel | None:
        """Loaded on first use, so that watching a recording loads none. Only the latest is kept."""
        choice = choice or self.choice
        if choice.is_baseline:
            return None
        if choice not in self._loaded:
            self._loaded.clear()
            message = f"Loading {choice.name or DEFAULT_MODEL}. The first time, it is downloaded."
            self._loaded[choice] = self._announced(message, choice.load)
        return self._loaded[choice]

    def model_for(self, reader: RunReader, name: str | None = None) -> LanguageModel | None:
        """The model that a run was made with."""
        name, own = name or reader.manifest["model"]["name"], self._loaded.get(self.choice)
        if full_name(name) in (full_name(self.choice.name or DEFAULT_MODEL), own and own.info.name):
            return self.model()
        return self.model(self.choice.for_run(reader, name))

    def needed_model(self, reader: RunReader, purpose: str) -> LanguageModel:
        if (model := self.model_for(reader)) is None:
            raise InputError(f"{purpose} needs a language model, and this run is the no-model baseline.")
        return model

    def begin(
        self, setup: Setup, folder: Path | None = None, replay: RunReader | None = None, name: str = ""
    ) -> None:
        model = None if replay else self.model()
        folder = folder or unused_folder(self.runs, "town")

        def create() -> Session:
            return Session.create(
                setup, folder, model, max_calls=self.choice.max_calls, replay=replay, embedder=self.embedder
            )

        with removed_on_failure(folder):
            session = self._announced("Setting up the town and its dials…", create)
        self._show_live(session, name)

    def open(self, reader: RunReader) -> None:
        if not self._is_live(reader):
            self.runner.show(reader)
            self._remember(reader.folder)

    def resume(self, reader: RunReader) -> None:
        """The run goes on living in its own folder."""
        if not self._is_live(reader):
            self._show_live(self._reopened(reader))

    def catch_up(self, reader: RunReader, until: int) -> None:
        if self._is_live(reader):
            raise Refusal(409, "That run is live on screen. Play it to go on.")
        if reader.head < until:
            self.runner.catch_up(self._reopened(reader), until)

    def fork(
        self,
        parent: RunReader,
        tick: int,
        keep_inputs: bool = True,
        name: str = "",
        leave_out: Sequence[int] = (),
    ) -> None:
        """Branches just before `tick`. A fork from a run's last hour gets a further day."""
        model, folder = self.model_for(parent), unused_folder(self.runs, "fork")
        longer = Scenario(hours=(tick + DAY) / HOUR) if parent.scenario.ticks - tick < HOUR else None

        def branch() -> Session:
            forking.fork(parent, tick, folder, longer, model, keep_inputs=keep_inputs, leave_out=leave_out)
            return Session.resume(folder, model, max_calls=self.choice.max_calls, embedder=self.embedder)

        with removed_on_failure(folder):
            session = self._announced("Forking the run…", branch)
        self._show_live(session, name)

    def write_town(self, text: str, residents: int) -> writing.NewTown:
        if (model := self.model()) is None:
            raise InputError("A town is written by a model, and this server was started with none.")

        def on_step(step: str) -> None:
            self.runner.loading = f"{step}…"

        return self._announced(
            "Writing a town…", lambda: writing.write_town(text, model, residents, 0, on_step)
        )

    def interview(
        self, reader: RunReader, name: str, question: str, options: Sequence[str], tick: int
    ) -> dict[str, Any]:
        model = self.needed_model(reader, "An interview")
        rows = interview.interview(
            reader, model, question, options, at=tick, residents=[name], embedder=self.embedder
        )
        return rows[0]

    def unsteered(self, reader: RunReader, row: dict[str, Any]) -> dict[str, Any]:
        """The chances with no dial, and for a decision what the same random draw would then have picked."""
        candidates = interview.unsteered_candidates(row, self.needed_model(reader, "Asking again"))
        chances = [candidate["probability"] for candidate in candidates]
        if row["table"] != "decisions":
            return {"probabilities": chances, "chosen": None}
        seed = state_at(reader, row["tick"] + 1).commons.seed
        draw = keyed_uniform(seed, row["resident"], row["tick"], "choose")
        return {"probabilities": chances, "chosen": candidates[pick(chances, draw)]["label"]}

    def _is_live(self, reader: RunReader) -> bool:
        showing = self.runner.showing
        return bool(
            showing and showing.session and showing.reader.folder.resolve() == reader.folder.resolve()
        )

    def _reopened(self, reader: RunReader) -> Session:
        self.runner.end_catching_up()
        if reader.head >= reader.scenario.ticks:
            raise Refusal(409, f"{name_of(reader.folder)} has reached its end. Fork it to go on.")
        reader.setup.require_plugins()
        model = self.model_for(reader, name_to_resume(reader))
        return self._announced(
            "Waking the town…",
            lambda: Session.resume(
                reader.folder, model, max_calls=self.choice.max_calls, embedder=self.embedder
            ),
        )

    def _show_live(self, session: Session, name: str = "") -> None:
        known = notes(session.folder)
        self.command = self.command or known.get("command")
        try:
            note(session.folder, name=name or known.get("name"), command=self.command, live_at=time.time())
        finally:
            self.runner.show(session.reader, session)
            self._remember(session.folder)

    def _remember(self, folder: Path) -> None:
        if folder not in self.folders:
            self.folders.append(folder)

    def _announced(self, message: str, work: Callable[[], Any]) -> Any:
        self.runner.loading = message
        try:
            return work()
        finally:
            if self.runner.showing and not self.runner.showing.preview:
                self.runner.loading = ""
