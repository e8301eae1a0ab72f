"""A rotating log file per run, at the level that LOG_LEVEL names."""

import logging
import os
from collections.abc import Iterator
from contextlib import contextmanager
from logging.handlers import RotatingFileHandler
from pathlib import Path

from oddville.common.errors import InputError

MAX_BYTES = 1_000_000
BACKUPS = 5


def log_level() -> int:
    name = os.environ.get("LOG_LEVEL", "").strip().upper() or "INFO"
    levels = logging.getLevelNamesMapping()
    if name not in levels:
        raise InputError(f"LOG_LEVEL is '{name}'; use DEBUG, INFO, WARNING, ERROR or CRITICAL.")
    return levels[name]


def log_warnings_to_console() -> None:
    console = logging.StreamHandler()
    console.setLevel(max(log_level(), logging.WARNING))
    console.setFormatter(logging.Formatter("Warning: %(message)s"))
    logging.getLogger("oddville").addHandler(console)


@contextmanager
def silenced() -> Iterator[None]:
    logger = logging.getLogger("oddville")
    level = logger.level
    logger.setLevel(logging.ERROR)
    try:
        yield
    finally:
        logger.setLevel(level)


@contextmanager
def log_to_file(path: Path) -> Iterator[None]:
    logger = logging.getLogger("oddville")
    logger.setLevel(log_level())
    handler = RotatingFileHandler(path, maxBytes=MAX_BYTES, backupCount=BACKUPS, encoding="utf-8")
    handler.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(name)s: %(message)s"))
    logger.addHandler(handler)
    try:
        yield
    finally:
        logger.removeHandler(handler)
        handler.close()
