"""A dial of the user's own: its file of items, and the record of it in the cache."""

import re
from pathlib import Path
from typing import Any, ClassVar, Literal

from pydantic import Field

from oddville.common.errors import InputError
from oddville.common.files.atomic import write_json
from oddville.common.files.reading import read_data
from oddville.common.seeds import derive_seed
from oddville.common.validation import Text, UserModel, validate
from oddville.common.words import normalise_key, quote
from oddville.steering.free import FreeItem
from oddville.steering.names import built_in_dials, own_dials_folder
from oddville.steering.paradigms import Bias

FEWEST_ITEMS, MOST_ITEMS = 12, 5000
# One item in this many is kept for calibration, and another for the report.
HELD_OUT_EVERY = 6
MOST_HELD_OUT = 30
_NAME = re.compile(r"[a-z][a-z0-9_]{1,39}")
_RESERVED = ("all", "human", "off", "none")


class DialFile(UserModel):
    synonyms: ClassVar[dict[str, str]] = {"bias": "name", "dial": "name"}

    name: Text | None = None
    paradigm: Literal["free"] = "free"
    description: Text | None = None
    # For the prompt method: what someone with none of the bias does, and someone with all of it.
    never: Text | None = None
    always: Text | None = None
    items: list[FreeItem] = Field(min_length=1, max_length=MOST_ITEMS)


class OwnDial(UserModel):
    name: str
    bias: Bias
    training: list[FreeItem]
    calibration: list[FreeItem]
    reporting: list[FreeItem]

    @property
    def digest(self) -> str:
        return f"{derive_seed([item.model_dump() for item in self.training]):016x}"

    def save(self) -> None:
        write_json(own_dials_folder() / f"{self.name}.json", self.model_dump(mode="json"))


def own_dial(name: str) -> OwnDial:
    path = own_dials_folder() / f"{name}.json"
    return validate(OwnDial, read_data(path), path)


def _distinct(items: list[FreeItem]) -> list[FreeItem]:
    """A repeat, even with its sides exchanged, could be both trained on and held out."""
    by_words: dict[Any, FreeItem] = {}
    for item in items:
        by_words.setdefault(frozenset(" ".join(t.casefold().split()) for t in (item.item, item.mirror)), item)
    return list(by_words.values())


def define(file: DialFile, path: Path) -> OwnDial:
    """Names the dial, and holds a third of its items out of training."""
    name = normalise_key(file.name or path.stem)
    if not _NAME.fullmatch(name):
        raise InputError(
            f"{path}: {quote(name)} cannot name a dial. Give a 'name' of 2 to 40 letters a-z, digits and "
            "underscores, starting with a letter."
        )
    if name in (*built_in_dials(), *_RESERVED):
        raise InputError(f"{path}: the name {quote(name)} is taken. Give another 'name'.")
    items = sorted(_distinct(file.items), key=lambda item: derive_seed("hold out", item.item))
    if len(items) < FEWEST_ITEMS:
        raise InputError(
            f"{path} has {len(items)} different items, and a dial needs at least {FEWEST_ITEMS}, since a "
            "third are held out. Forty or more, in varied wordings, carry over better."
        )
    held, label = min(len(items) // HELD_OUT_EVERY, MOST_HELD_OUT), name.replace("_", " ")
    bias = Bias(
        label=label,
        description=file.description or f"Showing {label}.",
        never=file.never or f"never show {label}",
        always=file.always or f"always show {label}",
    )
    return OwnDial(
        name=name,
        bias=bias,
        calibration=items[:held],
        reporting=items[held : 2 * held],
        training=items[2 * held :],
    )
