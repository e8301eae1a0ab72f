"""What an arm's runs depend on, so that two spellings of one town are known to be the same."""

import hashlib
import json
from collections.abc import Collection
from typing import Any

from oddville.models.interface import DEFAULT_MODEL
from oddville.models.names import SMALL_MODEL, STANDARD_MODEL, full_name
from oddville.personas.bundled import is_bundled
from oddville.simulation.setup import Setup
from oddville.steering.names import CONTRAST, dial_names

# Scenario keys whose effect is in the other parts of a fingerprint.
_RESOLVED = {
    *("description", "personas", "trait_scale", "residents", "map", "days", "hours"),
    *("biases", "wellbeing", "people", "events", "seed"),
}
# The parts of a fingerprint that each scenario key of the first release bears on.
_BEARS_ON = {
    **dict.fromkeys(("personas", "residents"), ("names",)),
    **dict.fromkeys(("days", "hours"), ("ticks",)),
    "people": ("biases", "wellbeing"),
}
# The default model's usual way is no single method: its edits, with contrast in judgements.
_USUAL_METHODS = {SMALL_MODEL: "trained", STANDARD_MODEL: None}


def fingerprint(setup: Setup) -> dict[str, Any]:
    """Defaults are left out, so that a key which a later release adds changes nothing."""
    scenario = setup.scenario
    biases = {
        persona.name: {bias: value for bias, value in persona.biases.items() if value is not None}
        for persona in setup.personas
    }
    settings = [*biases.values(), *(getattr(event, "biases", {}) for event in scenario.events)]
    dials = dial_names()
    steered = any(each.get(dial) is not None for each in settings for dial in dials)
    model = full_name(scenario.model or DEFAULT_MODEL)
    return {
        **scenario.model_dump(mode="json", exclude=_RESOLVED, exclude_defaults=True),
        "ticks": scenario.ticks,
        "model": model,
        "method": (scenario.method or _USUAL_METHODS.get(model, CONTRAST)) if steered else None,
        "names": setup.names,
        "cast": [
            one.model_dump(mode="json", exclude={"biases", "private"}, exclude_defaults=True)
            for one in setup.personas
        ],
        "biases": biases,
        "wellbeing": {name: vars(setup.wellbeing(name)) for name in setup.names},
        "events": [
            {**event.model_dump(mode="json", exclude_defaults=True), "kind": event.kind}
            for event in scenario.events
        ],
        "map": digest(setup.town.tiled) if scenario.map else None,
    }


def digest(data: Any) -> str:
    return hashlib.sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()[:16]


def is_as_stored(stored: Setup, wanted: Setup, own_keys: Collection[str] | None, words: bool) -> bool:
    """Whether a run of an earlier release was made from the same study file.

    The casts and scenarios that ship with Oddville change between releases, so only the user's own part is
    compared: with a bundled scenario, that is the arm's `own_keys`. The first release reworded personas, so
    their `words` are compared only for later ones.
    """
    prints = [fingerprint(setup) for setup in (stored, wanted)]
    # A network now takes the ties that it replaces out of descriptions.
    cast, words = wanted.scenario.personas, words and not wanted.scenario.network
    for each, setup in zip(prints, (stored, wanted), strict=True):
        bundled = cast is None or (isinstance(cast, str) and is_bundled(cast))
        each["cast"] = [
            (one.age, one.job, one.traits, *((one.description, one.attributes) if words else ()))
            for one in (() if bundled else setup.personas)
        ]
        each["map"] = bool(each["map"])
        each["traits"] = {
            name: person.traits for name, person in setup.scenario.people.items() if person.traits
        }
    # An earlier release stored a seed event's value as it was written.
    then, now = (
        [one | {"value": None} if one["kind"] == "seed" else one for one in events]
        for events in (
            [event.model_dump(mode="json", exclude_unset=True) for event in stored.scenario.events],
            [event.model_dump(mode="json") for event in wanted.scenario.events],
        )
    )
    prints[0]["events"], prints[1]["events"] = _agrees(then, now), True
    keys = {*prints[0], *prints[1]} - ({"mind"} if wanted.scenario.mind is None else set())
    if own_keys is not None:
        keys = {"model", *(part for key in own_keys for part in _BEARS_ON.get(key, (key,)))}
    return all(prints[0].get(key) == prints[1].get(key) for key in keys)


def _agrees(stored: Any, wanted: Any) -> bool:
    """A key may be new, or be left blank today where an earlier release filled in a default."""
    if isinstance(stored, dict) and isinstance(wanted, dict):
        return all(_agrees(value, wanted.get(key)) for key, value in stored.items())
    if isinstance(stored, list) and isinstance(wanted, list):
        return len(stored) == len(wanted) and all(map(_agrees, stored, wanted))
    return wanted is None or stored == wanted
