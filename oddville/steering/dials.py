"""From a resident's targets to the steering that their requests carry. This module is quick to import."""

from collections.abc import Mapping

from oddville.common.errors import InputError
from oddville.common.words import quote, suggest
from oddville.models.interface import UNSTEERED, LanguageModel, ModelInfo, Steering

DIALS = ("authority", "bandwagon", "confirmation", "framing")
METHODS = ("trained", "prompt", "repe-linear", "repe-projection", "lora")
# Not a way to set a bias, but the control for one: the trained edit's size in a random direction.
RANDOM = "random"


def check_method(method: str) -> str:
    if method not in METHODS:
        hint = suggest(method, METHODS) or f" The methods are {', '.join(METHODS)}."
        raise InputError(f"{quote(method)} is not a control method.{hint}")
    return method


def method_for(info: ModelInfo, method: str | None = None) -> str:
    """The named method, checked, or the default for this kind of model."""
    if method is None:
        return "trained" if info.local else "prompt"
    if check_method(method) != "prompt" and not info.local:
        raise InputError(
            f"The {method} method edits a model's insides, and {info.name} is remote. Use prompt."
        )
    return method


def steering_for(
    targets: Mapping[str, float], model: LanguageModel, *, method: str | None = None, layout: str = "town"
) -> Steering:
    """Steering that gives each bias its balanced index, with all of them on at once.

    The default model's single dials are looked up. Anything else is measured once, and cached.
    """
    from oddville.steering.calibration import Dial, Scale, combined, settle

    if not targets:
        return UNSTEERED
    dials = [Dial(model, bias, "trained" if method == RANDOM else method) for bias in sorted(targets)]
    coefficients = settle(dials, targets, Scale(layout))
    if method == RANDOM:
        return sum((dial.random_steering(coefficients[dial.bias]) for dial in dials), UNSTEERED)
    return combined(dials, coefficients)
