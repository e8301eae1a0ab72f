"""Choice between a smaller sum sooner and a larger one later, by the differences in money and in time."""

import math

from oddville.agents.biases.types import Outcome
from oddville.agents.people.parameters import shipped

# In log-odds: the pull of a sum that is both no smaller and no later.
_NO_TRADE_OFF = 5.0


def features(sooner: Outcome, later: Outcome) -> list[float]:
    """Each difference counts by itself and relative to its level, as in Ericson and others (2015)."""
    gain, wait = later.amount - sooner.amount, later.delay_days - sooner.delay_days
    return [
        math.log(gain),
        2 * gain / (later.amount + sooner.amount),
        math.log(wait / 7),
        2 * wait / (later.delay_days + sooner.delay_days),
    ]


def log_odds(one: Outcome, other: Outcome, patience: float) -> float:
    """Of choosing `one`. Both are sure gains."""
    if (one.amount, one.delay_days) == (other.amount, other.delay_days):
        return 0.0
    if (one.delay_days, -one.amount) < (other.delay_days, -other.amount):
        return -log_odds(other, one, patience)
    if one.amount <= other.amount:
        return -_NO_TRADE_OFF
    weights = shipped()["waiting"]["weights"]
    return patience + sum(weight * x for weight, x in zip(weights, features(other, one), strict=True))
