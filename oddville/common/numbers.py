"""Small numeric helpers that need no heavy import."""

import math
from collections.abc import Sequence


def clamp(value: float, low: float = 0.0, high: float = 1.0) -> float:
    return low if value < low else high if value > high else value


def softmax(scores: Sequence[float], temperature: float = 1.0) -> list[float]:
    top = max(scores)
    weights = [math.exp((score - top) / temperature) for score in scores]
    total = sum(weights)
    return [weight / total for weight in weights]


def pick(probabilities: Sequence[float], draw: float) -> int:
    """The index on which a uniform `draw` falls."""
    for index, probability in enumerate(probabilities):
        draw -= probability
        if draw < 0:
            return index
    return len(probabilities) - 1
