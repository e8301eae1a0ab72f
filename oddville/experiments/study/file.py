"""Reads a study file, and makes each arm's town for each seed."""

import hashlib
import json
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, ClassVar

from pydantic import BeforeValidator, Field, ValidationInfo, model_validator

from oddville.common.errors import InputError
from oddville.common.files.reading import read_data
from oddville.common.validation import (
    Listed,
    Names,
    Text,
    UserModel,
    Whole,
    as_mapping,
    normalise_key,
    normalise_keys,
    suggest,
    validate,
)
from oddville.common.values import parse_text, parse_whole
from oddville.experiments.study.outcomes import check_outcome
from oddville.models.interface import DEFAULT_MODEL
from oddville.models.remote.address import is_remote
from oddville.simulation.scenario import Scenario, anchored, bundled_scenarios, load_scenario, with_changes
from oddville.simulation.setup import Setup, prepare
from oddville.steering.names import DIALS

MAX_SEEDS = 10_000
MAX_ARMS = 100


def _seed_list(value: Any) -> Any:
    if isinstance(value, list):
        return value
    if span := re.fullmatch(r"(\d{1,18}) ?(?:-|–|\.\.|to) ?(\d{1,18})", str(value).strip()):
        first, last = map(int, span.groups())
        if not 0 <= last - first < MAX_SEEDS:
            raise ValueError(f"a range of seeds runs upwards, over at most {MAX_SEEDS:,} of them.")
        return list(range(first, last + 1))
    # 1,000 may be a count, and is left to be refused as ambiguous.
    if isinstance(value, str) and re.search("[,;]", value) and not re.fullmatch(r"\d+,\d{3}", value):
        return [seed for seed in re.split("[,;]", value) if seed.strip()]
    count = parse_whole(value)
    if not 1 <= count <= MAX_SEEDS:
        raise ValueError(f"give a number of seeds from 1 to {MAX_SEEDS:,}, or a list of seeds.")
    return list(range(count))


def _scenario_source(value: Any, info: ValidationInfo) -> Any:
    # Validated here, as a union would report each mistake twice.
    return Scenario.model_validate(value, context=info.context) if isinstance(value, dict) else value


def _arm(value: Any) -> Any:
    return {} if value is None else value


def _arms_by_name(arms: Any) -> Any:
    """Arms may also be a list, in which each has a `name`."""

    def keyed(arm: Any) -> Any:
        keys = normalise_keys(arm)
        return {parse_text(keys.pop("name")): keys} if isinstance(keys, dict) and "name" in keys else arm

    return as_mapping([*map(keyed, arms)]) if isinstance(arms, list) else arms


def _one_spelling_each(arms: Any) -> Any:
    names = [str(name).strip().casefold() for name in arms] if isinstance(arms, dict) else []
    if len(set(names)) < len(names):
        raise ValueError("two arms have the same name, but for capitals or spaces.")
    return arms


class Study(UserModel):
    synonyms: ClassVar[dict[str, str]] = {"conditions": "arms", "control": "baseline"}

    description: Text | None = None
    # A file, a bundled name, or the scenario itself.
    scenario: Annotated[Text | Scenario | None, BeforeValidator(_scenario_source)] = None
    # A number N stands for 0 to N − 1.
    seeds: Annotated[list[Whole], BeforeValidator(_seed_list), Field(min_length=1, max_length=MAX_SEEDS)]
    arms: Annotated[
        dict[Text, Annotated[Scenario, BeforeValidator(_arm)]],
        BeforeValidator(_one_spelling_each),
        BeforeValidator(_arms_by_name),
        Field(min_length=1, max_length=MAX_ARMS),
    ]
    # Every other arm is compared with this one, or with the first.
    baseline: Text | None = None
    # Pairs of [arm, reference], in place of comparisons with a baseline.
    comparisons: Listed[tuple[Text, Text]] = Field(default_factory=list)
    # The outcomes to test. Naming them beforehand keeps the correction small.
    outcomes: Names = Field(default_factory=list)

    @model_validator(mode="after")
    def _hangs_together(self) -> "Study":
        if len(set(self.seeds)) < len(self.seeds):
            raise ValueError("a seed is given twice.")
        for name, arm in self.arms.items():
            if "seed" in arm.model_fields_set:
                raise ValueError(f"arm '{name}' sets a seed, but all arms share the study's seeds.")
        if self.baseline and self.comparisons:
            raise ValueError("give baseline or comparisons, not both.")
        self.baseline = self.baseline and self._arm_called(self.baseline)
        pairs = [(self._arm_called(arm), self._arm_called(other)) for arm, other in self.comparisons]
        if any(arm == other for arm, other in pairs):
            raise ValueError("a comparison names the same arm twice.")
        self.comparisons = list(dict.fromkeys(pairs))
        self.outcomes = list(dict.fromkeys(check_outcome(name) for name in self.outcomes))
        return self

    def _arm_called(self, typed: str) -> str:
        for name in self.arms:
            if name.casefold() == typed.casefold():
                return name
        raise ValueError(f"there is no arm called '{typed}'.{suggest(typed, self.arms)}")

    def pairs(self) -> list[tuple[str, str]]:
        baseline = self.baseline or next(iter(self.arms))
        return self.comparisons or [(arm, baseline) for arm in self.arms if arm != baseline]


@dataclass(frozen=True)
class Design:
    """A study with its files read and checked."""

    source: str
    study: Study
    scenarios: dict[str, Scenario]
    # A hash of all that each arm's runs depend on.
    digests: dict[str, str]
    warnings: list[str]

    def setup(self, arm: str, seed: int) -> Setup:
        return prepare(self.scenarios[arm].model_copy(update={"seed": seed}), f"{self.source}, arm '{arm}'")


def load_study(path: str | Path, model: str | None = None) -> Design:
    """`model` replaces the scenario's. An arm that names its own keeps it."""
    path = Path(path)
    study = validate(Study, read_data(path), path)
    base = _base_scenario(study.scenario, path.parent)
    if model is not None:
        base = with_changes(base, {"model": model}, "--model")
    scenarios = {
        name: with_changes(base, anchored(arm.model_copy(deep=True), path.parent))
        for name, arm in study.arms.items()
    }
    design = Design(str(path), study, scenarios, {}, [])
    for name in scenarios:
        setup = design.setup(name, 0)
        digest = _digest(setup)
        if twin := next((other for other, known in design.digests.items() if known == digest), None):
            raise InputError(f"{path}: arms '{twin}' and '{name}' come out identical, so they cannot differ.")
        design.digests[name] = digest
        design.warnings.extend(warning for warning in setup.warnings if warning not in design.warnings)
    return design


def _base_scenario(source: str | Scenario | None, folder: Path) -> Scenario:
    if isinstance(source, Scenario):
        return anchored(source.model_copy(deep=True), folder)
    if source is None:
        return Scenario()
    beside = folder / Path(source).expanduser()
    if not beside.is_file() and not beside.suffix:
        name = normalise_key(source).replace("_", "-")
        return load_scenario(bundled_scenarios().get(name, source))
    return load_scenario(beside)


def _digest(setup: Setup) -> str:
    """Of what takes effect, so that two spellings of one town get the same hash."""
    data, scenario = setup.to_json(), setup.scenario
    for persona in data["personas"]:
        persona["biases"] = {bias: value for bias, value in persona["biases"].items() if value is not None}
        persona["wellbeing"] = vars(setup.wellbeing(persona["name"]))
    resolved = (
        "description",
        "personas",
        "residents",
        "map",
        "days",
        "hours",
        "biases",
        "wellbeing",
        "people",
    )
    kept = {key: value for key, value in data["scenario"].items() if key not in resolved}
    settings = [
        *(persona.biases for persona in setup.personas),
        *(getattr(e, "biases", {}) for e in scenario.events),
    ]
    steered = any(biases.get(dial) is not None for biases in settings for dial in DIALS)
    model = scenario.model or DEFAULT_MODEL
    usual_method = "prompt" if is_remote(model) else "trained"
    method = (scenario.method or usual_method) if steered else None
    data["scenario"] = {**kept, "ticks": scenario.ticks, "model": model, "method": method}
    return hashlib.sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()[:16]
