"""`oddville fit`: fits System 1 to the public data on what people chose."""

import json
import sys
from pathlib import Path
from typing import Annotated

import typer

from oddville.common.errors import InputError


def fit(
    data: Annotated[Path, typer.Option("--data", help="The folder of data; docs/scorecard.md lists it.")],
    out: Annotated[Path, typer.Option("--out", help="The JSON file for the parameters.")],
    model: Annotated[
        str | None,
        typer.Option("--model", help="Fit this model's spread of opinions instead, on Pew's data."),
    ] = None,
    size: Annotated[int, typer.Option("--size", min=2, help="With --model, the questions to fit on.")] = 60,
    moods: Annotated[bool, typer.Option("--moods", help="Fit the moods, in place of the choices.")] = False,
) -> None:
    """Fit System 1, the moods or a model's spread to people's data.

    This made oddville/agents/people/fitted.json, with --model oddville/models/spread.json, and with --moods
    oddville/agents/inner/fitted.json.
    """
    from oddville.common.files.atomic import write_text
    from oddville.common.files.overwriting import reserve
    from oddville.experiments.scorecard.data import Data
    from oddville.experiments.scorecard.fitting import fit_all
    from oddville.experiments.scorecard.fitting.spread import fit_spread
    from oddville.experiments.scorecard.moods import fitting, people

    if model and moods:
        raise InputError("Give --model or --moods, not both.")
    reserve(out)
    if model:
        fitted = fit_spread(Data(data), model, size)
    elif moods:
        fitted = fitting.fit_moods(people.fitted_and_held_out(Data(data))[0], fitting.log_a_town())
    else:
        fitted = fit_all(Data(data), lambda part: print(f"Fitting {part}", file=sys.stderr))
    parts = (f"{json.dumps(part)}: {json.dumps(values)}" for part, values in fitted.items())
    write_text(out, "{\n" + ",\n".join(parts) + "\n}\n")
    print(f"Wrote {out}")


def register(app: typer.Typer) -> None:
    app.command()(fit)
