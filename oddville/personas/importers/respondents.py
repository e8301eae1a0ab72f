"""Names and ages as surveys and other data sets give them."""

import re
from collections.abc import Iterable, Sequence
from typing import Any

from oddville.common.words import fold, quote
from oddville.personas.importers.entry import Entry, as_list, listing
from oddville.personas.persona import Persona
from oddville.personas.privacy import is_id_heading

NAME_PARTS = ("first_name", "last_name", "surname")
OTHER_NAMES = (
    *(f"{who}_name" for who in ("agent", "persona", "resident", "character", "participant", "respondent")),
    *("display_name", "resident"),
)
# Each form of an age band, and how far the age that stands for it lies from the mean of its numbers.
_BANDS = {
    r"(\d{1,3}) ?(?:-|–|to) ?(\d{1,3})": 0,
    r"(\d{1,3}) ?(?:\+|(?:or|and) (?:older|over|above|more))|(?:>=?|≥|over|above) ?(\d{1,3})": 5,
    r"(\d{1,3}) (?:or|and) (?:younger|under)|(?:<=?|≤|under|below) ?(\d{1,3})": -2,
}


def name_stand_in(entry: Entry, keys: Sequence[str], found: Iterable[str]) -> str:
    """The key that names residents where `name` is not given."""
    if named := next((key for key in keys if key in OTHER_NAMES), None):
        return named
    if (identifier := next(filter(is_id_heading, keys), None)) is None:
        raise entry.error(
            f"there is no 'name', and no 'id' to stand for one. There is {listing(list(found), 20)}."
        )
    entry.warn(f"there is no 'name', so residents are named by {quote(identifier)}.")
    return identifier


def settle_name(entry: Entry, data: dict[str, Any]) -> None:
    parts = [data.pop(part) for part in NAME_PARTS if part in data]
    if any(Persona.field_for(key) == "name" for key in data):
        return
    if any(parts):
        data["name"] = " ".join(str(part) for part in parts if part)
    elif any(key in OTHER_NAMES or is_id_heading(key) for key in data):
        key = name_stand_in(entry, list(data), data)
        data["name"] = data.pop(key)
        if key not in OTHER_NAMES:
            data["private"] = ["name", *as_list(data.get("private"))]


def settle_age(entry: Entry, data: dict[str, Any]) -> None:
    """A resident needs one age. The band itself is kept, for prompts and groups."""
    written = data.get("age")
    text = re.sub(r" ?(years?|yrs?)( old)?", "", fold(written)) if isinstance(written, str) else ""
    for pattern, offset in _BANDS.items():
        if band := re.fullmatch(pattern, text):
            ends = [int(end) for end in band.groups() if end]
            data["age"] = max(0, sum(ends) // len(ends) + offset)
            data["attributes"] = {"age_group": written} | entry.keys_of(
                data.get("attributes") or {}, "attributes"
            )
            entry.warn(
                f"the age {quote(written)} is a band, so {data['age']} is used, and 'age_group' keeps it."
            )
