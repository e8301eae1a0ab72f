"""Reads gambles and dated rewards, whether the options state them or the question does."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from oddville.agents.biases.types import Outcome
from oddville.agents.reading.passages import echoed_passages, labelled_passages
from oddville.agents.reading.quantities import (
    EVEN_ODDS,
    MONEY,
    NUMBER,
    has,
    numbers,
    sentences,
    sums_of_money,
    take_chance,
    take_delay,
    value_of,
)
from oddville.agents.reading.stance import asked, going_ahead, refuses

Prospect = tuple[Outcome, ...]

_BREAK = re.compile(
    r",(?!\d{3})|[;:?!]|\.(?!\d)|\b(?:and|or|but|versus|vs|plus)\b|(?=\b(?:otherwise|else)\b)"
)
_LINK = re.compile(r" (?:to|for|that|which|against|rather than|instead of) ")
_LOSS = r"los(?:e|es|ing|s|ses|t)|d(?:ie|ies|ying|ead|eaths?)|kill(?:s|ed)?|perish(?:es)?|owe|forfeit|fined?"
_LOSS += r"|costs?|pay(?:ing)?(?! (?:you|out))|laid off|destroyed|damages?|drowns?"
_GAIN = r"w(?:in|ins|inning|on)|gain(?:s|ing)?|get(?:s|ting)?|receiv(?:e|es|ing)|sav(?:e|es|ed|ing)|keep"
_GAIN += r"|surviv(?:e|es|ing)|earn|pays|pay you|prize|live"
_GAIN += r"|rescued|spared|profit|preserved|protected|retained|recovers?|cured|stay"
_SURE = r"sure|surely|certain|certainly|certainty|guaranteed?|safe"
_GAMBLE = r"gamble|bet|lottery|risk|risky|flip|toss|chance|wager"
_COIN = rf"(?:a|fair|the) coin|coin[- ](?:flip|toss)|heads|tails|{EVEN_ODDS}"
_THREAT = (
    r"threat\w*|at risk|at stake|endanger\w*|in danger|outbreak|(?:may|could|will|expected to) (?!be|have)\w+"
)
_ALREADY = r"(?:have|has|'ve|were|are) (?:just |already |first )?(?:been )?(?:won|given|lost|received)"
_CLOCK = re.compile(rf"\bat {NUMBER}(?! ?[%$€£,.\d])|{NUMBER} ?(?:[ap]\.?m\b|o'clock)")
_BARE_SUM = re.compile(
    rf"\W*(?:(?:{_LOSS}|{_GAIN}|take|have|wait|to|a|of) +)*{NUMBER}"
    r"(?: tokens| points)?\W*(?:time|right|from)?\W*"
)
# The papers' notation: an amount, then its probability.
_PAIR = re.compile(r"(?<![\d,.])(-?[$€£]?\d[\d,]*), (0?\.\d{1,8})(?=[;)])")


@dataclass
class _Clause:
    text: str
    amount: float
    chance: float | None
    delay: float | None


def _amount(text: str, everyone: float | None) -> float | None:
    if has("nothing|nobody|no one|none|zero|no (?:people|lives|money|change|loss|gain)", text):
        return 0.0
    if match := re.search(MONEY, text):
        size = value_of(match[1] or match[2])
    elif match := re.search(
        NUMBER, re.sub(r"\b(?:the(?: \w+)?|this|that|which|pick|choose) one\b", "", text)
    ):
        size = value_of(match[0])
    elif everyone and has("all|everyone|everybody|everything", text):
        size = everyone
    else:
        return None
    losing, gaining = has(_LOSS, text), has(_GAIN, text)
    if losing and gaining:
        # "Save 200 from dying" is a gain: the first verb decides.
        first = re.search(rf"\b(?:({_LOSS})|{_GAIN})\b", text)
        losing = bool(first and first[1])
    if re.search(rf"(?:\bnot|n't) (?:be )?(?:{_LOSS}|{_GAIN})\b", text):
        losing = not losing
    return -size if losing or re.search(r"(?:^|[ (])-[$€£]?\d", text) else size


def _parts(text: str) -> list[str]:
    """Clauses, with at most one sum of money in each."""
    parts = []
    for part in _BREAK.split(text):
        cuts = [0]
        for one, other in pairwise(re.finditer(MONEY, part)):
            link = _LINK.search(part, one.end(), other.start())
            cuts.append(link.start() if link else one.end())
        cuts.append(len(part))
        parts += [part[start:end] for start, end in pairwise(cuts)]
    return parts


def _clauses(text: str, everyone: float | None) -> list[_Clause]:
    """The clauses that state an amount. A chance or delay stated apart goes to the amount beside it."""
    found: list[_Clause] = []
    waiting: tuple[float | None, float | None] = None, None
    for part in _parts(text):
        chance, rest = take_chance(part)
        delay, rest = take_delay(rest)
        amount = _amount(_CLOCK.sub(" ", rest), everyone)
        # "A table for two tonight" has a number and a day, and is no dated reward.
        if (
            amount
            and delay is not None
            and chance is None
            and not (sums_of_money(rest) or _BARE_SUM.fullmatch(rest))
        ):
            amount = None
        chance = waiting[0] if chance is None else chance
        delay = waiting[1] if delay is None else delay
        waiting = (chance, delay) if amount is None else (None, None)
        if amount is None:
            continue
        # "Three plants and 6,000 jobs" is one result, counted twice.
        recount = re.fullmatch(rf" (?:all )?{NUMBER} [a-z]+ ?", part) and not has(
            f"{_LOSS}|{_GAIN}|{MONEY}", part
        )
        if recount and found and chance is None and delay is None and abs(amount) > abs(found[-1].amount) > 0:
            found[-1].amount = math.copysign(amount, found[-1].amount)
        else:
            found.append(_Clause(part, amount, chance, delay))
    if found and found[-1].chance is None:
        found[-1].chance = waiting[0]
    if found and found[-1].delay is None:
        found[-1].delay = waiting[1]
    return found


def _prospect(clauses: Sequence[_Clause], on_a_coin: bool) -> Prospect | None:
    stated = sum(clause.chance or 0.0 for clause in clauses)
    unstated = sum(clause.chance is None for clause in clauses)
    if not clauses or stated > 1.02:
        return None
    # Sure sums of money add up. A row of other figures, such as survivors year by year, is a description.
    if not stated and unstated > 2 and not any(sums_of_money(clause.text) for clause in clauses):
        return None
    # Amounts with no chance of their own share what is left, unless nothing is a gamble at all.
    left = (1 - stated) / unstated if stated and unstated else 0.5 if on_a_coin and unstated <= 2 else 1.0
    return tuple(
        Outcome(
            clause.amount,
            max(left, 0.0) if clause.chance is None else clause.chance,
            clause.delay or 0.0,
        )
        for clause in clauses
    )


def _paying(price: float, prospect: Prospect) -> Prospect:
    left = 1 - sum(outcome.probability for outcome in prospect)
    every = (*prospect, Outcome(0, left)) if left > 1e-6 else prospect
    return tuple(Outcome(o.amount - price, o.probability, o.delay_days) for o in every)


def _from_question(question: str, options: Sequence[str], everyone: float | None) -> list[Prospect | None]:
    """Gives options such as "Yes", "Take the sure thing" or "Wait" the terms that the question set out."""
    clauses = _clauses(question, everyone)
    dated = sorted((c for c in clauses if c.delay is not None and c.amount), key=lambda c: c.delay or 0)
    on_a_coin = has(_COIN, question)
    if len(dated) == len(options) == 2 and not on_a_coin and not any(c.chance for c in clauses):
        waits = [
            (has("wait|later|delayed|larger|hold", option) or take_delay(option)[0] == dated[1].delay)
            and not refuses(option)
            for option in options
        ]
        if not any(waits) and (yes := going_ahead(options)) is not None:
            waits[yes if has("wait|give up|forgo|pass up", asked(question)) else 1 - yes] = True
        return [_prospect([dated[wait]], False) if sum(waits) == 1 else None for wait in waits]
    sure = [c for c in clauses if c.chance in (None, 1) and has(_SURE, c.text)]
    fees = [
        c
        for c in clauses
        if c.chance is None
        and has(r"costs?|fee|premium|ticket|insur\w+|to (?:play|enter)|pay(?! me)|^ ?for", c.text)
        and not has("heads|tails|otherwise|else|if", c.text)
    ]
    risky = [
        c
        for c in clauses
        if c not in sure + fees and (c.chance is not None or has(f"{_LOSS}|{_GAIN}|otherwise|else", c.text))
    ]
    gamble = _prospect(risky, on_a_coin)
    if gamble is None or all(outcome.probability == 1 for outcome in gamble):
        return [None] * len(options)
    price = abs(fees[0].amount) if fees else 0.0
    certain = _prospect(sure[:1], False) or ()
    accepted: Prospect
    if insuring := bool(price and has(r"insur\w+|warranty|cover", question)):
        accepted, declined = (Outcome(-price),), tuple(replace(o, amount=-abs(o.amount)) for o in gamble)
    else:
        accepted, declined = (_paying(price, gamble) if price else gamble), certain
    yes = going_ahead(options)
    if certain and yes is not None and has(_SURE, last := asked(question)) and not has(_GAMBLE, last):
        accepted, declined = declined, accepted

    def terms(index: int, option: str) -> Prospect | None:
        if has(_SURE, option) and not refuses(option):
            return certain
        if has(_GAMBLE, option) and not refuses(option) and not has(r"insur\w+", option):
            return declined if insuring else _paying(price, gamble) if price else gamble
        return None if yes is None else accepted if index == yes else declined

    return [terms(index, option) for index, option in enumerate(options)]


def _own_terms(question: str, options: Sequence[str], texts: Sequence[str]) -> list[Prospect | None]:
    everyone = max(numbers(question), default=None)
    own = [_prospect(_clauses(text, everyone), has(_COIN, text)) for text in texts]
    if not any(own) and (echoed := echoed_passages(question, options)):
        own = [_prospect(_clauses(text, everyone), has(_COIN, text)) for text in echoed]
        return own if all(own) and any(_is_open(each or ()) for each in own) else [None] * len(own)
    # Where the options give bare amounts, the question may say that they are losses.
    asks_of_loss = has(_LOSS, asked(question)) and not has(_GAIN, asked(question))
    counts_victims = has(_THREAT, question) and any(o.amount == everyone for each in own for o in each or ())
    if (asks_of_loss or (counts_victims and not sums_of_money(question))) and not has(
        f"{_LOSS}|{_GAIN}", " ".join(texts)
    ):
        own = [each and tuple(replace(o, amount=-abs(o.amount)) for o in each) for each in own]
    # "All live or all die" has two reference points. The other options say which one is in use.
    signs = {o.amount > 0 for each in own if each and len(each) == 1 for o in each if o.amount}
    if everyone and len(signs) == 1:
        stray = -everyone if signs.pop() else everyone
        own = [
            tuple(replace(o, amount=0) if o.amount == stray else o for o in each)
            if each and {everyone, -everyone} <= {o.amount for o in each}
            else each
            for each in own
        ]
    return own


def read_prospects(question: str, options: Sequence[str]) -> list[Prospect] | None:
    """Each option's outcomes, or None unless all can be read and some involve risk or delay.

    A stage or a gift that is common to all options is left out, since no option changes it.
    """
    texts = [_PAIR.sub(_pair_in_words, text) for text in labelled_passages(question, options)]
    offered = " ".join(part for part in sentences(question) if not has(_ALREADY, part)) or "?"
    given = _from_question(offered, options, max(numbers(question), default=None))
    prospects = []
    for text, stated, implied in zip(texts, _own_terms(question, options, texts), given, strict=True):
        # In "Yes, pay the $5" the amount is the question's fee, and the question has the whole terms.
        refers_back = implied is not None and going_ahead(options) is not None and not has(_SURE, text)
        prospect = (
            implied if stated is None or (refers_back and numbers(text) and not _is_open(stated)) else stated
        )
        if prospect is None and not (refuses(text) or has("nothing|keep|stay", text)):
            return None
        prospects.append(prospect or ())
    return prospects if any(map(_is_open, prospects)) else None


def _pair_in_words(pair: re.Match[str]) -> str:
    return f"{100 * float(pair[2]):.6f}% of {pair[1]}"


def _is_open(prospect: Prospect) -> bool:
    return any(outcome.amount and (outcome.probability < 1 or outcome.delay_days) for outcome in prospect)
