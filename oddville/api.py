"""The Python API. Everything here is promised to later releases; import it from `oddville`."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar
from warnings import warn

import pandas as pd

from oddville.agents.changes import Diary, Insight, Intent, Recollection
from oddville.agents.guided.mind import GuidedMind, GuidedState
from oddville.agents.mind import Action, Answer, Mind, Percept, Question, Talk, Utterance, View
from oddville.agents.minds import MINDS
from oddville.agents.open.mind import OpenMind
from oddville.agents.social.act import Act
from oddville.agents.social.talk import Proposal
from oddville.common.errors import InputError
from oddville.common.words import suggest
from oddville.experiments.catalogue import EXPERIMENTS
from oddville.experiments.study.outcomes import OUTCOMES
from oddville.models.interface import (
    GenerateRequest,
    LanguageModel,
    Message,
    ModelInfo,
    Reply,
    ScoreRequest,
    Scores,
)
from oddville.models.own import OwnModel
from oddville.personas import roster
from oddville.runs import export, forking, interview, running
from oddville.runs.reader import RunReader
from oddville.runs.session import Session
from oddville.runs.stepping import SteppedRun
from oddville.runs.store import require_new
from oddville.runs.summary import summarise
from oddville.runs.tables import TABLES
from oddville.simulation import scenario as scenarios
from oddville.simulation.events.base import Event
from oddville.simulation.events.stage import Stage
from oddville.simulation.games.game import Game, Seat, game
from oddville.simulation.plugins import EVENTS, kind_of
from oddville.simulation.scenario import Scenario
from oddville.simulation.setup import Setup, prepare
from oddville.society.acts import ACTS
from oddville.society.acts.said import Said

if TYPE_CHECKING:
    from oddville.experiments.study.file import Design

# What a plug-in or a model builds on.
__all__ = [
    "Act",
    "Action",
    "Answer",
    "Diary",
    "Event",
    "Game",
    "GenerateRequest",
    "GuidedMind",
    "GuidedState",
    "Insight",
    "Intent",
    "Message",
    "Mind",
    "ModelInfo",
    "OpenMind",
    "Percept",
    "Proposal",
    "Question",
    "Recollection",
    "Reply",
    "Said",
    "ScoreRequest",
    "Scores",
    "Seat",
    "Stage",
    "Talk",
    "Utterance",
    "View",
    "game",
]

act, mind, outcome, experiment = ACTS.register, MINDS.register, OUTCOMES.register, EXPERIMENTS.register

ScenarioSource = Scenario | Mapping[str, Any] | str | Path | None
Checked = TypeVar("Checked", Setup, "Design")
_DTYPES = {"int": "Int64", "real": "float64", "bool": "boolean", "text": "str", "json": "object"}

# A notebook asks for the same model again and again, and loading takes seconds.
_model_named = lru_cache(maxsize=1)(running.model_named)


def event(kind: type[Event]) -> type[Event]:
    """A decorator that adds a kind of event, under the name in its field `kind`."""
    return EVENTS.add(kind_of(kind), kind)


def load_scenario(source: ScenarioSource = None, **changes: Any) -> Scenario:
    """A scenario from a file, a bundled name or a dict, with any scenario keys in `changes` on top."""
    if isinstance(source, Mapping):
        source = scenarios.with_changes(Scenario(), source, "scenario")
    base = source if isinstance(source, Scenario) else scenarios.load_scenario(source)
    return scenarios.with_changes(base, changes, "arguments")


def run(
    scenario: ScenarioSource = None,
    *,
    out: str | Path,
    device: str | None = None,
    base_url: str | None = None,
    max_calls: int | None = None,
    **changes: Any,
) -> "Run":
    """Runs a town into the new folder `out`. `changes` are scenario keys, such as `model` or `seed`."""
    return Town(scenario, out=out, device=device, base_url=base_url, max_calls=max_calls, **changes).finish()


class Town(SteppedRun):
    """A run to step through. It takes what `run` takes."""

    def __init__(
        self,
        scenario: ScenarioSource = None,
        *,
        out: str | Path,
        device: str | None = None,
        base_url: str | None = None,
        max_calls: int | None = None,
        **changes: Any,
    ) -> None:
        require_new(Path(out))
        self._own_model = _take_model(changes)
        setup = _warned(prepare(load_scenario(scenario, **changes)))
        model = self._own_model or _model_named(setup.scenario.model, device, base_url)
        _warn_of_cost(running.cost_notice(setup, model, base_url))
        super().__init__(Session.create(setup, Path(out), model, max_calls=max_calls))

    def __repr__(self) -> str:
        return f"Town({str(self.folder)!r}, day {self.day}, {self.time})"

    @property
    def run(self) -> "Run":
        """The run as far as it has got."""
        return Run(self.folder, self._own_model)

    def finish(self) -> "Run":
        """Runs what is left, and closes the town."""
        if not self.done:
            self._require_open()
        self._closed = True
        running.run_to_end(self._session)
        return self.run


class Tables(dict[str, pd.DataFrame]):
    """DataFrames by name, as `tables["runs"]` or `tables.runs`."""

    def __getattr__(self, name: str) -> pd.DataFrame:
        if name not in self:
            raise AttributeError(f"There is no table '{name}'. The tables are {', '.join(self)}.")
        return self[name]


def study(
    source: Mapping[str, Any] | str | Path,
    *,
    out: str | Path,
    model: str | LanguageModel | None = None,
    workers: int | None = None,
    ray_address: str | None = None,
    device: str | None = None,
    base_url: str | None = None,
    threads: int | None = None,
    max_calls: int | None = None,
) -> Tables:
    """Runs or resumes a study, from a file or a dict with a file's keys, and returns its tables."""
    from oddville.experiments.study.file import load_study
    from oddville.experiments.study.running import conduct
    from oddville.experiments.study.worker import WorkerSettings

    named: dict[str, Any] = {"model": model}
    own = _take_model(named)
    data = dict(source) if isinstance(source, Mapping) else None
    if data and isinstance(data.get("outcomes"), list | tuple):
        data["outcomes"] = [outcome(one).__name__ if callable(one) else one for one in data["outcomes"]]
    design = _warned(
        load_study(source if isinstance(source, str | Path) else "study", named.get("model"), data)
    )
    settings = WorkerSettings(device, base_url, threads, max_calls, own_model=own)
    results = conduct(design, Path(out), settings, workers=workers, ray_address=ray_address)
    return Tables(
        (
            name,
            pd.DataFrame(rows, columns=list(dict.fromkeys([*first, *(key for row in rows for key in row)]))),
        )
        for name, (first, rows) in results.tables().items()
    )


def survey(
    source: Mapping[str, Any] | Sequence[Any] | str | Path,
    *,
    out: str | Path,
    device: str | None = None,
    base_url: str | None = None,
    **changes: Any,
) -> pd.DataFrame:
    """Asks a cast a survey with no town, and returns the answers. `changes` are scenario keys."""
    from oddville.experiments.study.survey import load_survey, prepare_survey, run_survey

    own = _take_model(changes)
    form = load_survey(source) if isinstance(source, str | Path) else load_survey("survey", source)
    setup = _warned(prepare_survey(form, changes, Path(out)))
    name = setup.scenario.model
    return pd.DataFrame(
        run_survey(setup, Path(out), lambda: own or _model_named(name, device, base_url), base_url)
    )


def open_run(folder: str | Path, *, model: LanguageModel | None = None) -> "Run":
    """A stored run, finished or not. No model is loaded. If a model object made it, pass it to go on."""
    return Run(folder, None if model is None else OwnModel(model))


def measure_bias(
    bias: str,
    *,
    target: float | None = None,
    coefficient: float | None = None,
    method: str | None = None,
    items: str | Path | None = None,
    model: str | LanguageModel | None = None,
    device: str | None = None,
    base_url: str | None = None,
) -> dict[str, Any]:
    """What `oddville bias measure --json` prints."""
    from oddville.steering.reports import Setting, measure_setting

    setting = Setting(bias, {} if target is None else {bias: target}, coefficient, method)
    testbeds = setting.testbeds(Path(items) if items else None)
    return measure_setting(_required_model(model, device, base_url), setting, testbeds)


class Run:
    """A run's folder."""

    def __init__(self, folder: str | Path, model: LanguageModel | None = None) -> None:
        self._own_model = model
        self._reader = RunReader(folder)
        self.folder: Path = self._reader.folder
        self.manifest: dict[str, Any] = self._reader.manifest

    def __repr__(self) -> str:
        return f"Run({str(self.folder)!r})"

    @property
    def summary(self) -> dict[str, Any]:
        return summarise(self._reader)

    def table(self, name: str) -> pd.DataFrame:
        """The table as `export` writes it, with lists and dicts in its JSON columns."""
        if name == "residents":
            return pd.DataFrame(roster.rows(self._reader.personas, self._reader.setup.groups))
        if name not in TABLES:
            hint = suggest(name, TABLES) or f" The tables are {', '.join(TABLES)}."
            raise InputError(f"There is no table called '{name}'.{hint}")
        dtypes = {column: _DTYPES[kind] for column, kind, _ in export.columns_of(name)}
        rows = export.table_rows(self._reader, name, self._reader.head)
        return pd.DataFrame(rows, columns=list(dtypes)).astype(dtypes)

    def tables(self) -> dict[str, pd.DataFrame]:
        return {name: self.table(name) for name in TABLES}

    def export(self, out: str | Path, format: str = "csv") -> list[Path]:
        return export.export(self._reader, Path(out), format)

    def resume(
        self, *, max_calls: int | None = None, device: str | None = None, base_url: str | None = None
    ) -> "Run":
        if not running.is_complete(self._reader):
            self._reader.setup.require_plugins()
            name = running.name_to_resume(self._reader)
            model = self._own_model or self._recorded_model(name, device, base_url)
            _warn_of_cost(running.cost_notice(self._reader.setup, model, base_url, self._reader.head))
            running.run_to_end(Session.resume(self.folder, model, max_calls=max_calls))
        return self

    def _recorded_model(self, name: str, device: str | None, base_url: str | None) -> LanguageModel | None:
        revision = self._reader.manifest["model"].get("revision")
        model = _model_named(name, device, base_url)
        if model and model.info.local and revision and model.info.revision != revision:
            return _model_named(name, device, base_url, revision)
        return model

    def fork(
        self,
        at: int,
        *,
        out: str | Path,
        max_calls: int | None = None,
        device: str | None = None,
        base_url: str | None = None,
        keep_inputs: bool = True,
        **changes: Any,
    ) -> "Run":
        """Branches at tick `at`, with the scenario keys in `changes`, and runs the branch to its end."""
        require_new(Path(out))
        self._reader.setup.require_plugins()
        at = self._reader.reachable_tick(at)
        setup = _warned(forking.changed_setup(self._reader, at, load_scenario(**changes), "arguments"))
        model = self._own_model or self._recorded_model(self._model_name, device, base_url)
        forking.branch(self._reader, at, Path(out), setup, model, keep_inputs=keep_inputs)
        return Run(out, self._own_model).resume(max_calls=max_calls, device=device, base_url=base_url)

    def interview(
        self,
        question: str,
        options: Sequence[str] = (),
        *,
        at: int | None = None,
        residents: Sequence[str] = (),
        model: str | LanguageModel | None = None,
        device: str | None = None,
        base_url: str | None = None,
    ) -> pd.DataFrame:
        """A row for each resident asked, as they stood at tick `at`. The run does not change."""
        residents = [residents] if isinstance(residents, str) else residents
        interview.check(self._reader, question, options, at, residents)
        loaded = _required_model(model or self._own_model or self._model_name, device, base_url)
        answers = interview.interview(self._reader, loaded, question, options, at=at, residents=residents)
        return pd.DataFrame(answers)

    @property
    def _model_name(self) -> str:
        return self.manifest["model"]["name"]


def _take_model(keys: dict[str, Any]) -> LanguageModel | None:
    """If `model` is an object, returns it and leaves its name in its place."""
    if isinstance(given := keys.get("model"), Path):
        keys["model"] = str(given)
    elif given is None:
        keys.pop("model", None)
    elif not isinstance(given, str):
        own = OwnModel(given)
        keys["model"] = own.info.name
        return own
    return None


def _warned(checked: Checked) -> Checked:
    for warning in checked.warnings:
        warn(warning, stacklevel=3)
    return checked


def _warn_of_cost(notice: str | None) -> None:
    if notice:
        warn(notice, stacklevel=3)


def _required_model(given: Any, device: str | None, base_url: str | None) -> LanguageModel:
    keys = {"model": given}
    if (model := _take_model(keys) or _model_named(keys.get("model"), device, base_url)) is None:
        raise InputError("This needs a model. Give `model` a Hugging Face name, a folder or openai:NAME.")
    return model
