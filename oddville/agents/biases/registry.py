"""Every bias by name: the steered dials, the built-in formulas and users' own modules."""

import math
from dataclasses import asdict
from functools import cache
from typing import Any, Literal

from oddville.agents.biases import choosing, estimating, prospect
from oddville.agents.biases.types import BiasModule, Parameter, Settings, Values
from oddville.common.errors import InputError
from oddville.common.words import normalise_key, suggest
from oddville.steering.paradigms import dial_descriptions

ENTRY_POINT_GROUP = "oddville.biases"

_BUILT_IN = (
    prospect.LOSS_AVERSION,
    choosing.TEMPORAL_DISCOUNTING,
    estimating.ANCHORING,
    choosing.SUNK_COST,
    choosing.STATUS_QUO,
    choosing.ENDOWMENT,
    estimating.AVAILABILITY,
    estimating.REPRESENTATIVENESS,
    estimating.HINDSIGHT,
    estimating.OVERCONFIDENCE,
    estimating.FALSE_CONSENSUS,
)


def _dials() -> dict[str, Parameter]:
    """Read each time, since `oddville bias new` adds to them."""
    unit = "balanced index: 2 ignores the cue, 4 always follows it"
    return {name: Parameter(name, unit, 0, 4, 3, 2, words) for name, words in dial_descriptions().items()}


@cache
def modules() -> tuple[BiasModule, ...]:
    """The built-in modules, then those of installed packages in order of name."""
    from importlib.metadata import entry_points

    found = list(_BUILT_IN)
    taken = {*_dials(), *(p.name for module in found for p in (module.parameter, *module.extras))}
    for entry in sorted(entry_points(group=ENTRY_POINT_GROUP), key=lambda entry: entry.name):
        where = f"The bias plug-in '{entry.name}' ({entry.value})"
        try:
            module = entry.load()
        except Exception as error:
            raise InputError(f"{where} could not be loaded: {error}") from error
        if not isinstance(module, BiasModule):
            raise InputError(f"{where} must be an oddville.agents.biases.BiasModule.")
        for parameter in (module.parameter, *module.extras):
            if parameter.name in taken:
                raise InputError(f"{where} uses the name '{parameter.name}', which another bias has.")
            if parameter.name != normalise_key(parameter.name):
                raise InputError(f"{where} must spell '{parameter.name}' '{normalise_key(parameter.name)}'.")
            taken.add(parameter.name)
        found.append(module)
    return tuple(found)


def _formulas() -> dict[str, Parameter]:
    return {p.name: p for module in modules() for p in (module.parameter, *module.extras)}


def _parameters() -> dict[str, Parameter]:
    return _dials() | _formulas()


def active(settings: Settings) -> list[tuple[BiasModule, Values]]:
    """The modules that `settings` turn on, each with its parameters."""
    if not settings:
        return []
    return [(module, values) for module in modules() if (values := module.values(settings)) is not None]


def known_biases() -> tuple[str, ...]:
    return tuple(_parameters())


def mechanism(name: str) -> Literal["steered", "formula"]:
    return "formula" if name in _formulas() else "steered"


def typical_settings() -> dict[str, float]:
    """Every built-in formula at its typical value, and no dial."""
    return {module.name: module.parameter.typical for module in _BUILT_IN}


def check_settings(settings: Settings, source: object) -> None:
    parameters = _formulas() if settings.keys() <= _formulas().keys() else _parameters()
    for name, value in settings.items():
        if name not in parameters:
            hint = suggest(name, parameters) or f" The biases are: {', '.join(parameters)}."
            raise InputError(f"{source}: there is no bias called '{name}'.{hint}")
        parameter = parameters[name]
        if value is not None and not (math.isfinite(value) and parameter.low <= value <= parameter.high):
            raise InputError(
                f"{source}: {name} is {value:g}, but must be from {parameter.low:g} to {parameter.high:g} "
                f"({parameter.unit}), or off."
            )


def catalogue() -> list[dict[str, Any]]:
    """Each bias's name, mechanism, unit, low, high, typical, neutral, description and acts_on."""
    places = {p.name: module.acts_on for module in modules() for p in (module.parameter, *module.extras)}
    return [
        asdict(parameter)
        | {"mechanism": mechanism(name), "acts_on": places.get(name, "the model's judgements")}
        for name, parameter in _parameters().items()
    ]
