"""The whole town as the world's rules see it. A mind is given only a `View`."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from oddville.agents.body.activities import Activity
from oddville.agents.consulting import consult
from oddville.agents.mind import Mind, View
from oddville.agents.resident import Resident
from oddville.agents.social.records import Commitment, Meeting
from oddville.agents.surroundings import Row, Surroundings
from oddville.agents.weighing import Option
from oddville.models.rounds import Task
from oddville.world.events import Sights, TileEvent
from oddville.world.town import Tile


class Mechanism:
    """A part of town life that plugs into residents' days. Every hook is optional."""

    def perceived(self, ctx: "Context", resident: Resident, event: TileEvent) -> None:
        """Called once for each tile event that reaches a resident."""

    def add_terms(self, ctx: "Context", resident: Resident, activity: Activity, option: Option) -> Option:
        """May add what bias modules read, such as a price or a sunk cost, to a candidate activity."""
        return option

    def arrived(self, ctx: "Context", resident: Resident, activity: Activity) -> None:
        """Called when a resident reaches the spot and begins."""

    def finished(self, ctx: "Context", resident: Resident, activity: Activity, minutes: int) -> None:
        """Called when they stop an activity that they had begun."""

    def outing_over(self, ctx: "Context", resident: Resident, outing: Meeting, meant: Commitment) -> None:
        """Called when an outing ends, for each resident who meant to go."""

    def paid(self, ctx: "Context", resident: Resident, change: float) -> None:
        """Called when their savings change, other than by wages."""

    def thoughts(self, ctx: "Context") -> Iterable[Task[None]]:
        """Tasks to run on each thinking beat, batched with the residents' other model requests."""
        return ()

    def observe(self, ctx: "Context") -> Task[None]:
        """Runs alone at the end of each tick, so that a measurement shares no batch with the town's life."""
        yield from ()

    def save(self) -> Any:
        """Its state as JSON data, for a keyframe."""
        return None

    def restore(self, saved: Any) -> None:
        """Takes back what `save` gave."""


@dataclass(kw_only=True)
class Context(Surroundings):
    residents: dict[str, Resident]
    minds: dict[str, Mind]
    sights: Sights
    rows: list[tuple[str, Row]] = field(default_factory=list)
    mechanisms: list[Mechanism] = field(default_factory=list)
    # How many residents use or are heading for each spot.
    taken: dict[Tile, int] = field(default_factory=dict)
    # Residents whose state is logged at the end of this tick.
    changed: set[str] = field(default_factory=set)

    def post(self, event: TileEvent) -> None:
        """Puts an event on a tile, where the next round of perception finds it."""
        self.commons.events.append(event)

    @contextmanager
    def during(self, turn: str) -> Iterator[None]:
        """Whatever is noted meanwhile cites this turn of talk. Nothing within may wait on the model."""
        before, self.turn = self.turn, turn
        try:
            yield
        finally:
            self.turn = before

    def consult(self, resident: Resident, method: str, *given: Any) -> Task[Any]:
        return consult(self.minds[resident.name], self.view(resident), method, *given)

    def view(self, resident: Resident) -> View:
        return View(resident, self.known_to(resident))
