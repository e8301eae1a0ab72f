"""Which method sets a dial on a model when none is named."""

from oddville.common.errors import InputError
from oddville.models.interface import ModelInfo
from oddville.steering.names import CONTRAST, RANDOM, WORDING, built_in_dials, check_method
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


def leaves_judgements_to_contrast(info: ModelInfo, method: str | None, bias: str) -> bool:
    """An edit's index varies with the person and the topic, by 1 or more in a vote. Contrast's does not.

    So where a bundled model has both, its edit serves all that has no mirror, and contrast the rest.
    """
    store = Store(info)
    return method in (None, RANDOM) and store.ships(bias, CONTRAST) and store.ships(bias, "trained")


def method_in_judgement(info: ModelInfo, method: str | None, bias: str, kind: str) -> str | None:
    """`kind` is one of the town's judgements, or else the method stays as it is."""
    is_towns = kind not in ("", WORDING)
    return CONTRAST if is_towns and leaves_judgements_to_contrast(info, method, bias) else method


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
