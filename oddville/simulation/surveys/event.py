"""The survey event, and the mechanism that asks it once the tick's other work is done."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any, ClassVar, Literal

from pydantic import BeforeValidator, Field, model_validator

from oddville.common.errors import InputError
from oddville.common.seeds import keyed_uniform
from oddville.common.validation import Names, Text, as_mapping
from oddville.common.words import fold, suggest
from oddville.models.rounds import Task
from oddville.simulation.events.base import Event, match_resident
from oddville.simulation.events.stage import Stage
from oddville.simulation.surveys import follow_ups
from oddville.simulation.surveys.items import Items, Key, joined
from oddville.simulation.surveys.sitting import Respondent, set_apart, sit
from oddville.society.context import Context, Mechanism
from oddville.world.town import Town

# Residents whose requests go out in one round.
AT_ONCE = 20
MAX_CONDITIONS = 100


def _named(given: Any) -> Any:
    """A list of messages names them by number, and an empty message is none."""
    if isinstance(given, list):
        if all(isinstance(one, Mapping) and len(one) == 1 for one in given):
            given = as_mapping(given)
        else:
            given = {f"message {number}": message for number, message in enumerate(given, 1)}
    if not isinstance(given, Mapping):
        return given
    return {
        name: None if isinstance(text, str) and not text.strip() else text for name, text in given.items()
    }


class Survey(Event):
    synonyms: ClassVar[dict[str, str]] = {"questions": "items"}

    kind: Literal["survey"] = "survey"
    name: Key = "survey"
    items: Items
    # Each one's name and its message, if it has one. Everyone reads one, and the first is the baseline.
    conditions: Annotated[dict[Text, Text | None], BeforeValidator(_named)] = Field(
        default_factory=dict, max_length=MAX_CONDITIONS
    )
    # The cast's columns by which a survey with no town gives its results.
    by: Names = Field(default_factory=list)

    @model_validator(mode="after")
    def _conditions_differ(self) -> "Survey":
        if len(self.conditions) == 1:
            raise ValueError("give two or more conditions. One with no message is a control.")
        if len(set(map(joined, self.conditions))) < len(self.conditions):
            raise ValueError("two conditions have the same name, but for capitals, spaces or signs.")
        return self

    def assigned(self, names: Sequence[str], seed: int) -> dict[str, str | None]:
        """Each respondent's condition, in the order of asking, which keeps a message's readers together."""
        people = self.to or names
        if not self.conditions:
            return dict.fromkeys(people)
        drawn = sorted(people, key=lambda name: keyed_uniform(seed, "condition", name))
        step = len(self.conditions)
        return {name: one for first, one in enumerate(self.conditions) for name in drawn[first::step]}

    def message(self, condition: str | None) -> str:
        return self.conditions.get(condition or "") or ""

    def resolve(self, names: Sequence[str], town: Town, source: str) -> None:
        super().resolve(names, town, source)
        follow_ups.followed(self.items, source)
        if self.by:
            raise InputError(
                f"{source}: 'by' is for a survey with no town. In a study, name a group's outcome."
            )
        if (people := len(self.to or names)) < len(self.conditions):
            raise InputError(
                f"{source}: there are {len(self.conditions)} conditions, and {people} to read them."
            )
        for item in self.items:
            item.about = item.about and match_resident(item.about, names, source)

    def cautions(self, scenario: Any, town: Town) -> list[str]:
        claims = [text for event in scenario.events if (text := getattr(event, "claim", None))]
        cautions = []
        for item in self.items:
            if item.attitude and item.attitude not in scenario.attitudes:
                raise InputError(
                    f"The item '{item.id}' of the survey '{self.name}' names the attitude '{item.attitude}', "
                    f"which the scenario lacks.{suggest(item.attitude, scenario.attitudes)}"
                )
            if item.claim and fold(item.claim) not in map(fold, claims):
                cautions.append(f"no event brings the claim of '{item.id}'.{suggest(item.claim, claims)}")
        return cautions

    def outcomes(self) -> dict[str, str]:
        found = {}
        for item in self.items:
            name, asked = joined(self.name, item.id), f"'{item.question}' in the survey '{self.name}'"
            if item.kind != "text":
                values = [value for value in item.values if value is not None]
                span = f", from {min(values)} to {max(values)}" if values else ""
                found[name] = f"The mean answer to {asked}{span}{', reversed' * item.reverse}."
            found |= {joined(name, one): f"The share who chose '{one}' for {asked}." for one in item.options}
        return found | {
            joined(name, condition): f"As {name}, for those in the condition '{condition}'."
            for name in found
            for condition in self.conditions
        }

    def main_outcomes(self) -> list[str]:
        return [
            joined(self.name, item.id, *item.options[: not item.scores])
            for item in self.items
            if item.kind != "text"
        ]

    def apply(self, town: Stage) -> None:
        next(one for one in town.ctx.mechanisms if isinstance(one, Surveys)).due.append(self)


class Surveys(Mechanism):
    """A survey is asked in the tick in which it falls due, so a keyframe has nothing to hold."""

    def __init__(self) -> None:
        self.due: list[Survey] = []

    def observe(self, ctx: Context) -> Task[None]:
        while self.due:
            survey, around = self.due.pop(0), set_apart(ctx)
            people = [
                Respondent(ctx.residents[name], ctx.minds[name], condition, survey.message(condition))
                for name, condition in survey.assigned(list(ctx.residents), ctx.commons.seed).items()
            ]
            for first in range(0, len(people), AT_ONCE):
                for row in (yield from sit(around, people[first : first + AT_ONCE], survey.items)):
                    ctx.log("answers", ctx.residents[row.pop("resident")], survey=survey.name, **row)
