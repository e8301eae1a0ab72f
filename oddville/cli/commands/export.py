"""`oddville export`"""

import signal
from pathlib import Path
from typing import Annotated

import typer

from oddville.cli import options


def register(app: typer.Typer) -> None:
    app.command()(export)


def export(
    run: options.RunFolder,
    out: Annotated[Path, typer.Option("--out", help="The folder for the tables.")],
    file_format: Annotated[str, typer.Option("--format", help="csv or json.")] = "csv",
) -> None:
    """Write a run's tables, with a codebook."""
    from oddville.runs.export import export as write_tables
    from oddville.runs.reader import RunReader

    # As an interrupt, it lets the table being written remove its draft.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    for path in write_tables(RunReader(run), out, file_format):
        print(path)
