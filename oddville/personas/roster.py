"""A cast as a table, with one row a resident, to join with any table that has a `resident` column."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from oddville.personas.persona import Persona, Traits

MEANING = "Who each resident was when the run began."
_FIXED = (
    ("resident", "text", "The resident's name."),
    ("age", "int", "Their age in years."),
    ("job", "text", "Their job."),
    ("groups", "json", "The scenario's groups that they belong to."),
    *((trait, "real", f"Their {trait}, from 0 to 10.") for trait in Traits.model_fields),
)


def columns(personas: Sequence[Persona]) -> list[tuple[str, str, str]]:
    """Name, type and meaning."""
    own = _attribute_columns(personas)
    return [*_FIXED, *((name, "text", f"Their attribute '{key}'.") for key, name in own.items())]


def rows(
    personas: Sequence[Persona], groups: Mapping[str, Iterable[str]] | None = None
) -> list[dict[str, Any]]:
    """`groups` gives each group's members."""
    members = {group: set(names) for group, names in (groups or {}).items()}
    own = _attribute_columns(personas)
    return [
        {"resident": each.name, "age": each.age, "job": each.job}
        | {"groups": [group for group, names in members.items() if each.name in names]}
        | each.traits.model_dump()
        | {name: each.attributes.get(key) for key, name in own.items()}
        for each in personas
    ]


def _attribute_columns(personas: Sequence[Persona]) -> dict[str, str]:
    taken = {name for name, _, _ in _FIXED}
    return {key: f"attribute_{key}" if key in taken else key for each in personas for key in each.attributes}
