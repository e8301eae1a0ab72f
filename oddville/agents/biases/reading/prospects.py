"""Reads gambles and dated rewards, whether the options state them or the question does."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from oddville.agents.biases.reading.quantities import (
    MONEY,
    NUMBER,
    has,
    numbers,
    sentences,
    take_chance,
    take_delay,
    value_of,
)
from oddville.agents.biases.reading.stance import going_ahead, refuses
from oddville.agents.biases.types import Outcome

Prospect = tuple[Outcome, ...]

_BREAK = re.compile(
    r",(?!\d{3})|[;:?!]|\.(?!\d)|\b(?:and|or|but|versus|vs|plus)\b|(?=\b(?:otherwise|else)\b)"
)
_LOSS = r"los(?:e|es|ing|s|ses|t)|d(?:ie|ies|ying|ead|eaths?)|kill(?:s|ed)?|perish(?:es)?|owe|forfeit|fined?"
_LOSS += r"|costs?|pay(?:ing)?(?! (?:you|out))|laid off|destroyed|damage"
_GAIN = r"w(?:in|ins|inning|on)|gain(?:s|ing)?|get(?:s|ting)?|receiv(?:e|es|ing)|sav(?:e|es|ed|ing)|keep"
_GAIN += r"|surviv(?:e|es|ing)|earn|pays|prize"
_SURE = r"sure|surely|certain|certainly|certainty|guaranteed?|safe"
_GAMBLE = r"gamble|bet|lottery|risk|risky|flip|toss|chance|wager"
_COIN = r"(?:a|fair|the) coin|coin[- ](?:flip|toss)|heads|50[-/: ]50|fifty[- ]fifty"
_COIN += r"|(?:even|equal) (?:odds|chances?)"
_LABEL = r"(?:option|programme|program|plan|choice|gamble|lottery|prospect|treatment|offer|bet|policy)"


@dataclass
class _Clause:
    text: str
    amount: float | None
    chance: float | None
    delay: float | None


def _amount(text: str, everyone: float | None) -> float | None:
    if has("nothing|nobody|no one|none|zero|no (?:people|lives|money|change|loss|gain)", text):
        return 0.0
    if match := re.search(MONEY, text):
        size = value_of(match[1] or match[2])
    elif match := re.search(NUMBER, re.sub(r"\b(?:the|this|that|which|pick|choose) one\b", "", text)):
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


def _clauses(text: str, everyone: float | None) -> list[_Clause]:
    """The clauses that state an amount. A chance or delay stated apart goes to the amount beside it."""
    found: list[_Clause] = []
    waiting: tuple[float | None, float | None] = None, None
    for part in _BREAK.split(text):
        chance, rest = take_chance(part)
        delay, rest = take_delay(rest)
        amount = _amount(rest, everyone)
        chance = waiting[0] if chance is None else chance
        delay = waiting[1] if delay is None else delay
        waiting = (chance, delay) if amount is None else (None, None)
        if amount is not None:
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
    # Amounts with no chance of their own share what is left, unless nothing is a gamble at all.
    left = (1 - stated) / unstated if stated and unstated else 0.5 if on_a_coin and unstated <= 2 else 1.0
    return tuple(
        Outcome(
            clause.amount or 0.0,
            max(left, 0.0) if clause.chance is None else clause.chance,
            clause.delay or 0.0,
        )
        for clause in clauses
    )


def _described(option: str, question: str) -> str:
    """For an option that is only a label, such as "Plan B", what the question says of it."""
    label = re.fullmatch(rf"(?:(?:choose|pick|take|adopt) )?(?:{_LABEL} )?\(?([a-f1-6])\)?\.?", option)
    if not label:
        return re.sub(rf"^(?:{_LABEL} [a-f1-6]\b[:.)]?|\(?[a-f1-6][:)]|[a-f]\.) ", "", option)
    marks = list(re.finditer(rf"\b{_LABEL} ([a-f1-6])\b|(?<!\S)\(?([a-f1-6])[:)]", question))
    ends = [mark.start() for mark in marks[1:]] + [len(question)]
    passages = [
        question[mark.end() : end]
        for mark, end in zip(marks, ends, strict=False)
        if label[1] in (mark[1], mark[2])
    ]
    return next((sentences(passage)[0] for passage in passages if numbers(passage)), "")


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
        waits = [has("wait|later|delayed|larger", option) and not refuses(option) for option in options]
        if not any(waits) and (yes := going_ahead(options)) is not None:
            waits[yes if has("wait", sentences(question)[-1]) else 1 - yes] = True
        return [_prospect([dated[wait]], False) if sum(waits) == 1 else None for wait in waits]
    sure = [c for c in clauses if c.chance in (None, 1) and has(_SURE, c.text)]
    fees = [
        c
        for c in clauses
        if c.chance is None
        and has(r"costs?|fee|premium|ticket|insur\w+|to (?:play|enter)|pay", c.text)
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
    price = abs(fees[0].amount or 0.0) if fees else 0.0
    certain = _prospect(sure[:1], False) or ()
    if price and has(r"insur\w+|warranty|cover", question):
        accepted, declined = (Outcome(-price),), gamble
    else:
        accepted, declined = (_paying(price, gamble) if price else gamble), certain  # type: ignore[assignment]
    yes = going_ahead(options)
    if certain and yes is not None and has(_SURE, last := sentences(question)[-1]) and not has(_GAMBLE, last):
        accepted, declined = declined, accepted  # type: ignore[assignment]

    def terms(index: int, option: str) -> Prospect | None:
        if has(_SURE, option) and not refuses(option):
            return certain
        if has(_GAMBLE, option) and not refuses(option) and not has(r"insur\w+", option):
            return _paying(price, gamble) if price and declined is not gamble else gamble
        return None if yes is None else accepted if index == yes else declined

    return [terms(index, option) for index, option in enumerate(options)]


def read_prospects(question: str, options: Sequence[str]) -> list[Prospect] | None:
    """Each option's outcomes, or None unless all can be read and some involve risk or delay.

    A stage or a gift that is common to all options is left out, as people leave it out.
    """
    everyone = max(numbers(question), default=None)
    texts = [_described(option, question) for option in options]
    own = [_prospect(_clauses(text, everyone), has(_COIN, text)) for text in texts]
    given = _from_question(question, options, everyone)
    prospects = []
    for text, stated, implied in zip(texts, own, given, strict=True):
        # In "Yes, pay the $5" the amount is the question's fee, and the question has the whole terms.
        refers_back = implied is not None and going_ahead(options) is not None and not has(_SURE, text)
        prospect = implied if stated is None or (refers_back and not _is_open(stated)) else stated
        if prospect is None and not (refuses(text) or has("nothing|keep|stay", text)):
            return None
        prospects.append(prospect or ())
    return prospects if any(map(_is_open, prospects)) else None


def _is_open(prospect: Prospect) -> bool:
    return any(outcome.amount and (outcome.probability < 1 or outcome.delay_days) for outcome in prospect)
