"""A questionnaire, with or without the answers that people gave, read from JSON, YAML or CSV."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, ClassVar

from pydantic import BeforeValidator, Field, model_validator

from oddville.common.validation import Number, Text, UserModel, Whole
from oddville.common.words import fold, normalise_key
from oddville.experiments.human_likeness.structure import Declared

PUBLISHED = Path(__file__).with_name("human-answers.json")
FRESH = Path(__file__).with_name("fresh-items.yaml")
MAX_OPTIONS = 20
MAX_ITEMS = 5_000
# Published shares are rounded, so their sum may be a little off.
_ROUNDING = 0.03


def _without_percent_sign(value: object) -> object:
    return value.strip().removesuffix("%") if isinstance(value, str) else value


def _as_words(value: object) -> object:
    return ("Yes" if value else "No") if isinstance(value, bool) else value


Tally = list[Annotated[Number, BeforeValidator(_without_percent_sign), Field(ge=0)]]


def _shares(tally: list[float], options: int, what: str) -> list[float]:
    total = sum(tally)
    if len(tally) != options:
        raise ValueError(f"{what} has {len(tally)} numbers, and there are {options} options.")
    is_counts = total > 0 and all(number == int(number) for number in tally)
    if not (is_counts or abs(total - 1) <= _ROUNDING or abs(total / 100 - 1) <= _ROUNDING):
        raise ValueError(f"{what} adds up to {total:g}. Give shares, percentages or counts of people.")
    return [number / total for number in tally]


def _in_order(tally: Any, options: Any) -> Any:
    if not (isinstance(tally, Mapping) and isinstance(options, list)):
        return tally
    given = {fold(str(_as_words(option))): share for option, share in tally.items()}
    wanted = [fold(str(_as_words(option))) for option in options]
    if len(given) != len(tally) or given.keys() != set(wanted):
        raise ValueError("the shares must name each of the options once.")
    return [given[option] for option in wanted]


class Item(UserModel):
    """Shares, percentages and counts all become shares. Groups with no overall figure are averaged."""

    synonyms: ClassVar[dict[str, str]] = {
        **dict.fromkeys(("shares", "counts", "human_counts", "human"), "human_shares"),
        "choices": "options",
        "notes": "note",
    }

    id: Text | None = None
    question: Text
    options: list[Annotated[Text, BeforeValidator(_as_words)]] = Field(min_length=2, max_length=MAX_OPTIONS)
    human_shares: Tally | None = None
    groups: dict[Text, Tally] = Field(default_factory=dict)
    domain: Text = "general"
    # Variants of one problem share a family, and so a fold. It defaults to the domain.
    family: Text | None = None
    n: Annotated[Whole, Field(ge=0)] | None = None
    study: str = ""
    source: str = ""
    note: str = ""
    # One for each option. The model is not shown it, so it is no part of what identifies a run.
    structure: list[Declared] = Field(default_factory=list, exclude=True)

    @model_validator(mode="before")
    @classmethod
    def _shares_keyed_by_option(cls, data: Any) -> Any:
        """Reads {Yes: 0.6, No: 0.4}, which names the options if nothing else does."""
        if not isinstance(data, Mapping):
            return data
        names = {cls.synonyms.get(name := normalise_key(key), name): key for key in data}
        data, shares, groups = dict(data), names.get("human_shares"), names.get("groups")
        tallies = data[groups] if groups and isinstance(data[groups], Mapping) else {}
        keyed = [tally for tally in (data.get(shares), *tallies.values()) if isinstance(tally, Mapping)]
        if not keyed:
            return data
        options = data.setdefault(names.get("options", "options"), list(keyed[0]))
        if shares:
            data[shares] = _in_order(data[shares], options)
        if tallies:
            data[groups] = {group: _in_order(tally, options) for group, tally in tallies.items()}
        return data

    @model_validator(mode="after")
    def _normalise(self) -> "Item":
        if len({option.casefold() for option in self.options}) < len(self.options):
            raise ValueError("two options are the same.")
        count = len(self.options)
        if self.structure and len(self.structure) != count:
            raise ValueError(f"structure has {len(self.structure)} entries, and there are {count} options.")
        self.groups = {name: _shares(tally, count, f"group '{name}'") for name, tally in self.groups.items()}
        if self.human_shares is not None:
            self.human_shares = _shares(self.human_shares, count, "human_shares")
        elif self.groups:
            self.human_shares = [sum(each) / len(each) for each in zip(*self.groups.values(), strict=True)]
        return self


class Questionnaire(UserModel):
    synonyms: ClassVar[dict[str, str]] = {"questions": "items"}

    credit: str = ""
    caveat: str = ""
    items: list[Item] = Field(min_length=1, max_length=MAX_ITEMS)

    @model_validator(mode="after")
    def _name_items(self) -> "Questionnaire":
        seen = set()
        for number, item in enumerate(self.items, 1):
            item.id = item.id or f"item_{number}"
            if item.id in seen:
                raise ValueError(f"two items have the id '{item.id}'.")
            seen.add(item.id)
        return self
