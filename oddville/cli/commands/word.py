"""`oddville word`"""

from typing import Annotated

import typer

from oddville.cli import options
from oddville.common.errors import InputError


def register(app: typer.Typer) -> None:
    app.command()(word)


def word(
    run: options.RunFolder,
    model: Annotated[
        str | None, typer.Option("--model", help="Who writes the words. [default: the run's model]")
    ] = None,
    max_calls: options.MaxCalls = None,
    device: options.Device = None,
    base_url: options.BaseUrl = None,
) -> None:
    """Have a model word the lines of a run that are still the phrasebook's. Nothing else changes."""
    from oddville.common.files.atomic import to_json
    from oddville.runs import running, wording
    from oddville.runs.reader import RunReader
    from oddville.runs.wording_totals import wording_totals

    reader = RunReader(run)
    if wording.waiting(reader):
        reader.setup.require_plugins()
        loaded = (
            running.model_named(model, device, base_url)
            if model
            else running.model_of(reader, device, base_url)
        )
        if loaded is None:
            raise InputError("Wording needs a model, and this run had none. Name one with --model.")
        running.word_stored(reader, loaded, max_calls)
    print(to_json(wording_totals(reader)))
