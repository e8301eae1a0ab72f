"""A scenario with its files read and its names checked: all that a run depends on but the model."""

from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from oddville.agents.biases import check_settings
from oddville.agents.newcomer import PRESETS
from oddville.agents.resident import Wellbeing
from oddville.personas.casts import fit_cast, load_cast, take
from oddville.personas.persona import Persona
from oddville.simulation.events.base import match_resident
from oddville.simulation.scenario import Person, Scenario
from oddville.world.clock import hhmm
from oddville.world.tiled.loading import load_town, town_from_tiled
from oddville.world.town import Town


@dataclass
class Setup:
    scenario: Scenario
    # With the scenario's biases and traits applied.
    personas: list[Persona]
    town: Town
    warnings: list[str] = field(default_factory=list)

    @property
    def names(self) -> list[str]:
        return [persona.name for persona in self.personas]

    def wellbeing(self, name: str) -> Wellbeing:
        person = self.scenario.people.get(name, Person())
        settings = {
            **self.scenario.wellbeing.model_dump(exclude_none=True),
            **person.wellbeing.model_dump(exclude_none=True),
        }
        return replace(PRESETS.get(person.preset or "", Wellbeing()), **settings)

    def to_json(self) -> dict[str, Any]:
        """Self-contained, so that a run opens, and a worker runs, without the user's files."""
        return {
            "scenario": self.scenario.model_dump(mode="json"),
            "personas": [persona.model_dump(mode="json") for persona in self.personas],
            "map": self.town.tiled,
        }

    @staticmethod
    def from_json(data: dict[str, Any]) -> "Setup":
        return Setup(
            Scenario.model_validate(data["scenario"]),
            [Persona.model_validate(persona) for persona in data["personas"]],
            town_from_tiled(data["map"], "the run's map"),
        )


def prepare(scenario: Scenario, source: str = "scenario") -> Setup:
    scenario = scenario.model_copy(deep=True)
    town = load_town(Path(scenario.map) if scenario.map else None)
    warnings = list(town.warnings)
    if isinstance(scenario.personas, list):
        cast = fit_cast(scenario.personas, town.places, source)
    else:
        cast = load_cast(scenario.personas, town.places)
    warnings += cast.warnings
    personas = take(cast.personas, scenario.residents or len(cast.personas), scenario.seed)
    names = [persona.name for persona in personas]
    check_settings(scenario.biases, f"{source}, at biases")
    scenario.people = {
        match_resident(name, names, f"{source}, at people"): entry for name, entry in scenario.people.items()
    }
    personas = [_with_scenario(persona, scenario, source) for persona in personas]
    setup = Setup(scenario, personas, town, warnings)
    resolve_events(setup, source)
    return setup


def resolve_events(setup: Setup, source: str) -> None:
    scenario, names = setup.scenario, setup.names
    for number, event in enumerate(scenario.events, 1):
        where = f"{source}, at events > item {number}"
        event.resolve(names, setup.town, where)
        if not any(0 <= tick < scenario.ticks for tick in event.ticks(scenario.start)):
            span = f"{hhmm(scenario.start)} plus {scenario.ticks / 60:g} hours"
            setup.warnings.append(
                f"{where}: this {event.kind} falls outside the run ({span}), so it never happens."
            )


def _with_scenario(persona: Persona, scenario: Scenario, source: str) -> Persona:
    person = scenario.people.get(persona.name, Person())
    biases = persona.biases | scenario.biases | person.biases
    check_settings(biases, f"{source}, {persona.name}'s biases")
    return persona.model_copy(
        update={"biases": biases, "traits": persona.traits.model_copy(update=dict(person.traits.items()))}
    )
