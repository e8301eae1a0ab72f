"""The survey event, and the mechanism that asks it once the tick's other work is done."""

from collections.abc import Sequence
from typing import Any, ClassVar, Literal

from oddville.common.errors import InputError
from oddville.common.words import fold, suggest
from oddville.models.rounds import Task
from oddville.simulation.events.base import Event, match_resident
from oddville.simulation.events.stage import Stage
from oddville.simulation.surveys.items import Items, Key, joined
from oddville.simulation.surveys.sitting import set_apart, sit
from oddville.society.context import Context, Mechanism
from oddville.world.town import Town

# Residents whose requests go out in one round.
AT_ONCE = 20


class Survey(Event):
    synonyms: ClassVar[dict[str, str]] = {"questions": "items"}

    kind: Literal["survey"] = "survey"
    name: Key = "survey"
    items: Items

    def resolve(self, names: Sequence[str], town: Town, source: str) -> None:
        super().resolve(names, town, source)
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
                span = f", from {min(item.values)} to {max(item.values)}" if item.values else ""
                found[name] = f"The mean answer to {asked}{span}{', reversed' * item.reverse}."
            found |= {joined(name, one): f"The share who chose '{one}' for {asked}." for one in item.options}
        return found

    def apply(self, town: Stage) -> None:
        next(one for one in town.ctx.mechanisms if isinstance(one, Surveys)).due.append(self)


class Surveys(Mechanism):
    """A survey is asked in the tick in which it falls due, so a keyframe has nothing to hold."""

    def __init__(self) -> None:
        self.due: list[Survey] = []

    def observe(self, ctx: Context) -> Task[None]:
        while self.due:
            survey, around = self.due.pop(0), set_apart(ctx)
            people = [(ctx.residents[name], ctx.minds[name]) for name in survey.to or ctx.residents]
            for first in range(0, len(people), AT_ONCE):
                for row in (yield from sit(around, people[first : first + AT_ONCE], survey.items)):
                    ctx.log("answers", ctx.residents[row.pop("resident")], survey=survey.name, **row)
