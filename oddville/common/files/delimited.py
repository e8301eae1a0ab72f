"""Parses CSV and TSV as spreadsheets save them."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from itertools import islice
from types import MappingProxyType

from oddville.common.errors import InputError
from oddville.common.files.csv_out import unguard
from oddville.common.values import TableNumber
from oddville.common.words import closest, normalise_key, quote, tidy

DELIMITERS = ",;\t|"
HEADER_WITHIN = 50
MAX_ROWS = 200_000
MAX_COLUMNS = 1_000
MAX_CELLS = 2_000_000
# A spreadsheet may save all of its 1,048,576 rows, most of them blank.
MAX_LINES = 1_100_000
_TWO_READINGS = re.compile(r"-?[1-9]\d{0,2}[.,]\d{3}")
# A number whose mark can only be a decimal one. 8.30 may be a time, whatever the locale.
_DECIMAL = re.compile(
    r"(?!(?:[012]\d|[1-9])\.[0-5][05]$)-?(?:0|(?:\d+|\d{1,3}(?:[.,]\d{3})+)(?![.,]\d{3}%?$))([.,])\d+%?"
)
_TOTALS = {"total", "totals", "grand_total", "sum", "average", "mean"}


class Row(dict[str, str]):
    """Cells by normalised column name, and the line of the file on which the row starts."""

    line = 0
    after_gap = False
    # Each column's heading as it was typed.
    headings: Mapping[str, str] = MappingProxyType({})


def parse_table(text: str, expected: Iterable[str], source: str) -> tuple[list[Row], list[Row]]:
    """The table's rows, and the totals and notes below them."""
    if text.count("\n") > MAX_LINES:
        raise InputError(f"{source} has more than the limit of {MAX_LINES:,} lines.")
    wanted = list(dict.fromkeys(map(normalise_key, expected)))
    delimiter, header_line, header = _find_header(text, wanted, source)
    rows: list[Row] = []
    headings: dict[str, str] = {}
    blank = False
    for line, cells in _records(text, delimiter, source):
        after_gap, blank = blank, not any(cells)
        if line == header_line:
            headings.update(zip(header, map(unguard, cells), strict=False))
        if line <= header_line or blank or _is_header(cells, header) or _is_rule(cells):
            continue
        if len(cells) > MAX_COLUMNS:
            raise InputError(f"{source}, line {line} has more than the limit of {MAX_COLUMNS:,} columns.")
        for index, cell in enumerate(cells):
            # A first column with no heading is the row numbers that pandas and R write.
            if cell and (index >= len(header) or (index > 0 and not header[index])):
                raise InputError(
                    f"{source}, line {line}: {quote(cell)} is in column {index + 1}, which has no heading. "
                    f"Name the column, or put quotes around a cell that holds {delimiter!r}."
                )
        cells += [""] * (len(header) - len(cells))
        row = Row((name, unguard(cell)) for name, cell in zip(header, cells, strict=False) if name)
        row.line, row.after_gap, row.headings = line, after_gap, headings
        rows.append(row)
        if len(rows) > MAX_ROWS:
            raise InputError(f"{source} has more than the limit of {MAX_ROWS:,} rows.")
        if len(rows) * len(header) > MAX_CELLS:
            raise InputError(f"{source} has more than the limit of {MAX_CELLS:,} cells.")
    end = _footer_start(rows)
    _settle_decimal_mark(rows[:end], delimiter)
    return rows[:end], rows[end:]


def _settle_decimal_mark(rows: list[Row], delimiter: str) -> None:
    """Where a spreadsheet writes 7,5 it means 2400 by 2.400, and where it writes 7.5, by 2,400."""
    doubtful = [(row, name) for row in rows for name, cell in row.items() if _TWO_READINGS.fullmatch(cell)]
    if not doubtful:
        return
    marks = {match[1] for row in rows for cell in row.values() if (match := _DECIMAL.fullmatch(cell))}
    if not marks and delimiter != ";":
        return
    for row, name in doubtful:
        row[name] = number = TableNumber(row[name])
        number.decimal_mark = next(iter(marks)) if len(marks) == 1 else None


def _footer_start(rows: list[Row]) -> int:
    """A footer is a totals row, or lone cells that a blank row parts from a wider table."""
    end = len(rows)
    is_wide = bool(rows) and sum(map(bool, rows[0].values())) > 1
    for index in range(len(rows) - 1, 0, -1):
        filled = [cell for cell in rows[index].values() if cell]
        is_total = bool(filled) and _is_total(filled)
        if not is_total and not (len(filled) <= 1 and is_wide):
            break
        if is_total or rows[index].after_gap:
            end = index
    return end


def _is_total(filled: list[str]) -> bool:
    # An option called "Average" has its question beside it. A total has only numbers.
    label, *rest = filled
    return normalise_key(label.rstrip(":")) in _TOTALS and not any(
        re.search(r"[^\W\d]{2}", cell) for cell in rest
    )


def _is_header(cells: list[str], header: list[str]) -> bool:
    names = (normalise_key(cell) for cell in cells)
    return len(cells) == len(header) and all(name == known for name, known in zip(names, header, strict=True))


def _is_rule(cells: list[str]) -> bool:
    """The line under a Markdown table's header."""
    return all(re.fullmatch(r":?-{3,}:?|", cell) for cell in cells)


def _records(text: str, delimiter: str, source: str) -> Iterator[tuple[int, list[str]]]:
    # An unclosed quote swallows the rest of the file, this last line included.
    end = "\x00"
    reader = csv.reader(io.StringIO(f"{text}\n{end}"), delimiter=delimiter, skipinitialspace=True)
    line = 1
    try:
        for cells in reader:
            if cells == [end]:
                return
            if cells and cells[-1].endswith(end):
                raise InputError(f"{source}, line {line}: a quotation mark is never closed.")
            filled = len(cells) if any(cells) else 0
            while filled and not cells[filled - 1]:
                filled -= 1
            yield line, [tidy(cell) for cell in cells[: min(filled, MAX_COLUMNS + 1)]]
            line = reader.line_num + 1
    except csv.Error as error:
        raise InputError(f"{source}, line {line}: {error}. Is a quotation mark left open?") from None


def _top_records(text: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    # The delimiter is a guess, and a wrong one may leave a quote open.
    with suppress(InputError):
        yield from islice(_records(text[: 2**20], delimiter, ""), HEADER_WITHIN)


def top_rows(text: str) -> list[list[str]]:
    """The first rows of a table whose columns are not known beforehand, without those of one cell."""
    tables = (
        [cells for _, cells in _top_records(text, delimiter) if sum(map(bool, cells)) > 1]
        for delimiter in DELIMITERS[::-1]
    )
    return max(tables, key=len)


def _find_header(text: str, wanted: list[str], source: str) -> tuple[str, int, list[str]]:
    if not text.strip():
        raise InputError(f"{source} is empty.")
    best: tuple[tuple[int, int], str, int, list[str]] = ((0, 0), ",", 0, [])
    for delimiter in DELIMITERS:
        for line, cells in _top_records(text, delimiter):
            names = [normalise_key(cell) for cell in cells]
            # With nothing expected, the header is the first of the widest rows.
            fit = (len(set(wanted).intersection(names)), 0) if wanted else (1, sum(map(bool, names)))
            if fit > best[0]:
                best = (fit, delimiter, line, names)
    _, delimiter, line, header = best
    if not header:
        raise InputError(
            f"{source} has no header row. Expected columns such as {', '.join(wanted[:8])}."
            f"{_misspelling(text, wanted)}"
        )
    if len(header) > MAX_COLUMNS:
        raise InputError(f"{source} has more than the limit of {MAX_COLUMNS:,} columns.")
    for index, name in enumerate(header):
        if name and name in header[:index]:
            raise InputError(f"{source}, line {line}: the column {quote(name)} is given twice.")
    return delimiter, line, header


def _misspelling(text: str, wanted: list[str]) -> str:
    for word in text[:300].translate(dict.fromkeys(map(ord, DELIMITERS), "\n")).splitlines():
        if match := closest(word, wanted, cutoff=0.75):
            return f" By {quote(word)}, did you mean '{match}'?"
    return ""
