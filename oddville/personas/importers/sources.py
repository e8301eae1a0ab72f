"""Finds the residents in a file or a folder, whatever its format."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from oddville.common.errors import InputError
from oddville.common.files.reading import LINES_SUFFIXES, TABLE_SUFFIXES, InputFile, is_table
from oddville.common.validation import validate
from oddville.common.words import normalise_key, quote
from oddville.personas.importers import (
    generative_agents,
    irrational_agents,
    respondents,
    spreadsheet,
    tiny_troupe,
)
from oddville.personas.importers.entry import (
    PERSONA_KEYS,
    TRAIT_KEYS,
    Entry,
    as_list,
    listing,
    nest_flat_keys,
)
from oddville.personas.persona import Persona, Traits
from oddville.personas.scales import NATIVE

WRAPPERS = ("personas", "residents", "cast", "agents", "characters", "data")
MAX_FOLDER_DEPTH = 4
_PERSONA_FILES = ("basic_info.json", "scratch.json")
_SUFFIXES = (".json", ".yaml", ".yml", *LINES_SUFFIXES, *TABLE_SUFFIXES)
_IMPORTERS = (tiny_troupe, generative_agents, irrational_agents)


def read_entries(source: InputFile, warnings: list[str]) -> Iterator[Entry]:
    for file in map(InputFile, _files_in(source.path)) if source.path.is_dir() else [source]:
        if is_table(file):
            yield from spreadsheet.read_entries(file, warnings)
        else:
            yield from _entries(Entry(str(file), file.data, warnings))


def to_persona(entry: Entry) -> Persona:
    data = nest_flat_keys(entry, entry.keys_of(entry.data, "a resident"))
    if (scale := data.pop("trait_scale", None)) is not None:
        entry.set_scale(scale)
    importer = next((each for each in _IMPORTERS if each.matches(data)), None)
    data = importer.convert(entry, data) if importer else _with_attributes(entry, data)
    if importer in (tiny_troupe, irrational_agents) and not entry.scales:
        entry.set_scale(NATIVE)
    respondents.settle_age(entry, data)
    if entry.scales and data.get("traits"):
        data["traits"] = rescaled(entry, entry.keys_of(data["traits"], "traits"))
    persona = validate(Persona, data, entry.place)
    missing = [trait for trait in Traits.model_fields if trait not in persona.traits.model_fields_set]
    if len(missing) == len(Traits.model_fields):
        entry.warn(f"{quote(persona.name)} has no Big Five scores, so each is 5.")
    elif missing:
        entry.warn(f"{quote(persona.name)} has no score for {listing(missing)}, so 5 is used.")
    return persona


def _with_attributes(entry: Entry, data: dict[str, Any]) -> dict[str, Any]:
    """Plain values under keys of the user's own become attributes, as a table's other columns do."""
    respondents.settle_name(entry, data)
    if isinstance(data.get("persona"), str):
        told = [key for key in data if key == "persona" or Persona.field_for(key) == "description"]
        data["description"] = [part for key in told for part in as_list(data.pop(key))]
    for key, value in data.items():
        is_list = isinstance(value, list) and not any(isinstance(each, dict | list) for each in value)
        if is_list and not Persona.field_for(key):
            data[key] = ", ".join(str(each) for each in value if each is not None)
    plain = [
        key
        for key, value in data.items()
        if key in PERSONA_KEYS or not (Persona.field_for(key) or isinstance(value, dict | list))
    ]
    own = {key: data.pop(key) for key in entry.unknown(plain, (*PERSONA_KEYS, *TRAIT_KEYS), "key")}
    declared = entry.keys_of(data.get("attributes") or {}, "attributes")
    if twice := sorted(own.keys() & declared.keys()):
        raise entry.error(f"{listing(twice)} is given twice.")
    entry.undeclared |= own.keys()
    return data | {"attributes": declared | own}


def rescaled(entry: Entry, traits: dict[str, Any]) -> dict[str, Any]:
    for key, score in traits.items():
        scale = entry.scales.get(Traits.field_for(key) or "", NATIVE)
        if scale != NATIVE and score is not None:
            try:
                traits[key] = scale.rescale(score)
            except ValueError as error:
                raise entry.error(f"in {key}, {error}") from None
    return traits


def _files_in(folder: Path) -> list[Path]:
    """Another tool's persona files, however they are nested, or else the folder's own data files."""

    def visible(pattern: str) -> list[Path]:
        files = (file for file in folder.glob(pattern) if file.is_file())
        return sorted(
            file
            for file in files
            if not any(part.startswith((".", "~$")) for part in file.relative_to(folder).parts)
        )

    found = [
        file
        for depth in range(MAX_FOLDER_DEPTH + 1)
        for name in _PERSONA_FILES
        for file in visible("*/" * depth + name)
    ]
    found = found or [file for file in visible("*") if file.suffix.lower() in _SUFFIXES]
    if not found:
        raise InputError(
            f"{folder} holds no JSON, YAML, CSV or Excel file, and no {' or '.join(_PERSONA_FILES)}."
        )
    return sorted(found)


def _entries(file: Entry) -> Iterator[Entry]:
    data = file.data
    if isinstance(data, dict) and "name" not in (keys := file.keys_of(data, "the file")):
        wrapper = next((key for key in WRAPPERS if isinstance(keys.get(key), list | dict)), None)
        if wrapper:
            file.unused(keys, (wrapper, "kind", "warnings", "trait_scale"))
            if keys.get("trait_scale") is not None:
                file.set_scale(keys["trait_scale"])
            data = keys[wrapper]
        if is_keyed_by_name(data) and not {"persona", "scratch"} & keys.keys():
            data = [{"name": name} | file.keys_of(fields, quote(name)) for name, fields in data.items()]
    if not isinstance(data, list):
        yield Entry(file.place, data, file.warnings, file.scales)
        return
    for number, item in enumerate(data, 1):
        yield Entry(f"{file.place}, resident {number}", item, file.warnings, dict(file.scales))


def is_keyed_by_name(data: Any) -> bool:
    """Whether `data` is like {Ava: {age: 41}, Ben: {age: 30}}."""
    fields = {*PERSONA_KEYS, *TRAIT_KEYS, *irrational_agents.KEYS}
    return (
        isinstance(data, dict)
        and all(isinstance(value, dict) and normalise_key(name) not in fields for name, value in data.items())
        and any(normalise_key(key) in fields for value in data.values() for key in value)
    )
