"""Every mind, by the name that a scenario gives it."""

from typing import Any

from oddville.agents.guided.mind import GuidedMind
from oddville.agents.mind import Mind
from oddville.agents.open.mind import OpenMind
from oddville.common.errors import InputError
from oddville.common.registry import Registry
from oddville.models.interface import ModelInfo

GUIDED, OPEN = "guided", "open"
# Smaller models write plans and moves that fit a schema, and make too little sense.
FEWEST_PARAMETERS_FOR_OPEN = 7 * 10**9
_METHODS = ("perceive", "decide", "speak", "answer", "reflect")


def _check(name: str, mind: Any) -> None:
    missing = [method for method in _METHODS if not callable(getattr(mind, method, None))]
    if not isinstance(mind, type) or missing:
        raise InputError(
            f"The mind '{name}' must be a class with the methods {', '.join(missing or _METHODS)}. "
            "A subclass of oddville.GuidedMind has them all."
        )


MINDS: Registry[type[Mind]] = Registry("mind", {GUIDED: GuidedMind, OPEN: OpenMind}, _check)


def default_mind(model: ModelInfo) -> str:
    return OPEN if not model.local or model.parameters >= FEWEST_PARAMETERS_FOR_OPEN else GUIDED
