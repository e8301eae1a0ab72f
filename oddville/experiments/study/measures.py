"""Every outcome by name."""

from typing import Any

from oddville.common.errors import InputError
from oddville.common.registry import Registry


def _check(name: str, outcome: Any) -> None:
    if not callable(outcome):
        raise InputError(f"The outcome '{name}' must be a function that takes a run and returns a number.")


OUTCOMES: Registry[Any] = Registry("outcome", {}, _check)
