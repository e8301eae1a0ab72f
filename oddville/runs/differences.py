"""Where two runs' tables first differ."""

from collections.abc import Iterator
from itertools import groupby, zip_longest
from typing import Any, NamedTuple

from oddville.runs.layout import decode
from oddville.runs.log import Log, Row
from oddville.runs.tables import TABLES

# Model calls hold wall-clock times, and words are written after the tick, as far as each run has got.
_NOT_COMPARED = ("model_calls", "utterances", "thoughts")


class Difference(NamedTuple):
    tick: int
    table: str
    # Each run's row, with its row number as `row`. None where that run has no such row.
    sides: tuple[Row | None, Row | None]

    @property
    def resident(self) -> str:
        return next(side["resident"] for side in self.sides if side)

    @property
    def columns(self) -> list[str]:
        ours, theirs = self.sides
        return [key for key in ours if key != "row" and ours[key] != theirs[key]] if ours and theirs else []


def first_differences(one: Log, other: Log, start: int, end: int) -> list[Difference]:
    """For each table that differs in the ticks from `start` up to `end`, its first difference, in order."""
    tables = (table for table in TABLES if table not in _NOT_COMPARED)
    found = filter(None, (_first(table, one, other, start, end) for table in tables))
    return sorted(found, key=lambda difference: (difference.tick, difference.table != "events"))


def first_other_choice(one: Log, other: Log, start: int, end: int) -> Difference | None:
    """The first time that a resident takes another option, or turns to what they do not do in the other."""
    found = []
    for table in ("decisions", "choices", "turns"):
        made = [dict(_choices(log, table, start, end)) for log in (one, other)]
        for key in sorted(made[0].keys() | made[1].keys()):
            ours, theirs = (
                own.get(key) or (_doing(log, *key[:2]) if table == "decisions" else None)
                for own, log in zip(made, (one, other), strict=True)
            )
            if ours and theirs and ours["chosen"] != theirs["chosen"]:
                found.append(Difference(key[0], table, (ours, theirs)))
                break
    return min(found, key=lambda difference: difference.tick, default=None)


def _choices(log: Log, table: str, start: int, end: int) -> Iterator[tuple[tuple[Any, ...], Row]]:
    kind = "kind" if table == "choices" else "'' AS kind"
    columns = f"rowid AS row, tick, resident, {kind}, chosen"
    span = "WHERE tick >= ? AND tick < ? ORDER BY tick, resident, rowid"
    rows = log.select(table, columns, span, start, end)
    for key, same in groupby(rows, lambda row: (row["tick"], row["resident"], row["kind"])):
        yield from (((*key, order), row) for order, row in enumerate(same))


def _doing(log: Log, tick: int, name: str) -> Row | None:
    latest = "WHERE resident = ? AND tick <= ? ORDER BY tick DESC, rowid DESC LIMIT 1"
    columns = "rowid AS row, tick, resident, '' AS kind, chosen"
    return next(iter(log.select("decisions", columns, latest, name, tick)), None)


def _first(table: str, one: Log, other: Log, start: int, end: int) -> Difference | None:
    columns = TABLES[table].columns
    names = ", ".join(f'"{column.name}"' for column in columns)
    query = f"SELECT rowid, {names} FROM {table} WHERE tick >= ? AND tick < ? ORDER BY tick, rowid"
    streams = [log.connection.execute(query, (start, end)) for log in (one, other)]
    unequal = (pair for pair in zip_longest(*streams) if None in pair or pair[0][1:] != pair[1][1:])
    if (pair := next(unequal, None)) is None:
        return None
    tick = min(row[1] for row in pair if row)
    ours, theirs = ([*log.connection.execute(query, (tick, tick + 1))] for log in (one, other))
    # A row that one run lacks pushes the rest along, so those that both have are set aside.
    left, right = _lacking(ours, theirs), _lacking(theirs, ours)
    if not left and not right:
        left, right = [pair[0]], [pair[1]]
    resident = (left or right)[0][2]

    def side(rows: list[tuple[Any, ...]]) -> Row | None:
        row = next((row for row in rows if row[2] == resident), None)
        if row is None:
            return None
        return {"row": row[0]} | {
            one.name: decode(one, cell) for one, cell in zip(columns, row[1:], strict=True)
        }

    return Difference(tick, table, (side(left), side(right)))


def _lacking(rows: list[tuple[Any, ...]], others: list[tuple[Any, ...]]) -> list[tuple[Any, ...]]:
    theirs = {row[1:] for row in others}
    return [row for row in rows if row[1:] not in theirs]
