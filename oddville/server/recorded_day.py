"""The recorded day that a visitor may watch while the model loads.

To remake it from any run: python -m oddville.server.recorded_day RUN [--opens-at TICK] [--until TICK]
"""

import atexit
import shutil
import sqlite3
import tempfile
import zipfile
from contextlib import closing
from functools import cache
from pathlib import Path
from typing import Annotated

import typer

from oddville.common.errors import InputError
from oddville.runs import layout, store
from oddville.runs.history import has_model
from oddville.runs.reader import RunReader
from oddville.server.folders import note

ARCHIVE = Path(__file__).with_suffix(".zip")
# Watching needs none of these, and they are most of a run's size.
_LEFT_OUT = ("model_calls", "keyframes", "vectors")


def pack(run: RunReader, archive: Path, opens_at: int = 0, until: int | None = None) -> None:
    until = run.check_tick(until)
    if not has_model(run):
        raise InputError("The recorded day should show a model's residents, and this run has no model.")
    if not 0 <= opens_at < until:
        raise InputError(f"--opens-at must be a tick from 0 to {until - 1}.")
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        manifest = {key: run.manifest[key] for key in ("version", "scenario", "seed", "model")}
        store.create(folder, run.setup, manifest | {"opens_at": opens_at}, history=(run, until))
        with closing(sqlite3.connect(folder / layout.STORE)) as connection:
            indexes = connection.execute("SELECT name FROM sqlite_master WHERE sql LIKE 'CREATE INDEX%'")
            script = [f"DROP INDEX {name}" for (name,) in indexes] + [f"DELETE FROM {t}" for t in _LEFT_OUT]
            connection.executescript("; ".join([*script, "VACUUM"]))
        with zipfile.ZipFile(archive, "w", zipfile.ZIP_LZMA) as packed:
            for name in (layout.STORE, layout.MANIFEST):
                packed.write(folder / name, name)


@cache
def unpacked() -> tuple[RunReader, int]:
    """The recording in a temporary folder, and the tick at which to start watching."""
    scratch = Path(tempfile.mkdtemp(prefix="oddville-"))
    atexit.register(shutil.rmtree, scratch, ignore_errors=True)
    with zipfile.ZipFile(ARCHIVE) as packed:
        packed.extractall(scratch / "packed")
    stored, folder = RunReader(scratch / "packed"), scratch / "recorded-day"
    # The copy gains the indexes, and any tables and columns that are newer than the recording.
    store.create(folder, stored.setup, stored.manifest, history=(stored, stored.head))
    note(folder, name="A recorded day")
    return RunReader(folder), stored.manifest["opens_at"]


def main(
    run: Path,
    opens_at: Annotated[int, typer.Option(help="The tick at which watching starts.")] = 0,
    until: Annotated[int | None, typer.Option(help="The tick at which the recording ends.")] = None,
) -> None:
    """Makes RUN the recorded day."""
    try:
        pack(RunReader(run), ARCHIVE, opens_at, until)
    except InputError as error:
        raise typer.BadParameter(str(error)) from None
    print(f"Wrote {ARCHIVE} ({ARCHIVE.stat().st_size / 1e6:.2f} MB).")


if __name__ == "__main__":
    typer.run(main)
