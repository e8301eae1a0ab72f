"""Modules that act on choices: discounting, sunk cost, status quo and endowment."""

import math
from collections.abc import Sequence

from oddville.agents.biases.types import SENSITIVITY, BiasModule, Option, Parameter, Values


def _discount(options: Sequence[Option], values: Values, stake: float) -> list[float]:
    k = values["temporal_discounting"]
    return [
        SENSITIVITY
        * sum(o.amount * o.probability * (1 / (1 + k * o.delay_days) - 1) for o in option.outcomes)
        / stake
        for option in options
    ]


def _honour_sunk_cost(options: Sequence[Option], values: Values, stake: float) -> list[float]:
    return [SENSITIVITY * values["sunk_cost"] * option.sunk_cost / stake for option in options]


def _stay(options: Sequence[Option], values: Values, stake: float) -> list[float]:
    return [math.log(values["status_quo"]) * option.is_status_quo for option in options]


def _keep(options: Sequence[Option], values: Values, stake: float) -> list[float]:
    return [SENSITIVITY * (values["endowment"] - 1) * option.owned_worth / stake for option in options]


TEMPORAL_DISCOUNTING = BiasModule(
    Parameter(
        "temporal_discounting",
        "k per day, in amount / (1 + k × days)",
        0, 5, 0.013, 0,
        "A later reward is worth less, hyperbolically.",
    ),
    on_choice=_discount,
    acts_on="sooner or later rewards, and work on distant goals",
)  # fmt: skip
SUNK_COST = BiasModule(
    Parameter(
        "sunk_cost",
        "the share of a past payment counted as still at stake",
        0, 2, 0.3, 0,
        "What is already paid for pulls, though the money is gone either way.",
    ),
    on_choice=_honour_sunk_cost,
    acts_on="tickets already paid for, and goals already worked on",
)  # fmt: skip
STATUS_QUO = BiasModule(
    Parameter(
        "status_quo",
        "the odds ratio in favour of the present state",
        0.05, 50, 3, 1,
        "The default, or the way things are, is favoured for that alone.",
    ),
    on_choice=_stay,
    acts_on="votes, offers to switch, and carrying on with an activity",
)  # fmt: skip
ENDOWMENT = BiasModule(
    Parameter(
        "endowment",
        "the ratio of selling price to buying price (WTA/WTP)",
        0.2, 10, 2, 1,
        "A thing is worth more to the person who owns it.",
    ),
    on_choice=_keep,
    acts_on="bids for belongings, and giving, lending or selling",
)  # fmt: skip
