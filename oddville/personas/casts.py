"""Loads a cast, and fits it to the size of a town."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

from oddville.common.errors import InputError
from oddville.common.files.reading import InputFile, Source, is_table
from oddville.common.limits import MAX_RESIDENTS
from oddville.common.words import suggest
from oddville.personas.bundled import BUNDLED_CASTS, bundled_cast, is_bundled
from oddville.personas.extras import add_extras
from oddville.personas.fitting import fit_to_map, link_relationships
from oddville.personas.importers.entry import Entry
from oddville.personas.importers.sources import read_entries, rescaled, to_persona
from oddville.personas.persona import Persona, Traits
from oddville.personas.scales import doubt_about
from oddville.personas.screening import refuse_codes, screen

if TYPE_CHECKING:
    from oddville.world.town import Place

_SHOWN_OF_A_KIND = 10


@dataclass
class Cast:
    personas: list[Persona]
    warnings: list[str] = field(default_factory=list)


def load_cast(
    source: Source | None = None,
    places: Mapping[str, "Place"] | None = None,
    trait_scale: str | None = None,
) -> Cast:
    """Reads a file, a folder or a bundled cast, and fits it to a map's `places` (by default, Oddville's).

    `trait_scale`, such as "1-5", is the scale of a file's Big Five scores. A bundled cast has its own.
    """
    name = "default" if source is None else str(source)
    if is_bundled(name) and (source is None or not Path(source).is_file()):
        personas = bundled_cast(name)
        return Cast(personas) if places is None else fit_cast(personas, places, f"the {name} cast")
    warnings: list[str] = []
    file = source if isinstance(source, InputFile) else InputFile(Path(name).expanduser())
    residents = _read(file, warnings, trait_scale)
    link_relationships(residents)
    screen(residents, Entry(str(file), None, warnings))
    if any(_names_a_place(persona) for _, persona in residents):
        fit_to_map(residents, _default_places() if places is None else places)
    return Cast([persona for _, persona in residents], _without_repeats(warnings))


def _without_repeats(warnings: list[str]) -> list[str]:
    """A fault that a whole survey shares would otherwise bury the other warnings."""
    alike: dict[str, list[str]] = {}
    for warning in warnings:
        alike.setdefault(re.sub(r"'[^']*'|\d+", "", warning.partition(": ")[2]), []).append(warning)
    for same in alike.values():
        if len(same) > _SHOWN_OF_A_KIND:
            same[1:] = [f"There are {len(same) - 1:,} more warnings like the one above."]
    return [warning for same in alike.values() for warning in same]


def fit_cast(
    personas: Sequence[Persona], places: Mapping[str, "Place"], source: str, trait_scale: str | None = None
) -> Cast:
    """Checks personas that were given in a scenario or in code, as `load_cast` checks a file's."""
    if not personas:
        raise InputError(f"{source}: the list of personas is empty.")
    warnings: list[str] = []
    residents = [
        (Entry(f"{source}, {each.name}", None, warnings), each.model_copy(deep=True)) for each in personas
    ]
    for entry, persona in residents if trait_scale else ():
        entry.set_scale(trait_scale)
        persona.traits = Traits(**rescaled(entry, persona.traits.model_dump(exclude_unset=True)))
    link_relationships(residents)
    screen(residents, Entry(source, None, warnings))
    fit_to_map(residents, places)
    return Cast([persona for _, persona in residents], warnings)


def _read(file: InputFile, warnings: list[str], trait_scale: str | None) -> list[tuple[Entry, Persona]]:
    path = file.path
    if not path.suffix and not path.exists():
        raise InputError(
            f"{path} is not a file, a folder or a bundled cast ({', '.join(BUNDLED_CASTS)})."
            f"{suggest(path, BUNDLED_CASTS)}"
        )
    entries = list(islice(read_entries(file, warnings), MAX_RESIDENTS + 1))
    if not entries:
        raise InputError(f"{path} holds no residents.")
    if len(entries) > MAX_RESIDENTS:
        raise InputError(f"{path} holds more than the limit of {MAX_RESIDENTS:,} residents.")
    for entry in entries if trait_scale else ():
        entry.set_scale(trait_scale)
    residents = [(entry, to_persona(entry)) for entry in entries]
    refuse_codes(residents, Entry(str(path), None, warnings))
    unscaled = [
        getattr(persona.traits, trait)
        for entry, persona in residents
        for trait in persona.traits.model_fields_set - entry.scales.keys()
    ]
    if doubt := doubt_about(unscaled, is_table=not path.is_dir() and is_table(file)):
        raise InputError(f"{path}: {doubt}")
    return residents


def _names_a_place(persona: Persona) -> bool:
    wishes = [pastime.place for pastime in persona.pastimes] + [goal.place for goal in persona.goals]
    return bool(persona.home or persona.workplace or set(wishes) - {"home"})


def _default_places() -> Mapping[str, "Place"]:
    from oddville.world.tiled.loading import load_town

    return load_town().places


def take(personas: Sequence[Persona], count: int, seed: int) -> list[Persona]:
    """The first `count`, without ties or debts to those left out, or all of them and then extras."""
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
        persona.debts = [debt for debt in persona.debts if debt.to not in left_out]
    return taken
