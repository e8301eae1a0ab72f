"""CoBRA's input-space control: the bias as a percentage in the system message."""

from oddville.prompts import render
from oddville.steering.paradigms import bias_named

LIMITS = (0.0, 1.0)
LEVELS = 20


def nearest_level(coefficient: float) -> float:
    return round(coefficient * LEVELS) / LEVELS


def _instruction(template: str, **values: object) -> str:
    return render(template, **values).turns[0][1]


def numeric_instruction(bias: str, coefficient: float) -> str:
    return _instruction(
        "steering/level", bias=bias_named(bias), level=round(100 * nearest_level(coefficient))
    )


def pretence(bias: str, biased: bool) -> str:
    """The two instructions that RepE contrasts with none."""
    return _instruction("steering/pretence", bias=bias_named(bias), biased=biased)
