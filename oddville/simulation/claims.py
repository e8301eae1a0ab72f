"""The claims that a scenario puts about, whether each is true, and when two wordings are one claim."""

import re
from collections.abc import Iterable
from functools import lru_cache

from oddville.common.words import fold

_NEGATION = re.compile(
    r"\bit(?: is|'s) (?:false|untrue|a lie|a myth) that\b|\bno longer\b|\b(?:not|never|no|cannot)\b|n't\b"
)
_FRAME = re.compile(r"\bit(?: is|'s| isn't| is not) true that\b")
_FILLERS = frozenset(
    {"a", "an", "the", "any", "is", "are", "was", "were", "be", "been", "being", "do", "does", "did", "has"}
    | {"have", "had", "will", "wo", "going", "to", "really", "actually", "s"}
)
_ENDING = re.compile(r"(?<=\w{2})(?:ing|ed|es|e|s)$")
# Two claims that share this much of their words are probably about one matter.
_ALIKE = 0.5


def register(truths: dict[str, bool | None], text: str, truth: bool | None) -> str:
    """One claim however it is capitalised or punctuated, under the wording first used."""
    claim = next((known for known in truths if _gist(known) == _gist(text)), text)
    truths[claim] = truths.get(claim) if truth is None else truth
    return claim


def _gist(claim: str) -> str:
    return " ".join(claim.casefold().rstrip(".!").split())


@lru_cache(maxsize=4096)
def _read(claim: str) -> tuple[list[str], bool]:
    """The stems of its main words, and whether it is negative."""
    text = fold(claim.replace("’", "'"))
    negative = len(_NEGATION.findall(text)) % 2 == 1
    words = re.findall(r"\w+", _NEGATION.sub(" ", _FRAME.sub(" ", text)))
    stems = [re.sub(r"(\w)\1$", r"\1", _ENDING.sub("", word)) for word in words if word not in _FILLERS]
    return stems, negative


def _within(part: list[str], whole: list[str]) -> bool:
    return len(part) >= 2 and whole[: len(part)] == part


def same_matter(known: Iterable[str], text: str, answers_one: bool = False) -> tuple[str, bool]:
    """The known claim that `text` states or denies, and whether it denies it. A new claim is its own.

    A denial may leave off the claim's last words: "X is not closing" denies "X closes next week". So may any
    text that `answers_one`, as a correction does.
    """
    known = list(known)
    if found := next((claim for claim in known if _gist(claim) == _gist(text)), None):
        return found, False
    stems, negative = _read(text)
    matches = []
    for claim in known:
        theirs, they_deny = _read(claim)
        opposed = negative != they_deny
        shorter, longer = (theirs, stems) if opposed and they_deny else (stems, theirs)
        if (opposed or answers_one) and _within(shorter, longer):
            matches.append((claim, opposed))
    return matches[0] if len(matches) == 1 else (text, False)


def look_alike(known: Iterable[str], text: str) -> str | None:
    """A known claim that shares most of its words with `text`."""
    stems = set(_read(text)[0])
    for claim in known:
        theirs = set(_read(claim)[0])
        if len(stems & theirs) >= max(2, _ALIKE * max(len(stems), len(theirs))):
            return claim
    return None
