"""`oddville export`"""

import signal
from pathlib import Path
from typing import Annotated

import typer


def register(app: typer.Typer) -> None:
    app.command()(export)


def export(
    run: Annotated[Path, typer.Argument(help="A run's folder, or a study's.")],
    out: Annotated[Path, typer.Option("--out", help="The folder for the tables.")],
    file_format: Annotated[str, typer.Option("--format", help="csv or json.")] = "csv",
) -> None:
    """Write a run's tables, with a codebook. A study's are stacked, with each run's arm and seed."""
    from oddville.runs.export import export as write_tables
    from oddville.runs.reader import RunReader

    # As an interrupt, it lets the table being written remove its draft.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    if (run / "runs").is_dir():
        from oddville.experiments.study.exporting import export_study

        written = export_study(run, out, file_format)
    else:
        written = write_tables(RunReader(run), out, file_format)
    for path in written:
        print(path)
