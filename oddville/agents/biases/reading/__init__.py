"""Reads what is at stake out of a question's plain English, so that the bias modules can act on it.

The reading is by patterns, with no model call. What it cannot read it leaves to the model.
"""

from collections.abc import Sequence
from dataclasses import replace

from oddville.agents.biases.reading import commitments, fairness, harm, impressions, odds, resemblance, scales
from oddville.agents.biases.reading.prospects import read_prospects
from oddville.agents.biases.reading.quantities import plain
from oddville.agents.biases.types import Option

_BLANK = Option("", "ANSWER")
# For problems that state no gamble. The first that finds its cue settles what kind of problem it is.
_MARKS = (
    fairness.mark_ultimatum,
    fairness.mark_price_rise,
    harm.mark_side_effect,
    harm.mark_harm,
    commitments.mark_detour,
    commitments.mark_replacement,
    odds.mark_ambiguity,
    resemblance.mark_base_rate,
    impressions.mark_flattery,
    resemblance.mark_resemblance,
    impressions.mark_anchor,
    impressions.mark_vividness,
    commitments.mark_sunk_cost,
    commitments.mark_ownership,
    commitments.mark_default,
)
_MARKS_ON_GAMBLES = (odds.mark_dominated, commitments.mark_sunk_cost, commitments.mark_default)


def _read(question: str, texts: Sequence[str]) -> list[Option]:
    if prospects := read_prospects(question, texts):
        options = [replace(_BLANK, outcomes=outcomes) for outcomes in prospects]
        for mark in _MARKS_ON_GAMBLES:
            mark(question, texts, options)
        return options
    options = [_BLANK] * len(texts)
    for mark in _MARKS:
        mark(question, texts, options)
        if any(map(has_terms, options)):
            break
    return options


def has_terms(option: Option) -> bool:
    """Whether anything was read for an option."""
    return replace(option, label="") != _BLANK


def read_options(question: str, option_texts: Sequence[str]) -> list[Option]:
    """One option per text, carrying whatever outcomes and cues the words state."""
    asked, texts = plain(question) or "?", [plain(text) for text in option_texts]
    scale = scales.find_scale(asked, texts)
    if scale and any(map(has_terms, ends := _read(scale.question, scale.ends))):
        options = [scales.between(ends[0], ends[1], position) for position in scale.positions]
    else:
        options = _read(asked, texts)
    return [replace(option, label=label) for option, label in zip(options, option_texts, strict=True)]
