"""The Python API. Everything here is promised to later releases; import it from `oddville`."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any
from warnings import warn

import pandas as pd

from oddville.agents.guided.mind import GuidedMind
from oddville.agents.mind import Action, Answer, Mind, Percept, Question, Talk, Utterance, View
from oddville.agents.minds import MINDS
from oddville.common.errors import InputError
from oddville.common.words import suggest
from oddville.experiments.catalogue import EXPERIMENTS
from oddville.experiments.study.measures import OUTCOMES
from oddville.models.interface import LanguageModel
from oddville.personas import roster
from oddville.runs import export, forking, interview, running
from oddville.runs.reader import RunReader
from oddville.runs.session import Session
from oddville.runs.store import require_new
from oddville.runs.summary import summarise
from oddville.runs.tables import TABLES
from oddville.simulation import scenario as scenarios
from oddville.simulation.events.base import Event
from oddville.simulation.events.stage import Stage
from oddville.simulation.plugins import EVENTS, kind_of
from oddville.simulation.scenario import Scenario
from oddville.simulation.setup import Setup, prepare

# What a plug-in builds on.
__all__ = [
    "Action",
    "Answer",
    "Event",
    "GuidedMind",
    "Mind",
    "Percept",
    "Question",
    "Stage",
    "Talk",
    "Utterance",
    "View",
]

mind, outcome, experiment = MINDS.register, OUTCOMES.register, EXPERIMENTS.register

ScenarioSource = Scenario | Mapping[str, Any] | str | Path | None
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
    require_new(Path(out))
    setup = _warned(prepare(load_scenario(scenario, **changes)))
    model = _model_named(setup.scenario.model, device, base_url)
    _warn_of_cost(running.cost_notice(setup, model, base_url))
    running.run_to_end(Session.create(setup, Path(out), model, max_calls=max_calls))
    return Run(out)


def open_run(folder: str | Path) -> "Run":
    """A stored run, finished or not. No model is loaded."""
    return Run(folder)


def measure_bias(
    bias: str,
    *,
    target: float | None = None,
    coefficient: float | None = None,
    method: str | None = None,
    items: str | Path | None = None,
    model: str | None = None,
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

    def __init__(self, folder: str | Path) -> None:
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
            return pd.DataFrame(roster.rows(self._reader.personas))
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
            model = _model_named(running.name_to_resume(self._reader), device, base_url)
            _warn_of_cost(running.cost_notice(self._reader.setup, model, base_url, self._reader.head))
            running.run_to_end(Session.resume(self.folder, model, max_calls=max_calls))
        return self

    def fork(
        self,
        at: int,
        *,
        out: str | Path,
        max_calls: int | None = None,
        device: str | None = None,
        base_url: str | None = None,
        **changes: Any,
    ) -> "Run":
        """Branches at tick `at`, with the scenario keys in `changes`, and runs the branch to its end."""
        require_new(Path(out))
        self._reader.setup.require_plugins()
        at = self._reader.reachable_tick(at)
        setup = _warned(forking.changed_setup(self._reader, at, load_scenario(**changes), "arguments"))
        forking.branch(self._reader, at, Path(out), setup, _model_named(self._model_name, device, base_url))
        return Run(out).resume(max_calls=max_calls, device=device, base_url=base_url)

    def interview(
        self,
        question: str,
        options: Sequence[str] = (),
        *,
        at: int | None = None,
        residents: Sequence[str] = (),
        model: str | None = None,
        device: str | None = None,
        base_url: str | None = None,
    ) -> pd.DataFrame:
        """A row for each resident asked, as they stood at tick `at`. The run does not change."""
        residents = [residents] if isinstance(residents, str) else residents
        interview.check(self._reader, question, options, at, residents)
        loaded = _required_model(model or self._model_name, device, base_url)
        answers = interview.interview(self._reader, loaded, question, options, at=at, residents=residents)
        return pd.DataFrame(answers)

    @property
    def _model_name(self) -> str:
        return self.manifest["model"]["name"]


def _warned(setup: Setup) -> Setup:
    for warning in setup.warnings:
        warn(warning, stacklevel=3)
    return setup


def _warn_of_cost(notice: str | None) -> None:
    if notice:
        warn(notice, stacklevel=3)


def _required_model(name: str | None, device: str | None, base_url: str | None) -> LanguageModel:
    if (model := _model_named(name, device, base_url)) is None:
        raise InputError("This needs a model. Give `model` a Hugging Face name, a folder or openai:NAME.")
    return model
