"""Marks an option that another plainly beats. People drop such options before they weigh the rest."""

from collections.abc import Sequence
from dataclasses import replace

from oddville.agents.biases.types import Option, Outcome

# In log-odds: about one answer in twenty is a slip.
_DOMINATED = -3.0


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
            options[index] = replace(option, parts={**option.parts, "dominated": _DOMINATED})
