"""Reads a user's items: CoBRA's files, a list or table with a paradigm's own fields, or free items."""

from typing import Any

from oddville.common.errors import InputError
from oddville.common.files.delimited import Row
from oddville.common.files.reading import Source, drop_unused_columns, is_table, opened, read_data, read_table
from oddville.common.validation import normalise_keys, validate
from oddville.common.values import parse_text
from oddville.common.words import normalise_key, quote, suggest
from oddville.steering.cobra import FORMATS, Record
from oddville.steering.free import FREE
from oddville.steering.own import DialFile
from oddville.steering.paradigms import Item, Paradigm, paradigms
from oddville.steering.wording import sentence

# These go inside a sentence. Every other field is one.
_PHRASES = ("authority", "role", "group")
_IGNORED = ("id", "tag")
_FREE_KEYS = ("item", "mirror", "options", "first", "second", "opening", "neutral")


def _known_keys() -> set[str]:
    own = {key for paradigm in paradigms().values() for key in (*paradigm.fields, *paradigm.optional)}
    return own.union(_FREE_KEYS, *(keys for keys, _ in FORMATS.values()))


def _table(path: Source) -> list[Row]:
    known = {*_known_keys(), *_IGNORED, "option_b", "option_c", "neutral_or_unrelated"}
    rows = read_table(path, _known_keys())
    drop_unused_columns(rows, [key for row in rows[:1] for key in row if key not in known], known, path)
    return rows


def _records(path: Source) -> tuple[list[Any], str | None]:
    data: Any = _table(path) if is_table(path) else read_data(path)
    keyed = {normalise_key(key): value for key, value in data.items()} if isinstance(data, dict) else {}
    named = None
    if "items" in keyed:
        data, named = keyed["items"], keyed.get("paradigm")
        named = named and normalise_key(named).replace("_", "-")
    if not isinstance(data, list) or not data:
        raise InputError(f"{path}: expected a list with at least one item.")
    if named == FREE:
        raise InputError(f"{path} holds free items, which serve `bias measure` and `bias new` alone.")
    if named is not None and (not isinstance(named, str) or named not in paradigms()):
        hint = (
            suggest(named, [*paradigms(), FREE]) or f" The paradigms are {', '.join(paradigms())} and {FREE}."
        )
        raise InputError(f"{path}: {quote(named)} is not a paradigm.{hint}")
    return data, named


def _understood(record: Any, named: str | None) -> tuple[Paradigm, list[Record]]:
    if not isinstance(record, dict):
        raise ValueError(f"expected keys and values, not {quote(record)}.")
    record = normalise_keys(record)
    for name, (keys, convert) in FORMATS.items():
        if keys & record.keys():
            return paradigms()[name], convert(record)
    candidates = [paradigms()[named]] if named else list(paradigms().values())
    paradigm = max(candidates, key=lambda each: (len(record.keys() & set(each.fields)), -len(each.fields)))
    if not record.keys() & set(paradigm.fields):
        hint = next(filter(None, (suggest(key, _known_keys()) for key in record)), "")
        raise ValueError(
            f"its keys fit no paradigm.{hint} An item needs, for example, 'claim' or 'Statement'."
        )
    allowed = [*paradigm.fields, *paradigm.optional]
    for key in sorted(record.keys() - {*allowed, *_IGNORED}):
        hint = (
            suggest(key, [*allowed, *_known_keys()])
            or f" The keys of {paradigm.name} are {', '.join(allowed)}."
        )
        raise ValueError(f"unknown key {quote(key)}.{hint}")
    return paradigm, [record]


def _item(paradigm: Paradigm, record: Record) -> Item:
    item = {}
    for key in [*paradigm.fields, *paradigm.optional]:
        if key in paradigm.fields or record.get(key) not in (None, ""):
            try:
                text = " ".join(parse_text(record[key]).split())
            except ValueError as error:
                raise ValueError(f"its {key}: {error}") from None
            item[key] = text.rstrip(".") if key in _PHRASES else sentence(text)
    return item


def read_free_items(path: Source) -> DialFile | None:
    """A file of items in any wording, or None if it holds a classic paradigm's."""
    path = opened(path)
    data: Any = _table(path) if is_table(path) else read_data(path)
    keyed = (
        {normalise_key(key): value for key, value in data.items()}
        if isinstance(data, dict)
        else {"items": data}
    )
    records = keyed.get("items")
    first = records[0] if isinstance(records, list) and records else None
    looks_free = isinstance(first, dict) and "item" in map(normalise_key, first)
    if normalise_key(keyed.get("paradigm") or (FREE if looks_free else "")) != FREE:
        return None
    return validate(DialFile, {**keyed, "paradigm": FREE}, str(path))


def read_items(path: Source) -> tuple[Paradigm, list[Item]]:
    """The paradigm, which the keys tell, and its items."""
    path = opened(path)
    records, named = _records(path)
    first: Paradigm | None = None
    items: list[Item] = []
    for number, record in enumerate(records, 1):
        try:
            paradigm, parts = _understood(record, named)
            first = first or paradigm
            if paradigm != first:
                raise ValueError(
                    f"its keys are those of {paradigm.name}, but the file began as {first.name}."
                )
            items += [_item(paradigm, part) for part in parts]
        except KeyError as error:
            raise InputError(f"{path}, at item {number}: the key {error} is missing.") from None
        except ValueError as error:
            raise InputError(f"{path}, at item {number}: {error}") from None
    assert first is not None
    return first, items
