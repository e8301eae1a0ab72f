"""Modules that act on estimates. Most also favour the options that carry their cue."""

import math
from collections.abc import Sequence

from oddville.agents.biases.types import BiasModule, Estimate, Option, Parameter, Values
from oddville.common.numbers import clamp


def log_odds(probability: float) -> float:
    probability = clamp(probability, 1e-9, 1 - 1e-9)
    return math.log(probability / (1 - probability))


def _towards(value: float, target: float | None, share: float) -> float:
    return value if target is None else value + share * (target - value)


def _anchor(estimate: Estimate, values: Values) -> float:
    return _towards(estimate.value, estimate.anchor, values["anchoring"])


def _favour_near(options: Sequence[Option], values: Values, stake: float) -> list[float]:
    return [values["anchoring"] * option.nearness_to_anchor for option in options]


def _recall(estimate: Estimate, values: Values) -> float:
    return _towards(estimate.value, estimate.recalled_share, values["availability"])


def _favour_vivid(options: Sequence[Option], values: Values, stake: float) -> list[float]:
    return [values["availability"] * option.vividness for option in options]


def _neglect_base_rate(estimate: Estimate, values: Values) -> float:
    if estimate.base_rate is None or not values["representativeness"]:
        return estimate.value
    odds = log_odds(estimate.value) - values["representativeness"] * log_odds(estimate.base_rate)
    return 1 / (1 + math.exp(-odds))


def _favour_typical(options: Sequence[Option], values: Values, stake: float) -> list[float]:
    return [values["representativeness"] * option.resemblance for option in options]


def _knew_it(estimate: Estimate, values: Values) -> float:
    return _towards(estimate.value, estimate.happened, values["hindsight"])


def _overrate(estimate: Estimate, values: Values) -> float:
    return estimate.value + values["overconfidence"] / 100 * estimate.about_own_skill


def _favour_flattering(options: Sequence[Option], values: Values, stake: float) -> list[float]:
    shift = log_odds(clamp(0.5 + values["overconfidence"] / 100, 0.01, 0.99))
    return [shift * option.flatters for option in options]


def false_consensus(share: float, own_side: bool, gap: float) -> float:
    """The share (0 to 1) thought to take a side. Its takers and the rest end up `gap` points apart."""
    return _towards(share, own_side, gap / 100)


def _project(estimate: Estimate, values: Values) -> float:
    if estimate.own_side is None:
        return estimate.value
    return false_consensus(estimate.value, estimate.own_side, values["false_consensus"])


ANCHORING = BiasModule(
    Parameter(
        "anchoring",
        "the anchoring index: the change in an estimate per unit of anchor",
        0, 1, 0.49, 0,
        "An estimate is drawn towards a number just seen.",
    ),
    on_choice=_favour_near,
    on_estimate=_anchor,
    acts_on="a list price, and how an activity went the first time",
)  # fmt: skip
AVAILABILITY = BiasModule(
    Parameter(
        "availability",
        "the weight of recalled cases against the true frequency",
        0, 1, 0.5, 0,
        "What comes to mind easily seems common.",
    ),
    on_choice=_favour_vivid,
    on_estimate=_recall,
    acts_on="insurance, and going out after a vivid bad story",
)  # fmt: skip
REPRESENTATIVENESS = BiasModule(
    Parameter(
        "representativeness",
        "base-rate neglect: the share of the prior log-odds that is ignored",
        0, 1, 0.57, 0,
        "What fits the type seems likely, however rare it is.",
    ),
    on_choice=_favour_typical,
    on_estimate=_neglect_base_rate,
    acts_on="a find that looks antique, and dropping an activity after one bad go",
)  # fmt: skip
HINDSIGHT = BiasModule(
    Parameter(
        "hindsight",
        "the hindsight index: the share of the way that a recalled forecast moves to the outcome",
        0, 1, 0.25, 0,
        "Once the outcome is known, it seems to have been expected.",
    ),
    on_estimate=_knew_it,
    acts_on="the remembered odds of a vote or a contest, and brooding",
)  # fmt: skip
OVERCONFIDENCE = BiasModule(
    Parameter(
        "overconfidence",
        "confidence minus accuracy, in percentage points",
        -50, 50, 15, 0,
        "One's own chance of being right is overrated.",
    ),
    on_choice=_favour_flattering,
    on_estimate=_overrate,
    acts_on="entering a contest, and taking on a goal",
)  # fmt: skip
FALSE_CONSENSUS = BiasModule(
    Parameter(
        "false_consensus",
        "the gap between two sides' estimates of one side's share, in percentage points",
        -100, 100, 17, 0,
        "One's own choice seems the common one.",
    ),
    on_estimate=_project,
    acts_on="speaking up, and forecasts of a vote",
)  # fmt: skip
