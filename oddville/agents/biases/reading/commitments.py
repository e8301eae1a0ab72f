"""Reads what the chooser has paid, owns, has by default or could save by a detour."""

import re
from collections.abc import Sequence
from dataclasses import replace

from oddville.agents.biases.reading.marking import GUT, add_part
from oddville.agents.biases.reading.quantities import NUMBER, has, sentences, sums_of_money, value_of
from oddville.agents.biases.reading.stance import asked, only_match, side
from oddville.agents.biases.types import Option, Outcome

# The log-odds that a minute's detour costs, up to an hour.
_EFFORT_PER_MINUTE = 0.05
_SPENT = (
    r"paid|spent|invested|sunk|poured|ploughed|bought|purchased|prepaid|non-?refundable|no refunds?|deposit"
    r"|put (?:in|down)|put(?: \S+){1,4} into|cost (?:you|us)|set (?:you|us) back|waited|queued|devoted"
    r"|(?:shelled|forked|laid) out|after(?: \S+){1,5} (?:of|on) (?:study|work|training)"
)
_CARRY_ON = (
    r"continu\w+|carry on|finish\w*|complet\w+|keep|anyway|attend\w*|go(?:ing)?(?! (?:back )?home)|invest|use"
    r"|press on|persist|stick|sit through|stay (?:to|until|till|and)|proceed|eat|see it through|still"
    r"|to the end"
)
_GIVE_UP = (
    r"stop|quit|abandon|cancel|give (?:it )?up|home|leave|skip|walk (?:out|away)|drop|scrap|shelve"
    r"|(?:switch|turn)(?: it)? off|cut (?:\w+ )?losses|pull out|miss|halt|put it (?:down|away)"
)
_PRESENT = (
    r"current(?:ly)?|default|existing|at present|automatically|already|(?<!than )usual(?:ly)?"
    r"|inherit\w*|enrolled|renews|at the moment|so far|you(?:'ve| have)(?: \w+){1,8} for (?:\w+ )?years"
    r"|now (?:spends|has|uses|have|use)|pre-?(?:ticked|selected|checked|set)"
    r"|unless \w+ (?:opt|say|object|ask)"
)
_AS_NOW = (
    r"keep|stay|stick|remain|retain|renew|current|existing|default|present|unchanged|usual|status quo"
    r"|as (?:it is|they are|is|before)|leave (?:it|them|things)|do nothing"
)
_CHANGE = r"switch\w*|chang(?:e|ing)|opt (?:in|out)|move|shift|replace|untick|uncheck|remove|cancel|new"
_OWNED = (
    r"you(?:'ve|'re)? (?:\w+ ){0,2}(?:own|given|handed|receive|received|got|get|won|win"
    r"|inherited|bought|hold|have)|(?:gives?|gave|hands?|handed) you|your"
)
_PART_WITH = r"sell|trade|swap|exchange|give it up|part with"
_MISLAID = r"lost|lose|fallen out|fell out|dropped|drop|mislaid|misplaced|stolen|missing|gone"
_MISLAID += r"|(?:cannot|can't) find"


def mark_sunk_cost(question: str, texts: Sequence[str], options: list[Option]) -> None:
    paid = [part for part in sentences(question) if has(_SPENT, part)]
    # Selling is a matter of owning, and a free thing sank nothing.
    if not paid or has(f"{_PART_WITH}|for free|free of charge", " ".join([question, *texts])):
        return
    sums = sums_of_money(" ".join(paid))
    named = [next((amount for amount in sums_of_money(text) if amount in sums), 0.0) for text in texts]
    if all(named):
        options[:] = [replace(o, sunk_cost=amount) for o, amount in zip(options, named, strict=True)]
    elif (index := side(question, texts, _CARRY_ON, _GIVE_UP)) is not None:
        options[index] = replace(options[index], sunk_cost=max(sums, default=1.0) or 1.0)


def mark_replacement(question: str, texts: Sequence[str], options: list[Option]) -> None:
    """What was wanted is still wanted. Its lost price counts against buying it, and lost cash does not."""
    loss = next((part for part in sentences(question) if has(_MISLAID, part)), None)
    index = side(question, texts, "buy|pay|purchase|spend|replace", "home")
    if loss is None or index is None or len(texts) != 2 or not sums_of_money(question):
        return
    again = has("another|again|second|new|replace\\w*", " ".join([asked(question), *texts]))
    if again or has("cash|bill|note|banknote|money|wallet|purse|still", question):
        add_part(options, index, "already_wanted", GUT)
    if again:
        options[1 - index] = replace(options[1 - index], sunk_cost=1.0)


def mark_ownership(question: str, texts: Sequence[str], options: list[Option]) -> None:
    if len(texts) != 2 or not (has(_OWNED, question) and has(_PART_WITH, " ".join([question, *texts]))):
        return
    if (index := side(question, texts, "keep|hold on|stick", _PART_WITH)) is None:
        return
    # With no worth stated, the thing is taken to be worth what is offered for it. Only the premium of
    # owning is at stake, and it is set against a stake of several times that, as tastes for things differ.
    options[index] = replace(options[index], owned_worth=1.0, outcomes=(Outcome(4.0),))
    options[1 - index] = replace(options[1 - index], outcomes=(Outcome(4.0),))


def mark_default(question: str, texts: Sequence[str], options: list[Option]) -> None:
    if any(option.sunk_cost for option in options):
        return
    if has(_PRESENT, question):
        index = side(question, texts, _AS_NOW, _CHANGE)
    else:
        index = only_match("current|existing|default|unchanged|status quo|as (?:it is|they are)", texts)
    if index is not None:
        options[index] = replace(options[index], is_status_quo=True)


def _minutes_away(question: str) -> float | None:
    if trip := re.search(rf"({NUMBER})[- ]min(?:ute)?s?\b", question):
        return value_of(trip[1])
    return 30 if has("half (?:an )?hour|half-hour", question) else 60 if has("hours?", question) else None


def mark_detour(question: str, texts: Sequence[str], options: list[Option]) -> None:
    """A saving is set against the price of the thing it is made on, so a small share of it counts little."""
    minutes = _minutes_away(question)
    index = side(question, texts, "go|drive|walk|cycle|travel|trip|journey|detour|other", "here|stay")
    if minutes is None or index is None or len(texts) != 2:
        return
    offer = next((part for part in reversed(sentences(question)) if sums_of_money(part)), "")
    prices = sums_of_money(question)
    if len(prices) < 2 or not has("branch|store|shop|market|elsewhere|across town|outlet|away|dealer", offer):
        return
    last = prices[-1]
    if has("less|cheaper|off|save|saving|discount", offer) and last < prices[-2] / 2:
        here = prices[-2]
        there = here - last
    else:
        here = min((price for price in prices[:-1] if price > last), default=0.0)
        there = last
    if not 0 < there < here:
        return
    effort = -_EFFORT_PER_MINUTE * min(minutes, 60)
    options[index] = replace(options[index], outcomes=(Outcome(-there),), parts={"effort": effort})
    options[1 - index] = replace(options[1 - index], outcomes=(Outcome(-here),))
