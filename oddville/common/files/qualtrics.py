"""Qualtrics heads its exports with three rows: column names, question texts, and JSON with an ImportId."""

import re
from collections.abc import Callable, Iterable

from oddville.common.files.rows import Row

# What Qualtrics records by itself. Some of it identifies the respondent, and none of it is an answer.
_OWN_FIELDS = re.compile(
    r"(start|end|recorded)Date|status|ipAddress|progress|duration|finished|recipient\w+|location\w+"
    r"|externalDataReference|distributionChannel|userLanguage"
)
_NOT_PEOPLE = ("Survey Preview", "Survey Test", "Spam")


class Response(Row):
    """Its `headings` are the questions' texts."""

    questions: frozenset[str] = frozenset()


def import_id(cell: str) -> str:
    match = re.match(r'\{\s*"ImportId"\s*:\s*"([^"]*)"', cell)
    return match[1] if match else ""


def is_import_row(cells: Iterable[str]) -> bool:
    return any(map(import_id, cells))


def responses(rows: list[Row], warn: Callable[[str], None]) -> list[Row]:
    """The people's rows of a Qualtrics export. Any other table is returned as it is."""
    at = next((index for index, row in enumerate(rows[:2]) if is_import_row(row.values())), None)
    if at is None:
        return rows
    ids = {column: import_id(cell) for column, cell in rows[at].items()}
    texts = rows[0] if at else rows[0].headings
    headings = {column: texts[column] or column for column in ids if not _OWN_FIELDS.fullmatch(ids[column])}
    questions = frozenset(column for column in headings if ids[column].startswith("QID"))
    if own := [rows[0].headings[column] for column in ids if column not in headings]:
        warn(f"Qualtrics's own columns are not used: {', '.join(own)}.")
    status = next((column for column in ids if ids[column] == "status"), "")
    people: list[Row] = []
    for row in rows[at + 1 :]:
        if row.get(status) not in _NOT_PEOPLE:
            response = Response((column, row[column]) for column in headings)
            response.line, response.headings, response.questions = row.line, headings, questions
            people.append(response)
    if left_out := len(rows) - at - 1 - len(people):
        warn(f"responses marked as previews, tests or spam are left out: {left_out:,}.")
    return people
