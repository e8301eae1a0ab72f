"""A study's factors: the setting that each one varies, and the cells that crossing them makes."""

import json
from collections.abc import Mapping
from copy import deepcopy
from dataclasses import dataclass
from itertools import product
from typing import Any

from oddville.common.errors import InputError
from oddville.common.validation import normalise_keys, validate
from oddville.common.values import parse_number
from oddville.common.words import fold, normalise_key, suggest
from oddville.simulation.scenario import Scenario, with_changes

# These combine with the scenario's in a way of their own, which `with_changes` knows.
_MERGED = ("biases", "days", "hours")


@dataclass(frozen=True)
class Factor:
    name: str
    # Each level's label, and the value that it gives each path in the scenario.
    levels: dict[Any, dict[str, Any]]

    @property
    def is_numeric(self) -> bool:
        return all(isinstance(label, int | float) and not isinstance(label, bool) for label in self.levels)


def _scenario_key(path: str) -> str | None:
    key = normalise_key(path.partition(".")[0])
    key = Scenario.synonyms.get(key, key)
    return key if key in Scenario.model_fields else None


def _label(value: Any) -> Any:
    if isinstance(value, str):
        try:
            return parse_number(value)
        except ValueError:
            return value
    if isinstance(value, list | tuple) and all(isinstance(part, str) for part in value):
        return " + ".join(value) or "none"
    if isinstance(value, Mapping | list | tuple):
        return json.dumps(value, ensure_ascii=False, default=str).replace('"', "")
    return "off" if value is None else value


def read_factor(name: str, given: Any, source: str) -> Factor:
    """A path in the scenario with its values, or a name of the user's with each level's changes."""
    where = f"{source}, at factors > {name}"
    if isinstance(given, str):
        given = [part.strip() for part in given.split(";" if ";" in given else ", ")]
    if not isinstance(given, Mapping | list | tuple) or len(given) < 2:
        raise InputError(f"{where}: a factor needs a list of two or more levels.")
    if not isinstance(given, Mapping):
        pairs = [(_label(value), {name: value}) for value in given]
    elif _scenario_key(name) and not _are_changes(given):
        pairs = [(label, {name: value}) for label, value in given.items()]
    elif all(changes is None or isinstance(changes, Mapping) for changes in given.values()):
        pairs = [(label, dict(changes or {})) for label, changes in given.items()]
    else:
        raise InputError(f"{where}: give each named level its changes to the scenario, as keys and values.")
    for path in (str(path) for _, changes in pairs for path in changes):
        if (key := _scenario_key(path)) is None:
            first = path.partition(".")[0]
            hint = (
                suggest(first, Scenario.model_fields) or " A bias goes under biases, as in biases.bandwagon."
            )
            raise InputError(f"{where}: a scenario has no key '{first}'.{hint}")
        if key == "seed":
            raise InputError(f"{where}: all cells share the study's seeds, so the seed is no factor.")
    if len(dict(pairs)) < len(pairs):
        raise InputError(f"{where}: a level is given twice.")
    return Factor(name, dict(pairs))


def _are_changes(levels: Mapping[Any, Any]) -> bool:
    """As in `network: {ring: {network: ring}}`, where the factor is only named after a scenario key."""
    given = [changes for changes in levels.values() if changes]
    return bool(given) and all(
        isinstance(changes, Mapping) and all(_scenario_key(str(path)) for path in changes)
        for changes in given
    )


def cells(factors: list[Factor]) -> list[dict[str, Any]]:
    """Each combination, as a level by factor."""
    names = [factor.name for factor in factors]
    return [dict(zip(names, labels, strict=True)) for labels in product(*(f.levels for f in factors))]


def short_names(factors: list[Factor]) -> dict[str, str]:
    """The shortest ending of each path that tells it from the others."""
    paths = {factor.name: factor.name.split(".") for factor in factors}

    def short(parts: list[str]) -> str:
        for size in range(1, len(parts)):
            vague = size == 1 and parts[-1] in ("kind", "mean", "sd", "to", "at", "value")
            if not vague and sum(other[-size:] == parts[-size:] for other in paths.values()) == 1:
                return ".".join(parts[-size:])
        return ".".join(parts)

    return {name: short(parts) for name, parts in paths.items()}


def level_text(label: Any) -> str:
    return (
        f"{label:g}"
        if isinstance(label, float)
        else str(label).lower()
        if isinstance(label, bool)
        else str(label)
    )


def with_levels(scenario: Scenario, changes: list[tuple[str, Any]], source: str) -> Scenario:
    """A copy with each path set. Whatever lies beside a path stays as it was."""
    data, merged = scenario.model_dump(mode="json", exclude_unset=True), dict[str, Any]()
    for event, dumped in zip(scenario.events, data.get("events", []), strict=True):
        dumped["kind"] = event.kind
    # Shallow paths first, so that a factor within another's value is not overwritten.
    for path, value in sorted(changes, key=lambda change: str(change[0]).count(".")):
        key, (_, *rest) = _scenario_key(str(path)), str(path).split(".")
        _put(merged if key in _MERGED else data, [str(key), *rest], value, f"{source}, at {path}")
    return with_changes(validate(Scenario, data, source), merged, source)


def _put(holder: Any, steps: list[str], value: Any, where: str) -> None:
    step, *rest = steps
    for key in _entries(holder, step, where):
        if not rest:
            holder[key] = deepcopy(value)
            continue
        if not isinstance(holder[key] if isinstance(holder, list) else holder.get(key), dict | list):
            holder[key] = {}
        _put(holder[key], rest, value, where)


def _entries(holder: Any, step: str, where: str) -> list[Any]:
    """A list's entries go by their place from 0, or by their name, id or kind."""
    if isinstance(holder, dict):
        return [next((key for key in holder if normalise_key(key) == normalise_key(step)), step)]
    if step.isdecimal() and int(step) < len(holder):
        return [int(step)]
    entries: list[Any] = [normalise_keys(entry) if isinstance(entry, dict) else {} for entry in holder]
    names = [
        [str(entry[key]) for key in ("name", "id", "kind", "game") if entry.get(key)] for entry in entries
    ]
    if found := [place for place, known in enumerate(names) if fold(step) in map(fold, known)]:
        return found
    hint = suggest(step, [name for known in names for name in known])
    raise InputError(f"{where}: the list has no entry '{step}'. It has {len(holder)}, counted from 0.{hint}")
