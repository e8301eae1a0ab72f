"""The one place that decides which of a cast's attributes may reach a prompt.

What identifies a respondent says nothing about them, and must not be sent to a model server. It is told by
its heading or by its values. Exports and groups have every attribute.
"""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import lru_cache

# A survey's file can have hundreds of columns, which would crowd everything else out of a prompt.
MAX_BACKGROUND = 500
NO_ROOM = f"a prompt holds {MAX_BACKGROUND} characters of attributes"
# Fewer people than this may all differ by chance.
_ENOUGH_TO_TELL = 8

_ID = (
    r"(?!party_?id$)(.*_)?(u?u?id|guid|pid|identifier)(_?(\d+|no|number|code))?"
    r"|(case|response|respondent|participant|subject|worker|assignment|hit|session|study|user|panel)"
    r"_?(id|no|number|code)|respondent|participant"
)
_BY_HEADING = {
    "an id": _ID,
    "an address": r"(.*_)?(e_?mail|address|street|ip|url|zip(_?code)?|post(al)?_?code|latitude|longitude)\d*",
    "a telephone number": r"(.*_)?((tele)?phone|mobile)(_?(no|number))?|tel",
    "a name or an account": r"(.*_)?((user|screen|first|last|sur|real|full)_?name|handle|login|password|ssn)",
    "a date that could identify them": r"(.*_)?(time_?stamp|date_of_birth|birth_?date|dob)",
}
_BY_VALUE = {
    "an e-mail address": r"[^\s@]@[\w-]+\.\w",
    "a web address": r"https?://|\bwww\.\w",
    "an IP address": (
        r"(?<![\d.])(?!(\d+\.)+000\b)\d{1,3}(\.\d{1,3}){3}(?![\d.]\d)|\b([0-9a-f]{0,4}:){3,}[0-9a-f]"
    ),
    "a name or an account": r"(?<!\S)@\w{2}",
    "a date that could identify them": r"\d{1,4}[-/.]\d\d?[-/.]\d{1,4}[ t]+\d\d?:\d\d",
    # Nine digits or more, but no range or sum such as 100000-150000, 1 000 000 000 or 0.333333333.
    "a telephone number or an id": (
        r"\+\d[\d ().-]{7,}\d|(?<![\d.,])(?!\d+000\b)\d{9}|\(?\b\d{3}\)?[ .-]\d{2,3}[.-]\d{4}\b"
        r"|(?<![\d.,])0\d{1,4}([ /-]\d{2,}){2,}|(?<![\d.,])0\d{2,4}[ /-]\d{6,}"
    ),
    "a street address": r"^\d{1,5}[a-z]? (?-i:[A-Z][a-z]+ ){1,3}(st|street|rd|road|ave|avenue|lane)\b",
    # Letters and digits mixed, as a machine makes them.
    "an id": r"\b(?=(?:\w*?\d[a-z]){2})\w{8,}|\b[a-z]{1,4}[-_]?\d{3,}\b(?<!00)$|\b[0-9a-f]{8}-[0-9a-f]{4}-",
}
_HEADINGS = {why: re.compile(pattern) for why, pattern in _BY_HEADING.items()}
_VALUES = {why: re.compile(pattern, re.IGNORECASE) for why, pattern in _BY_VALUE.items()}


def is_id_heading(key: str) -> bool:
    return bool(_HEADINGS["an id"].fullmatch(key))


@lru_cache(maxsize=2**16)
def identifies(key: str, value: str) -> str | None:
    """What this attribute holds, if it could identify somebody."""
    heading = re.sub(r"[\W_]+", "_", re.sub(r"\(.*\)", "", key)).strip("_")
    named = (why for why, pattern in _HEADINGS.items() if pattern.fullmatch(heading))
    # "Do you own a phone?" has an answer that is no number.
    is_an_answer = key.endswith("?") and value.lower() in ("yes", "no")
    return None if is_an_answer else next(named, None) or holds_an_identifier(value)


def holds_an_identifier(text: str) -> str | None:
    return next((why for why, pattern in _VALUES.items() if pattern.search(text)), None)


def private_columns(cast: Sequence[Mapping[str, str]]) -> dict[str, str]:
    """Each attribute that is withheld for the whole cast, and what it holds."""
    columns: dict[str, list[str]] = defaultdict(list)
    for attributes in cast:
        for key, value in attributes.items():
            columns[key].append(value)
    return {key: why for key, values in columns.items() if (why := _column_holds(key, values))}


def _column_holds(key: str, values: list[str]) -> str | None:
    found = [why for value in values if (why := identifies(key, value))]
    # One address among open answers is withheld alone. A column of them may have a mistyped one.
    if 2 * len(found) >= len(values):
        return found[0]
    if len(values) < _ENOUGH_TO_TELL or len(set(values)) < len(values):
        return None
    if all(value.isdecimal() and len(value) < 20 for value in values):
        numbers = list(map(int, values))
        return "an id" if max(numbers) - min(numbers) < 1.5 * len(numbers) else None
    codes = (re.fullmatch(r"(?=.*[^\W\d])(?=.*[\d_])[\w-]+", value) for value in values)
    return "an id" if all(codes) else None


def for_prompts(attributes: Mapping[str, str], private: Sequence[str]) -> tuple[list[str], dict[str, str]]:
    """The sentences that a prompt gets, and why each of the other attributes is left out."""
    said, withheld, room = [], {}, MAX_BACKGROUND
    for key, value in attributes.items():
        label, answer = key.replace("_", " ").capitalize(), " ".join(value.split()).rstrip(".")
        sentence = f"{label}{'' if label.endswith('?') else ':'} {answer}."
        if why := identifies(key, value):
            withheld[key] = f"it holds {why}"
        elif key in private:
            withheld[key] = "it is private"
        elif len(sentence) > room:
            withheld[key] = NO_ROOM
        else:
            said.append(sentence)
            room -= len(sentence) + 1
    return said, withheld
