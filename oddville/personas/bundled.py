"""The casts that ship with Oddville."""

from collections import defaultdict
from functools import cache
from pathlib import Path
from statistics import fmean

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


@cache
def liking_by_relation() -> dict[str, float]:
    """The mean liking in each kind of tie that the default cast has."""
    likings = defaultdict(list)
    for persona in bundled_cast("default"):
        for tie in persona.relationships.values():
            likings[fold(tie.relation)].append(tie.liking)
    return {relation: round(fmean(each), 2) for relation, each in likings.items()}
