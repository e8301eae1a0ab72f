"""Tells which kind of input a file is, from its keys."""

from pathlib import Path
from typing import Any

from oddville.common.errors import InputError
from oddville.common.files.delimited import parse_table
from oddville.common.files.reading import is_table, read_data, read_text
from oddville.common.words import closest, normalise_key

# The keys that speak for each kind. On a tie, the earlier kind wins.
SIGNS = {
    "scenario": "residents start days hours events biases people seed personas cast map model method speech",
    "study": "arms scenario seeds",
    "personas": (
        "name full_name first_name age job traits openness personality_traits relationships innate birthday"
    ),
    "map": "layers tilesets tilewidth tileheight orientation",
    "answers": "question questions options option option_1 human_shares shares share_1 answer",
    "testbed": (
        "paradigm statement claim majority_behavior authority_figures authority_role controversial_topic "
        "rule gain_frame loss_frame positive_frame negative_frame role situation majority mirror gain loss"
    ),
    "contagion": "negative neutral",
    "false-consensus": "stories",
    "persona-bias": "categories",
}
# A study may hold a scenario's keys too, and items may have names, so these keys settle it alone.
_DECISIVE = {"arms": "study", "layers": "map", "question": "answers"}
_CAST_WRAPPERS = ("personas", "residents", "cast", "agents", "characters", "data")


def kind_of(path: Path) -> str:
    if path.is_dir():
        return "personas"
    if path.suffix.lower() == ".tmx":
        return "map"
    if is_table(path):
        return _kind_of_table(path)
    return _best(_telling_keys(read_data(path)), list(SIGNS), path)


def _kind_of_table(path: Path) -> str:
    from oddville.experiments.human_likeness.wide_tables import form_headings

    text = read_text(path)
    # A form may ask for a name and an age. With more than those, it is a cast with a question in it.
    headings = set(map(normalise_key, form_headings(text)))
    if headings and not headings.intersection(SIGNS["personas"].split()) - {"name", "full_name", "age"}:
        return "answers"
    kinds = ["personas", "answers", "testbed"]
    signs = [sign for kind in kinds for sign in SIGNS[kind].split()]
    rows, _ = parse_table(text, signs, str(path))
    if not rows:
        raise InputError(f"{path} has a header but no rows.")
    return _best(list(rows[0]), kinds, path)


def _telling_keys(data: Any) -> list[str]:
    """The file's own keys or, where it only wraps a list of entries, those of the first entry."""
    if isinstance(data, list):
        data = data[0] if data else None
    if not isinstance(data, dict):
        return []
    keyed = {normalise_key(key): value for key, value in data.items()}
    if isinstance(keyed.get("items"), list):
        return [*keyed, *_telling_keys(keyed["items"])]
    wrapped = [key for key in _CAST_WRAPPERS if isinstance(keyed.get(key), list | dict)]
    others = set(keyed).difference(wrapped)
    if wrapped and not any(others.intersection(signs.split()) for signs in SIGNS.values()):
        return ["name"]
    from oddville.personas.importers.sources import is_keyed_by_name

    is_known = any(set(keyed).intersection(signs.split()) for signs in SIGNS.values())
    return ["name"] if not is_known and is_keyed_by_name(data) else list(keyed)


def _best(keys: list[str], kinds: list[str], path: Path) -> str:
    for key, kind in _DECISIVE.items():
        if key in keys and kind in kinds:
            return kind

    def fit(kind: str) -> tuple[int, int]:
        signs = SIGNS[kind].split()
        # A misspelt key counts too, so that its own reader can suggest the right one.
        return len(set(keys).intersection(signs)), sum(bool(closest(key, signs, 0.75)) for key in keys[:50])

    if "name" in keys and fit("personas")[0] >= fit(max(kinds, key=fit))[0]:
        return "personas"
    if any(fit(best := max(kinds, key=fit))):
        return best
    raise InputError(
        f"{path} is not like any input that Oddville reads. Name its --kind: {', '.join(kinds)}."
    )
