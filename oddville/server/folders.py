"""The folders that the server makes and finds. A browser knows one by its id, and never chooses a path."""

import itertools
import json
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from oddville.common.errors import InputError
from oddville.common.files.atomic import write_json
from oddville.common.seeds import derive_seed
from oddville.runs import layout

# Hidden, because an experiment refuses a folder that holds other files.
_NOTES = ".viewer.json"


def unused_folder(parent: Path, stem: str) -> Path:
    """Such as runs/town-20270314-0926. The folder is not created."""
    name = f"{stem}-{datetime.now():%Y%m%d-%H%M%S}"
    names = itertools.chain([name], (f"{name}-{count}" for count in itertools.count(2)))
    return next(path for path in map(parent.joinpath, names) if not path.exists())


@contextmanager
def removed_on_failure(folder: Path) -> Iterator[None]:
    """A folder that was made for a run which then could not start is not left behind."""
    is_new = not folder.exists()
    try:
        yield
    except Exception:
        if is_new:
            shutil.rmtree(folder, ignore_errors=True)
        raise


def folder_id(folder: Path, *more: object) -> str:
    return f"{derive_seed(str(folder.resolve()), *more):x}"


def run_id(folder: Path) -> str:
    """The same after a restart, so that a link or a reconnecting page finds its run again."""
    return folder_id(folder, (folder / layout.MANIFEST).stat().st_mtime_ns)


def is_being_written(folder: Path) -> bool:
    # Only a store that is open, or was killed, has this file. So a finished run's folder is never touched.
    if not (folder / f"{layout.STORE}-wal").exists():
        return False
    try:
        with FileLock(folder / layout.LOCK, blocking=False):
            return False
    except OSError as error:
        return isinstance(error, Timeout)


def notes(folder: Path) -> dict[str, Any]:
    """What the viewer keeps about a folder, such as its name. No result depends on it."""
    try:
        found = json.loads((folder / _NOTES).read_text(encoding="utf-8"))
    except (OSError, ValueError):
        return {}
    return found if isinstance(found, dict) else {}


def note(folder: Path, **entries: Any) -> None:
    try:
        write_json(folder / _NOTES, notes(folder) | entries)
    except OSError as error:
        raise InputError(f"Cannot write in {folder}: {error.strerror}.") from None


def name_of(folder: Path) -> str:
    return str(notes(folder).get("name") or folder.resolve().name)
