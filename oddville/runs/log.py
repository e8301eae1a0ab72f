"""Reads some of a table's columns, decoded, on one connection."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from oddville.runs import layout
from oddville.runs.reader import RunReader
from oddville.runs.tables import TABLES

Row = dict[str, Any]
# How many entries of a history are sent at a time.
PAGE = 60

_ENCODED = {
    name: [column for column in table.columns if column.type in ("json", "bool")]
    for name, table in TABLES.items()
}


@dataclass(frozen=True)
class Log:
    reader: RunReader
    connection: sqlite3.Connection
    # Takes out of a text what this reader may not see.
    screen: Callable[[str], str] = str

    def select(self, table: str, columns: str, clauses: str, *parameters: Any) -> list[Row]:
        """The SQL is the caller's own. Whatever came from a browser belongs in `parameters`."""
        cursor = self.connection.execute(f"SELECT {columns} FROM {table} {clauses}", parameters)
        names = [column[0] for column in cursor.description]
        rows = [dict(zip(names, values, strict=True)) for values in cursor]
        for column in _ENCODED[table]:
            if column.name in names:
                for row in rows:
                    row[column.name] = layout.decode(column, row[column.name])
        return rows

    def latest(self, table: str, columns: str, per: str, condition: str, *parameters: Any) -> list[Row]:
        """The last row that meets the condition for each value of `per`, in the order written."""
        last_rows = f"SELECT max(rowid) FROM {table} WHERE {condition} GROUP BY {per}"
        return self.select(table, columns, f"WHERE rowid IN ({last_rows}) ORDER BY rowid", *parameters)


@contextmanager
def open_log(reader: RunReader) -> Iterator[Log]:
    with reader.connect() as connection:
        yield Log(reader, connection)
