"""Loss aversion with probability weighting: cumulative prospect theory in its 1992 form."""

import math
from collections.abc import Iterable, Sequence

from oddville.agents.biases.types import SENSITIVITY, BiasModule, Option, Outcome, Parameter, Values

# Chances of losses are distorted a little less: an exponent of 0.69 goes with 0.61 for gains.
_LOSS_SHARE_OF_DISTORTION = (1 - 0.69) / (1 - 0.61)


def decision_weight(probability: float, gamma: float) -> float:
    if not 0 < probability < 1:
        return float(probability > 0)
    raised = probability**gamma
    return raised / (raised + (1 - probability) ** gamma) ** (1 / gamma)


def _ranked_value(sizes: Iterable[tuple[float, float]], alpha: float, gamma: float) -> float:
    total = reached = weighted = 0.0
    for size, probability in sorted(sizes, reverse=True):
        reached += probability
        weight = decision_weight(round(reached, 12), gamma)
        total += (weight - weighted) * size**alpha
        weighted = weight
    return total


def felt_amount(outcomes: Sequence[Outcome], loss_aversion: float, alpha: float, gamma: float) -> float:
    """The prospect's value, expressed as the sure gain that would be felt as strongly."""
    delta = 1 - (1 - gamma) * _LOSS_SHARE_OF_DISTORTION
    gains = _ranked_value(((o.amount, o.probability) for o in outcomes if o.amount > 0), alpha, gamma)
    losses = _ranked_value(((-o.amount, o.probability) for o in outcomes if o.amount < 0), alpha, delta)
    value = gains - loss_aversion * losses
    return math.copysign(abs(value) ** (1 / alpha), value)


def _on_choice(options: Sequence[Option], values: Values, stake: float) -> list[float]:
    shape = values["loss_aversion"], values["value_curvature"], values["probability_weighting"]
    return [SENSITIVITY * (felt_amount(o.outcomes, *shape) - o.expected_amount) / stake for o in options]


LOSS_AVERSION = BiasModule(
    Parameter(
        "loss_aversion",
        "λ, the weight of a loss against an equal gain",
        0.1, 10, 2.25, 1,
        "Losses loom larger than gains, small chances are overweighted and large amounts are felt less.",
    ),
    on_choice=_on_choice,
    extras=(
        Parameter(
            "probability_weighting",
            "γ, the exponent of the weighting function",
            0.3, 1.5, 0.61, 1,
            "Part of loss aversion. Below 1, small chances count for too much and large ones for too little.",
        ),
        Parameter(
            "value_curvature",
            "α, the exponent of the value function",
            0.2, 1.5, 0.88, 1,
            "Part of loss aversion. Below 1, each further coin won or lost is felt less.",
        ),
    ),
    acts_on="gambles and offers",
)  # fmt: skip
