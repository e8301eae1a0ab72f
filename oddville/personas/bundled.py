"""The casts that ship with Oddville."""

from pathlib import Path

from oddville.common.reading import read_data
from oddville.common.validation import validate
from oddville.personas.persona import Persona

DATA = Path(__file__).parent / "data"
BUNDLED_CASTS = ("default", "trio")


def bundled_cast(name: str) -> list[Persona]:
    path = DATA / f"{name}.yaml"
    return [validate(Persona, entry, path) for entry in read_data(path)]
