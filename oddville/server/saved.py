"""The runs on disk."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from oddville.common.errors import OddvilleError
from oddville.common.seeds import derive_seed
from oddville.runs import layout
from oddville.runs.forking import parent_folder
from oddville.runs.reader import RunReader
from oddville.server.folders import is_being_written, name_of, notes, run_id
from oddville.server.guards import Refusal
from oddville.simulation.setup import Setup


def run_folders(runs: Path, shown: Sequence[Path] = ()) -> list[Path]:
    """Those in `runs`, those shown from elsewhere and their parents, the last lived in first."""
    folders = [*shown, *(manifest.parent for manifest in runs.glob(f"*/{layout.MANIFEST}"))]
    for folder in shown:
        with suppress(OddvilleError):
            folders += filter(None, [parent_folder(RunReader(folder))])
    stored = {f.resolve(): f for f in reversed(folders) if _written_at(f) and (f / layout.MANIFEST).is_file()}
    return sorted(stored.values(), key=_written_at, reverse=True)


def find(folders: Iterable[Path], wanted: str) -> Path:
    if folder := next((folder for folder in folders if run_id(folder) == wanted), None):
        return folder
    raise Refusal(404, "There is no such run here. It may have been moved or deleted.")


def describe(folder: Path) -> dict[str, Any]:
    """A run that cannot be read is listed with the reason."""
    entry = {"id": run_id(folder), "name": name_of(folder), "folder": str(folder)}
    try:
        reader = RunReader(folder)
        parent = parent_folder(reader)
        return entry | {
            "model": reader.manifest["model"]["name"],
            "residents": len(reader.personas),
            "start": reader.scenario.start,
            "head": reader.head,
            "finished": reader.head >= reader.scenario.ticks,
            "inUse": is_being_written(folder),
            "forkedAt": reader.manifest.get("forked_from", {}).get("tick"),
            "parent": parent and run_id(parent),
        }
    except OddvilleError as error:
        return entry | {"problem": str(error)}


def command_key(setup: Setup) -> str:
    """The same for two commands that would start the same town."""
    return f"{derive_seed(setup.scenario.model_dump_json(exclude_defaults=True), setup.names):x}"


def left_living(runs: Path, command: str) -> RunReader | None:
    """Of the unfinished towns that this same command left, the one that was last live."""
    ours = [folder for folder in run_folders(runs) if notes(folder).get("command") == command]
    for folder in sorted(ours, key=lambda folder: -notes(folder).get("live_at", 0)):
        reader = RunReader(folder)
        if reader.head < reader.scenario.ticks:
            return None if is_being_written(folder) else reader
    return None


def _written_at(folder: Path) -> float:
    for name in (f"{layout.STORE}-wal", layout.STORE):
        with suppress(OSError):
            return (folder / name).stat().st_mtime
    return 0.0
