"""The dials, and the methods by which they are applied."""

import os
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from oddville.common.errors import InputError
from oddville.common.files.reading import read_data
from oddville.common.words import quote, suggest

DATA = Path(__file__).parent / "data"
CONTRAST = "contrast"
METHODS = ("trained", CONTRAST, "prompt", "repe-linear", "repe-projection", "lora")
# Not a way to set a bias, but the control for one: the dial's size in a random direction.
RANDOM = "random"
# Stands among the kinds of town judgement, for a question of two answers that is put in ordinary words.
WORDING = "wording"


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


def check_own_method(bias: str, method: str) -> str:
    if check_method(method) not in ("trained", CONTRAST, "prompt"):
        raise InputError(f"{bias} is a dial of your own, so its methods are trained, contrast and prompt.")
    return method
