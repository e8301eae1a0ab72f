"""Turns tables whose headings are questions, or options, into rows with one answer or share each."""

import logging
import re
from collections.abc import Iterator, Sequence

from oddville.common.errors import InputError
from oddville.common.files.qualtrics import Response, is_import_row
from oddville.common.files.reading import InputFile, read_table
from oddville.common.files.rows import Row
from oddville.common.words import fold, normalise_key, quote
from oddville.experiments.human_likeness.answers import MAX_OPTIONS

_log = logging.getLogger(__name__)
_WORDS_IN_A_QUESTION = 3
_SHARE = re.compile(r"[\d.,]+([eE][-+]?\d+)? ?%?")
_NOT_OPTIONS = ("total", "sum", "year", "#", "number", "sample", "sample_size", "respondents", "participants")


def _is_question(heading: str) -> bool:
    return len(heading.split()) >= _WORDS_IN_A_QUESTION and "?" in heading


def form_headings(file: InputFile) -> list[str]:
    """The header of a survey form's export, which has a column for each question. Otherwise nothing."""
    tables = ([cells for _, cells in sheet.top if sum(map(bool, cells)) > 1] for sheet in file.sheets[::-1])
    rows = max(tables, key=len)
    if (at := next((index for index, row in enumerate(rows) if is_import_row(row)), 0)) > 0:
        # Qualtrics puts its columns' names above the questions, and they are the ones that never repeat.
        return rows[at - 2] if at > 1 and len(rows[at - 2]) == len(rows[at]) else rows[at - 1]
    # A title may be a question too, and is narrower than the header.
    headings = max(rows, key=len, default=[])
    has_item_rows = any(normalise_key(cell) == "question" for row in rows for cell in row)
    return headings if any(map(_is_question, headings)) and not has_item_rows else []


def answers_in_form(path: InputFile, headings: Sequence[str]) -> list[Row]:
    """The options are the answers that somebody gave."""
    people = read_table(path, filter(None, headings))
    answers = []
    for column, heading in people[0].headings.items() if people else ():
        if column in ("", "group", "timestamp"):
            continue
        given = {fold(person[column]) for person in people if person[column]}
        is_asked = "?" in heading or len(heading.split()) > _WORDS_IN_A_QUESTION
        # Qualtrics says which columns are questions, and may ask one twice under two names.
        name = ""
        if isinstance(first := people[0], Response):
            is_asked, name = column in first.questions, column if column != normalise_key(heading) else ""
        if not is_asked:
            _log.warning("%s: the column %s is not used.", path, quote(heading))
        elif not 2 <= len(given) <= MAX_OPTIONS:
            _log.warning(
                "%s: %s is left out. It has %d different answers, and an item has from 2 to %d options.",
                *(path, quote(heading), len(given), MAX_OPTIONS),
            )
        else:
            answers += [
                _row(person, id=name, question=heading, answer=person[column], group=person.get("group", ""))
                for person in people
            ]
    if not answers:
        raise InputError(f"{path} has no question to which people gave from 2 to {MAX_OPTIONS} answers.")
    return answers


def _holds_numbers(table: Sequence[Row], column: str) -> bool:
    """Half are enough, so that a mistyped share is refused and does not lose its whole column."""
    cells = [row[column] for row in table if row[column]]
    return 0 < len(cells) <= 2 * sum(bool(_SHARE.fullmatch(cell)) for cell in cells)


def option_columns(table: Sequence[Row], columns: Sequence[str]) -> list[str]:
    """Of `columns`, those such as Yes and No, each of which holds that option's share."""
    options = [column for column in columns if column not in _NOT_OPTIONS and _holds_numbers(table, column)]
    return options if len(options) > 1 else []


def shares_by_option(table: Sequence[Row], options: Sequence[str]) -> Iterator[Row]:
    for row in table:
        about = {column: cell for column, cell in row.items() if column not in options}
        for column in options:
            if row[column]:
                yield _row(row, **{**about, "option": row.headings[column], "shares": row[column]})


def _row(origin: Row, /, **cells: str) -> Row:
    row = Row(cells)
    row.line = origin.line
    return row
