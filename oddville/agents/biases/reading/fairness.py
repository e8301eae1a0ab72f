"""Reads a split of money, a price rise or a wage cut, and the sense of fairness that each stirs."""

import re
from collections.abc import Sequence

from oddville.agents.biases.reading.marking import GUT, add_part, nearness
from oddville.agents.biases.reading.quantities import MONEY, NUMBER, has, numbers, sums_of_money, value_of
from oddville.agents.biases.reading.stance import going_ahead, side
from oddville.agents.biases.types import Option

# A share this small is as often refused as taken.
_GRUDGING_SHARE = 0.25
_SPLIT = r"split\w*|divid\w+|division|shar(?:e|es|ing)|propos\w+|ultimatum|offers?"
_VETO = (
    r"ultimatum|neither|(?:both|each)(?: \w+){0,4} nothing|nothing for (?:both|either)"
    r"|(?:nobody|no one) (?:gets|receives)"
)
_SQUEEZE = (
    r"(?:rais|increas|doubl|tripl|hik|put)\w*(?: [\w']+){0,4} (?:prices?|rents?|fares?|fees?)|surcharge"
    r"|charg\w+ (?:double|triple|twice|extra|more)|prices?(?: \S+){1,3} above|marks?(?: \w+)? up"
    r"|(?:cut|reduc|lower|slash)\w*(?: [\w']+){0,5} (?:wages?|pay|salary|salaries)"
    r"|(?:prices?|rent) (?:is|are) raised"
)
_FORCED = (
    r"(?:costs?|wholesale|suppliers?|expenses)(?: \w+){0,4} (?:up|ris\w+|rose|increas\w+|higher|more)"
    r"|(?:higher|rising|increased) (?:\w+ )?costs?|los(?:ing|es) money|making a loss|bankrupt\w*"
)


def _share_offered(question: str, total: float) -> float | None:
    if match := re.search(rf"({NUMBER}) ?(?:%|per ?cent)", question):
        share = value_of(match[1]) / 100
        return 1 - share if has("keeps?|keeping", question[: match.start()][-20:]) else share
    if match := re.search(rf"\byou(?: \w+){{0,2}}? (?:{MONEY})|(?:{MONEY}) (?:for|to) you\b", question):
        offered = value_of(next(filter(None, match.groups())))
        if offered < total:
            return offered / total
    if match := re.search(rf"\bkeep\w* (?:{MONEY})", question):
        return 1 - value_of(match[1] or match[2]) / total
    others = [amount for amount in sums_of_money(question) if amount < total]
    return others[0] / total if len(others) == 1 else None


def mark_ultimatum(question: str, texts: Sequence[str], options: list[Option]) -> None:
    """A proposer leans to half. A responder refuses a mean share, though that costs both."""
    if not (has(_SPLIT, question) and has(_VETO, " ".join([question, *texts]))):
        return
    total = max(sums_of_money(question), default=0.0)
    accepts = going_ahead(texts)
    if not total:
        return
    if accepts is None and all(offers := [numbers(text) for text in texts]):
        halves = [50 if "%" in text else total / 2 for text in texts]
        shares = [offer[0] / half for offer, half in zip(offers, halves, strict=True)]
        for index, near in enumerate(nearness(shares, 1)):
            add_part(options, index, "fairness", 2 * GUT * near)
    elif accepts is not None and (share := _share_offered(question, total)) is not None:
        worded = side(question, texts, "accept|take|agree", "reject|refuse|turn it down")
        feeling = 2 * GUT * (min(share, 0.5) / _GRUDGING_SHARE - 1)
        add_part(options, accepts if worded is None else worded, "fairness", feeling)


def mark_price_rise(question: str, texts: Sequence[str], options: list[Option]) -> None:
    """A firm may pass on its own losses, and may not profit from another's need."""
    index = side(question, texts, "fair|acceptable", "unfair|unacceptable")
    if index is not None and has(_SQUEEZE, question):
        add_part(options, index, "fairness", GUT if has(_FORCED, question) else -GUT)
