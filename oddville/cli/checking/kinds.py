"""Tells which kind of input a file is, from its keys."""

import re
from typing import Any, NamedTuple

from oddville.common.errors import InputError
from oddville.common.files.delimited import find_header
from oddville.common.files.reading import InputFile, Source, is_table, opened
from oddville.common.words import closest, normalise_key, quote
from oddville.personas.importers.respondents import OTHER_NAMES
from oddville.personas.privacy import is_id_heading
from oddville.simulation.edges import ADJACENCY_SUFFIXES, EDGE_SUFFIXES, END_HEADINGS, matrix_in

# The keys that speak for each kind. On a tie, the earlier kind wins.
_SIGNS = {
    "scenario": (
        "residents start days hours events biases people seed personas cast map model method speech "
        "mind without weekday network groups attitudes population places"
    ),
    "study": "arms factors scenario seeds",
    "personas": (
        "name full_name first_name age job traits openness personality_traits relationships innate birthday "
        "persona scratch extraversion realname occupation gender "
    )
    + " ".join(OTHER_NAMES),
    "map": "layers tilesets tilewidth tileheight orientation",
    "answers": "question questions options option option_1 human_shares shares share_1 answer",
    "testbed": (
        "paradigm statement claim majority_behavior authority_figures authority_role controversial_topic "
        "rule gain_frame loss_frame positive_frame negative_frame role situation majority mirror gain loss"
    ),
    "posts": "text post posts content body message tweet headline author likes valence sentiment truth",
    "contagion": "negative neutral",
    "false-consensus": "stories",
    "persona-bias": "categories",
}
SIGNS = {kind: signs.split() for kind, signs in _SIGNS.items()}
_ALL_SIGNS = {sign for signs in SIGNS.values() for sign in signs}
# The kinds that a table, or a bare list, can be.
_LISTS = ["personas", "answers", "testbed", "posts"]
# A study may hold a scenario's keys too, and items may have names, so these keys settle it alone.
_DECISIVE = {"mirror": "testbed", "arms": "study", "factors": "study", "layers": "map", "question": "answers"}
# Both are lists of questions. One with only options reads as either, and is shown as answers.
_SURVEY_SIGNS = {
    "scale",
    "number",
    "attitude",
    "personas",
    "residents",
    "conditions",
    "by",
    "follows",
    "labels",
    "no_value",
}
_ANSWERS = re.compile(r"option|answer|response|choice|groups|(human_)?(share|count|percent).*")
_QUESTIONS = ("question_text", "item_text", "wording")
_CAST_WRAPPERS = ("personas", "residents", "cast", "agents", "characters", "data")


class Guess(NamedTuple):
    kind: str
    # Another kind fits as well, or most of the file's keys say nothing.
    is_doubtful: bool = False


def kind_of(source: Source) -> str:
    return guess_kind(opened(source)).kind


def guess_kind(file: InputFile) -> Guess:
    if file.path.is_dir():
        return Guess("personas")
    if file.path.suffix.lower() in ADJACENCY_SUFFIXES + EDGE_SUFFIXES:
        return Guess("network")
    if is_table(file):
        return _kind_of_table(file)
    if file.path.suffix.lower() == ".tmx" or file.text.lstrip().startswith("<"):
        return Guess("map")
    return _best(_telling_keys(file.data), _LISTS if isinstance(file.data, list) else list(SIGNS), file)


def _kind_of_table(file: InputFile) -> Guess:
    from oddville.experiments.human_likeness.wide_tables import form_headings

    # A form may ask for a name and an age. With more than those, it is a cast with a question in it.
    headings = set(map(_without_brackets, form_headings(file)))
    if headings and not headings.intersection(SIGNS["personas"]) - {"name", "full_name", "age"}:
        return Guess("answers")
    sheets = file.sheets
    lines = [set(map(normalise_key, cells)) for sheet in sheets for _, cells in sheet.top]
    if any({*ends} <= line and "text" not in line for line in lines for ends in END_HEADINGS) or matrix_in(
        file
    ):
        return Guess("network")
    try:
        sheet, (line, header) = find_header(sheets, (sign for kind in _LISTS for sign in SIGNS[kind]))
    except InputError:
        sheet, (line, header) = find_header(sheets, ())
    if not any(any(cells) for number, cells in sheet.records() if number > line):
        raise InputError(f"{file} has a header but no rows.")
    return _best(list(map(_without_brackets, header)), _LISTS, file)


def _without_brackets(heading: str) -> str:
    return normalise_key(heading.partition("(")[0] or heading)


def _telling_keys(data: Any) -> list[str]:
    """The file's own keys or, where it only wraps a list of entries, those of its first entries."""
    if isinstance(data, list):
        entries = [entry for entry in data[:50] if isinstance(entry, dict)]
        data = {key: value for entry in entries for key, value in entry.items()}
    if not isinstance(data, dict):
        return []
    keyed = {normalise_key(key): value for key, value in data.items()}
    if isinstance(keyed.get("items"), list):
        return [*keyed, *_telling_keys(keyed["items"])]
    wrapped = [key for key in _CAST_WRAPPERS if isinstance(keyed.get(key), list | dict)]
    if wrapped and _ALL_SIGNS.isdisjoint(keyed.keys() - wrapped):
        return ["name"]
    from oddville.personas.importers.sources import is_keyed_by_name

    return ["name"] if _ALL_SIGNS.isdisjoint(keyed) and is_keyed_by_name(data) else list(keyed)


def _is_survey(keys: list[str]) -> bool:
    has_answers = any(_ANSWERS.fullmatch(key) for key in keys)
    # In a table of answers, "number" may count the questions.
    signs = _SURVEY_SIGNS.intersection(keys)
    if signs == {"number"} and not set(keys) <= {"items", "name", "id", "question", "number", "options"}:
        return False
    return not has_answers and (bool(signs) or set(keys) <= {"items", "id", "question"})


def _best(keys: list[str], kinds: list[str], file: InputFile) -> Guess:
    keys = ["question" if key in _QUESTIONS else key for key in keys]
    for key, kind in _DECISIVE.items():
        if key in keys and kind in kinds:
            is_survey = kind == "answers" and _is_survey(keys)
            return Guess("survey" if is_survey else kind)
    exact = {kind: len(set(keys).intersection(SIGNS[kind])) for kind in kinds}
    # A misspelt key counts too, so that its own reader can suggest the right one.
    near = {kind: sum(bool(closest(key, SIGNS[kind], 0.75)) for key in keys[:50]) for kind in kinds}
    best = max(kinds, key=lambda kind: (exact[kind], near[kind]))
    if "name" in keys and exact["personas"] >= exact[best]:
        best = "personas"
    if {"text", "post"}.intersection(keys) and best == "testbed" and exact["posts"] == exact[best]:
        best = "posts"
    if not exact[best] and not near[best]:
        if any(map(is_id_heading, keys)):
            return Guess("personas", is_doubtful=True)
        found = f"It has {', '.join(map(quote, keys[:12]))}. " * bool(keys)
        raise InputError(
            f"{file} is not like any input that Oddville reads. {found}Name its --kind: {', '.join(kinds)}."
        )
    is_tied = list(exact.values()).count(exact[best]) > 1
    return Guess(best, is_tied or (exact[best] == 1 and len(set(keys) - {"id"}) > 2))
