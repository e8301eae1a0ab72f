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
from oddville.models.interface import UNSTEERED, Mirror, ScoreRequest, Steering
from oddville.steering import town_items
from oddville.steering.forms import calibration_items, forms_of, unseen_items
from oddville.steering.free import FreeItem
from oddville.steering.names import DATA, WORDING
from oddville.steering.own import own_dial
from oddville.steering.paradigms import ITEM, MIRROR, PARTICIPANT, Item, Paradigm, bias_named, paradigms_of
from oddville.steering.town import SALE

QUESTIONNAIRE, TOWN = "questionnaire", "town"
LAYOUTS = (QUESTIONNAIRE, TOWN)
Split = Literal["calibration", "reporting"]


@dataclass(frozen=True)
class Testbed:
    __test__ = False

    name: str
    bias: str
    items: tuple[Item, ...]
    # From an item's number, the item, where the cue points, and who answers (None for the usual person).
    pose: Callable[[int, Item, int, str | None], ScoreRequest]
    # The kind of town judgement that it stands for.
    judgement: str = ""

    def request(
        self, number: int, side: int, steering: Steering = UNSTEERED, who: str | None = None
    ) -> ScoreRequest:
        """Answer it through `contrast`, or a dial set by that method does nothing."""
        posed = self.pose(number, self.items[number], side, who)
        if side and not posed.mirrors:
            mirror = self.pose(number, self.items[number], -side, who)
            posed = replace(posed, mirrors={self.bias: Mirror(mirror.messages, side == ITEM)})
        return replace(posed, steering=steering, seed=number)

    def first(self, count: int | None) -> "Testbed":
        return replace(self, items=self.items[:count])

    def digest(self) -> str:
        """Changes with any word that the model reads, so that a stale curve is never used."""
        requests = [
            self.pose(number, item, side, None)
            for number, item in enumerate(self.items)
            for side in (ITEM, MIRROR)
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


def free(name: str, bias: str, items: Sequence[FreeItem], judgement: str = WORDING) -> Testbed:
    def pose(number: int, _item: Item, side: int, who: str | None) -> ScoreRequest:
        if not side and not items[number].neutral:
            raise InputError(f"To measure with no cue, item {number + 1} needs a 'neutral' wording.")
        return items[number].request(side, who or PARTICIPANT)

    return Testbed(name, bias, tuple({"item": each.item} for each in items), pose, judgement)


def natural_forms(bias: str, items: int) -> list[Testbed]:
    """One for each form of the cue, in wordings that were not trained on."""
    if not forms_of(bias).forms:
        raise InputError(f"{bias} has no bundled forms. Give your own with --items.")
    return [free(form, bias, unseen_items(bias, form, items)) for form in forms_of(bias).forms]


def _in_town(kind: str, bias: str, split: Split) -> Testbed:
    plain = bundled_items("town-choice")["reporting"]

    def pose(number: int, item: Item, side: int, who: str | None) -> ScoreRequest:
        if kind == SALE and not side:
            # With no frame there is no offer to word, so a plain choice stands in.
            return town_items.pose("choice", bias, number, plain[number % len(plain)], side, who)
        return town_items.pose(kind, bias, number, item, side, who)

    return Testbed(f"town-{kind}", bias, tuple(bundled_items(f"town-{kind}").get(split, [])), pose, kind)


@cache
def judgements_of(bias: str) -> tuple[str, ...]:
    """The kinds of judgement in town in which a dial has a cue. A dial of the user's own has none."""
    return tuple(kind for kind in bias_named(bias).town if "calibration" in bundled_items(f"town-{kind}"))


def check_layout(layout: str) -> None:
    if layout not in LAYOUTS:
        hint = suggest(layout, LAYOUTS) or f" The layouts are {' and '.join(LAYOUTS)}."
        raise InputError(f"{quote(layout)} is not a layout.{hint}")


def bundled(
    bias: str, layout: str = QUESTIONNAIRE, split: Split = "reporting", points: int = 5
) -> list[Testbed]:
    """A bias's testbeds. Those with calibration items have a curve, and the first is the main one."""
    check_layout(layout)
    paradigms = paradigms_of(bias)
    if not paradigms:
        own = own_dial(bias)
        found = [free(bias, bias, own.calibration if split == "calibration" else own.reporting, judgement="")]
    elif layout == QUESTIONNAIRE:
        found = [questionnaire(each, bundled_items(each.name).get(split, []), points) for each in paradigms]
    else:
        found = [_in_town(kind, bias, split) for kind in bias_named(bias).town]
        found.append(free("ordinary-words", bias, calibration_items(bias) if split == "calibration" else []))
    return [testbed for testbed in found if testbed.items]
