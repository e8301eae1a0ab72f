"""The discussion event."""

from collections.abc import Sequence
from typing import Any, Literal

from oddville.agents.body import life_stage
from oddville.common.errors import InputError
from oddville.models.interface import NO_MODEL
from oddville.simulation.discussions import chairing
from oddville.simulation.discussions.agenda import BEFORE, FACTS_SHARED, Agenda, Fact
from oddville.simulation.events.base import Event, match_resident
from oddville.simulation.events.stage import Stage
from oddville.simulation.stakes.hours import night_cautions
from oddville.simulation.surveys.items import joined
from oddville.world.town import Town

MOST_SPEAKERS = 50


class Discussion(Agenda, Event):
    kind: Literal["discussion"] = "discussion"

    def resolve(self, names: Sequence[str], town: Town, source: str) -> None:
        super().resolve(names, town, source)
        members, held = self.to or names, dict[str, list[Fact]]()
        if self.rounds and not 2 <= len(members) <= MOST_SPEAKERS:
            raise InputError(
                f"{source}: a discussion takes 2 to {MOST_SPEAKERS} members, and has {len(members)}. Name "
                "them under 'to', or give it 0 rounds for a ballot alone."
            )
        for typed, facts in self.facts.items():
            if (name := match_resident(typed, names, f"{source}, at facts")) not in members:
                raise InputError(f"{source}: {name} has facts, but is no member. Add them under 'to'.")
            held.setdefault(name, []).extend(facts)
        self.facts = held

    def cautions(self, scenario: Any, town: Town) -> list[str]:
        # It speeds up to fit, so that the end of the run does not cut off its last ballot.
        left = scenario.ticks - max(tick for tick in self.ticks(scenario.start) if tick < scenario.ticks)
        if left <= (
            self.minutes or chairing.LONGEST_WALK + self.rounds * len(self.to or range(MOST_SPEAKERS))
        ):
            self.minutes = left
        cautions = night_cautions(self, scenario, 1)
        is_told = self.favours or any(fact.favours for fact in self.all_facts().values())
        if (scenario.model or "").lower() == NO_MODEL and not is_told:
            cautions.append(
                "with no model nobody reads the brief or the facts, so the ballots start from pure chance "
                "and are no result. Say which option each 'favours'."
            )
        return cautions

    def outcomes(self) -> dict[str, str]:
        found: dict[str, str] = {}
        for when, ending in (("after", ()), ("before", (BEFORE,))):
            found |= {
                joined(
                    self.name, option, *ending
                ): f"The share of private ballots for '{option}' {when} the talk."
                for option in self.options
            }
        return found | {joined(self.name, FACTS_SHARED): "The share of the private facts that were said."}

    def apply(self, town: Stage) -> None:
        agenda = Agenda.model_validate(self.model_dump(include=set(Agenda.model_fields)))
        adults = [name for name, one in town.residents.items() if life_stage.is_adult(one.persona)]
        chairing.convene(town, agenda, self.to or adults)
