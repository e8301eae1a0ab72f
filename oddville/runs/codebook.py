"""The codebook: every exported column, every kind of event and choice, and how each outcome is counted."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from oddville.personas import roster
from oddville.runs.outcomes.names import CHOICES, FIXED
from oddville.runs.outcomes.recipes import RECIPES
from oddville.runs.tables import TABLES

COLUMNS = ("table", "column", "type", "meaning", "kind")
# Name, type and meaning.
Described = tuple[str, str, str]
_MEANS = "means"


@cache
def kinds() -> dict[str, dict[str, dict[str, str]]]:
    """By table and kind, what it `means` and what each field of its JSON columns does."""
    return yaml.safe_load((Path(__file__).parent / "tables/kinds.yaml").read_text(encoding="utf-8"))


def rows(tables: Mapping[str, Sequence[Described]]) -> Iterator[dict[str, Any]]:
    """A row with a `kind` is about the table's rows of that kind."""
    for table, columns in tables.items():
        meaning = TABLES[table].meaning if table in TABLES else roster.MEANING
        for described in (("", "table", meaning), *columns):
            yield _row(table, *described)
        for kind, fields in kinds().get(table, {}).items():
            for field, meaning in fields.items():
                if field == _MEANS:
                    yield _row(table, "kind", "kind", meaning, kind)
                else:
                    column, _, key = field.rpartition(".")
                    yield _row(table, column or "data", "field", f"{key}: {meaning}", kind)
    yield _row(
        "outcomes", "", "table", "The columns of a study's runs.csv. Capitals stand for your own names."
    )
    for name, recipe in RECIPES.items():
        yield _row("outcomes", name, "real", f"{(FIXED | CHOICES).get(name, '')} {recipe}".strip())


def _row(table: str, column: str, of_type: str, meaning: str, kind: str = "") -> dict[str, Any]:
    return dict(zip(COLUMNS, (table, column, of_type, meaning, kind), strict=True))
