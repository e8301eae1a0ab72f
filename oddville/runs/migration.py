"""Brings a run of an earlier format up to date, when it is about to be written to. Reading needs none."""

import logging
import sqlite3
from contextlib import closing

from oddville.common.files.atomic import write_json
from oddville.runs import layout
from oddville.runs.reader import RunReader
from oddville.runs.tables import TABLES

logger = logging.getLogger(__name__)

BEFORE_REWIND = "run.format-1.sqlite"


def upgrade(reader: RunReader, connection: sqlite3.Connection) -> None:
    """Call it inside a transaction, holding the writer's lock. A kill leaves a run that opens."""
    if reader.manifest["format"] < layout.FORMAT:
        # First, so that an earlier release never takes the upgraded store for its own.
        reader.manifest["format"] = layout.FORMAT
        write_json(reader.folder / layout.MANIFEST, reader.manifest)
    if connection.execute("PRAGMA user_version").fetchone()[0] == layout.FORMAT:
        return
    head = reader.head
    keyframe = reader.keyframe_before(head)
    if keyframe < head:
        _keep_a_copy(reader, keyframe)
    connection.execute("BEGIN")
    _add_tables_and_columns(connection)
    if keyframe < head:
        for table in (*TABLES, "inputs"):
            connection.execute(f"DELETE FROM {table} WHERE tick >= ?", [keyframe])
    connection.executemany(
        "INSERT OR REPLACE INTO meta VALUES (?, ?)", [("head", keyframe), ("rules_since", keyframe)]
    )
    connection.execute(f"PRAGMA user_version = {layout.FORMAT}")


def _add_tables_and_columns(connection: sqlite3.Connection) -> None:
    for name, table in TABLES.items():
        stored = {row[1] for row in connection.execute(f"PRAGMA table_info({name})")}
        missing = [layout.column_schema(column) for column in table.columns if column.name not in stored]
        additions = [f"ALTER TABLE {name} ADD COLUMN {column}" for column in missing]
        for statement in additions if stored else layout.table_schema(table):
            connection.execute(statement)


def _keep_a_copy(reader: RunReader, keyframe: int) -> None:
    """A killed run has no keyframe at its end, and the rules that could rebuild one are gone."""
    with reader.connect() as source, closing(sqlite3.connect(reader.folder / BEFORE_REWIND)) as copy:
        source.backup(copy)
    logger.warning(
        "An earlier release made this run, and it was killed between keyframes. It goes on from the keyframe "
        "at tick %d, not from tick %d. The store as it was is kept as %s.",
        keyframe,
        reader.head,
        BEFORE_REWIND,
    )
