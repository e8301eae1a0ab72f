"""How far one distribution of answers is from another."""

import math
from collections.abc import Sequence

# Added to each of the agents' shares before they are renormalised. People's shares are left as they are.
SMOOTHING = 0.001
_TIE = 1e-9

Shares = Sequence[float]


def kl(human: Shares, agents: Shares) -> float:
    """KL(human ‖ agents), in nats."""
    total = sum(agents) + SMOOTHING * len(agents)
    terms = (p * math.log(p * total / (q + SMOOTHING)) for p, q in zip(human, agents, strict=True) if p)
    return max(sum(terms), 0.0)


def top_overlap(human: Shares, agents: Shares, k: int) -> float:
    """The share of the agents' k commonest answers that are among people's. Agents' ties share the credit."""
    human_cut, cut = (sorted(shares, reverse=True)[k - 1] for shares in (human, agents))
    above = sum(share > cut + _TIE for share in agents)
    tied = sum(abs(share - cut) <= _TIE for share in agents)
    credit = (
        1.0 if share > cut + _TIE else (k - above) / tied
        for people, share in zip(human, agents, strict=True)
        if people >= human_cut - _TIE and share >= cut - _TIE
    )
    return sum(credit) / k


def average(distributions: Sequence[Shares]) -> list[float]:
    return [sum(shares) / len(shares) for shares in zip(*distributions, strict=True)]
