"""Every mind, by the name that a scenario gives it."""

from typing import Any

from oddville.agents.guided.mind import GuidedMind
from oddville.agents.mind import Mind
from oddville.common.errors import InputError
from oddville.common.registry import Registry

GUIDED = "guided"
_METHODS = ("perceive", "decide", "speak", "answer", "reflect")


def _check(name: str, mind: Any) -> None:
    missing = [method for method in _METHODS if not callable(getattr(mind, method, None))]
    if not isinstance(mind, type) or missing:
        raise InputError(
            f"The mind '{name}' must be a class with the methods {', '.join(missing or _METHODS)}. "
            "A subclass of oddville.GuidedMind has them all."
        )


MINDS: Registry[type[Mind]] = Registry("mind", {GUIDED: GuidedMind}, _check)
