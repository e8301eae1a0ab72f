"""`oddville fit`: fits System 1 to the public data on what people chose."""

import json
import sys
from pathlib import Path
from typing import Annotated

import typer


def fit(
    data: Annotated[Path, typer.Option("--data", help="The folder of data; docs/scorecard.md lists it.")],
    out: Annotated[Path, typer.Option("--out", help="The JSON file for the parameters.")],
) -> None:
    """Fit System 1 to what people chose.

    Residents use oddville/agents/people/fitted.json, which this command made.
    """
    from oddville.common.files.atomic import write_text
    from oddville.common.files.overwriting import reserve
    from oddville.experiments.scorecard.data import Data
    from oddville.experiments.scorecard.fitting import fit_all

    reserve(out)
    fitted = fit_all(Data(data), lambda part: print(f"Fitting {part}", file=sys.stderr))
    parts = (f"{json.dumps(part)}: {json.dumps(values)}" for part, values in fitted.items())
    write_text(out, "{\n" + ",\n".join(parts) + "\n}\n")
    print(f"Wrote {out}")


def register(app: typer.Typer) -> None:
    app.command()(fit)
