"""The events of town life: notices, weather, parties, memories and settings."""

from typing import TYPE_CHECKING, Annotated, Literal

from pydantic import Field

from oddville.agents.biases import check_settings
from oddville.agents.body import emotions
from oddville.agents.dials import mechanism_in
from oddville.agents.memory.forming import remember
from oddville.agents.resident import Resident
from oddville.agents.social.records import OUTING, Meeting
from oddville.common.errors import InputError
from oddville.common.limits import MAX_PASSAGE
from oddville.common.phrases import with_article
from oddville.common.validation import BiasSettings, Number, Text, Whole
from oddville.simulation.events.announcing import announce
from oddville.simulation.events.base import Event, Schedule
from oddville.simulation.events.stage import Stage
from oddville.society.context import Context, Mechanism
from oddville.world.clock import DAY, HOUR, hhmm
from oddville.world.events import TileEvent

if TYPE_CHECKING:
    from collections.abc import Sequence

    from oddville.world.town import Town

Share = Annotated[Number, Field(ge=0, le=1)]
Valence = Annotated[Number, Field(ge=-1, le=1)]


# A party with this appeal draws half of those who are free.
EVEN_APPEAL = 3.0


class Weather(Event):
    kind: Literal["weather"] = "weather"
    value: Literal["clear", "sunny", "cloudy", "rain"]

    def apply(self, town: Stage) -> None:
        ctx = town.ctx
        ctx.commons.weather = self.value
        text = "It starts to rain." if self.value == "rain" else f"The weather turns {self.value}."
        announce(ctx, text, minutes=0, kind="weather")
        ctx.note("weather", None, text, notable=True, value=self.value)


class Announcement(Event):
    kind: Literal["announcement"] = "announcement"
    text: Annotated[Text, Field(max_length=MAX_PASSAGE)]
    valence: Valence = 0.0
    place: Text | None = None

    def apply(self, town: Stage) -> None:
        announce(
            town.ctx, self.text, to=self.to, place=self.place, valence=self.valence, data={"stirs": True}
        )
        town.ctx.note("announcement", None, self.text, notable=True)


class Party(Event):
    kind: Literal["party"] = "party"
    place: Text = "park"
    hours: Annotated[Number, Field(ge=0.5, le=12)] = 2.0
    name: Annotated[Text, Field(max_length=80)] = "party"
    # In log-odds.
    appeal: Annotated[Number, Field(ge=0, le=10)] = 3.5

    def cautions(self, scenario: Schedule, town: "Town") -> list[str]:
        start = scenario.start if self.at is None else self.at
        place = town.places[self.place]
        if any(place.is_open((start + later) % DAY) for later in range(0, round(self.hours * HOUR), 10)):
            return []
        hours = f"{hhmm(place.opens)} to {hhmm(place.closes)}"
        return [f"nobody can come at {hhmm(start)}, as {place.label} is open only from {hours}."]

    def apply(self, town: Stage) -> None:
        ctx, minutes = town.ctx, round(self.hours * HOUR)
        where = ctx.town.places[self.place].label
        text = f"There is {with_article(self.name)} at {where} until {hhmm(ctx.now + minutes)}."
        id = ctx.note("party", None, text, notable=True, place=self.place)
        ctx.commons.meetings.setdefault(
            id,
            Meeting(
                id,
                OUTING,
                f"join the {self.name}",
                "",
                self.place,
                ctx.now,
                ctx.now + minutes,
                id,
                appeal=self.appeal - EVEN_APPEAL,
            ),
        )
        announce(ctx, text, to=self.to, minutes=minutes, goes_stale=True, valence=0.4, data={"meeting": id})


class PlantedMemory(Event):
    kind: Literal["memory"] = "memory"
    text: Annotated[Text, Field(max_length=MAX_PASSAGE)]
    impact: Share = 0.7
    valence: Valence = 0.0

    def apply(self, town: Stage) -> None:
        for resident in town.concerned(self.to):
            remember(town.ctx, resident, "event", self.text, self.impact, self.valence)


class BiasChange(Event):
    kind: Literal["bias"] = "bias"
    biases: Annotated[BiasSettings, Field(min_length=1)]

    def resolve(self, names: "Sequence[str]", town: "Town", source: str) -> None:
        super().resolve(names, town, source)
        check_settings(self.biases, source)

    def apply(self, town: Stage) -> None:
        for resident in town.concerned(self.to):
            resident.biases.update(self.biases)
            log_biases(town.ctx, resident, self.biases)


class Reseed(Event):
    """Changes the seed from here on, so that a fork can take another path with nothing else changed."""

    kind: Literal["seed"] = "seed"
    value: Whole

    def resolve(self, names: "Sequence[str]", town: "Town", source: str) -> None:
        if self.to:
            raise InputError(f"{source}: a seed is the whole town's, so it takes no 'to'.")

    def apply(self, town: Stage) -> None:
        town.ctx.commons.seed = self.value


EVENTS: tuple[type[Event], ...] = (
    Weather,
    Announcement,
    Party,
    PlantedMemory,
    BiasChange,
    Reseed,
)


def log_biases(ctx: Context, resident: Resident, settings: dict[str, float | None]) -> None:
    for bias, value in settings.items():
        ctx.log("biases", resident, bias=bias, value=value, mechanism=mechanism_in(ctx, bias))


class TownLife(Mechanism):
    """How residents take those events."""

    def perceived(self, ctx: Context, resident: Resident, event: TileEvent) -> None:
        if event.kind == "weather":
            place = ctx.town.place_at(resident.tile)
            if ctx.commons.weather == "rain" and place and place.outdoors:
                emotions.feel(resident, sadness=0.1, disgust=0.1)
                resident.interrupted = True
        elif event.data.get("stirs"):
            emotions.feel_valence(resident, 0.7 * event.valence)
