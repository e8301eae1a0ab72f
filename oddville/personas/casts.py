"""Loads a cast, and fits it to the size of a town."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from oddville.common.errors import InputError
from oddville.personas.bundled import BUNDLED_CASTS, bundled_cast
from oddville.personas.extras import add_extras
from oddville.personas.persona import Persona

MAX_RESIDENTS = 5_000


@dataclass
class Cast:
    personas: list[Persona]
    warnings: list[str] = field(default_factory=list)


def load_cast(source: str | Path | None = None) -> Cast:
    name = "default" if source is None else str(source)
    if name in BUNDLED_CASTS:
        return Cast(bundled_cast(name))
    raise InputError(f"{source} is not a bundled cast.")


def take(personas: Sequence[Persona], count: int, seed: int) -> list[Persona]:
    """The first `count`, without their ties to those left out, or all of them and then seeded extras."""
    if not 1 <= count <= MAX_RESIDENTS:
        raise InputError(f"A town holds from 1 to {MAX_RESIDENTS:,} residents, not {count:,}.")
    if count > len(personas):
        return add_extras(list(personas), count, seed)
    left_out = {persona.name for persona in personas[count:]}
    taken = [persona.model_copy(deep=True) for persona in personas[:count]]
    for persona in taken:
        persona.relationships = {
            name: tie for name, tie in persona.relationships.items() if name not in left_out
        }
    return taken
