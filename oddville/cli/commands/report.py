"""`oddville report`"""

from pathlib import Path
from typing import Annotated

import typer

from oddville.cli import options
from oddville.common.errors import InputError


def register(app: typer.Typer) -> None:
    app.command()(report)


def report(
    run: options.RunFolder,
    out: Annotated[
        Path | None, typer.Option("--out", help="A .html or .md file. [default: Markdown on standard output]")
    ] = None,
) -> None:
    """Write a run's stories and figures, as one page or as Markdown."""
    from oddville.common.files.atomic import write_text
    from oddville.common.files.overwriting import reserve
    from oddville.runs.reader import RunReader
    from oddville.runs.story.report import as_markdown, as_page

    if out is None:
        print(as_markdown(RunReader(run)), end="")
        return
    writers = {".html": as_page, ".htm": as_page, ".md": as_markdown, ".markdown": as_markdown}
    if (writer := writers.get(out.suffix.lower())) is None:
        raise InputError(f"--out must end in .html or .md, and {out.name} does not.")
    reader = RunReader(run)
    reserve(out)
    write_text(out, writer(reader))
    print(out)
