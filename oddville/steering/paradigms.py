"""The biases and the classic experiments that measure them, read from `data/`."""

from collections.abc import Mapping
from functools import cache

import pydantic

from oddville.common.errors import InputError
from oddville.common.files.reading import read_data
from oddville.common.validation import UserModel, validate
from oddville.common.words import quote, suggest
from oddville.models.interface import ScoreRequest
from oddville.models.prompting import prompt
from oddville.steering.names import DATA, dial_names, own_dials_folder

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
    description: str
    never: str
    always: str
    # Plain-language personas, from the least to the most biased.
    descriptions: list[str] = pydantic.Field(default_factory=list)
    # The town's prompts in which it has a cue. The first one's curve serves wherever no other does.
    town: list[str] = pydantic.Field(default_factory=list)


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
    if name in _catalogue().biases:
        return _catalogue().biases[name]
    names = dial_names()
    if name not in names:
        raise InputError(
            f"{quote(name)} is not a dial.{suggest(name, names)} The dials are {', '.join(names)}."
        )
    path = own_dials_folder() / f"{name}.json"
    stored = read_data(path)
    return validate(Bias, stored.get("bias") if isinstance(stored, dict) else stored, path)


def dial_descriptions() -> dict[str, str]:
    """Every dial, the user's own too, with what it sets in a sentence."""
    return {name: bias_named(name).description for name in dial_names()}


def paradigms_of(bias: str) -> list[Paradigm]:
    bias_named(bias)
    return [paradigm for paradigm in _catalogue().paradigms if paradigm.bias == bias]


@cache
def paradigms() -> dict[str, Paradigm]:
    return {paradigm.name: paradigm for paradigm in _catalogue().paradigms}
