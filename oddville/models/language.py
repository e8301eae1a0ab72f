"""Tells when a model that knows only English is given a town in another language."""

import re
from collections.abc import Iterable

from oddville.models.interface import ModelInfo

_ENGLISH_ONLY = "smollm2"
# Any English text of some length holds one of these, and other languages' texts hardly ever do.
_ENGLISH = frozenset(
    [
        "the",
        "and",
        "of",
        "to",
        "is",
        "are",
        "was",
        "has",
        "with",
        "for",
        "at",
        "his",
        "her",
        "their",
        "who",
        "she",
        "they",
        "it",
        "that",
        "on",
        "from",
    ]
)
_LONG_ENOUGH = 10


def foreign_text(model: ModelInfo, texts: Iterable[str]) -> str | None:
    """The first of `texts` that the model cannot be expected to read."""
    if _ENGLISH_ONLY not in model.name.lower():
        return None
    return next((text for text in texts if not _may_be_english(text)), None)


def _may_be_english(text: str) -> bool:
    letters, words = [letter for letter in text if letter.isalpha()], re.findall(r"\w+", text.lower())
    if 2 * sum(letter.isascii() for letter in letters) < len(letters):
        return False
    return len(words) < _LONG_ENOUGH or not _ENGLISH.isdisjoint(words)
