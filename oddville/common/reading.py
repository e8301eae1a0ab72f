"""The one place where users' files become text, data or rows."""

from collections.abc import Iterable
from itertools import islice
from pathlib import Path
from typing import Any

from oddville.common.delimited import Row, parse_table
from oddville.common.errors import InputError
from oddville.common.structured import parse_data
from oddville.common.words import suggest

MAX_BYTES = 32 * 2**20
TABLE_SUFFIXES = (".csv", ".tsv", ".tab")
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
_OFFICE_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"{\\rtf")


def read_text(path: str | Path) -> str:
    """The text of a UTF-8, UTF-16 or Windows-1252 file, with every line ending as a line feed."""
    from charset_normalizer import from_bytes

    raw = _read_bytes(Path(path))
    if raw.startswith(_OFFICE_SIGNATURES):
        raise InputError(f"{path} is an office document or an archive. Save it as CSV or as plain text.")
    match = from_bytes(raw, cp_isolation=_ENCODINGS, threshold=10, preemptive_behaviour=False).best()
    if match is None or "\x00" in str(match):
        raise InputError(f"{path} is not a text file. Save it as UTF-8.")
    return str(match).lstrip("\ufeff").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")


def read_data(path: str | Path) -> Any:
    """A YAML or JSON file. Only numbers, true, false and null are typed: 12:30 and no stay text."""
    return parse_data(read_text(path), str(path))


def read_table(path: str | Path, expected: Iterable[str]) -> list[Row]:
    """The rows under the header, which is the line that names most of the `expected` columns."""
    return parse_table(read_text(path), expected, str(path))


def is_table(path: str | Path) -> bool:
    return Path(path).suffix.lower() in TABLE_SUFFIXES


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
