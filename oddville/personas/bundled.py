"""The casts that ship with Oddville."""

from pathlib import Path

from oddville.common.files.reading import read_data
from oddville.common.validation import validate
from oddville.common.words import fold
from oddville.personas.persona import Persona

DATA = Path(__file__).parent / "data"
BUNDLED_CASTS = ("default", "trio")


def is_bundled(source: str | Path) -> bool:
    return fold(str(source)) in BUNDLED_CASTS


def bundled_cast(name: str) -> list[Persona]:
    path = DATA / f"{fold(name)}.yaml"
    return [validate(Persona, entry, path) for entry in read_data(path)]
