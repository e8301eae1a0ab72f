"""Reads the sheets of an Excel or OpenDocument workbook."""

import io
import zipfile
from typing import Any

from oddville.common.errors import InputError
from oddville.common.files.delimited import MAX_CELLS, Sheet, check_limit
from oddville.common.words import quote

SUFFIXES = (".xlsx", ".xlsm", ".xls", ".ods")
MAX_UNPACKED_MB = 256


def read_sheets(raw: bytes, source: str) -> list[Sheet]:
    """The visible sheets that hold something, with each cell as text."""
    from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    sheets, cells = [], 0
    try:
        if raw.startswith(b"PK"):
            unpacked = sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(raw)).infolist())
            check_limit(source, unpacked // 2**20, MAX_UNPACKED_MB, "MB when unpacked")
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(raw))
        for about in workbook.sheets_metadata:
            if (about.typ, about.visible) != (SheetTypeEnum.WorkSheet, SheetVisibleEnum.Visible):
                continue
            sheet = workbook.get_sheet_by_name(about.name)
            if sheet.end:
                cells += (sheet.end[0] + 1) * (sheet.end[1] + 1)
                check_limit(source, cells, MAX_CELLS, "cells")
                sheets.append(
                    _sheet(f"{source}, sheet {quote(about.name)}", sheet.to_python(skip_empty_area=False))
                )
    except (CalamineError, zipfile.BadZipFile) as error:
        raise InputError(f"{source} cannot be read as a workbook: {error}. Save it as CSV.") from None
    if not sheets:
        raise InputError(f"{source} is empty.")
    return sheets


def _sheet(source: str, rows: list[list[Any]]) -> Sheet:
    numbers = frozenset(_as_text(cell) for row in rows for cell in row if isinstance(cell, float))
    return Sheet(source, [list(map(_as_text, row)) for row in rows], numbers=numbers)


def _as_text(cell: object) -> str:
    # A workbook keeps every number as a float, and shows 15 digits of it.
    return f"{cell:.15g}" if isinstance(cell, float) else str(cell)
