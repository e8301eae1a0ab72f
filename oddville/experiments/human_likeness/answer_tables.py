"""Reads a questionnaire from a spreadsheet that has one row per item, per option or per person's answer."""

import re
from collections import Counter
from operator import itemgetter
from typing import Any

from oddville.common.errors import InputError
from oddville.common.files.reading import InputFile, drop_unused_columns, read_table
from oddville.common.files.rows import Row
from oddville.common.files.structured import parse_data
from oddville.common.validation import validate
from oddville.common.values import TableNumber, parse_number
from oddville.common.words import fold, quote, suggest
from oddville.experiments.human_likeness.answers import Item
from oddville.experiments.human_likeness.wide_tables import (
    answers_in_form,
    form_headings,
    option_columns,
    shares_by_option,
)

_ABOUT = ("id", "question", "domain", "family", "n", "study", "source", "note")
_OTHER_NAMES = {
    **dict.fromkeys(("item", "item_id", "question_id"), "id"),
    **dict.fromkeys(("share", "human_share", "human_shares", "count", "counts", "percent"), "shares"),
    **dict.fromkeys(("choice", "response"), "answer"),
    **dict.fromkeys(("respondent", "person", "subject"), "participant"),
    "choices": "options",
    "notes": "note",
}
_COLUMNS = (*_ABOUT, "options", "option", "shares", "answer", "group", "participant")
_NUMBERED = re.compile(
    r"(?:(option|choice)|(?:human_)?(?:shares?|count|percent|%))_?(\d{1,2}|[a-r]|(?<=_)[st])"
)
_EVERYONE = ""
_COUNT = re.compile(r"(human_)?count(s|_?\d{1,2}|_?[a-t])?")
_WHOLE = re.compile(r"\d+|[1-9]\d{0,2}([.,]\d{3})+")


class _Gathered(Row):
    # How many rows of the file say just this.
    people = 1
    # Its shares stand under a heading such as "count".
    has_counts = False


def read_items(path: InputFile) -> list[Item]:
    by_item: dict[tuple[str, ...], list[_Gathered]] = {}
    key: tuple[str, ...] = ()
    groups: dict[str, str] = {}
    for raw, people in _alike(_read_rows(path)):
        row = _gather_columns(raw, path)
        row.people = people
        if row.get("group"):
            row["group"] = groups.setdefault(fold(row["group"]), row["group"])
        if row.get("id"):
            key = (row["id"],)
        elif row.get("question"):
            key = (fold(row["question"]), row.get("options", ""))
        # A question in a merged cell is saved beside its first option alone.
        elif not (key and row.get("option")):
            raise InputError(f"{path}, line {row.line}: the row has no question.")
        by_item.setdefault(key, []).append(row)
    return [_item(rows, path) for rows in by_item.values()]


def _alike(rows: list[Row]) -> list[tuple[Row, int]]:
    """Many people's answers hold few different rows, so each is read once, with its number of people."""
    names = {column: _OTHER_NAMES.get(column, column) for column in (rows[0] if rows else ())}
    if "answer" not in names.values() or {"option", "shares"}.intersection(names.values()):
        return [(row, 1) for row in rows]
    telling = [
        c
        for c, name in names.items()
        if (name in _COLUMNS or _NUMBERED.fullmatch(c)) and name != "participant"
    ]
    keys = list(map(itemgetter(*telling), rows))
    first = dict(zip(reversed(keys), reversed(rows), strict=True))
    return [(first[key], people) for key, people in Counter(keys).items()]


def _read_rows(path: InputFile) -> list[Row]:
    if headings := form_headings(path):
        return answers_in_form(path, headings)
    table = read_table(path, _COLUMNS)
    names = {column: _OTHER_NAMES.get(column, column) for column in (table[0] if table else ())}
    # A table of people's answers has reason to carry other columns, such as age.
    if "answer" in names.values():
        return table
    known = [column for column, name in names.items() if name in _COLUMNS or _NUMBERED.fullmatch(name)]
    others = [column for column in names if column not in known]
    states_options = any(names[column].startswith(("option", "choice", "share")) for column in known)
    options = [] if states_options else option_columns(table, others)
    drop_unused_columns(table, [column for column in others if column not in options], _COLUMNS, path)
    return list(shares_by_option(table, options)) if options else table


def _gather_columns(raw: Row, path: InputFile) -> _Gathered:
    """Gives each column its usual name, and joins numbered ones (option_1, option_2) into one."""
    row = _Gathered()
    row.line = raw.line
    row.has_counts = any(map(_COUNT.fullmatch, raw))
    numbered: dict[str, dict[str, str]] = {"options": {}, "shares": {}}
    for column, cell in raw.items():
        name = _OTHER_NAMES.get(column, column)
        if name in _COLUMNS:
            row[name] = cell
        elif cell and (match := _NUMBERED.fullmatch(column)):
            if isinstance(cell, TableNumber) and not match[1] and not row.has_counts:
                cell = str(_number(cell, f"{path}, line {row.line}"))
            numbered["options" if match[1] else "shares"][match[2].zfill(2)] = cell.replace("\n", " ")
    for name, cells in numbered.items():
        if cells:
            row[name] = "".join(f"{cells[key]}\n" for key in sorted(cells))
    return row


def _split(cell: str, where: str) -> list[str]:
    if cell.startswith("[") and cell.endswith("]"):
        # As YAML, a list reads the same whether JSON or Python wrote it.
        return [str(value) for value in parse_data(f"cell: {cell}", where)["cell"]]
    # A comma between digits parts "1,2,3", but not "$1,000 now, $2,000 later".
    separator = next((mark for mark in ("\n", r"\|", ";", r"(?<!\d),|,(?!\d)") if re.search(mark, cell)), ",")
    return [part.strip() for part in re.split(separator, cell) if part.strip()]


def _number(cell: str, where: str) -> float:
    try:
        return parse_number(cell[:-1] if cell.endswith("%") else cell)
    except ValueError as error:
        raise InputError(f"{where}: {error}") from None


def _option_chosen(answer: str, options: list[str], where: str) -> str:
    """An answer may give the option's words, its letter or its number."""
    names = {str(number): option for number, option in enumerate(options, 1)}
    names |= {chr(ord("a") + index): option for index, option in enumerate(options)}
    names |= {fold(option): option for option in options}
    if fold(answer) not in names:
        raise InputError(f"{where}: {quote(answer)} is not one of the options.{suggest(answer, options)}")
    return names[fold(answer)]


def _item(rows: list[_Gathered], path: InputFile) -> Item:
    item: dict[str, Any] = {}
    for row in rows:
        for name in (*_ABOUT, "options"):
            if (
                row.get(name)
                and fold(item.setdefault(name, row[name])) != fold(row[name])
                and name in ("question", "options")
            ):
                raise InputError(f"{path}, line {row.line}: this item had another {name} above.")
    listed = _split(item.pop("options", ""), f"{path}, line {rows[0].line}")
    named: Counter[str] = Counter()
    for row in rows:
        if cell := row.get("option") or row.get("answer"):
            named[cell] += row.people
    spellings: dict[str, str] = {}
    for cell, _ in named.most_common():
        spellings.setdefault(fold(cell), cell)
    options = listed or list(dict.fromkeys(spellings[fold(cell)] for cell in named))
    has_shares = any(row.get("shares") for row in rows)
    # People come whole, so 1,200 among whole counts has one reading.
    numbers = [number for row in rows for number in re.findall(r"\d[\d.,]*\d|\d", row.get("shares", ""))]
    are_whole = rows[0].has_counts and all(map(_WHOLE.fullmatch, numbers))
    tallies: dict[str, dict[str, float]] = {}
    counted = False
    for row in rows:
        where = f"{path}, line {row.line}"
        group, single = row.get("group", _EVERYONE), row.get("option") or row.get("answer")
        if row.get("shares"):
            labels = [_option_chosen(single, options, where)] if single else options
            cells = [row["shares"]] if single else _split(row["shares"], where)
            if len(cells) != len(labels):
                raise InputError(f"{where}: there are {len(labels)} options and {len(cells)} shares.")
            tally = tallies.setdefault(group, {})
            if tally.keys() & labels:
                raise InputError(f"{where}: these shares were already given above.")
            cells = [re.sub("[.,]", "", cell) for cell in cells] if are_whole else cells
            tally.update({label: _number(cell, where) for label, cell in zip(labels, cells, strict=True)})
        elif single and has_shares:
            raise InputError(f"{where}: {quote(single)} has no share or count. Write 0 if nobody chose it.")
        elif row.get("answer"):
            counted = True
            chosen = _option_chosen(row["answer"], options, where)
            for name in dict.fromkeys((_EVERYONE, group)):
                tally = tallies.setdefault(name, {})
                tally[chosen] = tally.get(chosen, 0) + row.people
    shares = {name: [tally.get(option, 0.0) for option in options] for name, tally in tallies.items()}
    if counted:
        item["n"] = round(sum(shares[_EVERYONE]))
    item |= {"options": options, "human_shares": shares.pop(_EVERYONE, None), "groups": shares}
    return validate(Item, item, f"{path}, line {rows[0].line}")
