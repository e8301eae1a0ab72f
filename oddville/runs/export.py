"""Hands over a run's tables as CSV or JSON, with a codebook."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from oddville.common.errors import CannotWrite, InputError
from oddville.common.files.atomic import replacing
from oddville.common.files.csv_out import write_csv
from oddville.common.files.overwriting import reserve
from oddville.personas import roster
from oddville.runs.layout import compact_json
from oddville.runs.reader import RunReader
from oddville.runs.tables import TABLES
from oddville.world.clock import DAY, hhmm

FORMATS = ("csv", "json")
_WHEN = (("day", "int", "The day, counted from 1."), ("time", "text", "The town clock."))


def columns_of(table: str) -> list[tuple[str, str, str]]:
    """Name, type and meaning. The clock is derived, and follows `tick`."""
    tick, *rest = ((column.name, column.type, column.meaning) for column in TABLES[table].columns)
    return [tick, *_WHEN, *(column for column in rest if column[0] != "day")]


def table_rows(reader: RunReader, table: str, head: int) -> Iterator[dict[str, Any]]:
    # Calls of an unfinished tick were paid for, so they count.
    for row in reader.rows(table, end=head + (table == "model_calls")):
        now = reader.scenario.start + row["tick"]
        yield {"tick": row["tick"], "day": now // DAY + 1, "time": hhmm(now), **row}


def export(reader: RunReader, out: Path, file_format: str = "csv") -> list[Path]:
    if (file_format := file_format.strip().lower()) not in FORMATS:
        raise InputError(f"The format is csv or json, not '{file_format}'.")
    reader.verify()
    try:
        out.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise CannotWrite.to(out, error) from None
    head = reader.head
    written = [out / f"{name}.{file_format}" for name in (*TABLES, "residents", "codebook")]
    reserve(*written)
    for table, path in zip(TABLES, written, strict=False):
        write_rows(
            path, file_format, [name for name, _, _ in columns_of(table)], table_rows(reader, table, head)
        )
    about = roster.columns(reader.personas)
    write_rows(
        written[-2],
        file_format,
        [name for name, _, _ in about],
        roster.rows(reader.personas, reader.setup.groups),
    )
    described = {name: [("", "table", table.meaning), *columns_of(name)] for name, table in TABLES.items()}
    described["residents"] = [("", "table", roster.MEANING), *about]
    codebook = [
        {"table": table, "column": name, "type": kind, "meaning": meaning}
        for table, columns in described.items()
        for name, kind, meaning in columns
    ]
    write_rows(written[-1], file_format, list(codebook[0]), codebook)
    return written


def write_rows(path: Path, file_format: str, columns: list[str], rows: Iterable[dict[str, Any]]) -> None:
    if file_format == "csv":
        write_csv(path, columns, map(_flat, rows))
    else:
        _write_array(path, rows)


def _flat(row: dict[str, Any]) -> dict[str, Any]:
    return {
        name: compact_json(value) if isinstance(value, dict | list) else value for name, value in row.items()
    }


def _write_array(path: Path, rows: Iterable[dict[str, Any]]) -> None:
    """A row a line, streamed, as a long run's tables do not fit in memory."""
    with replacing(path) as file:
        file.write("[")
        for number, row in enumerate(rows):
            file.write(f"{',' if number else ''}\n{compact_json(row)}")
        file.write("\n]\n")
