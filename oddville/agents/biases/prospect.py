"""Loss aversion with probability weighting: prospect theory with power values.

Gains and losses are valued apart, each as the sure amount that would feel the same. So λ is the ratio of
gain to loss at which an even bet is just acceptable, whatever the other two parameters are.
"""

from collections.abc import Sequence

from oddville.agents.biases.types import SENSITIVITY, BiasModule, Option, Outcome, Parameter, Values


def decision_weight(probability: float, gamma: float) -> float:
    if not 0 < probability < 1:
        return float(probability > 0)
    raised = probability**gamma
    return raised / (raised + (1 - probability) ** gamma) ** (1 / gamma)


def sure_equivalent(outcomes: Sequence[Outcome], sign: int, alpha: float, gamma: float) -> float:
    """The sure amount that feels as large as the gains (`sign` 1) or the losses (-1) among `outcomes`."""
    sure = 0.0
    chances: dict[float, float] = {}
    for outcome in outcomes:
        if (size := sign * outcome.amount) <= 0 or outcome.probability <= 0:
            continue
        if outcome.probability >= 1:
            sure += size
        else:
            chances[size] = chances.get(size, 0.0) + outcome.probability
    # What comes whichever way the gamble falls is not at risk, and so is not weighted.
    floor = min(chances) ** alpha if sum(chances.values()) > 1 - 1e-6 else 0.0
    value = floor + sum(decision_weight(p, gamma) * (size**alpha - floor) for size, p in chances.items())
    return sure + min(value ** (1 / alpha), max(chances, default=0.0))


def _on_choice(options: Sequence[Option], values: Values, stake: float) -> list[float]:
    amounts = [outcome.amount for option in options for outcome in option.outcomes]
    if not amounts:
        return [0.0] * len(options)
    aversion, shape = values["loss_aversion"], (values["value_curvature"], values["probability_weighting"])
    # The stake is felt like any other amount, or choices among losses would be λ times as decisive.
    others = (size for option in options for size in (option.sunk_cost, option.owned_worth))
    felt_stake = max(max(amounts), -aversion * min(amounts), *others) or 1.0
    additions = []
    for option in options:
        gains, losses = (sure_equivalent(option.outcomes, sign, *shape) for sign in (1, -1))
        felt = (gains - aversion * losses) / felt_stake
        additions.append(SENSITIVITY * (felt - option.expected_amount / stake))
    return additions


LOSS_AVERSION = BiasModule(
    Parameter(
        "loss_aversion",
        "λ, the gain that just makes up for a loss of 1 at even odds",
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
            0.2, 1.5, 0.7, 1,
            "Part of loss aversion. Below 1, each further coin won or lost is felt less.",
        ),
    ),
    acts_on="gambles, offers, and approaching someone who may say no",
)  # fmt: skip
