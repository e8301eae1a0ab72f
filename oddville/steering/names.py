"""The dials, the methods by which they are applied, and which method suits a model."""

from oddville.common.errors import InputError
from oddville.common.words import quote, suggest
from oddville.models.interface import ModelInfo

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
