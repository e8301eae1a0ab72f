"""Hands over a run's tables as CSV or JSON, with a codebook."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from oddville.common.errors import CannotWrite, InputError
from oddville.common.files.atomic import replacing
from oddville.common.files.csv_out import write_csv
from oddville.common.files.overwriting import reserve
from oddville.personas import roster
from oddville.runs import codebook
from oddville.runs.codebook import Described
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


@dataclass(frozen=True)
class Stacked:
    reader: RunReader
    # The columns that tell its rows from other runs'.
    naming: Mapping[str, Any]


def export(reader: RunReader, out: Path, file_format: str = "csv") -> list[Path]:
    return export_stacked([Stacked(reader, {})], [], out, file_format)


def export_stacked(
    runs: Sequence[Stacked], naming: Sequence[Described], out: Path, file_format: str
) -> list[Path]:
    if (file_format := file_format.strip().lower()) not in FORMATS:
        raise InputError(f"The format is csv or json, not '{file_format}'.")
    for run in runs:
        run.reader.verify()
    try:
        out.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise CannotWrite.to(out, error) from None
    paths = {name: out / f"{name}.{file_format}" for name in (*TABLES, "residents", "codebook")}
    reserve(*paths.values())
    heads, taken = [run.reader.head for run in runs], {name for name, _, _ in naming}

    def own(column: str) -> str:
        """A cast may have a column called arm."""
        return f"attribute_{column}" if column in taken else column

    def stacked(table: str) -> Iterator[dict[str, Any]]:
        for run, head in zip(runs, heads, strict=True):
            reader = run.reader
            if table == "residents":
                cast = roster.rows(reader.personas, reader.setup.groups)
                yield from ({**run.naming, **{own(key): value for key, value in row.items()}} for row in cast)
            else:
                yield from ({**run.naming, **row} for row in table_rows(reader, table, head))

    tables = {table: [*naming, *columns_of(table)] for table in TABLES}
    everyone = [persona for run in runs for persona in run.reader.personas]
    tables["residents"] = [
        *naming,
        *((own(name), kind, text) for name, kind, text in roster.columns(everyone)),
    ]
    for table, columns in tables.items():
        write_rows(paths[table], file_format, [name for name, _, _ in columns], stacked(table))
    write_rows(paths["codebook"], file_format, list(codebook.COLUMNS), codebook.rows(tables))
    return list(paths.values())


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
