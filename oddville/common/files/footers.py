"""Tells a table's last rows from the totals and notes that people keep below one."""

import re
from collections.abc import Sequence

from oddville.common.errors import InputError
from oddville.common.files.rows import Row
from oddville.common.words import normalise_key, quote

_TOTALS = {"total", "totals", "grand_total", "sum", "average", "mean"}
_WORDS_IN_A_LABEL = 3


def footer_start(rows: Sequence[Row], source: str, prose: bool) -> int:
    """A footer is a totals row, or lone cells that a blank row parts from a wider table.

    In a table of `prose`, such as posts or questions, any lone cell could be a row.
    """
    is_wide = bool(rows) and len(_filled(rows[0])) > 1
    first = len(rows)
    while first > 1 and (
        _is_total(rows[first - 1], prose) or (is_wide and len(_filled(rows[first - 1])) < 2)
    ):
        first -= 1
    for index, row in enumerate(rows[first:], first):
        if _is_total(row, prose):
            return index
        if row.after_gap:
            for below in rows[index:]:
                if _is_total(below, prose):
                    break
                if not _is_note(below, rows[:index], prose):
                    raise InputError(
                        f"{source}, line {below.line}: {quote(_filled(below)[0])} stands alone below a blank "
                        "row, so it could be a row or a note. To keep it, remove the blank row. If it is a "
                        "note, start it with '# '."
                    )
            return index
    return len(rows)


def _filled(row: Row) -> list[str]:
    return [cell for cell in row.values() if cell]


def _is_total(row: Row, prose: bool) -> bool:
    # An option called "Average" has its question beside it. A total has only numbers.
    label, *rest = _filled(row) or [""]
    is_label = normalise_key(label.rstrip(":")) in _TOTALS and bool(rest or not prose)
    return is_label and not any(re.search(r"[^\W\d]{2}", cell) for cell in rest)


def _is_note(row: Row, table: Sequence[Row], prose: bool) -> bool:
    """Whether it is marked as one, or looks like nothing else in its column."""
    column, cell = next(((column, cell) for column, cell in row.items() if cell), ("", "# "))
    above = [each.get(column, "") for each in table[:1000]]
    if cell.startswith("# ") or not re.search(r"[^\W\d]", "".join(above)):
        return True
    is_short = max(len(each.split()) for each in above) <= _WORDS_IN_A_LABEL
    is_sentence = len(cell.split()) > _WORDS_IN_A_LABEL + 1 or bool(re.search(r"\d{4}|\.$", cell))
    return not prose and (bool(re.search(r"^[#*(]|: |=", cell)) or (is_short and is_sentence))
