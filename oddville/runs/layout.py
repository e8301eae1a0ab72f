"""A run folder's format: its files, its SQL schema, and how values are written in it."""

import json
import sqlite3
from collections.abc import Callable
from typing import Any

from oddville.runs.tables import TABLES, Column, Table
from oddville.runs.tables.words import SOURCE

FORMAT = 3
# Raise it in any release whose rules, prompts or defaults would make other ticks from the same replies.
# A store with another number gives its state at its keyframes only.
RULES = 1
STORE = "run.sqlite"
MANIFEST = "manifest.json"
SUMMARY = "summary.json"
LOG = "oddville.log"
LOCK = "writer.lock"
FILES = (STORE, MANIFEST, SUMMARY, LOG, LOCK)
DECIMALS = 4

_SQL_TYPES = {"int": "INTEGER", "real": "REAL", "text": "TEXT", "bool": "INTEGER", "json": "TEXT"}
# These keep every digit: a replay or a fit reads them back.
_EXACT = ("request", "result", "question", "terms")
# These are rounded where they are made, and are too big to walk again.
_ALREADY_ROUND = ("path", "candidates", "bias_contributions")
_BOOKKEEPING = (
    "CREATE TABLE meta (key TEXT PRIMARY KEY, value)",
    "CREATE TABLE keyframes (tick INTEGER PRIMARY KEY, state BLOB NOT NULL)",
    "CREATE TABLE inputs (tick INTEGER NOT NULL, event TEXT NOT NULL)",
    "CREATE INDEX inputs_by_tick ON inputs (tick)",
    "CREATE TABLE vectors (text TEXT PRIMARY KEY, vector BLOB NOT NULL)",
    "CREATE TABLE steerings (targets TEXT PRIMARY KEY, steering TEXT NOT NULL)",
)
# The wording pass keeps its calls apart, so that `model_calls` is the same with it and without it.
WORDING_CALLS = (
    "CREATE TABLE wording_calls (key TEXT PRIMARY KEY, purpose TEXT, request TEXT, result TEXT, seconds REAL)"
)


def schema() -> list[str]:
    return [
        *_BOOKKEEPING,
        WORDING_CALLS,
        *(statement for table in TABLES.values() for statement in table_schema(table)),
    ]


def table_schema(table: Table) -> list[str]:
    name = table.name
    return [
        f"CREATE TABLE {name} ({', '.join(map(column_schema, table.columns))})",
        f"CREATE INDEX {name}_by_tick ON {name} (tick)",
        f"CREATE INDEX {name}_by_resident ON {name} (resident, tick)",
    ]


def column_schema(column: Column) -> str:
    return f'"{column.name}" {_SQL_TYPES[column.type]} DEFAULT {earlier_value(column)}'


def earlier_value(column: Column) -> str:
    """What rows hold that were written before the column existed, in SQL."""
    if column == Column(*SOURCE):
        return "'model'"
    return "''" if column.type == "text" else "NULL"


def stored_columns(connection: sqlite3.Connection, table: str, schema: str = "main") -> list[str]:
    """Empty if the store has no such table."""
    return [row[1] for row in connection.execute(f"PRAGMA {schema}.table_info({table})")]


def compact_json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def encoder(column: Column) -> Callable[[Any], Any]:
    if column.type == "json":
        if column.name in _EXACT + _ALREADY_ROUND:
            return lambda value: None if value is None else compact_json(value)
        return lambda value: None if value is None else compact_json(_rounded(value))
    if column.type == "text":
        return lambda value: value or ""
    if column.type == "real":
        return lambda value: None if value is None else round(value, DECIMALS) + 0.0
    return lambda value: value


def decode(column: Column, value: Any) -> Any:
    if value is None:
        return "" if column.type == "text" else None
    return json.loads(value) if column.type == "json" else bool(value) if column.type == "bool" else value


def _rounded(value: Any) -> Any:
    if isinstance(value, float):
        return round(value, DECIMALS) + 0.0
    if isinstance(value, dict):
        return {key: _rounded(item) for key, item in value.items()}
    return [_rounded(item) for item in value] if isinstance(value, list | tuple) else value
