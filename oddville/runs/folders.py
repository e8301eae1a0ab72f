"""What a kill leaves in a run's folder, and how such a folder is still read."""

import shutil
import sqlite3
import tempfile
import weakref
from contextlib import closing
from pathlib import Path, PurePath

from oddville.common.errors import InputError
from oddville.common.files.atomic import DRAFTS
from oddville.runs import layout

DRAFT_STORE = f"{layout.STORE}.new"


def holds_nothing_yet(folder: Path) -> bool:
    """Whether the folder is empty, or has only what is written before a run exists."""
    if not folder.is_dir():
        return False
    names = {entry.name for entry in folder.iterdir() if not entry.match(DRAFTS)} - {layout.LOCK}
    if DRAFT_STORE in names:
        # Without the draft beside it, a manifest is somebody's own file, or what is left of a real run.
        return all(name in (DRAFT_STORE, layout.MANIFEST) or name.endswith(".tmp") for name in names)
    return not names


def sqlite_uri(path: PurePath) -> str:
    """SQLite refuses file://server/share, and takes a Windows network folder as file:////server/share."""
    uri = path.as_uri()
    return uri if uri.startswith("file:///") else uri.replace("file://", "file:////", 1)


class ReadableStore:
    """A killed writer leaves a journal, which SQLite must apply before it reads, and that takes writing."""

    def __init__(self, path: Path) -> None:
        address = sqlite_uri(path.resolve())
        if _needs_writing(f"{address}?mode=ro") and _needs_writing(f"{address}?mode=rw"):
            address = sqlite_uri(self._copy(path))
            _needs_writing(f"{address}?mode=rw")
        self.uri = f"{address}?mode=ro"

    def _copy(self, path: Path) -> Path:
        """On read-only media the journal is applied to a copy, which lasts as long as this object."""
        try:
            scratch = Path(tempfile.mkdtemp(prefix="oddville-")).resolve()
            weakref.finalize(self, shutil.rmtree, scratch, ignore_errors=True)
            for part in (path.with_name(path.name + suffix) for suffix in ("", "-wal", "-journal")):
                if part.exists():
                    shutil.copyfile(part, scratch / part.name)
        except OSError as error:
            raise InputError(
                f"The run in {path.parent} cannot be opened where it is, and a temporary copy could not be "
                f"made: {error.strerror}. Copy its folder to a disk that you can write to."
            ) from None
        return scratch / path.name


def _needs_writing(uri: str) -> bool:
    """Opens the store, which applies a journal if it may. Damage is for the reader to report."""
    try:
        with closing(sqlite3.connect(uri, uri=True, timeout=30)) as connection:
            connection.execute("PRAGMA schema_version")
    except sqlite3.DatabaseError as error:
        return error.sqlite_errorname.startswith(("SQLITE_READONLY", "SQLITE_CANTOPEN", "SQLITE_IOERR_SHM"))
    return False
