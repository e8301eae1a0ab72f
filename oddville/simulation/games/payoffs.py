"""What each game pays, given what was played."""

from collections.abc import Sequence

# In the public goods game a point of punishment costs its giver 1, and its target this much.
FINE = 3
# The most points that one player can give another, as a share of the endowment.
MOST_POINTS = 0.5


def dictator(endowment: float, given: float) -> tuple[float, float]:
    return endowment - given, given


def ultimatum(endowment: float, offer: float, accepted: bool) -> tuple[float, float]:
    return dictator(endowment, offer) if accepted else (0.0, 0.0)


def trust(endowment: float, multiplier: float, sent: float, returned: float) -> tuple[float, float]:
    return endowment - sent + returned, multiplier * sent - returned


def public_goods(endowment: float, multiplier: float, given: Sequence[float]) -> list[float]:
    """The pool is multiplied, and shared equally."""
    return [endowment - own + multiplier * sum(given) / len(given) for own in given]


def fines(earned: Sequence[float], points: Sequence[Sequence[float]]) -> list[float]:
    """`points[giver][target]`. Nobody is fined more than they earned in the round."""
    return [min(FINE * sum(row[target] for row in points), own) for target, own in enumerate(earned)]


def guess(prize: float, is_right: bool) -> float:
    return prize * is_right


def estimate(prize: float, truth: float, value: float) -> float:
    """The prize shrinks with the error, to nothing for an error as large as the truth."""
    return prize * max(1 - abs(value - truth) / truth, 0.0)
