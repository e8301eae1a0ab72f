"""Which method sets a dial on a model when none is named."""

from oddville.common.errors import InputError
from oddville.models.interface import ModelInfo
from oddville.steering.names import CONTRAST, RANDOM, built_in_dials, check_method
from oddville.steering.store import Store


def method_for(info: ModelInfo, method: str | None = None, bias: str = "bandwagon") -> str:
    """The named method, checked. Otherwise an edit where one has been made, and contrast where none has."""
    if method in (None, RANDOM):
        return "trained" if info.local and Store(info).manifest(bias, "trained") else CONTRAST
    if check_method(method) not in (CONTRAST, "prompt") and not info.local:
        raise InputError(
            f"The {method} method edits a model's insides, and {info.name} is remote. Use contrast or prompt."
        )
    return method


def method_in_town(info: ModelInfo, method: str | None, bias: str) -> str:
    """No judgement in town holds the cue of a user's own dial, so that one must act inside the model."""
    if bias in built_in_dials() or method not in (None, RANDOM, CONTRAST):
        return method_for(info, method, bias)
    inside = "trained" if info.local else "prompt"
    if method == CONTRAST:
        raise InputError(
            f"{bias} is a dial of your own, and no judgement in town holds its cue, so contrast would do "
            f"nothing there. Leave `method` out, or use {inside}."
        )
    return inside
