"""Loads an experiment's items: the user's file, or the bundled one."""

import hashlib
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel

from oddville.common.files.reading import read_data
from oddville.common.validation import validate

Items = TypeVar("Items", bound=BaseModel)


def load_items(kind: type[Items], path: Path) -> Items:
    return validate(kind, read_data(path), path)


def digest(items: BaseModel) -> str:
    return hashlib.sha256(items.model_dump_json().encode()).hexdigest()[:16]


def require_distinct(values: Iterable[str], what: str) -> None:
    for value, count in Counter(values).items():
        if count > 1:
            raise ValueError(f"the {what} '{value}' is given {count} times.")
