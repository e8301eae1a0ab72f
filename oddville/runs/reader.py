"""Reads a run, finished or still being written, without changing it. Safe to share between threads."""

import json
import logging
import sqlite3
import zlib
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from functools import cached_property
from pathlib import Path
from typing import Any

from oddville.common.errors import InputError
from oddville.common.words import suggest
from oddville.personas.persona import Persona
from oddville.runs import layout
from oddville.runs.folders import ReadableStore, holds_nothing_yet
from oddville.runs.tables import TABLES
from oddville.simulation.scenario import Scenario
from oddville.simulation.setup import Setup
from oddville.simulation.upgrades import unpack
from oddville.world.town import Town

logger = logging.getLogger(__name__)

_MANIFEST_KEYS = ("format", "model", "scenario")
# Every store has had these, so the lack of one is damage.
_FIRST_TABLES = ("states", "moves", "events", "decisions", "memories", "utterances", "model_calls")


def _stand_ins(connection: sqlite3.Connection) -> list[str]:
    """With these an older run reads as if it had the newer tables and columns. Its file does not change."""
    listed = connection.execute("SELECT value FROM meta WHERE key = 'tables'").fetchone()
    had = json.loads(listed[0]) if listed else _FIRST_TABLES
    statements = []
    if not layout.stored_columns(connection, "wording_calls"):
        statements.append(layout.WORDING_CALLS.replace("TABLE", "TEMP TABLE", 1))
    for name, table in TABLES.items():
        stored = layout.stored_columns(connection, name)
        if not stored and name in had:
            raise sqlite3.DatabaseError(f"no such table: {name}")
        if not stored:
            statements.append(layout.table_schema(table)[0].replace("TABLE", "TEMP TABLE", 1))
        elif any(column.name not in stored for column in table.columns):
            columns = ", ".join(
                f'"{one.name}"' if one.name in stored else f'{layout.earlier_value(one)} AS "{one.name}"'
                for one in table.columns
            )
            statements.append(f"CREATE TEMP VIEW {name} AS SELECT rowid AS rowid, {columns} FROM main.{name}")
    return statements


class RunReader:
    def __init__(self, folder: Path | str) -> None:
        self.folder = Path(folder)
        self.path = self.folder / layout.STORE
        self.manifest = self._read_manifest()
        self._readable = ReadableStore(self.path)
        self.uri = self._readable.uri
        self._stand_ins: dict[int, list[str]] = {}
        self.query("SELECT 1")

    @contextmanager
    def connect(self) -> Iterator[sqlite3.Connection]:
        """A read-only connection, on which signs of damage become a clear error."""
        try:
            with closing(sqlite3.connect(self.uri, uri=True, timeout=30)) as opened:
                # A writer may migrate the store while this reader is open.
                schema = opened.execute("PRAGMA schema_version").fetchone()[0]
                if schema not in self._stand_ins:
                    self._check_format(opened.execute("PRAGMA user_version").fetchone()[0])
                    self._stand_ins[schema] = _stand_ins(opened)
                for statement in self._stand_ins[schema]:
                    opened.execute(statement)
                yield opened
        except (sqlite3.DatabaseError, zlib.error, json.JSONDecodeError) as error:
            raise self.damaged(str(error)) from None

    def damaged(self, cause: str) -> InputError:
        return InputError(
            f"The run in {self.folder} is damaged ({cause}). Nothing was changed; restore it from a copy."
        )

    def verify(self) -> None:
        """Reads every page of the store. Done before anything is written to it or copied from it."""
        if (verdict := self.query("PRAGMA quick_check(1)")[0][0]) != "ok":
            raise self.damaged(" ".join(verdict.split()))
        with self.connect() as connection:
            for name, table in TABLES.items():
                for column in (f'"{one.name}"' for one in table.columns if one.type == "json"):
                    # SQLite is quick, but refuses the Infinity that Python writes and reads.
                    doubtful = f"{column} IS NOT NULL AND NOT json_valid({column})"
                    for (cell,) in connection.execute(f"SELECT {column} FROM {name} WHERE {doubtful}"):
                        try:
                            json.loads(cell)
                        except (ValueError, TypeError):
                            raise self.damaged(f"a cell of {name}.{column[1:-1]} cannot be read") from None
            for tick, keyframe in connection.execute("SELECT tick, state FROM keyframes"):
                try:
                    unpack(keyframe)
                except ValueError as error:
                    raise self.damaged(f"a keyframe cannot be read, at tick {tick}: {error}") from None

    def query(self, sql: str, parameters: Sequence[Any] = ()) -> list[tuple[Any, ...]]:
        with self.connect() as connection:
            return connection.execute(sql, parameters).fetchall()

    def meta(self, key: str) -> Any:
        found = self.query("SELECT value FROM meta WHERE key = ?", [key])
        if not found:
            raise self.damaged(f"it has no {key}")
        return found[0][0]

    @property
    def head(self) -> int:
        """How many ticks are stored; the log covers ticks 0 to head - 1."""
        return self.meta("head")

    @cached_property
    def setup(self) -> Setup:
        try:
            return Setup.from_json(json.loads(zlib.decompress(self.meta("setup"))))
        except (zlib.error, ValueError, KeyError) as error:
            raise self.damaged(f"its set-up cannot be read: {error}") from None

    @property
    def scenario(self) -> Scenario:
        return self.setup.scenario

    @property
    def personas(self) -> list[Persona]:
        return self.setup.personas

    @property
    def town(self) -> Town:
        return self.setup.town

    def rows(
        self, table: str, start: int = 0, end: int | None = None, resident: str | None = None
    ) -> Iterator[dict[str, Any]]:
        """Rows with start <= tick < end, in the order written, with JSON and flags decoded."""
        whose = "" if resident is None else " AND resident = ?"
        parameters = [start, 2**62 if end is None else end, *([] if resident is None else [resident])]
        return self.select(table, f"WHERE tick >= ? AND tick < ?{whose} ORDER BY tick, rowid", parameters)

    def select(self, table: str, clauses: str, parameters: Sequence[Any] = ()) -> Iterator[dict[str, Any]]:
        """Decoded rows of `SELECT * FROM table <clauses>`. Users' text belongs in `parameters`."""
        if table not in TABLES:
            raise InputError(f"There is no table called '{table}'.{suggest(table, TABLES)}")
        columns = TABLES[table].columns
        with self.connect() as connection:
            cursor = connection.execute(f"SELECT * FROM {table} {clauses}", parameters)
            stored = [name for name, *_ in cursor.description]
            for row in cursor:
                values = dict(zip(stored, row, strict=True))
                yield {column.name: layout.decode(column, values.get(column.name)) for column in columns}

    def check_tick(self, tick: int | None) -> int:
        """`tick`, or the head for None."""
        head = self.head
        if tick is not None and not 0 <= tick <= head:
            raise InputError(f"Tick {tick} is outside this run, which covers ticks 0 to {head}.")
        return head if tick is None else tick

    @property
    def rules(self) -> int:
        """The number of the rules that last wrote the store; 0 from before they were numbered."""
        return self.query("SELECT coalesce(max(value), 0) FROM meta WHERE key = 'rules'")[0][0]

    @property
    def rules_since(self) -> int:
        """The tick from which today's rules made the log. Before it, only keyframes give the state."""
        return self.meta("rules_since") if self.rules == layout.RULES else self.head + 1

    def keyframe_before(self, tick: int) -> int:
        return self.query("SELECT coalesce(max(tick), 0) FROM keyframes WHERE tick <= ?", [tick])[0][0]

    def reachable_tick(self, tick: int | None) -> int:
        """As `check_tick`, but where an earlier release's rules would be needed, the keyframe before."""
        wanted = self.check_tick(tick)
        if wanted >= self.rules_since or (keyframe := self.keyframe_before(wanted)) == wanted:
            return wanted
        logger.warning(
            "Another release made this part of the run, and its rules cannot be replayed. "
            "Using the keyframe at tick %d in place of tick %d.",
            keyframe,
            wanted,
        )
        return keyframe

    def _read_manifest(self) -> dict[str, Any]:
        path = self.folder / layout.MANIFEST
        if not self.folder.is_dir():
            raise InputError(f"There is no run at {self.folder}: that is not a folder.")
        if any(self.folder.iterdir()) and holds_nothing_yet(self.folder):
            raise InputError(
                f"The run in {self.folder} was stopped while it was being created, and holds nothing yet. "
                "Repeat the command that began it."
            )
        if not path.exists() and not self.path.exists():
            raise InputError(f"{self.folder} is not a run: it has no {layout.MANIFEST}.")
        try:
            manifest = json.loads(path.read_text(encoding="utf-8-sig"))
        except (OSError, ValueError) as error:
            raise self.damaged(f"{layout.MANIFEST} cannot be read: {error}") from None
        self._check_format(manifest.get("format") if isinstance(manifest, dict) else None)
        if missing := [key for key in _MANIFEST_KEYS if key not in manifest]:
            raise self.damaged(f"{layout.MANIFEST} has no {missing[0]}")
        if not self.path.is_file():
            raise self.damaged(f"{layout.STORE} is missing")
        return manifest

    def _check_format(self, version: object) -> None:
        if not isinstance(version, int) or version < 1:
            raise self.damaged("it has no format version")
        if version > layout.FORMAT:
            raise InputError(
                f"The run in {self.folder} has format {version}, and this Oddville reads up to "
                f"{layout.FORMAT}. Upgrade Oddville to open it. Nothing was changed."
            )
