"""What visitors asked and told a run's residents, and the answers. It is kept beside the run's store."""

import json
import logging
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from oddville.common.files.csv_out import write_csv
from oddville.runs.layout import compact_json

logger = logging.getLogger(__name__)

FILE = "interviews.jsonl"
_COLUMNS = (
    "tick",
    "resident",
    "question",
    "move",
    "answer",
    "source",
    "effects",
    "probabilities",
    "recalled",
    "steered",
)


def keep(folder: Path, exchange: dict[str, Any]) -> dict[str, Any]:
    """Returns the exchange, which says whether it could be kept: a run may lie on read-only media."""
    try:
        with (folder / FILE).open("a", encoding="utf-8") as file:
            # The newline comes first, so that a line which a kill cut short spoils no other.
            file.write(f"\n{compact_json(exchange)}")
    except OSError as error:
        logger.warning("The answer could not be kept in %s: %s.", folder, error.strerror)
        return exchange | {"kept": False}
    return exchange | {"kept": True}


def exchanges(folder: Path) -> Iterator[dict[str, Any]]:
    """In the order asked."""
    with suppress(FileNotFoundError), (folder / FILE).open("rb") as file:
        for line in file:
            with suppress(ValueError):
                yield json.loads(line)


def as_csv(folder: Path) -> bytes:
    with tempfile.TemporaryDirectory(prefix="oddville-") as scratch:
        path = Path(scratch, "interviews.csv")
        write_csv(path, _COLUMNS, exchanges(folder))
        return path.read_bytes()
