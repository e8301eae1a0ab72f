"""Revising an estimate after seeing other people's."""

from itertools import pairwise
from statistics import NormalDist

from oddville.agents.people.parameters import Dispositions

# The shares of the way from one's own estimate to the others' mean that one may go.
WEIGHTS = tuple(step / 20 for step in range(21))


def chances(own: Dispositions) -> list[float]:
    """Of each weight. It is normal, and what falls outside 0 to 1 keeps the estimate or adopts theirs."""
    spread = NormalDist(own["advice_weight"], own["advice_noise"])
    edges = [0.0, *(spread.cdf((low + high) / 2) for low, high in pairwise(WEIGHTS)), 1.0]
    return [high - low for low, high in pairwise(edges)]
