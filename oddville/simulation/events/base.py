"""What every event of a scenario, or input from the viewer, has in common."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated, Any, Protocol, Self

from pydantic import Field

from oddville.common.errors import InputError
from oddville.common.limits import MAX_DAYS
from oddville.common.validation import ClockTime, Names, UserModel, Whole
from oddville.common.words import fold, normalise_key, suggest
from oddville.models.rounds import Task
from oddville.simulation.events.stage import Stage
from oddville.world.clock import DAY

if TYPE_CHECKING:
    from oddville.world.town import Town

_EVERYONE = ("all", "everyone", "everybody")


class Schedule(Protocol):
    """When a scenario starts, as a minute of the day, and how many ticks it lasts."""

    start: int

    @property
    def ticks(self) -> int: ...


@dataclass(frozen=True)
class Known:
    """What an event is checked against."""

    has_model: bool
    # The claims that are made in this town, by their gist.
    claims: dict[str, str]
    attitudes: list[str]
    # Each resident's office, if they hold one.
    offices: dict[str, str | None]


class Event(UserModel):
    """A subclass sets `kind` to a Literal and implements `apply`."""

    kind: Any
    # With no `at`, it happens as the run, or its `day`, begins.
    at: ClockTime | None = None
    # With no `day`, the first time that the clock shows `at`.
    day: Annotated[Whole, Field(ge=1, le=MAX_DAYS)] | None = None
    # On how many days in a row it happens.
    repeat: Annotated[Whole, Field(ge=1, le=MAX_DAYS)] = 1
    # Whom it concerns; everyone when empty.
    to: Names = Field(default_factory=list)

    def ticks(self, start: int) -> range:
        at = start if self.at is None else self.at
        first = (at - start) % DAY if self.day is None else (self.day - 1) * DAY + at - start
        return range(first, first + self.repeat * DAY, DAY)

    def resolve(self, names: Sequence[str], town: "Town", source: str) -> None:
        """Replaces names as typed with the town's own, or raises InputError."""
        everyone = len(self.to) == 1 and normalise_key(self.to[0]) in _EVERYONE and self.to[0] not in names
        self.to = (
            list(names)
            if everyone
            else list(dict.fromkeys(match_resident(n, names, source) for n in self.to))
        )
        if place := getattr(self, "place", None):
            setattr(self, "place", match_place(place, town, source))  # noqa: B010

    def cautions(self, scenario: Schedule, town: "Town") -> list[str]:
        """Warnings for whoever wrote the scenario, each a sentence that starts in lower case."""
        return []

    def claims_made(self) -> list[str]:
        return []

    def check(self, known: Known) -> None:
        """Raises InputError where what it means would have to be guessed."""

    def understood(self, town: Stage) -> Task[Self]:
        """The event with what the scenario left unsaid, as the model reads it. It is this that is applied."""
        yield from ()
        return self

    def apply(self, town: Stage) -> None:
        raise NotImplementedError


def match_resident(typed: str, names: Iterable[str], source: str) -> str:
    """A resident by full name in any case, or by a first name that only one of them has."""
    names = list(names)
    if typed in names:
        return typed
    wanted = fold(typed)
    for matches in (
        [name for name in names if fold(name) == wanted],
        [name for name in names if fold(name.split()[0]) == wanted],
    ):
        if len(matches) == 1:
            return matches[0]
        if matches:
            raise InputError(f"{source}: '{typed}' could be {' or '.join(matches[:5])}. Give the full name.")
    hint = (
        suggest(typed, names)
        or f" The residents are {', '.join(names[:30])}{'...' if len(names) > 30 else '.'}"
    )
    raise InputError(f"{source}: nobody called '{typed}' lives in this town.{hint}")


def match_place(typed: str, town: "Town", source: str) -> str:
    def plain(text: str) -> str:
        return normalise_key(text.replace("é", "e").replace("É", "e")).removeprefix("the_")

    for name, place in town.places.items():
        if plain(typed) in (plain(name), plain(place.label)):
            return name
    for name, place in town.places.items():
        if place.formerly and plain(typed) == place.formerly:
            return name
    public = [name for name, place in town.places.items() if place.kind != "home"]
    hint = suggest(typed, town.places) or f" Its public places are {', '.join(public)}."
    raise InputError(f"{source}: the map has no place called '{typed}'.{hint}")
