"""What an event may do to the town. The methods, `now` and `residents` are public; `ctx` is not."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from oddville.agents.memory.forming import remember
from oddville.agents.resident import Resident
from oddville.simulation import claims
from oddville.simulation.events.announcing import announce
from oddville.society.context import Context


@dataclass(frozen=True)
class Stage:
    ctx: Context
    # Whether each claim is true. No resident and no prompt sees this.
    truths: dict[str, bool | None]

    @property
    def now(self) -> int:
        return self.ctx.now

    @property
    def residents(self) -> dict[str, Resident]:
        return self.ctx.residents

    def concerned(self, to: Sequence[str]) -> list[Resident]:
        """The residents that an event's `to` names, or everyone."""
        return [self.residents[name] for name in to or self.residents]

    def announce(
        self, text: str, to: Sequence[str] = (), place: str | None = None, valence: float = 0.0
    ) -> None:
        """Tells those named, or the visitors of a place, or the whole town."""
        announce(self.ctx, text, to=to, place=place, valence=valence, data={"stirs": True})

    def remember(self, resident: Resident, text: str, impact: float = 0.5, valence: float = 0.0) -> None:
        remember(self.ctx, resident, "event", text, impact, valence)

    def note(self, kind: str, text: str, **data: Any) -> None:
        """Adds a row to the `events` table, and a line to the viewer's feed."""
        self.ctx.note(kind, None, text, notable=True, **data)

    def register_claim(self, text: str, truth: bool | None) -> str:
        return claims.register(self.truths, text, truth)
