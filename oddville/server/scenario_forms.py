"""Scenarios as the browser's form sees them: self-contained, and naming no file or model."""

from typing import Any

from oddville.common.errors import InputError
from oddville.common.validation import normalise_keys, validate
from oddville.personas.bundled import BUNDLED_CASTS
from oddville.server.limits import MAX_RESIDENTS
from oddville.simulation.scenario import Person, Scenario, bundled_scenarios, load_scenario
from oddville.simulation.setup import Setup, prepare

_SOURCE = "The scenario"


def starting_points() -> dict[str, str]:
    """The bundled scenarios' names and descriptions."""
    return {name: load_scenario(path).description or "" for name, path in bundled_scenarios().items()}


def bundled_setup(name: str) -> Setup:
    known = bundled_scenarios()
    if name != "default" and name not in known:
        raise InputError("There is no such bundled scenario.")
    return prepare(load_scenario(known.get(name)))


def to_form(setup: Setup) -> dict[str, Any]:
    """Personas carry their traits. Biases stay where they were set, so that the same ones still win."""
    scenario = setup.scenario
    form = scenario.model_dump(mode="json", exclude={"personas", "map", "model", "days", "people"})
    personas, people = [], {}
    for persona in setup.personas:
        person = scenario.people.get(persona.name, Person())
        overridden = scenario.biases | person.biases
        own = {bias: value for bias, value in persona.biases.items() if bias not in overridden}
        personas.append({**persona.model_dump(mode="json"), "biases": own})
        if rest := person.model_dump(mode="json", exclude={"traits"}, exclude_defaults=True):
            people[persona.name] = rest
    return form | {
        "hours": scenario.ticks / 60,
        "residents": len(personas),
        "personas": personas,
        "people": people,
    }


def from_form(form: dict[str, Any], current: Scenario) -> Setup:
    """A new run keeps the current one's map and model."""
    scenario = validate(Scenario, normalise_keys(form), _SOURCE)
    names_a_file = isinstance(scenario.personas, str) and scenario.personas not in BUNDLED_CASTS
    if names_a_file or scenario.map or scenario.model:
        raise InputError(
            "A scenario from the browser cannot name a file or a model. Give it to `oddville serve`."
        )
    if (scenario.residents or len(scenario.personas or ())) > MAX_RESIDENTS:
        raise InputError(f"The browser can start a town of up to {MAX_RESIDENTS} residents.")
    scenario.map, scenario.model = current.map, current.model
    return prepare(scenario, _SOURCE)
