"""The panel's answers under other values of the constants that cross-validation chooses among."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product

from oddville.agents.resident import Resident
from oddville.common.numbers import softmax
from oddville.experiments.human_likeness.answers import Item
from oddville.experiments.human_likeness.metrics import average
from oddville.experiments.human_likeness.sitting import both_systems, impression
from oddville.experiments.kit.trials import Row


@dataclass(frozen=True)
class Constants:
    # Both are multiples of what residents use: the model's term, and the sum of all the formulas' terms.
    model_weight: float
    formula_weight: float


IN_USE = Constants(1.0, 1.0)
MODEL_WEIGHTS = (0.0, 0.5, 1.0, 2.0, 4.0)
GRID = tuple(Constants(*values) for values in product(MODEL_WEIGHTS, (0.5, 1.0, 2.0)))


def answers_under_each(
    item: Item, rows: Sequence[Row], residents: Sequence[Resident]
) -> dict[Constants, list[float]]:
    by_name, terms = {resident.name: resident for resident in residents}, []
    for row in rows:
        fast = impression(resident := by_name[row["resident"]], item)
        model = row["model_scores"]
        terms.append((resident, [math.fsum(parts.values()) for parts in fast.parts], model))

    def answer(
        constants: Constants, resident: Resident, formulas: list[float], model: list[float]
    ) -> list[float]:
        fast = [constants.formula_weight * each for each in formulas]
        slow = [f + constants.model_weight * m for f, m in zip(fast, model, strict=True)]
        return both_systems(resident, softmax(fast), softmax(slow))[0]

    return {constants: average([answer(constants, *each) for each in terms]) for constants in GRID}
