"""`oddville new`: has a model write a town from a paragraph."""

import os
import re
import sys
from pathlib import Path
from typing import Annotated

import typer

from oddville.cli import options
from oddville.common.errors import InputError


def new(
    text_or_file: Annotated[
        str, typer.Argument(help="A description or an article, or a file that holds one.")
    ],
    out: Annotated[Path, typer.Option("--out", help="The YAML file for the scenario.")],
    residents: Annotated[
        int | None, typer.Option("--residents", help="How many residents to write. [default: 6]")
    ] = None,
    seed: options.Seed = None,
    model: options.Model = None,
    device: options.Device = None,
    base_url: options.BaseUrl = None,
    max_calls: options.MaxCalls = None,
) -> None:
    """Write a town from a description or an article: its people, places, quarrel and first event."""
    from oddville.common.files.atomic import to_json, write_text
    from oddville.common.files.overwriting import reserve
    from oddville.common.files.reading import read_text
    from oddville.models.capped import Capped
    from oddville.models.remote.cost import announce_cost
    from oddville.runs.running import model_named
    from oddville.simulation.new_town import writing

    count = writing.RESIDENTS if residents is None else residents
    # Path.exists would raise for a text that is too long to be a name.
    is_file = os.path.exists(text_or_file)  # noqa: PTH110
    # A mistyped file name must not become a town's description.
    if is_file or re.fullmatch(r"\S*[/\\]\S*|.{1,100}\.(txt|md)|\S+\.\w+", text_or_file):
        text = writing.checked_text(read_text(text_or_file), count, text_or_file)
    else:
        text = writing.checked_text(text_or_file, count)
    reserve(out)
    if (loaded := model_named(model, device, base_url)) is None:
        raise InputError("A new town is written by a model. Leave out --model none.")
    announce_cost("Writing the town", loaded.info, writing.CALLS_A_TOWN + writing.CALLS_A_RESIDENT * count)
    town = writing.write_town(
        text, Capped(loaded, max_calls), count, seed or 0, lambda step: print(f"{step}...", file=sys.stderr)
    )
    write_text(out, to_json(town.scenario) + "\n" if out.suffix.lower() == ".json" else town.as_yaml())
    for warning in town.warnings:
        print(f"Warning: {warning}", file=sys.stderr)
    print(f"Wrote {out}. Read it and edit it, and then: oddville serve {out}")


def register(app: typer.Typer) -> None:
    app.command()(new)
