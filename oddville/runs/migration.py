"""Brings an earlier release's run up to date, when it is about to be written to. Reading needs none."""

import logging
import sqlite3
from contextlib import closing
from itertools import count

from oddville import __version__
from oddville.common.files.atomic import write_json
from oddville.runs import layout
from oddville.runs.reader import RunReader
from oddville.runs.tables import TABLES

logger = logging.getLogger(__name__)


def upgrade(reader: RunReader, connection: sqlite3.Connection) -> None:
    """Call it inside a transaction, holding the writer's lock. A kill leaves a run that opens."""
    stored_format = connection.execute("PRAGMA user_version").fetchone()[0]
    other_rules = reader.rules != layout.RULES
    additions = _additions(connection)
    if stored_format == layout.FORMAT and not other_rules and not additions:
        return
    head = reader.head
    start = reader.keyframe_before(head) if other_rules else head
    if start < head:
        _keep_a_copy(reader, start, stored_format)
    # First, so that an earlier release never takes the upgraded store for its own.
    reader.manifest["format"] = layout.FORMAT
    if other_rules:
        reader.manifest["continued_with"] = {"version": __version__, "tick": start}
    write_json(reader.folder / layout.MANIFEST, reader.manifest)
    connection.execute("BEGIN")
    for statement in additions:
        connection.execute(statement)
    if start < head:
        # The inputs stay, and happen again at their ticks.
        for table in TABLES:
            connection.execute(f"DELETE FROM {table} WHERE tick >= ?", [start])
    meta: dict[str, object] = {"tables": layout.compact_json(list(TABLES))}
    if other_rules:
        meta |= {"head": start, "rules": layout.RULES, "rules_since": start}
    connection.executemany("INSERT OR REPLACE INTO meta VALUES (?, ?)", meta.items())
    connection.execute(f"PRAGMA user_version = {layout.FORMAT}")


def _additions(connection: sqlite3.Connection) -> list[str]:
    statements = [] if layout.stored_columns(connection, "wording_calls") else [layout.WORDING_CALLS]
    for name, table in TABLES.items():
        if stored := layout.stored_columns(connection, name):
            missing = [layout.column_schema(one) for one in table.columns if one.name not in stored]
            statements += [f"ALTER TABLE {name} ADD COLUMN {column}" for column in missing]
        else:
            statements += layout.table_schema(table)
    return statements


def _keep_a_copy(reader: RunReader, keyframe: int, stored_format: int) -> None:
    """A killed run has no keyframe at its end, and the rules that could rebuild one are gone."""
    names = (f"run.format-{stored_format}{f'.{n}' if n > 1 else ''}.sqlite" for n in count(1))
    name = next(name for name in names if not (reader.folder / name).exists())
    with reader.connect() as source, closing(sqlite3.connect(reader.folder / name)) as copy:
        source.backup(copy)
    logger.warning(
        "Another release made this run, and it was killed between keyframes. It goes on from the keyframe "
        "at tick %d, not from tick %d. The store as it was is kept as %s.",
        keyframe,
        reader.head,
        name,
    )
