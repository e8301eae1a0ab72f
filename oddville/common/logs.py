"""A rotating log file per run, at the level that LOG_LEVEL names."""

import logging
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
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


class _RunLog(RotatingFileHandler):
    def handleError(self, record: logging.LogRecord) -> None:
        # On a full disk the store says so in one line, where the log would print a traceback for each record.
        if not isinstance(sys.exception(), OSError):
            super().handleError(record)


@contextmanager
def log_to_file(path: Path) -> Iterator[None]:
    logger = logging.getLogger("oddville")
    logger.setLevel(log_level())
    with suppress(OSError):
        path.touch()
    handler = _RunLog(path, maxBytes=MAX_BYTES, backupCount=BACKUPS, encoding="utf-8", delay=True)
    handler.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(name)s: %(message)s"))
    logger.addHandler(handler)
    try:
        yield
    finally:
        logger.removeHandler(handler)
        with suppress(OSError):
            handler.close()
