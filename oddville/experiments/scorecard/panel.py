"""Residents who stand for the whole fitted population."""

from collections.abc import Callable
from functools import cache

from oddville.agents.biases import typical_settings
from oddville.agents.people.parameters import Dispositions, Fitted
from oddville.agents.people.population import REPLACED_MODULES, dispositions_at
from oddville.common.seeds import keyed_random


@cache
def _ranks(size: int, seed: int, what: str) -> list[float]:
    return [(place + 0.5) / size for place in keyed_random(seed, "panel", what).sample(range(size), size)]


def beside_the_fitted() -> dict[str, float]:
    """The typical value of each module that does not take the place of a fitted model."""
    return {name: value for name, value in typical_settings().items() if name not in REPLACED_MODULES}


def evenly_drawn(size: int, seed: int, fitted: Fitted) -> list[Dispositions]:
    """Each parameter takes evenly spaced quantiles in a shuffled order, so that a few stand for many."""

    def rank_of(person: int) -> Callable[[str], float]:
        return lambda what: _ranks(size, seed, what)[person]

    return [dispositions_at(rank_of(person), fitted) for person in range(size)]
