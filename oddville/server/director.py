"""The jobs that start, fork and question runs. Each runs on the runner's thread, where the model lives."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from oddville.common.errors import InputError
from oddville.common.numbers import pick
from oddville.common.seeds import keyed_uniform
from oddville.models.embeddings import Embedder
from oddville.models.interface import DEFAULT_MODEL, NO_MODEL, LanguageModel
from oddville.runs import forking, interview
from oddville.runs.history import state_at
from oddville.runs.reader import RunReader
from oddville.runs.running import model_named
from oddville.runs.session import Session
from oddville.server.folders import unused_folder
from oddville.server.runner import Runner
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

    @property
    def is_baseline(self) -> bool:
        return (self.name or "").strip().lower() == NO_MODEL

    def load(self) -> LanguageModel | None:
        return model_named(self.name, self.device, self.base_url)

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
        self._embedder = embedder or Embedder()
        self._model: LanguageModel | None = None

    def model(self) -> LanguageModel | None:
        """Loaded on first use, so that watching a recording loads none."""
        if self._model is None and not self.choice.is_baseline:
            name = self.choice.name or DEFAULT_MODEL
            self._model = self._announced(
                f"Loading {name}. The first time, it is downloaded.", self.choice.load
            )
        return self._model

    def begin(self, setup: Setup, folder: Path | None = None, replay: RunReader | None = None) -> None:
        model = None if replay else self.model()
        folder = folder or unused_folder(self.runs, "town")

        def create() -> Session:
            return Session.create(
                setup, folder, model, max_calls=self.choice.max_calls, replay=replay, embedder=self._embedder
            )

        self._show_live(self._announced("Setting up the town and its dials…", create))

    def open(self, reader: RunReader) -> None:
        self.runner.show(reader)
        if reader.folder not in self.folders:
            self.folders.append(reader.folder)

    def fork(self, parent: RunReader, tick: int) -> None:
        """Branches just before `tick`. A fork from a run's last hour gets a further day."""
        model, folder = self.model(), unused_folder(self.runs, "fork")
        longer = Scenario(hours=(tick + DAY) / HOUR) if parent.scenario.ticks - tick < HOUR else None

        def branch() -> Session:
            forking.fork(parent, tick, folder, longer, model)
            return Session.resume(folder, model, max_calls=self.choice.max_calls, embedder=self._embedder)

        self._show_live(self._announced("Forking the run…", branch))

    def interview(
        self, reader: RunReader, name: str, question: str, options: Sequence[str], tick: int
    ) -> dict[str, Any]:
        model = self._needed_model("An interview")
        rows = interview.interview(
            reader, model, question, options, at=tick, residents=[name], embedder=self._embedder
        )
        return rows[0]

    def unsteered(self, reader: RunReader, row: dict[str, Any]) -> dict[str, Any]:
        """The chances with no dial, and for a decision what the same random draw would then have picked."""
        candidates = interview.unsteered_candidates(row, self._needed_model("Asking again"))
        chances = [candidate["probability"] for candidate in candidates]
        if row["table"] != "decisions":
            return {"probabilities": chances, "chosen": None}
        seed = state_at(reader, row["tick"] + 1).commons.seed
        draw = keyed_uniform(seed, row["resident"], row["tick"], "choose")
        return {"probabilities": chances, "chosen": candidates[pick(chances, draw)]["label"]}

    def _needed_model(self, purpose: str) -> LanguageModel:
        if (model := self.model()) is None:
            raise InputError(f"{purpose} needs a language model, and this run is the no-model baseline.")
        return model

    def _show_live(self, session: Session) -> None:
        self.runner.show(session.reader, session)
        self.folders.append(session.folder)

    def _announced(self, message: str, work: Callable[[], Any]) -> Any:
        self.runner.loading = message
        try:
            return work()
        finally:
            if self.runner.showing:
                self.runner.loading = ""
