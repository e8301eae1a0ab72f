"""The panel's answers under other values of the constants that cross-validation chooses among."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product

from oddville.agents import asking
from oddville.agents.biases import catalogue, typical_settings
from oddville.agents.resident import Resident
from oddville.common.numbers import softmax
from oddville.experiments.human_likeness.answers import Item
from oddville.experiments.human_likeness.metrics import average
from oddville.experiments.human_likeness.sitting import both_systems
from oddville.experiments.kit.trials import Row


@dataclass(frozen=True)
class Constants:
    # Both are multiples of what residents use: the model's term, and the sum of all the formulas' terms.
    model_weight: float
    formula_weight: float
    value_curvature: float


_CURVATURE = next(bias["typical"] for bias in catalogue() if bias["name"] == "value_curvature")
IN_USE = Constants(1.0, 1.0, _CURVATURE)
MODEL_WEIGHTS = (0.0, 0.5, 1.0, 2.0, 4.0)
_CURVATURES = (0.5, _CURVATURE, 0.88, 1.0)
GRID = tuple(Constants(*values) for values in product(MODEL_WEIGHTS, (0.5, 1.0, 2.0), _CURVATURES))


def answers_under_each(
    item: Item, rows: Sequence[Row], residents: Sequence[Resident]
) -> dict[Constants, list[float]]:
    question, by_name = asking.Question(item.question, tuple(item.options)), {r.name: r for r in residents}
    silent = [0.0] * len(item.options)
    formulas = {
        curvature: asking.weigh_answers(
            question, silent, {**typical_settings(), "value_curvature": curvature}
        )
        for curvature in _CURVATURES
    }
    leanings = [
        (
            by_name[row["resident"]],
            [p["model"] for p in asking.weigh_answers(question, row["model_scores"], {}).parts],
        )
        for row in rows
    ]

    def answers(constants: Constants) -> list[float]:
        fast = [
            constants.formula_weight * math.fsum(p.values())
            for p in formulas[constants.value_curvature].parts
        ]
        return average(
            [
                both_systems(
                    resident,
                    softmax(fast),
                    softmax([f + constants.model_weight * m for f, m in zip(fast, model, strict=True)]),
                )[0]
                for resident, model in leanings
            ]
        )

    return {constants: answers(constants) for constants in GRID}
