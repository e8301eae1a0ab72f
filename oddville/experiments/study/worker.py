"""Runs one arm and seed at a time, with the model loaded once."""

import io
import os
import pickle
import tempfile
import zipfile
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from oddville import __version__, prompts
from oddville.agents.minds import MINDS, default_mind
from oddville.common import plugin_files
from oddville.common.errors import InputError, OddvilleError, ResumableStop
from oddville.common.registry import Registry
from oddville.experiments.kit.trials import stop_cause
from oddville.experiments.study.defaults import thinks_in_words
from oddville.experiments.study.outcomes import measure
from oddville.models.interface import DEFAULT_MODEL, NO_MODEL, LanguageModel
from oddville.models.remote.address import is_remote
from oddville.runs.audit import NoCuesLogged, audit_run
from oddville.runs.dial_settings import dials_needed
from oddville.runs.layout import RULES
from oddville.runs.reader import RunReader
from oddville.runs.running import model_named, run_or_resume
from oddville.simulation.games.game import GAMES
from oddville.simulation.plugins import EVENTS
from oddville.simulation.setup import Setup, reusing_maps
from oddville.society.acts import ACTS

# How many of a run's judgements are asked again, of each kind and for each target.
AUDITED = 8
_SENT: tuple[Registry[Any], ...] = (MINDS, EVENTS, GAMES, ACTS)


def is_local(model: str | None) -> bool:
    return (model or "").lower() != NO_MODEL and not is_remote(model or "")


def _build() -> tuple[str, dict[str, str]]:
    return __version__, prompts.digests()


@dataclass(frozen=True)
class WorkerSettings:
    device: str | None = None
    base_url: str | None = None
    threads: int | None = None
    # For each run.
    max_calls: int | None = None
    # Makes a model from its name, for callers that bring their own.
    loader: Callable[[str], LanguageModel | None] | None = None
    # A model object, which serves the runs that name it.
    own_model: LanguageModel | None = None
    build: tuple[str, dict[str, str]] = field(default_factory=_build)


@dataclass(frozen=True)
class Job:
    arm: str
    seed: int
    # Setup.to_json(), which needs none of the user's files.
    setup: dict[str, Any]
    # The unfinished run, zipped, for a worker on another disk to go on with.
    archive: bytes | None = None
    # The study leaves `speech` to the mind, which is known only once the model is loaded.
    speech_by_mind: bool = False


@dataclass(frozen=True)
class Finished:
    arm: str
    seed: int
    # The outcomes, their curves, games' rounds, the trace and the dials' audit.
    measured: dict[str, Any] | None = None
    error: str | None = None
    # 2 for bad input, 3 for a stop that waiting or a larger budget cures, 1 otherwise.
    exit_code: int = 1
    hardware: dict[str, Any] | None = None
    archive: bytes | None = None


@dataclass(frozen=True)
class Plugins:
    """The user's minds, events and games, in a form that reaches a worker with another disk."""

    files: list[plugin_files.PluginFile]
    # Those that a script or a package added, pickled.
    others: bytes

    @staticmethod
    def of_this_process(dumps: Callable[[Any], bytes]) -> "Plugins":
        others = [
            {name: one for name, one in registry.added().items() if one.__module__ not in plugin_files.LOADED}
            for registry in _SENT
        ]
        return Plugins(list(plugin_files.LOADED.values()), dumps(others))

    def load(self) -> None:
        for file in self.files:
            plugin_files.load(file)
        for registry, added in zip(_SENT, pickle.loads(self.others), strict=True):
            for name, one in added.items():
                registry.add(name, one)


def _audit(reader: RunReader, model: LanguageModel | None) -> dict[str, Any]:
    """The balanced index that each dial had in a few of the run's own judgements."""
    if model is None or not dials_needed(reader.setup):
        return {}
    try:
        return audit_run(reader, lambda _: model, AUDITED)
    except NoCuesLogged:
        return {}


def _rules(reader: RunReader) -> int | None:
    """None for a run that an earlier release began."""
    return None if reader.rules_since else RULES


class Worker:
    def __init__(self, settings: WorkerSettings) -> None:
        self.settings = settings
        self._models: dict[str, LanguageModel | None] = {}
        self._maps: list[Any] = []

    def run_in(self, job: Job, folder: Path) -> Finished:
        """A model that cannot be loaded raises, as it would spoil every run. Other failures are returned."""
        model = self._model(job.setup["scenario"]["model"] or DEFAULT_MODEL)
        try:
            with reusing_maps(self._maps):
                setup = Setup.from_json(job.setup)
                if job.speech_by_mind and model:
                    setup.scenario.speech = thinks_in_words(setup.scenario.mind or default_mind(model.info))
                run_or_resume(setup, folder, model, max_calls=self.settings.max_calls)
                reader = RunReader(folder)
                measured = measure(reader) | {"audit": _audit(reader, model), "rules": _rules(reader)}
            return Finished(job.arm, job.seed, measured, hardware=reader.manifest["model"])
        except ResumableStop as stop:
            return Finished(job.arm, job.seed, error=stop_cause(stop), exit_code=stop.exit_code)
        except OddvilleError as error:
            return Finished(job.arm, job.seed, error=str(error), exit_code=error.exit_code)
        except Exception as error:
            return Finished(job.arm, job.seed, error=f"{type(error).__name__}: {error}")

    def _model(self, name: str) -> LanguageModel | None:
        settings = self.settings
        if settings.own_model and name == settings.own_model.info.name:
            return settings.own_model
        if name not in self._models:
            self._models.clear()
            if settings.loader and name != NO_MODEL:
                self._models[name] = settings.loader(name)
            else:
                if settings.threads and is_local(name):
                    import torch

                    torch.set_num_threads(settings.threads)
                self._models[name] = model_named(
                    name, settings.device, None if is_local(name) else settings.base_url
                )
        return self._models[name]


class RemoteWorker(Worker):
    """Works in a temporary folder, and sends the run back."""

    def __init__(self, settings: WorkerSettings, environment: Mapping[str, str], plugins: Plugins) -> None:
        # Workers may share cores, and threads that spin while they wait would starve the others.
        os.environ.setdefault("OMP_WAIT_POLICY", "PASSIVE")
        os.environ.update(environment)
        super().__init__(settings)
        self._plugins: Plugins | None = plugins

    def run(self, job: Job) -> Finished:
        if _build() != self.settings.build:
            raise InputError(
                f"A Ray node has other prompts or another Oddville ({__version__}) than this machine "
                f"({self.settings.build[0]}). Install the same on every node."
            )
        if self._plugins:
            self._plugins.load()
            self._plugins = None
        with tempfile.TemporaryDirectory() as scratch:
            folder = Path(scratch) / "run"
            if job.archive:
                unpack(job.archive, folder)
            return replace(self.run_in(job, folder), archive=pack(folder))


def pack(folder: Path) -> bytes | None:
    if not folder.is_dir():
        return None
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        for path in sorted(folder.iterdir()):
            archive.write(path, path.name)
    return buffer.getvalue()


def unpack(data: bytes, folder: Path) -> None:
    """Replaces `folder`, but only once the new one is whole."""
    folder.parent.mkdir(parents=True, exist_ok=True)
    with (
        tempfile.TemporaryDirectory(dir=folder.parent, prefix=".") as scratch,
        zipfile.ZipFile(io.BytesIO(data)) as archive,
    ):
        archive.extractall(Path(scratch) / "new")
        if folder.exists():
            folder.rename(Path(scratch) / "old")
        (Path(scratch) / "new").rename(folder)
