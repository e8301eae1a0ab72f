"""The keys of a study file."""

import re
from typing import Annotated, Any, ClassVar

from pydantic import BeforeValidator, Field, ValidationInfo, model_validator

from oddville.common.validation import (
    Listed,
    Names,
    Number,
    Text,
    UserModel,
    Whole,
    as_mapping,
    normalise_keys,
)
from oddville.common.values import parse_text, parse_whole
from oddville.common.words import suggest
from oddville.simulation.scenario import Scenario

MAX_SEEDS = 10_000
MAX_ARMS = 100
MAX_FACTORS = 6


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
        Field(max_length=MAX_ARMS),
    ] = Field(default_factory=dict)
    # Crossed with one another, and with the arms.
    factors: Annotated[dict[Text, Any], BeforeValidator(as_mapping), Field(max_length=MAX_FACTORS)] = Field(
        default_factory=dict
    )
    # Every other arm is compared with this one, or with the first.
    baseline: Text | None = None
    # Pairs of [arm, reference], in place of comparisons with a baseline.
    comparisons: Listed[tuple[Text, Text]] = Field(default_factory=list)
    # The outcomes to test. Naming them beforehand keeps the correction small.
    outcomes: Names = Field(default_factory=list)
    # By outcome, the smallest effect that would matter. The report says how many seeds it needs.
    detect: dict[Text, Annotated[Number, Field(gt=0)]] = Field(default_factory=dict)

    @model_validator(mode="after")
    def _hangs_together(self) -> "Study":
        if not self.arms and not self.factors:
            raise ValueError("a study needs arms or factors.")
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
        return self

    def _arm_called(self, typed: str) -> str:
        for name in self.arms:
            if name.casefold() == typed.casefold():
                return name
        raise ValueError(f"there is no arm called '{typed}'.{suggest(typed, self.arms)}")

    def pairs(self) -> list[tuple[str, str]]:
        baseline = self.baseline or next(iter(self.arms), "")
        return self.comparisons or [(arm, baseline) for arm in self.arms if arm != baseline]
