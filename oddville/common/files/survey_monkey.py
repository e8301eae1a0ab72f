"""SurveyMonkey heads its exports with two rows. The second says `Response`, or names a question's parts."""

from collections.abc import Sequence
from itertools import zip_longest

from oddville.common.files.rows import Row
from oddville.common.words import normalise_key

_WHOLE = ("Response", "Open-Ended Response")


def is_second_header(first: Sequence[str], second: Sequence[str]) -> bool:
    if not (first and first[0] and second) or (second[0] and second[0] not in _WHOLE):
        return False
    has_parts = any(part and not heading for heading, part in zip_longest(first, second))
    return any(cell in _WHOLE for cell in second) or (has_parts and "respondent" in first[0].lower())


def headings(first: Sequence[str], second: Sequence[str]) -> tuple[list[str], dict[str, dict[str, str]]]:
    """One heading for each column, and for each question that has parts, their columns and labels."""
    joined, parts, question = [], dict[str, dict[str, str]](), ""
    for heading, part in zip_longest(first, second, fillvalue=""):
        question = heading or question
        if part and part not in _WHOLE:
            heading = f"{question} - {part}"
            parts.setdefault(question, {})[normalise_key(heading)] = part
        joined.append(heading)
    return joined, parts


def read_ticks(rows: Sequence[Row], parts: dict[str, dict[str, str]]) -> None:
    """A ticked box repeats its label. Somebody who ticked none skipped the question."""
    for columns in parts.values():
        boxes = [box for box, label in columns.items() if all(row[box] in ("", label) for row in rows)]
        if not any(row[box] for row in rows for box in boxes):
            continue
        for row in rows:
            if any(row[column] for column in columns):
                row.update({box: "Yes" if row[box] else "No" for box in boxes})
