"""Reads what is at stake out of a question's plain English, so that the bias modules can act on it.

The reading is by patterns, with no model call. What it cannot read it leaves to the model.
"""

from collections.abc import Sequence

from oddville.agents.biases.reading import commitments, dominance, harm, impressions
from oddville.agents.biases.reading.prospects import read_prospects
from oddville.agents.biases.reading.quantities import plain
from oddville.agents.biases.types import Option

_MARKS = (
    dominance.mark_dominated,
    commitments.mark_detour,
    commitments.mark_sunk_cost,
    commitments.mark_ownership,
    commitments.mark_default,
    impressions.mark_resemblance,
    impressions.mark_vividness,
    impressions.mark_anchor,
    impressions.mark_flattery,
    harm.mark_harm,
)


def read_options(question: str, option_texts: Sequence[str]) -> list[Option]:
    """One option per text, carrying whatever outcomes and cues the words state."""
    asked, texts = plain(question) or "?", [plain(text) for text in option_texts]
    prospects = read_prospects(asked, texts) or [()] * len(texts)
    options = [
        Option(label, "ANSWER", outcomes=outcomes)
        for label, outcomes in zip(option_texts, prospects, strict=True)
    ]
    for mark in _MARKS:
        mark(asked, texts, options)
    return options
