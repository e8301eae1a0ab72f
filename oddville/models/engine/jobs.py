"""The work that an engine is given, in tokens."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Protocol

from oddville.models.interface import Edit

if TYPE_CHECKING:
    from oddville.models.engine.drafts import Draft

Tokens = tuple[int, ...]
Edits = tuple[Edit, ...]


@dataclass(frozen=True)
class Context:
    tokens: Tokens
    edits: Edits = ()
    boundaries: tuple[int, ...] = ()


@dataclass(frozen=True)
class Question:
    context: Context
    options: tuple[Tokens, ...]


class Engine(Protocol):
    def write(self, drafts: Sequence["Draft"]) -> None:
        """Adds tokens to every draft until it is done."""

    def weigh(self, questions: Sequence[Question]) -> list[list[float]]:
        """Each option's total log-probability."""

    def forget(self) -> None:
        """Drops what was kept from earlier requests. That changes the time taken, and never a result."""
