"""Reads a study file, and makes each cell's town for each seed."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import combinations
from pathlib import Path
from typing import Any

from oddville.common.errors import InputError
from oddville.common.files.reading import read_data
from oddville.common.seeds import derive_seed
from oddville.common.validation import validate
from oddville.common.words import normalise_key
from oddville.experiments.study import effort, identity, reach
from oddville.experiments.study.defaults import Defaults
from oddville.experiments.study.factors import (
    Factor,
    cells,
    level_text,
    read_factor,
    short_names,
    with_levels,
)
from oddville.experiments.study.family import main_outcomes
from oddville.experiments.study.keys import Study
from oddville.experiments.study.outcomes import COSTS, OTHER_COLUMNS, check_outcome, known_outcomes
from oddville.runs.outcomes import names
from oddville.simulation.events.base import Event
from oddville.simulation.scenario import Scenario, anchored, bundled_scenarios, load_scenario, with_changes
from oddville.simulation.setup import Setup, Sources, prepare

MAX_CELLS = 500
# The factor that a study's arms are, when it has others.
ARM = "arm"


@dataclass
class Design:
    """A study with its files read and checked. A cell is an arm, crossed with one level of each factor."""

    source: str
    study: Study
    factors: list[Factor]
    has_bundled_scenario: bool
    # The scenario that the cells change, and the folder from which the study's files are found.
    base: Scenario
    folder: Path
    defaults: Defaults = field(default_factory=Defaults)
    # These three are by the cell's name. `levels` includes the arm, if the study has arms.
    scenarios: dict[str, Scenario] = field(default_factory=dict)
    levels: dict[str, dict[str, Any]] = field(default_factory=dict)
    # A hash of all that the cell's runs depend on.
    digests: dict[str, str] = field(default_factory=dict)
    # Every outcome that it can have for the whole town, with its meaning.
    outcomes: dict[str, str] = field(default_factory=dict)
    # The outcomes that are tested, which are settled before any run.
    tested: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    # Each cell's town for seed 0, on which the study was checked.
    _checked: dict[str, Setup] = field(default_factory=dict)
    _sources: Sources = field(default_factory=Sources)

    def setup(self, arm: str, seed: int) -> Setup:
        if seed == 0 and arm in self._checked:
            setup = self._checked[arm]
        else:
            scenario = self.scenarios[arm].model_copy(update={"seed": seed})
            setup = prepare(scenario, f"{self.source}, {self.unit} '{arm}'", self._sources)
        if seed == 0:
            self._checked[arm] = setup
        scenario = self.defaults.applied(setup.scenario)
        scenario.events = [_own_luck(event, seed) for event in scenario.events]
        return replace(setup, scenario=scenario)

    def model(self, arm: str) -> str:
        return self.scenarios[arm].model or self.defaults.model

    def with_defaults(self, defaults: Defaults) -> "Design":
        if defaults == self.defaults:
            return self
        design = replace(self, defaults=defaults)
        design.digests = {
            cell: identity.digest(identity.fingerprint(design.setup(cell, 0))) for cell in self.scenarios
        }
        return design

    @cached_property
    def groups(self) -> list[str]:
        return list(dict.fromkeys(group for one in self.scenarios.values() for group in one.groups))

    @property
    def unit(self) -> str:
        return "cell" if self.factors else "arm"

    @property
    def crossed(self) -> list[Factor]:
        """The factors, with the arms first if there are several."""
        arms = [Factor(ARM, {name: {} for name in self.study.arms})]
        return arms * (len(self.study.arms) > 1) + self.factors

    def meaning(self, outcome: str) -> str | None:
        return names.meaning_among(outcome, self.outcomes, self.groups)

    def naming(self, cell: str) -> dict[str, Any]:
        """A cell's columns. With arms and factors, `arm` is the user's own name and `cell` the whole one."""
        levels = self.levels[cell]
        both = {"cell": cell} if ARM in levels and self.factors else {}
        return {ARM: cell, **levels, **both}

    def pairs(self, factor: Factor) -> list[tuple[Any, Any]]:
        """The levels to compare, each with its reference."""
        first, *rest = factor.levels
        return self.study.pairs() if factor.name == ARM else [(level, first) for level in rest]

    def matched(self, factor: str, level: Any, other: Any) -> Iterator[tuple[str, str]]:
        """The pairs of cells that differ in these two levels and nothing else."""
        by_levels = {tuple(levels.values()): cell for cell, levels in self.levels.items()}
        for cell, levels in self.levels.items():
            if levels[factor] == level:
                yield cell, by_levels[tuple((levels | {factor: other}).values())]

    @property
    def size(self) -> str:
        shape = " × ".join(str(len(factor.levels)) for factor in self.crossed)
        units = (
            f"{shape} cells"
            if self.factors
            else f"{len(self.scenarios)} arm{'s' * (len(self.scenarios) > 1)}"
        )
        seeds = len(self.study.seeds)
        return f"{units} × {seeds} paired seed{'s' * (seeds > 1)}"

    def describe(self) -> list[str]:
        """The number of runs, and how long they may take."""
        seeds = len(self.study.seeds)
        runs = len(self.scenarios) * seeds
        setups = [self.setup(cell, 0) for cell in self.scenarios]
        return [f"That is {runs:,} run{'s' * (runs > 1)}.", *effort.estimate(setups, seeds)]

    def as_data(self) -> dict[str, Any]:
        """Each cell is shown whole: the scenario with its changes applied."""
        seeds = self.study.seeds
        setups = {cell: self.setup(cell, seeds[0]) for cell in self.scenarios}
        return {
            **self.study.model_dump(mode="json", exclude={"arms", "baseline"}),
            "arms": {
                cell: one.scenario.model_dump(mode="json", exclude={"seed"}) for cell, one in setups.items()
            },
            "comparisons": [list(pair) for pair in self.study.pairs()],
            "runs": len(setups) * len(seeds),
            "estimated_seconds": round(len(seeds) * sum(map(effort.seconds, setups.values()))),
        }


def _own_luck(event: Event, seed: int) -> Event:
    """If every run changed to the same seed, the runs of an arm would be no replicates of one another."""
    if event.kind != "seed":
        return event
    return event.model_copy(update={"value": derive_seed(seed, dict(event)["value"]) % 2**31})


def load_study(path: str | Path, model: str | None = None, data: Any = None) -> Design:
    """`model` replaces the scenario's, but not one that an arm names. `data` stands in for the file's."""
    path = Path(path)
    source, folder = str(path), path.parent.absolute()
    study = validate(Study, read_data(path) if data is None else data, path)
    base, is_bundled = _base_scenario(study.scenario, folder)
    if model is not None:
        base = with_changes(base, {"model": model}, "--model")
    factors = [read_factor(*each, source) for each in study.factors.items()]
    design = Design(source, study, factors, is_bundled, base, folder)
    _cross(design, base, folder)
    reaches, scenarios = {}, []
    for cell in design.scenarios:
        setup = design.setup(cell, 0)
        fingerprint = identity.fingerprint(setup)
        design.digests[cell], reaches[cell] = identity.digest(fingerprint), reach.Reach(setup, fingerprint)
        scenarios.append(setup.scenario)
        # One line for what many cells have in common.
        said = {warning.partition("', ")[2] or warning for warning in design.warnings}
        design.warnings += [one for one in setup.warnings if (one.partition("', ")[2] or one) not in said]
    _check_differences(design, reaches)
    design.outcomes = known_outcomes(scenarios)
    _choose_outcomes(design, scenarios)
    if taken := next((f.name for f in design.factors if f.name in (*_NOT_FACTORS, *design.outcomes)), None):
        raise InputError(f"{source}: runs.csv already has a column '{taken}'. Give the factor another name.")
    return design


def _choose_outcomes(design: Design, scenarios: list[Scenario]) -> None:
    study = design.study

    def checked(typed: str, key: str) -> str:
        return check_outcome(typed, design.outcomes, design.groups, f"{design.source}, at {key}")

    study.outcomes = list(dict.fromkeys(checked(typed, "outcomes") for typed in study.outcomes))
    study.detect = {checked(typed, "detect"): size for typed, size in study.detect.items()}
    design.tested = list(dict.fromkeys([*study.outcomes, *study.detect])) or main_outcomes(scenarios)
    design.outcomes |= {name: COSTS[name] for name in design.tested if name in COSTS}


# A factor may be `residents`, `model` or `mind`, as the column of that name says the same.
_NOT_FACTORS = {*OTHER_COLUMNS, "hour"} - {"residents", "model", "mind"}


def _cross(design: Design, base: Scenario, folder: Path) -> None:
    study, factors = design.study, design.factors
    if (count := max(1, len(study.arms)) * math.prod(len(factor.levels) for factor in factors)) > MAX_CELLS:
        raise InputError(f"{design.source}: this design has {count:,} cells, and the limit is {MAX_CELLS}.")
    short = short_names(factors)
    for arm, changes in (study.arms or {"": Scenario()}).items():
        scenario = with_changes(base, anchored(changes.model_copy(deep=True), folder))
        for levels in cells(factors):
            parts = [f"{short[name]}={level_text(level)}" for name, level in levels.items()]
            cell = ", ".join(filter(None, (arm, *parts)))
            paths = [pair for factor in factors for pair in factor.levels[levels[factor.name]].items()]
            where = f"{design.source}, cell '{cell}'"
            design.scenarios[cell] = (
                anchored(with_levels(scenario, paths, where), folder) if factors else scenario
            )
            design.levels[cell] = ({ARM: arm} if arm else {}) | levels


def _check_differences(design: Design, reaches: dict[str, reach.Reach]) -> None:
    digests = design.digests
    for factor in design.crossed:
        kind = "arms" if factor.name == ARM else f"in the factor {factor.name}, the levels"
        columns = {
            level: [digests[cell] for cell, levels in design.levels.items() if levels[factor.name] == level]
            for level in factor.levels
        }
        for one, other in combinations(factor.levels, 2):
            if columns[one] == columns[other]:
                raise InputError(
                    f"{design.source}: {kind} '{one}' and '{other}' come out identical, "
                    "so they cannot differ."
                )
        if factor.name == ARM:
            changes = {f"The change from arm '{b}' to '{a}'": [(a, b)] for a, b in design.pairs(factor)}
        else:
            changes = {f"The factor {factor.name}": design.pairs(factor)}
        for what, pairs in changes.items():
            towns = [
                (reaches[a], reaches[b]) for pair in pairs for a, b in design.matched(factor.name, *pair)
            ]
            design.warnings += filter(None, [reach.unreached(what, towns)])


def _base_scenario(source: str | Scenario | None, folder: Path) -> tuple[Scenario, bool]:
    """And whether it is one that ships with Oddville."""
    if isinstance(source, Scenario):
        return anchored(source.model_copy(deep=True), folder), False
    if source is None:
        return Scenario(), False
    beside = folder / Path(source).expanduser()
    if not beside.is_file() and not beside.suffix:
        name = normalise_key(source).replace("_", "-")
        return load_scenario(bundled_scenarios().get(name, source)), True
    return load_scenario(beside), False
