"""Choice between gambles: a small network for people's mean, and a personal taste for spread."""

import math
from collections.abc import Sequence
from functools import cache, lru_cache

import numpy as np

from oddville.agents.biases.types import Outcome
from oddville.agents.people.parameters import shipped

# Pairs of a chance and an amount. The chances add up to 1.
Gamble = tuple[tuple[float, float], ...]
Layers = Sequence[tuple[np.ndarray, np.ndarray]]

# The sums in the fitted data run to about this size. Larger ones count as this large.
_LARGEST_SUM = 100.0
_TINY = 1e-9


def as_gamble(outcomes: Sequence[Outcome]) -> Gamble:
    """Sure amounts are paid whichever way the rest falls, and chance left over pays nothing more."""
    sure = sum(outcome.amount for outcome in outcomes if outcome.probability >= 1)
    risky = [(o.probability, o.amount) for o in outcomes if _TINY < o.probability < 1]
    left = 1 - sum(chance for chance, _ in risky)
    chances: dict[float, float] = {}
    for chance, amount in [*risky, (left, 0.0)] if left > 1e-6 else risky:
        chances[amount + sure] = chances.get(amount + sure, 0.0) + chance
    total = sum(chances.values())
    return tuple((chances[amount] / total, amount) for amount in sorted(chances))


def _mean(gamble: Gamble) -> float:
    return sum(chance * amount for chance, amount in gamble)


def _spread(gamble: Gamble) -> float:
    mean = _mean(gamble)
    return math.sqrt(sum(chance * (amount - mean) ** 2 for chance, amount in gamble))


def _summary(gamble: Gamble, unit: float) -> list[float]:
    (worst_chance, worst), (best_chance, best) = gamble[0], gamble[-1]
    top = max(chance for chance, _ in gamble)
    likeliest = [amount for chance, amount in gamble if chance > top - _TINY]
    sums = (_mean(gamble), _spread(gamble), worst, best, sum(likeliest) / len(likeliest))
    return [
        *(amount / unit for amount in sums),
        sum(chance * math.copysign(math.sqrt(abs(amount) / unit), amount) for chance, amount in gamble),
        sum(chance for chance, amount in gamble if amount < 0),
        sum(chance for chance, amount in gamble if amount > 0),
        worst_chance,
        best_chance,
        float(len(gamble) == 1),
        float(worst < 0),
        math.log(len(gamble)) / 2,
    ]


def _dominates(one: Gamble, other: Gamble) -> bool:
    def at_most(gamble: Gamble, limit: float) -> float:
        return sum(chance for chance, amount in gamble if amount <= limit)

    return all(at_most(one, amount) <= at_most(other, amount) + _TINY for _, amount in (*one, *other))


def features(one: Gamble, other: Gamble) -> list[float]:
    """Amounts are relative to the largest, so that coins, dollars and lives read alike."""
    unit = max(abs(amount) for _, amount in (*one, *other)) or 1.0
    own, theirs = _summary(one, unit), _summary(other, unit)
    lead = _mean(one) - _mean(other)
    return [
        *own,
        *theirs,
        *(2 * (a - b) for a, b in zip(own[:6], theirs[:6], strict=True)),
        math.tanh(4 * lead / (_spread(one) + _spread(other) + _TINY)),
        math.tanh(2 * lead / (abs(_mean(one)) + abs(_mean(other)) + _TINY)),
        sum(p * q * ((a > b) - (a < b)) for p, a in one for q, b in other),
        float(_dominates(one, other)) - float(_dominates(other, one)),
        float(one[0][1] >= other[-1][1]) - float(other[0][1] >= one[-1][1]),
        math.tanh(20 * (own[2] - theirs[2])),
        math.tanh(20 * (own[3] - theirs[3])),
        math.log(min(max(unit, 1.0), _LARGEST_SUM) / _LARGEST_SUM) / 2,
    ]


def riskier_by(one: Gamble, other: Gamble) -> float:
    """From -1 to 1."""
    return (_spread(one) - _spread(other)) / (_spread(one) + _spread(other) + _TINY)


def network(layers: Layers, inputs: np.ndarray) -> np.ndarray:
    for weights, bias in layers[:-1]:
        inputs = np.tanh(inputs @ weights + bias)
    return (inputs @ layers[-1][0] + layers[-1][1])[..., 0]


@cache
def _layers() -> Layers:
    return [(np.array(weights), np.array(bias)) for weights, bias in shipped()["risk"]["layers"]]


@lru_cache(maxsize=4096)
def _mean_log_odds(one: Gamble, other: Gamble) -> float:
    forwards, backwards = network(_layers(), np.array([features(one, other), features(other, one)]))
    # Rounded, so that a replay chooses alike on hardware that sums in another order.
    return round(float(forwards - backwards), 8)


def widened(log_odds: float, spread: float) -> float:
    """The log-odds which, with normal noise of this spread on top, give the same mean chance."""
    return log_odds * math.sqrt(1 + math.pi * spread**2 / 8)


def log_odds(one: Gamble, other: Gamble, taste: float) -> float:
    """Of choosing `one`. `taste` is the log-odds that this person adds to a gamble beside a sure thing."""
    riskier = riskier_by(one, other)
    return widened(_mean_log_odds(one, other), shipped()["risk"]["taste_sd"] * riskier) + taste * riskier
