"""What every engine does."""

from collections.abc import Sequence
from typing import Protocol

from oddville.models.engine.drafts import Draft
from oddville.models.engine.jobs import Question


class Engine(Protocol):
    # Whether a result depends on its own request alone, and not on the others in its batch.
    is_steady: bool

    def write(self, drafts: Sequence[Draft]) -> None:
        """Adds tokens to every draft until it is done."""

    def weigh(self, questions: Sequence[Question]) -> list[list[float]]:
        """Each option's total log-probability."""

    def forget(self) -> None:
        """Drops what was kept from earlier requests. That changes the time taken, and never a result."""
