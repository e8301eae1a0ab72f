"""Writes a run. One writer at a time, and one transaction a tick, so that a kill loses at most that tick."""

import sqlite3
import zlib
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from oddville.agents.surroundings import Row
from oddville.common.errors import CannotWrite, InputError, ResumableStop
from oddville.common.files.atomic import write_json
from oddville.runs import layout, migration
from oddville.runs.folders import DRAFT_STORE, holds_nothing_yet, sqlite_uri
from oddville.runs.reader import RunReader
from oddville.runs.tables import TABLES
from oddville.simulation.setup import Setup

_ENCODERS = {name: [(c.name, layout.encoder(c)) for c in table.columns] for name, table in TABLES.items()}


def require_new(folder: Path) -> None:
    if folder.exists() and not holds_nothing_yet(folder):
        hint = f" To continue it: oddville resume {folder}" if (folder / layout.MANIFEST).exists() else ""
        raise InputError(f"{folder} already exists, and is never overwritten. Choose another --out.{hint}")


def create(
    folder: Path,
    setup: Setup,
    manifest: dict[str, Any],
    history: tuple[RunReader, int] | None = None,
    inputs: Sequence[tuple[int, str]] = (),
) -> None:
    """Makes a run with no ticks, or with another run's up to a tick. It exists once its store is renamed."""
    require_new(folder)
    with _tidied_on_failure(folder), _writers_lock(folder):
        # Of two commands that race for one folder, the second finds the first one's run.
        require_new(folder)
        draft = folder / DRAFT_STORE
        try:
            # The manifest counts as a leftover only beside the draft, so an old draft is emptied in place.
            draft.write_bytes(b"")
            with closing(sqlite3.connect(sqlite_uri(draft.resolve()), uri=True)) as connection, connection:
                _fill(connection, setup, history)
                connection.executemany("INSERT INTO inputs VALUES (?, ?)", inputs)
            write_json(folder / layout.MANIFEST, {**manifest, "format": layout.FORMAT})
            draft.rename(folder / layout.STORE)
        except sqlite3.OperationalError as error:
            raise _disk_trouble(folder, error) from None
        except OSError as error:
            raise CannotWrite.to(folder, error) from None
        finally:
            with suppress(OSError):
                if draft.exists():
                    (folder / layout.MANIFEST).unlink(missing_ok=True)
                    draft.unlink()


@contextmanager
def _tidied_on_failure(folder: Path) -> Iterator[None]:
    existed = folder.exists()
    try:
        yield
    except BaseException:
        # Not while another command is at work in the folder.
        with suppress(OSError), FileLock(folder / layout.LOCK, blocking=False):
            if holds_nothing_yet(folder):
                (folder / layout.LOCK).unlink(missing_ok=True)
                if not existed:
                    folder.rmdir()
        raise


@contextmanager
def _writers_lock(folder: Path) -> Iterator[None]:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        held = FileLock(folder / layout.LOCK, thread_local=False).acquire(blocking=False)
    except Timeout:
        raise InputError(f"Another process is writing the run in {folder}. Stop it first.") from None
    except OSError as error:
        raise CannotWrite.to(folder, error) from None
    with held:
        yield


def _disk_trouble(folder: Path, error: sqlite3.OperationalError) -> Exception:
    if error.sqlite_errorname.startswith(("SQLITE_FULL", "SQLITE_IOERR")):
        return ResumableStop(f"Cannot write to {folder}: {error}. Make room on the disk.")
    if error.sqlite_errorname.startswith(("SQLITE_CANTOPEN", "SQLITE_READONLY")):
        return ResumableStop(f"Cannot write to {folder}: {error}. It must be writable, on a disk with room.")
    return error


def _fill(connection: sqlite3.Connection, setup: Setup, history: tuple[RunReader, int] | None) -> None:
    connection.execute("PRAGMA journal_mode = OFF")
    connection.execute(f"PRAGMA user_version = {layout.FORMAT}")
    connection.executescript(f"BEGIN; {'; '.join(layout.schema())}; COMMIT")
    if history:
        _copy_history(connection, *history)
    start = {
        "setup": zlib.compress(layout.compact_json(setup.to_json()).encode()),
        "head": history[1] if history else 0,
        # A fork's summary counts the calls that it inherits, so it counts their time too.
        "wall_seconds": connection.execute("SELECT total(seconds) FROM model_calls").fetchone()[0],
        "embedding_seconds": 0.0,
        "tables": layout.compact_json(list(TABLES)),
        "rules": layout.RULES,
        "rules_since": min(history[0].rules_since, history[1]) if history else 0,
    }
    connection.executemany("INSERT INTO meta VALUES (?, ?)", start.items())


def _copy_history(connection: sqlite3.Connection, parent: RunReader, tick: int) -> None:
    connection.execute("ATTACH ? AS parent", [parent.uri])
    for table in (*TABLES, "inputs"):
        # An older parent lacks some tables and columns.
        theirs, ours = (layout.stored_columns(connection, table, schema) for schema in ("parent", "main"))
        if columns := ", ".join(f'"{name}"' for name in theirs if name in ours):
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
        self._held = ExitStack()
        self._held.enter_context(_writers_lock(self.folder))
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
            raise _disk_trouble(self.folder, error) from None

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
        self._held.close()
