"""Marks the options that people shy from before any weighing: the plainly beaten, and the unknown odds."""

import re
from collections.abc import Sequence
from itertools import compress

from oddville.agents.biases.reading.marking import GUT, add_part
from oddville.agents.biases.reading.passages import labelled_passages
from oddville.agents.biases.reading.quantities import has
from oddville.agents.biases.types import Option, Outcome

# In log-odds: about one answer in twenty is a slip.
_DOMINATED = -3.0
_COLOUR = r"\b(?:red|black|white|yellow|green|blue)\b"
_UNKNOWN = (
    r"unknown|ambiguous|unspecified|undisclosed|mystery|any (?:mix|proportion|ratio)"
    r"|(?:not|don't|aren't|isn't) (?:know|known|told|revealed)|(?:nobody|no one) knows"
)


def _no_worse(one: Outcome, other: Outcome) -> bool:
    sign = 1 if other.amount > 0 else -1
    return (
        one.amount >= other.amount
        and sign * (one.probability - other.probability) >= 0
        and sign * (other.delay_days - one.delay_days) >= 0
    )


def _beats(one: Option, other: Option) -> bool:
    """Only term-by-term dominance counts, as people miss the kind that takes arithmetic to see."""
    ours, theirs = (
        sorted((o for o in each.outcomes if o.amount), key=lambda o: o.amount) for each in (one, other)
    )
    return len(ours) == len(theirs) and ours != theirs and all(map(_no_worse, ours, theirs))


def mark_dominated(question: str, texts: Sequence[str], options: list[Option]) -> None:
    for index, option in enumerate(options):
        if any(_beats(other, option) for other in options):
            add_part(options, index, "dominated", _DOMINATED)


def mark_ambiguity(question: str, texts: Sequence[str], options: list[Option]) -> None:
    unknown = [has(_UNKNOWN, passage) for passage in labelled_passages(question, texts)]
    if not any(unknown):
        # A bet on one of two colours of unknown mix is vague. A bet on both is not.
        vague = " ".join(part for part in re.split(r"[.;] | and (?=\d)", question) if has(_UNKNOWN, part))
        mixed = set(re.findall(_COLOUR, vague))
        unknown = [len(mixed & set(re.findall(_COLOUR, text))) == 1 for text in texts]
    if has(r"urns?|bags?|jars?|box(?:es)?|decks?|odds|draw|bet|wins?", question) and not all(unknown):
        for index in compress(range(len(texts)), unknown):
            add_part(options, index, "ambiguity", -GUT)
