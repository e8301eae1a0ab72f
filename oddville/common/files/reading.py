"""The one place where users' files become text, data or rows."""

import logging
import os
import re
from collections.abc import Callable, Iterable
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import Any

from oddville.common.errors import InputError
from oddville.common.files import qualtrics, workbooks
from oddville.common.files.decoding import decode
from oddville.common.files.delimited import Sheet, find_header, sheets_of, table_under
from oddville.common.files.rows import Row
from oddville.common.files.structured import parse_data, parse_lines
from oddville.common.limits import MAX_FILE_MB
from oddville.common.words import misspelt, quote, suggest

TABLE_SUFFIXES = (".csv", ".tsv", ".tab", *workbooks.SUFFIXES)
LINES_SUFFIXES = (".jsonl", ".ndjson")
# pandas writes JSON Lines under any name.
_RECORDS = re.compile(r'\s*\{".*\}[ \t]*\n\s*\{"')
_OFFICE_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"{\\rtf")

_log = logging.getLogger(__name__)


class InputFile(os.PathLike[str]):
    """A file that keeps what it has parsed. Hand it on in place of its path, and it is parsed once."""

    def __init__(self, path: str | os.PathLike[str]) -> None:
        self.path = Path(path)

    def __fspath__(self) -> str:
        return str(self.path)

    __str__ = __fspath__

    @cached_property
    def text(self) -> str:
        raw = _read_bytes(self.path)
        if raw.startswith(_OFFICE_SIGNATURES):
            raise InputError(f"{self} is an office document or an archive. Save it as CSV or as plain text.")
        text = re.sub(r"\r\r?\n|\r", "\n", decode(raw, str(self)).lstrip("\ufeff").rstrip("\x1a"))
        if "\x00" in text:
            line = text.count("\n", 0, text.index("\x00")) + 1
            raise InputError(f"{self}, line {line}: there is a NUL character. Save the file as UTF-8 text.")
        return _unfenced(text)

    @cached_property
    def data(self) -> Any:
        if self.path.name.lower().removesuffix(".txt").endswith(LINES_SUFFIXES) or _RECORDS.match(self.text):
            return parse_lines(self.text, str(self))
        return parse_data(self.text, str(self))

    @cached_property
    def sheets(self) -> list[Sheet]:
        # A workbook is told by its first bytes, as some programs save text under the name .xls.
        if self.path.suffix.lower() in workbooks.SUFFIXES:
            raw = _read_bytes(self.path)
            if raw.startswith(_OFFICE_SIGNATURES):
                return workbooks.read_sheets(raw, str(self))
        return sheets_of(self.text, str(self))


Source = str | Path | InputFile


def opened(source: Source) -> InputFile:
    return source if isinstance(source, InputFile) else InputFile(source)


def read_text(source: Source) -> str:
    """A file's text, with every line ending as a line feed."""
    return opened(source).text


def read_data(source: Source) -> Any:
    """YAML, JSON or JSON Lines. Only numbers, true, false and null are typed: 12:30 and no stay text."""
    return opened(source).data


def read_table(
    source: Source, expected: Iterable[str], warn: Callable[[str], None] = _log.warning, prose: bool = False
) -> list[Row]:
    """The rows under the header, which is the line that names most of the `expected` columns.

    `warn` is told of whatever is left out, such as a totals row or a workbook's other sheets. In a table
    of `prose`, one cell of free text makes a row, so none is taken for a note.
    """
    sheets = opened(source).sheets
    sheet, header = find_header(sheets, expected)
    if not sheet.delimiter and len(sheets) > 1:
        warn(f"{sheet.source} is read, and the workbook's other sheets are not.")
    rows, footers = table_under(sheet, header, prose)
    for row in footers:
        warn(f"{source}, line {row.line}: skipped as a total or a note below the table.")
    return qualtrics.responses(rows, lambda message: warn(f"{source}: {message}"))


def drop_unused_columns(rows: list[Row], unused: Iterable[str], known: Iterable[str], path: Source) -> None:
    """People keep notes beside their data, so only a column that looks misspelt is refused."""
    names = list(known)
    for column in list(unused):
        if meant := misspelt(column, names):
            raise InputError(f"{path}: unknown column {quote(column)}. Did you mean '{meant}'?")
        _log.warning("%s: the column %s is not used.", path, quote(column))
        for row in rows:
            del row[column]


def is_table(path: Source) -> bool:
    name = Path(path).name.lower()
    # Notepad adds .txt to any name, and Excel saves "Unicode Text" as .txt with tabs.
    if name.removesuffix(".txt").endswith(TABLE_SUFFIXES):
        return True
    if not name.endswith(".txt") or name.endswith((".json.txt", ".jsonl.txt", ".yaml.txt", ".yml.txt")):
        return False
    return bool(re.search(r"[^\s:]\t+[^\s#]", read_text(path)))


def _unfenced(text: str) -> str:
    """Without the code fence that comes along when a file is copied from a README or a chat."""
    if text.lstrip().startswith("```") and text.rstrip().endswith("```"):
        return re.sub(r"```.*", "", text.rstrip().rstrip("`"), count=1)
    return text


def _read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            raw = file.read(MAX_FILE_MB * 2**20 + 1)
    except FileNotFoundError:
        siblings = [entry.name for entry in islice(path.parent.glob("*"), 1000)]
        raise InputError(f"{path} does not exist.{suggest(path.name, siblings)}") from None
    except IsADirectoryError:
        raise InputError(f"{path} is a folder, and a file is needed here.") from None
    except (OSError, ValueError) as error:
        raise InputError(f"{path} cannot be read: {getattr(error, 'strerror', error)}.") from None
    if len(raw) > MAX_FILE_MB * 2**20:
        raise InputError(f"{path} is larger than the limit of {MAX_FILE_MB} MB.")
    return raw
