"""A survey's items: rating scales, choices, numbers and free text."""

import re
from collections.abc import Mapping
from typing import Annotated, Any, ClassVar, Literal

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from oddville.common.validation import Flag, Listed, Number, Text, UserModel, Whole, normalise_keys
from oddville.common.values import parse_flag
from oddville.common.words import fold, normalise_key, quote

MAX_ITEMS = 200
MAX_STEPS = 11
MAX_OPTIONS = 20
_AGREEMENT = {
    2: ("Disagree", "Agree"),
    4: ("Strongly disagree", "Disagree", "Agree", "Strongly agree"),
    6: ("Strongly disagree", "Disagree", "Slightly disagree", "Slightly agree", "Agree", "Strongly agree"),
}
_RANGE = re.compile(r"\s*(-?\d[\d.]*)\s*(?:[-–]|to|\.\.)\s*(-?\d[\d.]*)\s*")
_KINDS = {"likert": "scale", "rating": "scale", "options": "choice", "free_text": "text", "open": "text"}


def joined(*parts: object) -> str:
    """An outcome's name, from users' own names for its parts."""
    return "_".join(re.sub(r"\W+", "_", normalise_key(part)).strip("_") for part in parts)


def _as_key(text: str) -> str:
    if not re.fullmatch(r"\w{1,60}", key := normalise_key(text)):
        raise ValueError(f"{quote(text)} becomes part of a column's name, so use a few letters and digits.")
    return key


Key = Annotated[Text, AfterValidator(_as_key)]


def _parted(given: Any) -> Any:
    """A table's cell holds a list as `Tea | Coffee`."""
    return [part for part in re.split(r"[|;\n]", given) if part.strip()] if isinstance(given, str) else given


def _ends(given: Any) -> Any:
    if isinstance(given, str) and (ends := _RANGE.fullmatch(given)):
        given = list(ends.groups())
    return (
        dict(zip(("min", "max"), given, strict=True))
        if isinstance(given, list) and len(given) == 2
        else given
    )


class Steps(UserModel):
    min: Whole = 1
    max: Whole

    @model_validator(mode="after")
    def _is_a_scale(self) -> "Steps":
        if not 2 <= self.max - self.min + 1 <= MAX_STEPS:
            raise ValueError(f"a scale has 2 to {MAX_STEPS} steps. For a wider range, ask for a number.")
        return self


class Amount(UserModel):
    synonyms: ClassVar[dict[str, str]] = {"low": "min", "high": "max"}

    min: Number | None = None
    max: Number | None = None
    unit: Text | None = None
    whole: Flag = False

    @model_validator(mode="after")
    def _has_room(self) -> "Amount":
        if self.min is not None and self.max is not None and self.min >= self.max:
            raise ValueError("min must be less than max.")
        return self


def _steps(given: Any) -> Any:
    ends = _ends(given)
    return ends if ends is None or isinstance(ends, Mapping | Steps) else {"max": ends}


def _amount(given: Any) -> Any:
    ends = _ends(given)
    if ends is None or isinstance(ends, Mapping | Amount):
        return ends
    return {} if parse_flag(ends) else None


class Item(UserModel):
    """It has a `scale`, `options` or a `number`. With none of them, the answer is in words."""

    synonyms: ClassVar[dict[str, str]] = {
        **dict.fromkeys(("text", "statement", "item"), "question"),
        "choices": "options",
        "name": "id",
        "type": "kind",
    }

    id: Key
    question: Annotated[Text, Field(max_length=1_000)]
    kind: Literal["scale", "choice", "number", "text"] = "text"
    scale: Annotated[Steps | None, BeforeValidator(_steps)] = None
    # For each step of the scale, or for its two ends.
    labels: Annotated[Listed[Text], BeforeValidator(_parted)] = Field(default_factory=list)
    options: Annotated[Listed[Text], BeforeValidator(_parted)] = Field(
        default_factory=list, max_length=MAX_OPTIONS
    )
    number: Annotated[Amount | None, BeforeValidator(_amount)] = None
    # The item is worded against what it measures, so its value counts from the other end.
    reverse: Flag = False
    # What in the resident's mind a scale asks about: a claim, an attitude, or a person whom they like or not.
    claim: Text | None = None
    attitude: Text | None = None
    about: Text | None = None

    @model_validator(mode="before")
    @classmethod
    def _fill_in_the_kind(cls, data: Any) -> Any:
        if not isinstance(data, Mapping):
            return data
        data = {key: value for key, value in normalise_keys(data).items() if value not in (None, "", [])}
        if (kind := data.pop("type", None) or data.get("kind")) is not None:
            data["kind"] = kind = _KINDS.get(normalise_key(kind), normalise_key(kind))
        if kind == "number":
            data.setdefault("number", {key: data.pop(key) for key in ("min", "max", "unit") if key in data})
        steps = _parted(data.get("scale"))
        if isinstance(steps, list) and len(steps) > 1 and not str(steps[0]).lstrip("-").isdigit():
            data |= {"scale": len(steps), "labels": steps}
        elif kind == "scale" and "scale" not in data:
            if "options" in data:
                data.setdefault("labels", data.pop("options"))
            labels = _parted(data.get("labels", []))
            data["scale"] = len(labels) if isinstance(labels, list) and len(labels) > 2 else 5
        return data

    @model_validator(mode="after")
    def _has_one_kind(self) -> "Item":
        given = {"scale": self.scale, "choice": self.options, "number": self.number}
        kind, *others = [kind for kind, value in given.items() if value] or ["text"]
        if others:
            raise ValueError("give an item one of scale, options and number.")
        if "kind" in self.model_fields_set and self.kind != kind:
            raise ValueError(f"this item is called a {self.kind} item, but its keys make it a {kind} item.")
        self.kind = kind  # type: ignore[assignment]
        for key in ("labels", "reverse", "claim", "attitude", "about"):
            if getattr(self, key) and not self.scale:
                raise ValueError(f"'{key}' is for an item with a scale.")
        if self.scale and len(self.labels) not in (0, 2, len(self.values)):
            raise ValueError(f"give a label for each of the {len(self.values)} steps, or for the two ends.")
        if len(self.options) == 1 or len(set(map(fold, self.answers))) < len(self.answers):
            raise ValueError("an item needs two or more answers, all different.")
        return self

    @property
    def values(self) -> list[int]:
        """What each answer counts as."""
        steps = range(self.scale.min, self.scale.max + 1) if self.scale else range(1, len(self.options) + 1)
        return list(reversed(steps) if self.reverse else steps)

    @property
    def answers(self) -> tuple[str, ...]:
        if not self.scale:
            return tuple(self.options)
        steps = sorted(self.values)
        if len(self.labels) == len(steps):
            return tuple(self.labels)
        is_question = self.question.endswith("?")
        words = _AGREEMENT.get(len(steps) // 2 * 2)
        if words and not self.labels and not is_question:
            half = len(words) // 2
            return (*words[:half], *["Neither agree nor disagree"] * (len(steps) % 2), *words[half:])
        low, high = self.labels or (
            ("not at all", "very much") if is_question else ("strongly disagree", "strongly agree")
        )
        return (f"{steps[0]} ({low})", *map(str, steps[1:-1]), f"{steps[-1]} ({high})")


def _numbered(items: Any) -> Any:
    """An item with no id is q1, q2 and so on. Bare text is a question to answer in words."""

    def with_id(number: int, item: Any) -> Any:
        item = normalise_keys({"question": item} if isinstance(item, str) else item)
        unnamed = isinstance(item, dict) and not item.get("id") and not item.get("name")
        return item | {"id": f"q{number}"} if unnamed else item

    return [with_id(*pair) for pair in enumerate(items if isinstance(items, list) else [items], 1)]


def _each_id_once(items: list[Item]) -> list[Item]:
    ids = [item.id for item in items]
    if twice := next((id for id in ids if ids.count(id) > 1), None):
        raise ValueError(f"two items have the id '{twice}'.")
    return items


Items = Annotated[
    list[Item],
    Field(min_length=1, max_length=MAX_ITEMS),
    BeforeValidator(_numbered),
    AfterValidator(_each_id_once),
]
