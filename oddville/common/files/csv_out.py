"""CSV that opens correctly in a spreadsheet, where no text runs as a formula."""

import csv
import json
import math
import re
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain
from pathlib import Path
from typing import Any

from oddville.common.files.atomic import replacing

_FORMULA = re.compile(r"'*(\s*[=+\-@＝＋－＠]|[\t\r\n])")


def guard(text: str) -> str:
    """A leading apostrophe makes a spreadsheet show the cell as text."""
    return f"'{text}" if _FORMULA.match(text) else text


def unguard(text: str) -> str:
    return text[1:] if text.startswith("'") and _FORMULA.match(text) else text


def write_csv(
    path: str | Path, columns: Sequence[str], rows: Iterable[Mapping[str, Any] | Sequence[Any]]
) -> None:
    """Rows are mappings or sequences. Lists and mappings in a cell are written as JSON."""
    # Excel reads UTF-8 as such only after a byte-order mark.
    with replacing(path, encoding="utf-8-sig") as file:
        plain, quoting = csv.writer(file), csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)
        for row in chain([columns], rows):
            values = (row.get(column) for column in columns) if isinstance(row, Mapping) else row
            cells = [_cell(value) for value in values]
            # Spreadsheets also part cells at a bare semicolon or tab, and what follows could be a formula.
            splits = any(isinstance(cell, str) and (";" in cell or "\t" in cell) for cell in cells)
            (quoting if splits else plain).writerow(cells)


def _cell(value: Any) -> Any:
    if isinstance(value, str):
        return guard(value)
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, float):
        return "" if math.isnan(value) else float(value)
    if isinstance(value, list | tuple | dict):
        return json.dumps(value, ensure_ascii=False)
    return value
