"""Writes a run. One writer at a time, and one transaction a tick, so that a kill loses at most that tick."""

import sqlite3
import zlib
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from oddville.agents.surroundings import Row
from oddville.common.errors import InputError, ResumableStop
from oddville.common.files.atomic import write_json
from oddville.runs import layout, migration
from oddville.runs.reader import RunReader
from oddville.runs.tables import TABLES
from oddville.simulation.setup import Setup

_ENCODERS = {name: [(c.name, layout.encoder(c)) for c in table.columns] for name, table in TABLES.items()}
_DISK_TROUBLE = ("SQLITE_FULL", "SQLITE_IOERR", "SQLITE_CANTOPEN", "SQLITE_READONLY")


def require_new(folder: Path) -> None:
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        hint = f" To continue it: oddville resume {folder}" if (folder / layout.MANIFEST).exists() else ""
        raise InputError(f"{folder} already exists, and is never overwritten. Choose another --out.{hint}")


def create(
    folder: Path, setup: Setup, manifest: dict[str, Any], history: tuple[RunReader, int] | None = None
) -> None:
    """Makes a run with no ticks, or with another run's up to a tick."""
    require_new(folder)
    draft = folder / f"{layout.STORE}.new"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        # Of two commands that race for one folder, only one makes this file.
        draft.touch(exist_ok=False)
    except OSError as error:
        raise InputError(f"Cannot make a run in {folder}: {error.strerror}.") from None
    try:
        with closing(sqlite3.connect(draft.resolve().as_uri(), uri=True)) as connection, connection:
            connection.execute("PRAGMA journal_mode = OFF")
            connection.execute(f"PRAGMA user_version = {layout.FORMAT}")
            connection.executescript(f"BEGIN; {'; '.join(layout.schema())}; COMMIT")
            if history:
                _copy_history(connection, *history)
            packed = zlib.compress(layout.compact_json(setup.to_json()).encode())
            start = {
                "setup": packed,
                "head": history[1] if history else 0,
                # A fork's summary counts the calls that it inherits, so it counts their time too.
                "wall_seconds": connection.execute("SELECT total(seconds) FROM model_calls").fetchone()[0],
                "embedding_seconds": 0.0,
                "rules_since": min(history[0].rules_since, history[1]) if history else 0,
            }
            connection.executemany("INSERT INTO meta VALUES (?, ?)", start.items())
        write_json(folder / layout.MANIFEST, {**manifest, "format": layout.FORMAT})
        draft.rename(folder / layout.STORE)
    except sqlite3.OperationalError as error:
        raise InputError(f"Cannot make a run in {folder}: {error}.") from None
    finally:
        draft.unlink(missing_ok=True)


def _copy_history(connection: sqlite3.Connection, parent: RunReader, tick: int) -> None:
    connection.execute("ATTACH ? AS parent", [f"{parent.path.resolve().as_uri()}?mode=ro"])
    for table in (*TABLES, "inputs"):
        # An older parent lacks some tables and columns.
        if columns := ", ".join(
            f'"{row[1]}"' for row in connection.execute(f"PRAGMA parent.table_info({table})")
        ):
            connection.execute(
                f"INSERT INTO main.{table} ({columns}) SELECT {columns} FROM parent.{table} "
                "WHERE tick < ? ORDER BY rowid",
                [tick],
            )
    connection.execute("INSERT INTO keyframes SELECT * FROM parent.keyframes WHERE tick <= ?", [tick])
    for table in ("vectors", "steerings"):
        connection.execute(f"INSERT INTO {table} SELECT * FROM parent.{table}")


class Store:
    def __init__(self, reader: RunReader) -> None:
        self.folder = reader.folder
        reader.verify()
        self._lock = FileLock(self.folder / layout.LOCK, thread_local=False)
        try:
            self._lock.acquire(blocking=False)
        except Timeout:
            raise InputError(f"Another process is writing the run in {self.folder}. Stop it first.") from None
        self.connection = sqlite3.connect(reader.path, check_same_thread=False, timeout=30)
        try:
            with self.transaction():
                self.connection.execute("PRAGMA journal_mode = WAL")
                self.connection.execute("PRAGMA synchronous = NORMAL")
            with self.transaction():
                migration.upgrade(reader, self.connection)
        except BaseException:
            self.close()
            raise

    @contextmanager
    def transaction(self) -> Iterator[None]:
        try:
            with self.connection:
                yield
        except sqlite3.OperationalError as error:
            if not error.sqlite_errorname.startswith(_DISK_TROUBLE):
                raise
            raise ResumableStop(f"Cannot write to {self.folder}: {error}. Make room on the disk.") from None

    def append(self, rows: Iterable[tuple[str, Row]]) -> None:
        by_table = defaultdict(list)
        for table, row in rows:
            by_table[table].append([encode(row.get(name)) for name, encode in _ENCODERS[table]])
        for table, values in by_table.items():
            # By name, because a migrated table has its newer columns last.
            names = ",".join(f'"{name}"' for name, _ in _ENCODERS[table])
            self.connection.executemany(
                f"INSERT OR REPLACE INTO {table} ({names}) VALUES ({','.join('?' * len(values[0]))})", values
            )

    def insert(self, table: str, rows: Sequence[Sequence[Any]]) -> None:
        if rows:
            self.connection.executemany(
                f"INSERT OR REPLACE INTO {table} VALUES ({','.join('?' * len(rows[0]))})", rows
            )

    def add_to(self, key: str, amount: float) -> None:
        self.connection.execute("UPDATE meta SET value = value + ? WHERE key = ?", [amount, key])

    def close(self) -> None:
        # One plain file is easy to copy and opens on read-only media. An open reader prevents it.
        with suppress(sqlite3.Error):
            self.connection.execute("PRAGMA busy_timeout = 200")
            self.connection.execute("PRAGMA journal_mode = DELETE")
        self.connection.close()
        self._lock.release()
