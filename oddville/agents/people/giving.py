"""Giving, reciprocating and punishing in games about money."""

from oddville.agents.people.parameters import Dispositions
from oddville.agents.questions import Position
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
    share = {"proposer": "offering", "investor": "cooperation"}.get(position.role, "giving")
    return position.endowment * own[share]


def _contribution(position: Position, own: Dispositions) -> float:
    if position.own_last is None or position.others_last is None:
        return own["cooperation"]
    last, others = position.own_last / position.endowment, position.others_last / position.endowment
    share = last + clamp(own["advice_weight"]) * (others - last)
    if position.punishment:
        share += own["yielding"] * position.punished / position.endowment
        return clamp(share * (1 - own["watched_endgame"] * (not position.rounds_left)))
    return clamp(share * (1 - own["free_riding"] - own["endgame"] / (1 + position.rounds_left)))
