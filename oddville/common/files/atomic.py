"""Writes a file whole or not at all, so that a crash or a full disk never leaves half of one."""

import json
import math
import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path
from typing import Any, TextIO

from oddville.common.errors import CannotWrite
from oddville.common.files.overwriting import before_replacing

DRAFTS = ".oddville-*-*.tmp"


@contextmanager
def replacing(path: str | Path, encoding: str = "utf-8") -> Iterator[TextIO]:
    """A file that takes the place of `path` when the block ends without an error."""
    try:
        # A pipe or a device such as /dev/stdout must be written to, not replaced.
        is_device = Path(path).exists() and not Path(path).is_file()
        with (
            nullcontext(Path(path)) if is_device else _draft_of(Path(path).resolve()) as draft,
            draft.open("w", encoding=encoding, newline="") as file,
        ):
            yield file
            if not is_device:
                file.flush()
                os.fsync(file.fileno())
    except (CannotWrite, BrokenPipeError):
        raise
    except OSError as error:
        raise CannotWrite.to(path, error) from None


@contextmanager
def _draft_of(target: Path) -> Iterator[Path]:
    target.parent.mkdir(parents=True, exist_ok=True)
    _remove_abandoned_drafts(target.parent)
    draft = target.with_name(f".oddville-{os.getpid()}-{secrets.token_hex(6)}.tmp")
    try:
        yield draft
        before_replacing(target, draft)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def _remove_abandoned_drafts(folder: Path) -> None:
    """A killed process cannot remove its own draft."""
    for draft in folder.glob(DRAFTS):
        import psutil

        with suppress(ValueError, OverflowError, OSError):
            if not psutil.pid_exists(int(draft.name.split("-")[1])):
                draft.unlink()


def write_text(path: str | Path, text: str) -> None:
    with replacing(path) as file:
        file.write(text)


def write_json(path: str | Path, data: Any) -> None:
    write_text(path, to_json(data) + "\n")


def to_json(data: Any) -> str:
    """Strict JSON: NaN and infinities become null, and NumPy values plain ones."""
    return json.dumps(_plain(data), indent=2, ensure_ascii=False)


def _plain(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    if isinstance(value, float):
        return value if math.isfinite(value) else None
    if isinstance(value, Path):
        return str(value)
    return _plain(value.tolist()) if hasattr(value, "tolist") else value
