"""A testbed is a set of items, and the way to put each to a model with its cue pointing either way."""

import hashlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Literal

from oddville.common.errors import InputError
from oddville.common.files.reading import read_data
from oddville.common.validation import Text, validate
from oddville.common.words import quote, suggest
from oddville.models.interface import UNSTEERED, ScoreRequest, Steering
from oddville.steering.paradigms import DATA, ITEM, MIRROR, PARTICIPANT, Item, Paradigm, paradigms_of
from oddville.steering.town import Dilemma, Evidence, belief_request, choice_request

QUESTIONNAIRE, TOWN = "questionnaire", "town"
LAYOUTS = (QUESTIONNAIRE, TOWN)
Split = Literal["calibration", "reporting"]

# The town's items take these in turn. A crowd is its larger and its smaller side.
_CROWDS = ((1, 0), (3, 0), (2, 0), (6, 0), (4, 1), (2, 0), (12, 0), (1, 0), (4, 0), (3, 0))
_OFFICIALS = ("the doctor", "the mayor", "the headmistress")
_RESIDENTS = (
    "You are Nadia, a 41-year-old bookkeeper.",
    "You are Callum, a 23-year-old waiter.",
    "You are Edith, a 68-year-old potter.",
    "You are Rafael, a 35-year-old plumber.",
    "You are Mei, a 52-year-old florist.",
    "You are Tobias, a 29-year-old researcher.",
    "You are Amara, a 47-year-old grocer.",
)


@dataclass(frozen=True)
class Testbed:
    __test__ = False

    name: str
    bias: str
    items: tuple[Item, ...]
    # From an item's number, the item, where the cue points, and who answers (None for the usual person).
    pose: Callable[[int, Item, int, str | None], ScoreRequest]

    def request(
        self, number: int, side: int, steering: Steering = UNSTEERED, who: str | None = None
    ) -> ScoreRequest:
        return replace(self.pose(number, self.items[number], side, who), steering=steering, seed=number)

    def first(self, count: int | None) -> "Testbed":
        return replace(self, items=self.items[:count])

    def digest(self) -> str:
        """Changes with any word that the model reads, so that a stale curve is never used."""
        requests = [
            self.request(number, side) for number in range(len(self.items)) for side in (ITEM, MIRROR)
        ]
        words = [([m.content for m in asked.messages], asked.prefill, asked.options) for asked in requests]
        return hashlib.sha256(repr(words).encode()).hexdigest()[:16]


@cache
def bundled_items(name: str) -> dict[Split, list[dict[str, str]]]:
    path = DATA / "items" / f"{name}.yaml"
    return validate(dict[Split, list[dict[str, Text]]], read_data(path), path)


def questionnaire(paradigm: Paradigm, items: Sequence[Item], points: int = 5) -> Testbed:
    def pose(_number: int, item: Item, side: int, who: str | None) -> ScoreRequest:
        return paradigm.request(item, side, points, who or PARTICIPANT)

    return Testbed(paradigm.name, paradigm.bias, tuple(items), pose)


def _in_town(name: str, bias: str, items: Sequence[Item]) -> Testbed:
    def pose(number: int, item: Item, side: int, who: str | None) -> ScoreRequest:
        who = who or _RESIDENTS[number % len(_RESIDENTS)]
        cued = bias if side else None
        official = _OFFICIALS[number % len(_OFFICIALS)] if cued == "authority" else None
        if name == "town-belief":
            affirmers, deniers = _CROWDS[number % len(_CROWDS)][::side] if cued == "bandwagon" else (0, 0)
            prior = side == ITEM if cued == "confirmation" else None
            return belief_request(
                who, Evidence(item["claim"], affirmers, deniers, official, side == ITEM, prior)
            )
        if name == "town-offer" and side:
            first, second = (item["gain"], item["loss"])[::side]
            return choice_request(who, Dilemma(item["problem"], first, second))
        # With no frame there is no offer to word, so a plain choice stands in.
        plain = bundled_items("town-choice")["reporting"]
        choice = plain[number % len(plain)] if name == "town-offer" else item
        crowd = side == ITEM if cued == "bandwagon" else None
        return choice_request(
            who,
            Dilemma(choice["situation"], choice["first"], choice["second"], crowd, official, side == ITEM),
        )

    return Testbed(name, bias, tuple(items), pose)


def check_layout(layout: str) -> None:
    if layout not in LAYOUTS:
        hint = suggest(layout, LAYOUTS) or f" The layouts are {' and '.join(LAYOUTS)}."
        raise InputError(f"{quote(layout)} is not a layout.{hint}")


def bundled(
    bias: str, layout: str = QUESTIONNAIRE, split: Split = "reporting", points: int = 5
) -> list[Testbed]:
    """A bias's testbeds. The first is the one that is calibrated, and the only one with calibration items."""
    check_layout(layout)
    paradigms = paradigms_of(bias)
    if layout == QUESTIONNAIRE:
        found = [questionnaire(each, bundled_items(each.name).get(split, []), points) for each in paradigms]
    else:
        names = {"framing": ["town-offer"], "confirmation": ["town-belief"]}.get(
            bias, ["town-belief", "town-choice"]
        )
        found = [_in_town(name, bias, bundled_items(name).get(split, [])) for name in names]
    return [testbed for testbed in found if testbed.items]
