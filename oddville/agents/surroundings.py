"""What a mind may use: the map, the time, keyed randomness, the model and the log. It holds no residents."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields
from typing import Any

from oddville.agents.biases import mechanism
from oddville.agents.memory.recall import MemoryIndex
from oddville.agents.resident import Resident
from oddville.agents.social.act import Act
from oddville.agents.social.records import Ballot, Claim, Election, Meeting
from oddville.agents.social.weights import SocialWeights
from oddville.common.seeds import derive_seed, keyed_uniform
from oddville.models.interface import UNSTEERED, Steering
from oddville.world.clock import Clock
from oddville.world.events import TileEvent
from oddville.world.town import Town

Row = dict[str, Any]
SteeringFor = Callable[[Mapping[str, float]], Steering]


def dials_in(biases: Mapping[str, float | None]) -> dict[str, float]:
    return {
        name: value
        for name, value in sorted(biases.items())
        if value is not None and mechanism(name) == "steered"
    }


@dataclass
class Commons:
    """State that belongs to no one resident."""

    seed: int
    weather: str = "clear"
    events: list[TileEvent] = field(default_factory=list)
    # Each option's score in a neutral prompt, asked for once.
    priors: dict[str, float] = field(default_factory=dict)
    claims: dict[str, Claim] = field(default_factory=dict)
    # Those that are still to come or under way, by id.
    meetings: dict[str, Meeting] = field(default_factory=dict)
    elections: dict[str, Election] = field(default_factory=dict)
    # For each vote or election that is open, its ballots by voter.
    polls: dict[str, dict[str, Ballot]] = field(default_factory=dict)
    # What each attitude is about, by its name.
    statements: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class WriteOnly:
    append: Callable[[tuple[str, Row]], None]


@dataclass(kw_only=True)
class Surroundings:
    town: Town
    clock: Clock
    commons: Commons
    # Both are None in the no-model baseline.
    index: MemoryIndex | None = None
    steering_for: SteeringFor | None = None
    speech: bool = True
    # Everyone who lives in town.
    names: frozenset[str] = frozenset()
    acts: Mapping[str, Act] = field(default_factory=dict)
    weights: SocialWeights = SocialWeights()  # noqa: RUF009
    # The turn of talk that is taking effect, as "conversation#number".
    turn: str = ""
    rows: list[tuple[str, Row]] | WriteOnly = field(default_factory=list)

    @property
    def now(self) -> int:
        return self.clock.now

    @property
    def has_model(self) -> bool:
        return self.index is not None

    def draw(self, resident: Resident | None, *purpose: object) -> float:
        """A uniform number that depends only on the seed, the resident, the tick and the purpose."""
        return keyed_uniform(self.commons.seed, resident.name if resident else "", self.clock.tick, *purpose)

    def request_seed(self, resident: Resident, *purpose: object) -> int:
        return int(self.draw(resident, *purpose) * 2**31)

    def steering(self, resident: Resident) -> Steering:
        dials = dials_in(resident.biases)
        return self.steering_for(dials) if dials and self.steering_for else UNSTEERED

    def place_of(self, resident: Resident) -> str:
        place = self.town.place_at(resident.tile)
        return place.name if place else ""

    def where(self, resident: Resident, place: str) -> str:
        """A place as they would say it: "at home", "in the park"."""
        if not place:
            return "in the street"
        if place == resident.home:
            return "at home"
        known = self.town.places[place]
        return f"{'in' if known.outdoors else 'at'} {known.label}"

    def known_to(self, resident: Resident) -> "Surroundings":
        """What one resident's mind is given: copies of what they have heard of, and a write-only log."""
        shared = self.commons
        commons = Commons(
            shared.seed,
            shared.weather,
            priors=shared.priors,
            claims={claim: shared.claims[claim] for claim in resident.beliefs if claim in shared.claims},
            meetings={id: shared.meetings[id].as_announced() for id in resident.invitations},
            elections={id: shared.elections[id].as_announced() for id in resident.campaigns},
            statements=dict(shared.statements),
        )
        same = {name: getattr(self, name) for name in _PASSED_ON}
        return Surroundings(**same, commons=commons, rows=WriteOnly(self.rows.append))

    def log(self, table: str, resident: Resident | None, **values: Any) -> str:
        """A row of `choices` gets an id, which is returned for events to give as their `why`."""
        name, id = resident.name if resident else "", ""
        if table == "choices":
            id = self._id(name, *(values.get(key) for key in ("kind", "situation", "chosen")))
            values = {"cause": "", **values, "id": id}
        self.rows.append((table, {"tick": self.clock.tick, "resident": name, **values}))
        return id

    def _id(self, *parts: object) -> str:
        # Made from the row alone, so that another row in the same tick leaves it as it is.
        return f"{self.clock.tick}-{derive_seed(*parts) % 16**6:06x}"

    def note(
        self,
        kind: str,
        resident: Resident | None,
        text: str,
        other: str = "",
        notable: bool = False,
        cause: str = "",
        why: str = "",
        **data: Any,
    ) -> str:
        """Adds a row to the `events` table, and returns its id for later rows to give as their `cause`."""
        place = self.place_of(resident) if resident else data.get("place", "")
        id = self._id(kind, resident and resident.name, text, other)
        row = {"kind": kind, "other": other, "place": place, "text": text, "notable": notable, "data": data}
        self.log("events", resident, **row, id=id, cause=cause, why=why, turn=self.turn)
        return id


_PASSED_ON = [one.name for one in fields(Surroundings) if one.name not in ("commons", "rows")]
