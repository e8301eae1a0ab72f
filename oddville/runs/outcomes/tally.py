"""A running count over a run's log. It reads its rows once, and can give its outcomes after any of them."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from copy import deepcopy
from statistics import fmean
from typing import Any, Self

from oddville.runs.reader import RunReader

Row = Mapping[str, Any]
Values = dict[str, float | None]


def mean(values: Iterable[float]) -> float | None:
    listed = list(values)
    return fmean(listed) if listed else None


class Tally:
    def __init__(self, reader: RunReader) -> None:
        self.reader = reader
        self.members: Collection[str] = frozenset(reader.setup.names)

    def rows(self) -> Iterable[Row]:
        """In order of `tick`."""
        raise NotImplementedError

    def add(self, row: Row) -> None:
        raise NotImplementedError

    def values(self) -> Values:
        raise NotImplementedError

    def among(self, members: Collection[str]) -> Self:
        """The same count for part of the town. Call it before any row is added."""
        part = deepcopy(self, {id(self.reader): self.reader})
        part.members = frozenset(members)
        return part

    def takes(self, row: Row) -> bool:
        """Whether a count for part of the town needs this row."""
        return not row["resident"] or row["resident"] in self.members

    def columns(self, table: str, names: str) -> Iterator[Row]:
        """Plain columns alone, as decoding a big table's JSON would take most of the time.

        A column that an older run lacks reads as None.
        """
        wanted = ("tick", "resident", *names.split())
        with self.reader.connect() as connection:
            stored = {name for name, *_ in connection.execute(f"SELECT * FROM {table} LIMIT 0").description}
            listed = ", ".join(f'"{name}"' if name in stored else "NULL" for name in wanted)
            for row in connection.execute(f"SELECT {listed} FROM {table} ORDER BY rowid"):
                yield dict(zip(wanted, row, strict=True))
