"""The dials, the methods by which they are applied, and which method suits a model."""

import os
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from oddville.common.errors import InputError
from oddville.common.files.reading import read_data
from oddville.common.words import quote, suggest
from oddville.models.interface import ModelInfo

DATA = Path(__file__).parent / "data"
METHODS = ("trained", "prompt", "repe-linear", "repe-projection", "lora")
# Not a way to set a bias, but the control for one: the trained edit's size in a random direction.
RANDOM = "random"


@cache
def built_in_dials() -> tuple[str, ...]:
    """The dials that have classic experiments behind them, and that are trained together."""
    return tuple(read_data(DATA / "biases.yaml"))


DIALS = built_in_dials()


def cache_folder() -> Path:
    if chosen := os.environ.get("ODDVILLE_CACHE"):
        return Path(chosen).expanduser().resolve() / "steering"
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "oddville" / "steering"


def own_dials_folder() -> Path:
    return cache_folder() / "dials"


def dial_names() -> tuple[str, ...]:
    """The built-in dials, then those that `bias new` has made."""
    return (*built_in_dials(), *sorted(path.stem for path in own_dials_folder().glob("*.json")))


def for_judgement(targets: Mapping[str, float], kind: str) -> dict[str, float]:
    """Targets to be met in one kind of judgement. A run records them so: {"bandwagon@vote": 3.2}."""
    return {f"{dial}@{kind}" if kind else dial: target for dial, target in targets.items()}


def plain_targets(targets: Mapping[str, float]) -> tuple[dict[str, float], str]:
    """The inverse of `for_judgement`."""
    kind = next((name.partition("@")[2] for name in targets), "")
    return {name.partition("@")[0]: target for name, target in targets.items()}, kind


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
