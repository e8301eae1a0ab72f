"""What a scenario can bring into a resident's life: a blow or glad news, pressure, and care."""

from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import Field, model_validator

from oddville.common.errors import InputError
from oddville.common.limits import MAX_PASSAGE
from oddville.common.phrases import listed
from oddville.common.validation import Number, Text, Whole
from oddville.simulation.events.announcing import announce
from oddville.simulation.events.base import Event, Known
from oddville.simulation.events.stage import Stage
from oddville.world.clock import HOUR

Share = Annotated[Number, Field(ge=0, le=1)]
Sentence = Annotated[Text, Field(max_length=MAX_PASSAGE)]

LIFE_EVENT = "life_event"
USUAL_SESSIONS, USUAL_DAYS_APART = 8, 7


class LifeEvent(Event):
    """Something that may change a resident's weeks. Nobody else is told."""

    kind: Literal["life_event"] = "life_event"
    # As the resident would say it: "My sister has died."
    text: Sentence
    # From -1, the gravest blow, to 1. Left out, the model says what it means to each resident.
    weight: Annotated[Number, Field(ge=-1, le=1)] | None = None

    def check(self, known: Known) -> None:
        if self.weight is None and not known.has_model:
            raise InputError(
                f"With no model to appraise “{self.text}”, a life_event needs a weight, from -1 (the gravest "
                "blow) to 1."
            )

    def apply(self, town: Stage) -> None:
        ctx = town.ctx
        text = f"{listed(self.to) if self.to else 'Everyone'}: “{self.text}”"
        cause = ctx.note(LIFE_EVENT, None, text, notable=True, to=self.to, weight=self.weight)
        data = {"weight": self.weight, "cause": cause}
        announce(ctx, self.text, to=self.to or list(ctx.residents), kind=LIFE_EVENT, data=data)


class Stressor(Event):
    kind: Literal["stressor"] = "stressor"
    text: Sentence = "I am under a lot of pressure."
    intensity: Share = 0.5
    hours: Annotated[Number, Field(gt=0, le=24 * 365)] = 4.0

    def apply(self, town: Stage) -> None:
        stress = {"intensity": self.intensity, "until": town.ctx.now + round(self.hours * HOUR)}
        announce(town.ctx, self.text, to=self.to, valence=-self.intensity, data={"stressor": stress})
        town.ctx.note("stressor", None, self.text, notable=True, to=self.to, intensity=self.intensity)


class Care(Event):
    """Support arrives at once. Rest, a clinic visit and therapy are urged on the resident, who may not go."""

    synonyms: ClassVar[dict[str, str]] = {"type": "value"}

    kind: Literal["care"] = "care"
    value: Literal["rest", "support", "clinic", "therapy"] = "support"
    # For therapy, 0.5 is the course that was fitted to people.
    intensity: Share = 0.5
    # Of therapy alone.
    sessions: Annotated[Whole, Field(ge=1, le=200)] | None = None
    days_apart: Annotated[Whole, Field(ge=1, le=90)] | None = None

    @model_validator(mode="after")
    def _only_therapy_has_sessions(self) -> Self:
        if self.value != "therapy" and (self.sessions or self.days_apart):
            raise ValueError(
                "only therapy has sessions and days_apart. To give other care again, use repeat."
            )
        return self

    def apply(self, town: Stage) -> None:
        text = {
            "rest": "I was told to take some rest.",
            "support": "Someone was kind and listened to my worries.",
            "clinic": "I was offered a visit to the clinic.",
            "therapy": "I was offered a course of therapy.",
        }[self.value]
        care: dict[str, Any] = {"value": self.value, "intensity": self.intensity}
        if self.value == "therapy":
            care |= {
                "sessions": self.sessions or USUAL_SESSIONS,
                "days_apart": self.days_apart or USUAL_DAYS_APART,
            }
        cause = town.ctx.note(
            "care", None, f"Care is offered: {self.value}.", notable=True, to=self.to, **care
        )
        announce(town.ctx, text, to=self.to, valence=0.4, data={"care": care | {"cause": cause}})


EVENTS: tuple[type[Event], ...] = (LifeEvent, Stressor, Care)
