"""The one way in which the world calls a mind, which may change the books only by what it returns."""

from collections.abc import Generator
from typing import Any

from oddville.agents.mind import Mind, View
from oddville.agents.resident import Resident
from oddville.common.errors import InputError
from oddville.models.rounds import Task


def _holdings(resident: Resident) -> tuple[Any, ...]:
    return resident.money, resident.tile, tuple(resident.things), tuple(resident.debts.values())


def consult(mind: Mind, me: View, method: str, *given: Any) -> Task[Any]:
    """Others act while a mind waits on the model, so each stretch of its work is checked alone."""
    resident, before = me.resident, _holdings(me.resident)

    def check() -> None:
        if _holdings(resident) != before:
            raise InputError(
                f"{type(mind).__name__}.{method} changed {resident.name}'s money, things, debts or place. "
                "A mind does that only by the acts and actions that it returns."
            )

    result, results = getattr(mind, method)(me, *given), None
    while isinstance(result, Generator):
        try:
            requests = result.send(results)
        except StopIteration as finished:
            result = finished.value
        else:
            check()
            results = yield requests
            before = _holdings(resident)
    check()
    return result
