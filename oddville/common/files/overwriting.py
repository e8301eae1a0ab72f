"""Keeps a command from overwriting a file that Oddville did not write, or that has been edited since.

A command calls `reserve` on its outputs before it does any work. `atomic.replacing` then keeps a receipt of
each: a digest of the content, in the user's state folder, so that nothing is added beside their files.
"""

import hashlib
import logging
import os
from pathlib import Path

from oddville.common.errors import InputError

_SHOWN = 5
_reserved: set[Path] = set()
_log = logging.getLogger(__name__)


def reserve(*paths: str | Path) -> None:
    """Refuses unless each path is free, or holds just what Oddville wrote there."""
    if folder := next((path for path in paths if Path(path).is_dir()), None):
        raise InputError(f"{folder} is a folder, and the name of a file is needed here.")
    if theirs := [str(path) for path in paths if not _is_ours(Path(path).resolve())]:
        names = ", ".join(theirs[:_SHOWN]) + f" and {len(theirs) - _SHOWN} more" * (len(theirs) > _SHOWN)
        raise InputError(
            f"This would overwrite {names}, which Oddville did not write, or which changed since. "
            "Nothing was overwritten. Choose another --out, or move what is in the way."
        )
    _reserved.update(Path(path).resolve() for path in paths)


def before_replacing(target: Path, draft: Path) -> None:
    """The receipt names the old content too, so a kill at any moment leaves a file that is known."""
    if target not in _reserved:
        return
    # The work may have taken hours, in which somebody saved a file there.
    reserve(target)
    receipt = _receipt(target)
    try:
        receipt.parent.mkdir(parents=True, exist_ok=True)
        receipt.write_text(" ".join(_digest(file) for file in (draft, target) if file.is_file()))
    except OSError as error:
        _log.warning("A repeat will not replace %s, as %s cannot be written: %s.", target, receipt, error)


def _is_ours(path: Path) -> bool:
    # A device holds nothing to lose, and nor does the empty file that mktemp makes.
    try:
        return not path.is_file() or not path.stat().st_size or _digest(path) in _receipt(path).read_text()
    except OSError:
        return False


def _receipt(path: Path) -> Path:
    state = Path(os.environ.get("XDG_STATE_HOME") or Path.home() / ".local" / "state")
    return state / "oddville" / "written" / hashlib.sha256(os.fsencode(path)).hexdigest()


def _digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
