"""`oddville interview`"""

from pathlib import Path
from typing import Annotated

import typer

from oddville.cli import options
from oddville.common.errors import InputError


def register(app: typer.Typer) -> None:
    app.command()(interview)


def interview(
    run: options.RunFolder,
    question: Annotated[str, typer.Option("--question", help="What to ask.")],
    option: Annotated[
        list[str] | None, typer.Option("--option", help="An answer to choose; give two or more.")
    ] = None,
    resident: Annotated[
        list[str] | None, typer.Option("--resident", help="Whom to ask. [default: everyone]")
    ] = None,
    at: Annotated[int | None, typer.Option("--at", help="The tick. [default: the end]")] = None,
    out: Annotated[
        Path | None, typer.Option("--out", help="Write the answers to this .csv or .json file.")
    ] = None,
    model: Annotated[
        str | None, typer.Option("--model", help="Who answers. [default: the run's model]")
    ] = None,
    device: options.Device = None,
    base_url: options.BaseUrl = None,
    max_calls: options.MaxCalls = None,
) -> None:
    """Ask residents a question as they stood at any tick, without changing the run."""
    from oddville.common.files.overwriting import reserve
    from oddville.models.capped import capped
    from oddville.runs import interview as interviews
    from oddville.runs import layout
    from oddville.runs.export import write_rows
    from oddville.runs.reader import RunReader
    from oddville.runs.running import model_named, model_of

    reader = RunReader(run)
    interviews.check(reader, question, option or (), at, resident or ())
    if out and out.resolve().parent == run.resolve() and out.name in layout.FILES:
        raise InputError(f"{out} is part of the run, which is never overwritten. Choose another --out.")
    if out:
        reserve(out)
    loaded = model_named(model, device, base_url) if model else model_of(reader, device, base_url)
    if (loaded := capped(loaded, max_calls)) is None:
        raise InputError("An interview needs a model, and this run had none. Name one with --model.")
    rows = interviews.interview(reader, loaded, question, option or (), at=at, residents=resident or ())
    for row in rows:
        chance = f" ({row['probabilities'][row['answer']]:.0%})" if row["probabilities"] else ""
        print(f"{row['resident']}: {row['answer'] or '(no answer: the model call failed)'}{chance}")
    if out:
        write_rows(out, "json" if out.suffix.lower() == ".json" else "csv", list(rows[0]), rows)
