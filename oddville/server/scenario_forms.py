"""Scenarios as the browser's form sees them: self-contained, and naming no file or model."""

import tempfile
from pathlib import Path
from typing import Any

from oddville.common.errors import InputError
from oddville.common.files.atomic import write_json
from oddville.common.validation import normalise_keys, validate
from oddville.personas.bundled import BUNDLED_CASTS
from oddville.server.limits import DEFAULT_DAYS, MAX_RESIDENTS
from oddville.simulation.events.base import Event
from oddville.simulation.scenario import Person, Scenario, bundled_scenarios, load_scenario
from oddville.simulation.setup import Setup, prepare

SCENARIO_FILE = "scenario.json"
MAP_FILE = "map.json"
_SOURCE = "The scenario"


def starting_points() -> dict[str, str]:
    """The bundled scenarios' names and descriptions."""
    return {name: load_scenario(path).description or "" for name, path in bundled_scenarios().items()}


def bundled_setup(name: str, as_new_town: bool = False) -> Setup:
    """A new town in the viewer has a population like people, and lives for weeks unless it says otherwise."""
    known = bundled_scenarios()
    if name != "default" and name not in known:
        raise InputError("There is no such bundled scenario.")
    scenario = load_scenario(known.get(name))
    if as_new_town:
        scenario.population = "people"
        scenario.days = scenario.days or (None if scenario.hours else DEFAULT_DAYS)
    return prepare(scenario)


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


def checked(form: dict[str, Any], source: str = _SOURCE) -> Scenario:
    scenario = validate(Scenario, normalise_keys(form), source)
    names_a_cast = isinstance(scenario.personas, str) and scenario.personas not in BUNDLED_CASTS
    if names_a_cast or scenario.map or scenario.model or (scenario.network and scenario.network.file):
        raise InputError(
            "A scenario from the browser cannot name a file or a model. Give it to `oddville serve`."
        )
    for event in scenario.events:
        refuse_files(event)
    if (scenario.residents or len(scenario.personas or ())) > MAX_RESIDENTS:
        raise InputError(f"The browser can start a town of up to {MAX_RESIDENTS} residents.")
    return scenario


def refuse_files(event: Event) -> None:
    """An event that can name a file has `anchor`. Of those, only a feed that lists its posts is safe."""
    if hasattr(event, "anchor") and isinstance(getattr(event, "posts", ""), str):
        raise InputError(
            f"A browser cannot name a file, as this {event.kind} would. Put it in a scenario file."
        )


def from_form(form: dict[str, Any], current: Setup, model: str | None = None) -> Setup:
    setup = on_map(checked(form), current)
    setup.scenario.model = model
    return setup


def on_map(scenario: Scenario, current: Setup, source: str = _SOURCE) -> Setup:
    """A new town keeps the map of the one on screen, whose file may be long gone."""
    if not current.scenario.map:
        return prepare(scenario, source)
    with tempfile.TemporaryDirectory(prefix="oddville-") as scratch:
        write_json(path := Path(scratch, MAP_FILE), current.town.tiled)
        setup = prepare(scenario.model_copy(update={"map": str(path)}), source)
    setup.scenario.map = current.scenario.map
    return setup


def as_files(form: dict[str, Any], current: Setup, model: str | None) -> dict[str, Any]:
    """The content of each file that `oddville run` needs for this town. A town that cannot run is refused."""
    from_form(form, current)
    scenario = {key: value for key, value in normalise_keys(form).items() if value is not None}
    scenario |= {"model": model} if model else {}
    if not current.scenario.map:
        return {SCENARIO_FILE: scenario}
    return {SCENARIO_FILE: scenario | {"map": MAP_FILE}, MAP_FILE: current.town.tiled}
