"""Giving, reciprocating and punishing in games about money."""

import numpy as np

from oddville.agents.people.parameters import Dispositions
from oddville.agents.questions import USUAL_RATE, Position
from oddville.common.numbers import clamp

# In log-odds for a whole endowment. An offer one hundredth from someone's least is settled four to one.
_FIRMNESS = 140.0
# An offer of exactly their least is accepted.
_LEEWAY = 0.015


def log_odds_of_accepting(position: Position, own: Dispositions) -> float:
    margin = (position.theirs or 0.0) / position.endowment - own["least_accepted"] + _LEEWAY
    return clamp(_FIRMNESS * margin, -8, 8)


def intended(position: Position, own: Dispositions) -> float:
    """The sum that they mean to hand over. No data covers the trust game or punishing, so those borrow."""
    if position.role == "punisher":
        return own["least_accepted"] * max((position.own_last or 0.0) - (position.theirs or 0.0), 0.0)
    if position.role == "contributor":
        return position.endowment * _contribution(position, own)
    if position.role == "investor":
        return position.endowment * _at_rate(own["cooperation"], position.rate)
    return position.endowment * own["offering" if position.role == "proposer" else "giving"]


def _at_rate(share: float, rate: float) -> float:
    """Data covers one rate. Straight lines run from it to nothing at 0, and to all where giving is free."""
    return float(np.interp(rate, (0, USUAL_RATE, 1), (0, share, 1)))


def _contribution(position: Position, own: Dispositions) -> float:
    if position.own_last is None or position.others_last is None:
        return _at_rate(own["cooperation"], position.rate)
    last, others = position.own_last / position.endowment, position.others_last / position.endowment
    share = last + clamp(own["advice_weight"]) * (others - last)
    # Holding back tempts them as far as a token costs.
    cost = max(1 - position.rate, 0) / (1 - USUAL_RATE)
    if position.punishment:
        share += own["yielding"] * position.punished / position.endowment
        return clamp(share * (1 - cost * own["watched_endgame"] * (not position.rounds_left)))
    return clamp(share * (1 - cost * (own["free_riding"] + own["endgame"] / (1 + position.rounds_left))))
