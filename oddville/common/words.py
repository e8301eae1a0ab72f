"""Matches words as people type them."""

import difflib
import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

_INVISIBLE = dict.fromkeys(map(ord, "\u200b\u2060\ufeff\u00ad\u200e\u200f"))
_GAPS = re.compile(r"[\s_\-–]+")
_CAMEL_HUMP = re.compile(r"(?<=[a-z]{2})(?=[A-Z][a-z]{2})")


def tidy(text: str) -> str:
    """One spelling for text that looks the same: composed accents, no invisible or outer spaces."""
    return unicodedata.normalize("NFC", text).translate(_INVISIBLE).replace("\u00a0", " ").strip()


@lru_cache(maxsize=4096)
def fold(text: str) -> str:
    """What two typings of one phrase share, whatever their case, spacing, apostrophes and final stop."""
    plain = unicodedata.normalize("NFKC", tidy(text)).casefold().replace("’", "'")
    return " ".join(plain.split()).rstrip(".")


def normalise_key(text: object) -> str:
    """'Work start', 'work-start' and 'workStart' all become 'work_start'."""
    return _key_of(str(text))


@lru_cache(maxsize=4096)
def _key_of(text: str) -> str:
    return _GAPS.sub("_", fold(_CAMEL_HUMP.sub("_", text))).strip("_")


def closest(word: object, known: Iterable[str], cutoff: float = 0.6) -> str | None:
    by_key = {normalise_key(name): name for name in known}
    close = difflib.get_close_matches(normalise_key(word)[:100], by_key, n=1, cutoff=cutoff)
    return by_key[close[0]] if close else None


def misspelt(word: object, known: Iterable[str]) -> str | None:
    """The known word that `word` is so close to that it is unlikely to mean anything else."""
    # People seldom mistype a first letter, and "username" is not a slip for "surname".
    names = list(known)
    same_initial = [name for name in names if normalise_key(name)[:1] == normalise_key(word)[:1]]
    return closest(word, same_initial, cutoff=0.8) or closest(word, names, cutoff=0.85)


def suggest(word: object, known: Iterable[str], cutoff: float = 0.6) -> str:
    """A sentence to append to an error, or nothing when no known word is close."""
    match = closest(word, known, cutoff)
    return f" Did you mean '{match}'?" if match else ""


def quote(value: object) -> str:
    """A user's value, short enough for a message and with control characters escaped."""
    if isinstance(value, dict):
        return "a set of keys and values"
    if isinstance(value, list | tuple):
        return "a list"
    if value is None:
        return "an empty value"
    shown = repr(value)
    return shown if len(shown) <= 60 else f"{shown[:56]}...{shown[0]}"


def mentions(text: str, name: str) -> bool:
    """By their full name, or by their first name with its capital."""
    full, first = re.escape(name), re.escape(name.split()[0])
    return name.split()[0].casefold() in text.casefold() and bool(
        re.search(rf"(?<!\w)(?:(?i:{full})|{first})(?!\w)", text)
    )
