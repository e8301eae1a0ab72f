"""A survey's items: rating scales, choices, numbers and free text."""

import re
from collections import Counter
from collections.abc import Mapping
from typing import Annotated, Any, ClassVar, Literal

from pydantic import AfterValidator, BeforeValidator, Field, ValidationInfo, model_validator

from oddville.common.limits import MAX_ITEMS, MAX_OPTIONS, MAX_STEPS
from oddville.common.validation import (
    STORED,
    Flag,
    Listed,
    Names,
    Number,
    Text,
    UserModel,
    Whole,
    normalise_keys,
)
from oddville.common.values import NO_VALUE, parse_flag, parse_literal, parse_text, without_markup
from oddville.common.words import fold, normalise_key, quote, suggest
from oddville.simulation.surveys import answer_values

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
Wording = Annotated[Text, AfterValidator(lambda text: parse_text(without_markup(text)))]


def _parted(given: Any) -> Any:
    """A table's cell holds a list as `Tea | Coffee`, or as `['Tea', 'Coffee']`."""
    if not isinstance(given, str):
        return given
    if re.fullmatch(r"\[[^|]*\]", given.strip(), re.DOTALL):
        return parse_literal(given.strip())
    parts = re.split(r"[|\n]" if "|" in given else r"[;\n]", without_markup(given) if "&" in given else given)
    return [part for part in parts if part.strip()]


def _is_empty(key: str, value: Any) -> bool:
    is_words = Item.field_for(key) in ("question", "id", "follows")
    return value in (None, "", []) or (not is_words and isinstance(value, str) and fold(value) in NO_VALUE)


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
        **dict.fromkeys(("text", "statement", "item", "question_text", "item_text", "wording"), "question"),
        **dict.fromkeys(("item_id", "question_id", "item_number", "question_number"), "id"),
        "values": "scores",
        "after": "follows",
        "choices": "options",
        "name": "id",
        "type": "kind",
    }

    id: Key
    question: Wording
    kind: Literal["scale", "choice", "number", "text"] = "text"
    scale: Annotated[Steps | None, BeforeValidator(_steps)] = None
    # For each step of the scale, or for its two ends.
    labels: Annotated[Listed[Wording], BeforeValidator(_parted)] = Field(default_factory=list)
    options: Annotated[Listed[Wording], BeforeValidator(_parted)] = Field(
        default_factory=list, max_length=MAX_OPTIONS
    )
    number: Annotated[Amount | None, BeforeValidator(_amount)] = None
    # Answers such as "Don't know", which count towards no mean. They are added, if they are not listed.
    no_value: Annotated[Listed[Wording], BeforeValidator(_parted)] = Field(default_factory=list)
    # What each of the other answers counts as, where that is not its place.
    scores: Annotated[Listed[Number], BeforeValidator(_parted)] = Field(default_factory=list)
    # The earlier items whose questions and answers this one must see, or `none`.
    follows: Names = Field(default_factory=list)
    # The item is worded against what it measures, so its value counts from the other end.
    reverse: Flag = False
    # What in the resident's mind a scale asks about: a claim, an attitude, or a person whom they like or not.
    claim: Text | None = None
    attitude: Text | None = None
    about: Text | None = None

    @model_validator(mode="before")
    @classmethod
    def _fill_in_the_kind(cls, data: Any, info: ValidationInfo) -> Any:
        if not isinstance(data, Mapping) or info.context == STORED:
            return data
        data = {key: value for key, value in normalise_keys(data).items() if not _is_empty(key, value)}
        if (kind := data.pop("type", None) or data.get("kind")) is not None:
            data["kind"] = kind = _KINDS.get(normalise_key(kind), normalise_key(kind))
        if kind == "number":
            data.setdefault("number", {key: data.pop(key) for key in ("min", "max", "unit") if key in data})
        steps = _parted(data.get("scale"))
        if isinstance(steps, list) and len(steps) > 1 and not str(steps[0]).lstrip("-").isdigit():
            if "labels" in data:
                raise ValueError("the labels are given twice: under 'scale', and under 'labels'.")
            data["labels"] = data.pop("scale")
            return _with_steps(data, least=2)
        if kind == "scale" and "scale" not in data and "options" in data and "labels" not in data:
            data["labels"] = data.pop("options")
        return _with_steps(data, least=3) if kind == "scale" or "scale" in data else data

    @model_validator(mode="after")
    def _has_one_kind(self, info: ValidationInfo) -> "Item":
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
        if self.scale and len(self.labels) not in (0, 2, len(self._steps)):
            raise ValueError(f"give a label for each of the {len(self._steps)} steps, or for the two ends.")
        if len(self.options) == 1 or len(set(map(fold, self.answers))) < len(self.answers):
            raise ValueError("an item needs two or more answers, all different.")
        if (self.no_value or self.scores) and kind not in ("scale", "choice"):
            raise ValueError("'no_value' and 'values' are for an item with a scale or options.")
        if info.context != STORED:
            self._settle_values()
        return self

    def _settle_values(self) -> None:
        """Done once and stored, so that a run's answers always keep the values that they had."""
        for answer in self.no_value:
            if fold(answer) not in map(fold, self.options) and (hint := suggest(answer, self.options, 0.85)):
                raise ValueError(f"{quote(answer)} is under no_value, but is not among the options.{hint}")
        if not self.no_value and (trailing := answer_values.trailing_non_answers(self.options)):
            self.no_value = trailing
        valued = self._valued
        if self.scores and len(self.scores) != len(valued):
            raise ValueError(f"give a value for each of the {len(valued)} answers that have one.")
        if len(self.answers) > MAX_OPTIONS or (self.options and not valued):
            raise ValueError(f"an item has up to {MAX_OPTIONS} answers, and some must have a value.")
        if not self.scores:
            places = list(map(float, self._steps))
            if self.scale:
                is_reversed = len(self.labels) == len(places) and answer_values.runs_downwards(self.labels)
                found = places[::-1] if is_reversed else places
            else:
                found = answer_values.numbers_in(valued) or places
            self.scores = [] if found == places else found

    @property
    def answers(self) -> tuple[str, ...]:
        listed = self.options or self._valued
        return (*listed, *(answer for answer in self.no_value if fold(answer) not in map(fold, listed)))

    @property
    def values(self) -> list[float | None]:
        """What each answer counts as."""
        scores = self.scores or list(self._steps)
        if self.reverse:
            scores = [min(scores) + max(scores) - score for score in scores]
        return self._for_each_answer([int(score) if score == int(score) else score for score in scores])

    @property
    def places(self) -> list[int | None]:
        """Each answer's step from the low end of its scale, counted from 0, whatever `reverse` says."""
        scores = self.scores or list(self._steps)
        return self._for_each_answer([sorted(scores).index(score) for score in scores])

    def _for_each_answer(self, of_the_valued: list[Any]) -> list[Any]:
        return list(map(dict(zip(self._valued, of_the_valued, strict=True)).get, self.answers))

    @property
    def _steps(self) -> range:
        return range(self.scale.min, self.scale.max + 1) if self.scale else range(1, len(self._valued) + 1)

    @property
    def _valued(self) -> list[str]:
        if self.scale:
            return answer_values.step_labels(self.question, self._steps, self.labels)
        return [option for option in self.options if fold(option) not in map(fold, self.no_value)]


def _with_steps(data: dict[str, Any], least: int) -> dict[str, Any]:
    """Takes "Don't know" out of a scale's labels. With `least` labels or more, they give its length."""
    labels, declared = _parted(data.get("labels", [])), _parted(data.get("no_value", []))
    if not (isinstance(labels, list) and isinstance(declared, list)):
        return {"scale": 5} | data
    apart = declared or answer_values.trailing_non_answers(list(map(str, labels)))
    steps = [label for label in labels if fold(str(label)) not in [fold(str(each)) for each in apart]]
    # A length that was counted with those answers in it is a length without them.
    if "scale" not in data or (str(data["scale"]) == str(len(labels)) and len(steps) < len(labels)):
        data["scale"] = len(steps) if len(steps) >= least or "scale" in data else 5
    return data | {"labels": steps, "no_value": apart}


def _numbered(items: Any) -> Any:
    """An item with no id is q1, q2 and so on. Bare text is a question to answer in words."""

    def with_id(number: int, item: Any) -> Any:
        item = normalise_keys({"question": item} if isinstance(item, str) else item)
        unnamed = isinstance(item, dict) and not any(item[key] for key in item if Item.field_for(key) == "id")
        if not unnamed:
            return item
        return {key: item[key] for key in item if Item.field_for(key) != "id"} | {"id": f"q{number}"}

    return [with_id(*pair) for pair in enumerate(items if isinstance(items, list) else [items], 1)]


def _each_id_once(items: list[Item]) -> list[Item]:
    ids = Counter(item.id for item in items)
    if twice := next((id for id, count in ids.items() if count > 1), None):
        raise ValueError(f"two items have the id '{twice}'.")
    return items


Items = Annotated[
    list[Item],
    Field(min_length=1, max_length=MAX_ITEMS),
    BeforeValidator(_numbered),
    AfterValidator(_each_id_once),
]
