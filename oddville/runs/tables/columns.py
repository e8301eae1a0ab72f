"""What a table of the log is, and the columns that several share."""

from dataclasses import dataclass
from typing import Literal

ColumnType = Literal["int", "real", "text", "bool", "json"]


@dataclass(frozen=True)
class Column:
    name: str
    type: ColumnType
    meaning: str


@dataclass(frozen=True)
class Table:
    name: str
    meaning: str
    columns: tuple[Column, ...]


def table(name: str, meaning: str, *columns: tuple[str, ColumnType, str]) -> Table:
    shared = (
        Column("tick", "int", "Simulated minutes since the run began."),
        Column("resident", "text", "Whose row this is; empty for the town as a whole."),
    )
    return Table(name, meaning, shared + tuple(Column(*column) for column in columns))


def each(names: str, meaning: str) -> list[tuple[str, ColumnType, str]]:
    return [(name, "real", meaning) for name in names.split()]


WEIGHING: tuple[tuple[str, ColumnType, str], ...] = (
    ("system", "int", "1: fast, with no model call. 2: deliberate, weighed by the model."),
    ("reason", "text", "Why that system took it."),
    ("situation", "text", "What the resident faced."),
    ("recalled", "json", "Memories recalled: id, text, score, recency, importance, relevance."),
    (
        "candidates",
        "json",
        "Each option's label, type, probability and parts (the named terms that add up to its score).",
    ),
    ("chosen", "text", "The label of the option taken."),
    ("bias_contributions", "json", "For each formula bias that acted, its addition to each option's score."),
    ("steered", "json", "The dials, with their targets, that steered the model's weighing."),
    ("fallback", "bool", "The model call failed, so System 1 chose."),
    ("question", "json", "The unsteered model request and how it was scaled, for asking it again."),
)
