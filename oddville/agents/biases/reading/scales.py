"""Reads a rating scale as a choice between its two ends."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from oddville.agents.biases.reading.stance import going_ahead, refuses
from oddville.agents.biases.types import Option

_FEWEST_POINTS = 4
_POINT = re.compile(r"(-?\d{1,2})(?:$| ?[-=:(] ?(?=[a-z])| (?=[a-z]))")
_LEGEND = re.compile(r"(-?\d{1,2}) ?(?:= ?|\(|means |for )([a-z][a-z' ]*?)(?= (?:and|to) -?\d|[,;.)?]|$)\)?")
_CUES = ("sunk_cost", "owned_worth", "resemblance", "vividness", "nearness_to_anchor")


@dataclass(frozen=True)
class Scale:
    # Without the words that explain the scale.
    question: str
    ends: tuple[str, str]
    # Each option's place, from 0 at the first end to 1 at the second.
    positions: list[float]


def find_scale(question: str, texts: Sequence[str]) -> Scale | None:
    """Whole numbers in a row, or answers that run from a refusal to assent."""
    if len(texts) < _FEWEST_POINTS:
        return None
    last = len(texts) - 1
    numbered = [match for text in texts if (match := _POINT.match(text))]
    if not numbered:
        refusals = [refuses(text) for text in texts]
        graded = refusals in (sorted(refusals), sorted(refusals, reverse=True)) and sum(refusals) > 1
        if not graded or going_ahead([texts[0], texts[-1]]) is None:
            return None
        return Scale(question, (texts[0], texts[-1]), [place / last for place in range(len(texts))])
    points = [int(match[1]) for match in numbered]
    low = min(points)
    if sorted(points) != list(range(low, low + len(texts))):
        return None
    words = {int(point): label for point, label in _LEGEND.findall(question)}
    words |= {int(match[1]): rest for match in numbered if (rest := match.string[match.end() :].strip(" )"))}
    # The legend goes, with any bracket or sentence that holds nothing else.
    bare = re.sub(r"\([^a-z)]*(?:\)|$)|(?<=[.?!]) [^a-z]*$", "", _LEGEND.sub("", question)).strip()
    ends = words.get(low, "no"), words.get(low + last, "yes")
    return Scale(bare or "?", ends, [(point - low) / last for point in points])


def between(first: Option, second: Option, position: float) -> Option:
    """A point on a scale carries each end's terms in proportion to how near it is."""
    shares = ((first, 1 - position), (second, position))
    cues: dict[str, Any] = {name: sum(share * getattr(end, name) for end, share in shares) for name in _CUES}
    return replace(
        second if position > 0.5 else first,
        parts={
            name: sum(share * end.parts.get(name, 0.0) for end, share in shares)
            for name in {**first.parts, **second.parts}
        },
        outcomes=tuple(
            replace(outcome, amount=share * outcome.amount)
            for end, share in shares
            for outcome in end.outcomes
        ),
        **cues,
    )
