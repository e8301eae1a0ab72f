"""Finds the table in a sheet, as people keep one: under a title, among blank rows, above totals."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import chain, islice, repeat

from oddville.common.errors import InputError
from oddville.common.files import survey_monkey
from oddville.common.files.csv_out import unguard
from oddville.common.files.footers import footer_start
from oddville.common.files.rows import Row
from oddville.common.limits import HEADER_WITHIN, MAX_CELLS, MAX_COLUMNS, MAX_LINES, MAX_ROWS, check_limit
from oddville.common.values import TableNumber
from oddville.common.words import closest, normalise_key, quote, tidy

DELIMITERS = ",;\t|"
# Stands in a workbook's cell whose formula was saved with no value.
NOT_CALCULATED = "#NOT CALCULATED!"
_ERRORS = {
    *("#DIV/0!", "#REF!", "#VALUE!", "#NAME?", "#NUM!", "#NULL!", "#SPILL!", "#CALC!", "#ERROR!"),
    NOT_CALCULATED,
}
_TWO_READINGS = re.compile(r"-?[1-9]\d{0,2}[.,]\d{3}")
# A number whose mark can only be a decimal one. 8.30 may be a time, whatever the locale.
_DECIMAL = re.compile(
    r"(?!(?:[012]\d|[1-9])\.[0-5][05]$)-?(?:0|(?:\d+|\d{1,3}(?:[.,]\d{3})+)(?![.,]\d{3}%?$))([.,])\d+%?"
)
_MARKDOWN_RULE = re.compile(r":?-{3,}:?|")

Record = tuple[int, list[str]]


@dataclass
class Sheet:
    """A workbook's sheet, or a text as one delimiter parts it."""

    source: str
    content: str | list[list[str]]
    delimiter: str = ""
    # The cells that a workbook holds as numbers, whose decimal mark is in no doubt.
    numbers: frozenset[str] = frozenset()

    def records(self) -> Iterator[Record]:
        clean = cache(lambda cell: unguard(tidy(cell)))
        content = self.content
        for line, cells in self._parted(content) if isinstance(content, str) else enumerate(content, 1):
            while cells and not cells[-1]:
                cells.pop()
            yield line, list(map(clean, cells[: MAX_COLUMNS + 1]))

    @cached_property
    def top(self) -> list[Record]:
        found: list[Record] = []
        # The delimiter is a guess, and a wrong one may leave a quote open.
        with suppress(InputError):
            found.extend(islice(self.records(), HEADER_WITHIN))
        return found

    def _parted(self, text: str) -> Iterator[Record]:
        # An unclosed quote swallows the rest of the file, this last line included.
        end, line = "\x00", 1
        reader = csv.reader(io.StringIO(f"{text}\n{end}"), delimiter=self.delimiter, skipinitialspace=True)
        with suppress(csv.Error):
            for cells in reader:
                if cells == [end]:
                    return
                if cells and cells[-1].endswith(end):
                    break
                yield line, cells
                line = reader.line_num + 1
        raise InputError(f"{self.source}, line {line}: a quotation mark is never closed, or a cell is huge.")


def sheets_of(text: str, source: str) -> list[Sheet]:
    if not text.strip():
        raise InputError(f"{source} is empty.")
    check_limit(source, text.count("\n"), MAX_LINES, "lines")
    return [Sheet(source, text, delimiter) for delimiter in DELIMITERS]


def find_header(sheets: Sequence[Sheet], expected: Iterable[str]) -> tuple[Sheet, Record]:
    """The row that names most of the expected columns. With none expected, the first of the widest."""
    wanted = list(dict.fromkeys(map(normalise_key, expected)))

    def fit(found: tuple[Sheet, Record]) -> int:
        cells = found[1][1]
        return len(set(wanted).intersection(map(normalise_key, cells))) if wanted else sum(map(bool, cells))

    rows = [(sheet, record) for sheet in sheets for record in sheet.top]
    if rows and fit(best := max(rows, key=fit)):
        return best
    cells = [cell for _, (line, row) in rows if line <= 5 for cell in row[:50]]
    slip = next(
        (f" By {quote(c)}, did you mean '{m}'?" for c in cells if (m := closest(c, wanted, 0.75))), ""
    )
    widest = max((row for _, (_, row) in rows), key=lambda row: sum(map(bool, row)), default=[])
    found = ", ".join(quote(cell) for cell in widest[:12] if cell) + ", ..." * (len(widest) > 12)
    raise InputError(
        f"{sheets[0].source}: no heading is one that is read here, such as {', '.join(wanted[:8])}. "
        f"What stands in their place is {found or 'not a row of cells'}.{slip}"
    )


def table_under(sheet: Sheet, header: Record, prose: bool = False) -> tuple[list[Row], list[Row]]:
    """The table's rows, and the totals and notes below them."""
    source, (header_line, typed) = sheet.source, header
    below, parts = (
        next((record for record in sheet.top if record[0] > header_line), (0, [])),
        dict[str, dict[str, str]](),
    )
    if survey_monkey.is_second_header(typed, below[1]):
        header_line, (typed, parts) = below[0], survey_monkey.headings(typed, below[1])
    names = list(map(normalise_key, typed))
    for index, name in enumerate(names):
        if name and name in names[:index]:
            raise InputError(f"{source}, line {header_line}: the column {quote(name)} is given twice.")
    # A first column with no heading is the row numbers that pandas and R write.
    unnamed = [index for index, name in enumerate(names) if index and not name]
    headings, rows, last_filled = dict(zip(names, typed, strict=True)), [], 0
    for number, (line, cells) in enumerate(sheet.records()):
        if not any(cells):
            continue
        check_limit(source, len(cells), MAX_COLUMNS, "columns")
        after_gap, last_filled = number > last_filled + 1, number
        is_header = len(cells) == len(names) and all(map(str.__eq__, map(normalise_key, cells), names))
        if line <= header_line or is_header or all(map(_MARKDOWN_RULE.fullmatch, cells)):
            continue
        for index in (*unnamed, *range(len(names), len(cells))):
            if any(cells[index : index + 1]):
                quotes = f", or put quotes around a cell that holds {sheet.delimiter!r}" * bool(
                    sheet.delimiter
                )
                raise InputError(
                    f"{source}, line {line}: {quote(cells[index])} is in column {index + 1}, "
                    f"which has no heading. Name the column{quotes}."
                )
        row = Row(zip(names, chain(cells, repeat("")), strict=False))
        row.pop("", None)
        row.line, row.after_gap, row.headings = line, after_gap, headings
        rows.append(row)
        check_limit(source, len(rows), MAX_ROWS, "rows")
        check_limit(source, len(rows) * len(names), MAX_CELLS, "cells")
    end = footer_start(rows, source, prose)
    _refuse_errors(rows[:end], source, names)
    survey_monkey.read_ticks(rows[:end], parts)
    _settle_decimal_mark(rows[:end], sheet)
    return rows[:end], rows[end:]


def _refuse_errors(rows: list[Row], source: str, names: list[str]) -> None:
    for row in (row for row in rows if not _ERRORS.isdisjoint(row.values())):
        column, error = next((column, cell) for column, cell in row.items() if cell in _ERRORS)
        letters, number = "", names.index(column) + 1
        while number:
            number, letter = divmod(number - 1, 26)
            letters = chr(ord("A") + letter) + letters
        cause = (
            "a formula that was never calculated. Open the workbook and save it"
            if error == NOT_CALCULATED
            else f"the error {error}. Mend the cell, or empty it"
        )
        raise InputError(f"{source}, cell {letters}{row.line}: {quote(row.headings[column])} holds {cause}.")


def _settle_decimal_mark(rows: list[Row], sheet: Sheet) -> None:
    """Where a spreadsheet writes 7,5 it means 2400 by 2.400, and where it writes 7.5, by 2,400."""
    cells = set(chain.from_iterable(map(dict.values, rows))) - sheet.numbers
    doubtful = set(filter(_TWO_READINGS.fullmatch, cells))
    marks = {match[1] for match in map(_DECIMAL.fullmatch, cells if doubtful else ()) if match}
    if not (doubtful and (marks or sheet.delimiter in (";", ""))):
        return
    for row in rows:
        for name in [name for name, cell in row.items() if cell in doubtful]:
            row[name] = number = TableNumber(row[name])
            number.decimal_mark = next(iter(marks)) if len(marks) == 1 else None
