"""The one place where users' files become text, data or rows."""

import json
import logging
import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import Any

from oddville.common.errors import InputError
from oddville.common.files.delimited import Row, parse_table
from oddville.common.files.structured import parse_data
from oddville.common.words import misspelt, quote, suggest

MAX_BYTES = 32 * 2**20
TABLE_SUFFIXES = (".csv", ".tsv", ".tab")
# Valid UTF-8 among invalid, or a whole word of high bytes: not Western text in Windows-1252.
_NOT_WESTERN = re.compile(rb"[\xc2\xc3][\x80-\xbf]|\xe2\x80[\x80-\xbf]|[\xa1-\xff]{4}")
_OFFICE_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"{\\rtf")

_log = logging.getLogger(__name__)


def read_text(path: str | Path) -> str:
    """The text of a UTF-8, UTF-16 or Windows-1252 file, with every line ending as a line feed."""
    raw = _read_bytes(Path(path))
    if raw.startswith(_OFFICE_SIGNATURES):
        raise InputError(f"{path} is an office document or an archive. Save it as CSV or as plain text.")
    text = re.sub(r"\r\r?\n|\r", "\n", _decode(raw, path).lstrip("\ufeff").rstrip("\x1a"))
    if "\x00" in text:
        line = text.count("\n", 0, text.index("\x00")) + 1
        raise InputError(f"{path}, line {line}: there is a NUL character. Save the file as UTF-8 text.")
    return _unfenced(text)


def read_data(path: str | Path) -> Any:
    """A YAML or JSON file. Only numbers, true, false and null are typed: 12:30 and no stay text."""
    return parse_data(read_text(path), str(path))


def read_table(
    path: str | Path, expected: Iterable[str], warn: Callable[[str], None] = _log.warning
) -> list[Row]:
    """The rows under the header, which is the line that names most of the `expected` columns.

    A totals row or a note below the table is left out, and `warn` is told.
    """
    rows, footers = parse_table(read_text(path), expected, str(path))
    for row in footers:
        warn(f"{path}, line {row.line}: skipped as a total or a note below the table.")
    return rows


def drop_unused_columns(
    rows: list[Row], unused: Iterable[str], known: Iterable[str], path: str | Path
) -> None:
    """People keep notes beside their data, so only a column that looks misspelt is refused."""
    names = list(known)
    for column in list(unused):
        if meant := misspelt(column, names):
            raise InputError(f"{path}: unknown column {quote(column)}. Did you mean '{meant}'?")
        _log.warning("%s: the column %s is not used.", path, quote(column))
        for row in rows:
            del row[column]


def is_table(path: str | Path) -> bool:
    name = Path(path).name.lower()
    # Notepad adds .txt to any name, and Excel saves "Unicode Text" as .txt with tabs.
    if name.removesuffix(".txt").endswith(TABLE_SUFFIXES):
        return True
    if not name.endswith(".txt") or name.endswith((".json.txt", ".yaml.txt", ".yml.txt")):
        return False
    return bool(re.search(r"[^\s:]\t+[^\s#]", read_text(path)))


def _decode(raw: bytes, path: str | Path) -> str:
    # Statistical detectors take some short UTF-8 files for UTF-16. This reads only marks and NUL bytes.
    encoding = json.detect_encoding(raw)
    try:
        return raw.decode(encoding)
    except UnicodeDecodeError as error:
        line = raw.count(b"\n", 0, error.start) + 1
    if encoding == "utf-8" and not _NOT_WESTERN.search(raw):
        with suppress(UnicodeDecodeError):
            return raw.decode("cp1252")
    raise InputError(f"{path}, line {line}: this is not UTF-8, UTF-16 or Windows-1252. Save it as UTF-8.")


def _unfenced(text: str) -> str:
    """Without the code fence that comes along when a file is copied from a README or a chat."""
    if text.lstrip().startswith("```") and text.rstrip().endswith("```"):
        return re.sub(r"```.*", "", text.rstrip().rstrip("`"), count=1)
    return text


def _read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            raw = file.read(MAX_BYTES + 1)
    except FileNotFoundError:
        siblings = [entry.name for entry in islice(path.parent.glob("*"), 1000)]
        raise InputError(f"{path} does not exist.{suggest(path.name, siblings)}") from None
    except IsADirectoryError:
        raise InputError(f"{path} is a folder, and a file is needed here.") from None
    except (OSError, ValueError) as error:
        raise InputError(f"{path} cannot be read: {getattr(error, 'strerror', error)}.") from None
    if len(raw) > MAX_BYTES:
        raise InputError(f"{path} is larger than the limit of {MAX_BYTES // 2**20} MB.")
    return raw
