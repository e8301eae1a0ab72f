"""Reads the sheets of an Excel or OpenDocument workbook."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterator
from typing import Any
from xml.etree import ElementTree

from oddville.common.errors import InputError
from oddville.common.files.delimited import NOT_CALCULATED, Sheet
from oddville.common.limits import MAX_CELLS, MAX_UNPACKED_MB, check_limit
from oddville.common.words import quote

SUFFIXES = (".xlsx", ".xlsm", ".xls", ".ods")
# A cell that is not empty: its attributes, and what it holds.
_CELL = re.compile(r"<(?:\w+:)?c\s([^<>]*)(?<!/)>((?:<(?!/?(?:\w+:)?c[\s>])[^<]*+)++)")
_ADDRESS = re.compile(r"""\br=["']([A-Z]{1,3})(\d{1,7})["']""")
_VALUE = re.compile(r"<(?:\w+:)?v>([^<]+)")
# What zipfile raises for a part that is missing, cut short, encrypted or oddly packed.
_DAMAGE = (KeyError, EOFError, RuntimeError, ValueError, OSError)

Errors = dict[tuple[int, int], str]


def read_sheets(raw: bytes, source: str) -> list[Sheet]:
    """The visible sheets that hold something, with each cell as text."""
    from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    sheets, cells = [], 0
    try:
        parts = dict(_sheets_as_xml(raw, source)) if raw.startswith(b"PK") else {}
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(_with_ods_errors_shown(raw)))
        for about in workbook.sheets_metadata:
            if (about.typ, about.visible) != (SheetTypeEnum.WorkSheet, SheetVisibleEnum.Visible):
                continue
            place = f"{source}, sheet {quote(about.name)}"
            errors = (
                _look_over(parts.get(about.name, ""), place)
                if raw.startswith(b"PK")
                else _xls_errors(raw, about.name)
            )
            sheet = workbook.get_sheet_by_name(about.name)
            if sheet.end:
                cells += (sheet.end[0] + 1) * (sheet.end[1] + 1)
                check_limit(source, cells, MAX_CELLS, "cells")
                sheets.append(_sheet(place, sheet.to_python(skip_empty_area=False), errors))
    except (CalamineError, zipfile.BadZipFile, zlib.error, ElementTree.ParseError, *_DAMAGE) as error:
        raise InputError(f"{source} cannot be read as a workbook: {error}. Save it as CSV.") from None
    if not sheets:
        raise InputError(f"{source} is empty.")
    return sheets


def _sheets_as_xml(raw: bytes, source: str) -> Iterator[tuple[str, str]]:
    archive = zipfile.ZipFile(io.BytesIO(raw))
    unpacked = sum(part.file_size for part in archive.infolist())
    check_limit(source, unpacked // 2**20, MAX_UNPACKED_MB, "MB when unpacked")
    if "xl/workbook.xml" not in archive.namelist():
        return
    links = ElementTree.fromstring(archive.read("xl/_rels/workbook.xml.rels"))
    targets = {link.get("Id"): link.get("Target", "").lstrip("/").removeprefix("xl/") for link in links}
    for sheet in ElementTree.fromstring(archive.read("xl/workbook.xml")).iterfind(".//{*}sheet"):
        link = next((value for key, value in sheet.items() if key.endswith("}id")), None)
        yield sheet.get("name", ""), archive.read(f"xl/{targets[link]}").decode(errors="replace")


def _look_over(xml: str, place: str) -> Errors:
    """Calamine shows an error as an empty cell, and would fill memory up to a stray cell."""
    errors, rows, columns = Errors(), 0, 0
    for cell in _CELL.finditer(xml):
        if not (address := _ADDRESS.search(cell[1])):
            continue
        row, column = int(address[2]), 0
        for letter in address[1]:
            column = column * 26 + ord(letter) - ord("A") + 1
        rows, columns = max(rows, row), max(columns, column)
        if rows * columns > MAX_CELLS:
            raise InputError(
                f"{place}: with the cell {address[1]}{row}, it spans more than the limit of {MAX_CELLS:,} "
                "cells. If that cell is a stray one, delete it."
            )
        if 't="e"' in cell[1]:
            errors[row - 1, column - 1] = value[1] if (value := _VALUE.search(cell[2])) else "#VALUE!"
        elif cell[2].startswith("<f") and 't="str"' not in cell[1] and not _VALUE.search(cell[2]):
            errors[row - 1, column - 1] = NOT_CALCULATED
    return errors


def _xls_errors(raw: bytes, name: str) -> Errors:
    import xlrd

    try:
        sheet = xlrd.open_workbook(file_contents=raw, logfile=io.StringIO(), on_demand=True).sheet_by_name(
            name
        )
    except (xlrd.XLRDError, xlrd.compdoc.CompDocError) as error:
        raise ValueError(error) from None
    return {
        (row, column): xlrd.error_text_from_code[cell.value]
        for row, cells in enumerate(sheet.get_rows())
        for column, cell in enumerate(cells)
        if cell.ctype == xlrd.XL_CELL_ERROR
    }


def _with_ods_errors_shown(raw: bytes) -> bytes:
    """OpenDocument gives an error the value "" beside its text, and calamine reads the value."""
    if (
        not raw.startswith(b"PK")
        or "content.xml" not in (archive := zipfile.ZipFile(io.BytesIO(raw))).namelist()
    ):
        return raw
    with zipfile.ZipFile(mended := io.BytesIO(), "w") as copy:
        for name in archive.namelist():
            copy.writestr(name, archive.read(name).replace(b' office:string-value=""', b""))
    return mended.getvalue()


def _sheet(source: str, rows: list[list[Any]], errors: Errors) -> Sheet:
    numbers = frozenset(_as_text(cell) for row in rows for cell in row if isinstance(cell, float))
    texts = [list(map(_as_text, row)) for row in rows]
    for (row, column), error in errors.items():
        texts += [[] for _ in range(row + 1 - len(texts))]
        texts[row] += [""] * (column + 1 - len(texts[row]))
        texts[row][column] = error
    return Sheet(source, texts, numbers=numbers)


def _as_text(cell: object) -> str:
    # A workbook keeps every number as a float, and shows 15 digits of it.
    return f"{cell:.15g}" if isinstance(cell, float) else str(cell)
