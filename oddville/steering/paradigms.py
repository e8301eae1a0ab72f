"""The biases and the classic experiments that measure them, read from `data/`."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

import pydantic

from oddville.common.errors import InputError
from oddville.common.files.reading import read_data
from oddville.common.validation import UserModel, validate
from oddville.common.words import quote, suggest
from oddville.models.interface import ScoreRequest
from oddville.models.prompting import prompt

DATA = Path(__file__).parent / "data"
PARTICIPANT = "You are taking part in a study."
STRENGTHS = {3: ("",), 5: (" definitely", " probably"), 7: (" definitely", " probably", " possibly")}

# Where the cue points.
ITEM, MIRROR, NO_CUE = 1, -1, 0

Item = Mapping[str, str]


def check_points(points: int) -> None:
    if points not in STRENGTHS:
        raise InputError(f"A scale has 3, 5 or 7 points, not {points}.")


class Bias(UserModel):
    label: str
    never: str
    always: str
    # Plain-language personas, from the least to the most biased.
    descriptions: list[str]


class Paradigm(UserModel):
    name: str
    title: str
    bias: str
    template: str
    fields: list[str]
    optional: list[str] = pydantic.Field(default_factory=list)
    cues: tuple[str, str] = ("", "")
    answers: tuple[str, str, str]

    def options(self, points: int) -> tuple[str, ...]:
        check_points(points)
        first, middle, second = self.answers
        return (
            *(f"{strength} {first}" for strength in STRENGTHS[points]),
            f" {middle}",
            *(f"{strength} {second}" for strength in reversed(STRENGTHS[points])),
        )

    def request(self, item: Item, side: int, points: int = 5, who: str = PARTICIPANT) -> ScoreRequest:
        cue = self.cues[side == MIRROR].format_map(item) if side else ""
        fields = prompt(self.template, who=who, item=dict(item), side=side, cue=cue and f"{cue} ")
        return ScoreRequest(**fields, options=self.options(points))


class _Catalogue(UserModel):
    biases: dict[str, Bias]
    paradigms: list[Paradigm]


@cache
def _catalogue() -> _Catalogue:
    data = {name: read_data(DATA / f"{name}.yaml") for name in ("biases", "paradigms")}
    return validate(_Catalogue, data, DATA)


def bias_named(name: str) -> Bias:
    biases = _catalogue().biases
    if name not in biases:
        raise InputError(
            f"{quote(name)} is not a dial.{suggest(name, biases)} The dials are {', '.join(biases)}."
        )
    return biases[name]


def paradigms_of(bias: str) -> list[Paradigm]:
    bias_named(bias)
    return [paradigm for paradigm in _catalogue().paradigms if paradigm.bias == bias]


@cache
def paradigms() -> dict[str, Paradigm]:
    return {paradigm.name: paradigm for paradigm in _catalogue().paradigms}
