"""Reads what the chooser has paid, owns, has by default or could save by a detour."""

import re
from collections.abc import Sequence
from dataclasses import replace

from oddville.agents.biases.reading.quantities import NUMBER, has, sentences, sums_of_money, value_of
from oddville.agents.biases.reading.stance import going_ahead, only_match
from oddville.agents.biases.types import Option, Outcome

# The log-odds that a minute's detour costs, up to an hour.
_EFFORT_PER_MINUTE = 0.05
_CARRY_ON = r"continue|carry on|finish|complete|keep (?:going|\w+ing)|anyway|attend|go(?! home)|invest|use"
_GIVE_UP = r"stop|quit|abandon|cancel|give up|stay (?:at )?home|leave|skip|walk out|drop"
_AS_NOW = r"keep|stay|stick|remain|current|existing|default|present|as (?:it is|they are|is)|unchanged|usual"
_CHANGE = r"switch|change|opt (?:in|out)|move|replace|untick|uncheck"
_PART_WITH = r"sell|trade|swap|exchange|give it up"


def _side(question: str, texts: Sequence[str], wanted: str, opposite: str) -> int | None:
    """The option that does what `wanted` names, by its own words or as the answer to a yes/no question."""
    if (index := only_match(wanted, texts)) is not None:
        return index
    if len(texts) == 2 and (index := only_match(opposite, texts)) is not None:
        return 1 - index
    asked = sentences(question)[-1]
    if (yes := going_ahead(texts)) is not None and has(wanted, asked) != has(opposite, asked):
        return yes if has(wanted, asked) else 1 - yes
    return None


def mark_sunk_cost(question: str, texts: Sequence[str], options: list[Option]) -> None:
    spent = r"(?:already|have|has|had|you|you've|we|we've) (?:\w+ )?(?:paid|spent|invested|sunk|bought)"
    paid = next((part for part in sentences(question) if has(f"{spent}|non-?refundable|prepaid", part)), None)
    # A payment for something since lost is not honoured by any option.
    if paid is None or has("lost|stolen", question):
        return
    index = _side(question, texts, _CARRY_ON, _GIVE_UP)
    if index is not None:
        options[index] = replace(options[index], sunk_cost=next(iter(sums_of_money(paid)), 1.0))


def mark_ownership(question: str, texts: Sequence[str], options: list[Option]) -> None:
    if not has(r"you (?:\w+ ){0,2}(?:own|given|received|won|inherited)|gives you|yours", question):
        return
    if not has(_PART_WITH, " ".join([question, *texts])):
        return
    index = _side(question, texts, "keep", _PART_WITH)
    if index is None or len(texts) != 2 or any(option.outcomes for option in options):
        return
    # With no worth stated, the thing is taken to be worth what is offered for it. Only the premium of
    # owning is at stake, and it is set against a stake of several times that, as tastes for things differ.
    options[index] = replace(options[index], owned_worth=1.0, outcomes=(Outcome(4.0),))
    options[1 - index] = replace(options[1 - index], outcomes=(Outcome(4.0),))


def mark_default(question: str, texts: Sequence[str], options: list[Option]) -> None:
    if any(option.owned_worth or option.sunk_cost for option in options):
        return
    if has(
        r"current(?:ly)?|default|existing|at present|automatically|already|usual|for years|inherit\w*",
        question,
    ):
        index = _side(question, texts, _AS_NOW, _CHANGE)
    else:
        index = only_match("current|existing|default|unchanged|as (?:it is|they are)", texts)
    if index is not None:
        options[index] = replace(options[index], is_status_quo=True)


def mark_detour(question: str, texts: Sequence[str], options: list[Option]) -> None:
    """A saving is set against the price of the thing it is made on, so a small share of it counts little."""
    trip = re.search(rf"({NUMBER})[- ]min(?:ute)?s?\b", question)
    index = _side(question, texts, "go|drive|walk|travel|trip|other", "here|stay")
    if not trip or index is None or len(texts) != 2 or any(option.outcomes for option in options):
        return
    offer = next((part for part in reversed(sentences(question)) if sums_of_money(part)), "")
    prices = sums_of_money(question)
    if len(prices) < 2 or not has("branch|store|shop|elsewhere|across town|outlet|away", offer):
        return
    last = prices[-1]
    if has("less|cheaper|off|save|saving|discount", offer):
        here = prices[-2]
        there = here - last
    else:
        here = min((price for price in prices[:-1] if price > last), default=0.0)
        there = last
    if not 0 < there < here:
        return
    effort = -_EFFORT_PER_MINUTE * min(value_of(trip[1]), 60)
    options[index] = replace(options[index], outcomes=(Outcome(-there),), parts={"effort": effort})
    options[1 - index] = replace(options[1 - index], outcomes=(Outcome(-here),))
