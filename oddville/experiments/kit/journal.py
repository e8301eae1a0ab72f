"""A results folder that survives a kill: its settings, one writer, and a journal of finished work."""

import json
import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from oddville.common.errors import InputError, ResumableStop

FORMAT = 1
_JOURNAL, _LOCK = "journal.jsonl", ".lock"


class Journal:
    """One JSON line per finished piece of work, after a first line that holds the settings."""

    def __init__(self, path: Path, identity: Mapping[str, Any]) -> None:
        self.path = path
        self.entries: list[dict[str, Any]] = []
        self._header = json.loads(json.dumps({"format": FORMAT, **identity}))
        self._length = 0
        if path.exists():
            self._read()

    def _read(self) -> None:
        lines, length = _lines(self.path)
        # Until some work is saved there is nothing to protect, and a mistyped option can be corrected.
        if len(lines) > 1:
            self._check_header(lines[0])
            self.entries, self._length = lines[1:], length

    def _check_header(self, saved: dict[str, Any]) -> None:
        changes = [
            f"{key} was {_brief(saved.get(key))} and is now {_brief(self._header.get(key))}"
            for key in {**saved, **self._header}
            if saved.get(key) != self._header.get(key)
        ]
        if changes:
            raise InputError(
                f"{self.path.parent} holds results made with other settings: {'; '.join(changes)}. "
                "Repeat the first command to resume it, or choose another --out."
            )

    def append(self, entry: Mapping[str, Any]) -> dict[str, Any]:
        """Saves the entry, and returns it just as a resumed run would read it."""
        line = json.dumps(entry, default=_plain_number)
        self._write(line)
        self.entries.append(json.loads(line))
        return self.entries[-1]

    def begin(self) -> None:
        if not self._length:
            self._write(json.dumps(self._header))

    def _write(self, line: str) -> None:
        data = f"{line}\n".encode()
        try:
            with self.path.open("ab") as file:
                file.truncate(self._length)
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
        except OSError as error:
            raise ResumableStop(
                f"Could not write {self.path}: {error.strerror}. Repeat the command to resume."
            ) from error
        self._length += len(data)


def _lines(path: Path) -> tuple[list[dict[str, Any]], int]:
    """And their length in bytes. A line without its newline was cut short by a kill, and is done again."""
    whole, newline, _ = path.read_bytes().rpartition(b"\n")
    try:
        lines = [json.loads(line) for line in whole.split(b"\n")] if newline else []
    except ValueError:
        lines = [None]
    if not all(isinstance(line, dict) for line in lines):
        raise InputError(f"{path} is damaged. It was left as it is; choose another --out.")
    return lines, len(whole) + 1


def read_journal(folder: Path) -> list[dict[str, Any]]:
    """The settings and then the entries, without taking the folder. Nothing if it holds no journal."""
    return _lines(folder / _JOURNAL)[0] if _is_a_journal(folder / _JOURNAL) else []


def _plain_number(value: Any) -> Any:
    return value.tolist()


def _brief(value: object) -> str:
    text = json.dumps(value, ensure_ascii=False)
    return text if len(text) <= 70 else f"{text[:67]}..."


def _is_a_journal(path: Path) -> bool:
    """Somebody's own file may have the name. A kill may have cut ours short."""
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return b'{"format": '.startswith(file.read(11))


@contextmanager
def open_journal(folder: Path, identity: Mapping[str, Any]) -> Iterator[Journal]:
    if folder.exists() and not folder.is_dir():
        raise InputError(f"--out: {folder} is a file, not a folder.")
    path = folder / _JOURNAL
    if folder.exists() and not _is_a_journal(path) and any(one.name[0] != "." for one in folder.iterdir()):
        raise InputError(f"{folder} already holds other files. Choose a new or empty --out.")
    try:
        folder.mkdir(parents=True, exist_ok=True)
        lock = FileLock(folder / _LOCK).acquire(timeout=0)
    except Timeout:
        raise InputError(f"Another process is writing to {folder}.") from None
    except OSError as error:
        raise InputError(f"--out: cannot write to {folder}: {error.strerror}.") from error
    with lock:
        journal = Journal(path, identity)
        journal.begin()
        yield journal
