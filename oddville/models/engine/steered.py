"""Applies each row's edits to a forward pass."""

from collections.abc import Sequence
from contextlib import AbstractContextManager, nullcontext
from typing import Any

from oddville.models.edits import applied
from oddville.models.engine.jobs import Edits
from oddville.models.interface import Steering


def steered(network: Any, rows: Sequence[Edits]) -> AbstractContextManager[object]:
    if not any(rows):
        return nullcontext()
    alike = all(edits == rows[0] for edits in rows)
    return applied(network, [Steering(edits) for edits in (rows[:1] if alike else rows)])
