"""Options that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

Model = Annotated[
    str | None,
    typer.Option(
        "--model", help="A Hugging Face name, a folder, small, openai:NAME, or none. [default: SmolLM3-3B]"
    ),
]
Device = Annotated[
    str | None, typer.Option("--device", help="cuda, mps or cpu. [default: the best there is]")
]
BaseUrl = Annotated[str | None, typer.Option("--base-url", help="An OpenAI-compatible server's address.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]
MaxCalls = Annotated[
    int | None,
    typer.Option("--max-calls", min=0, help="Stop, resumably, before the run passes this many calls."),
]
ScenarioName = Annotated[str | None, typer.Argument(help="A scenario file, or a bundled scenario's name.")]
Days = Annotated[float | None, typer.Option("--days", help="Simulated days to run.")]
Hours = Annotated[float | None, typer.Option("--hours", help="Simulated hours to run.")]
Seed = Annotated[int | None, typer.Option("--seed", help="The seed of all randomness.")]
Residents = Annotated[
    int | None,
    typer.Option("--residents", help="The first N of the cast, with generated extras past its size."),
]
Personas = Annotated[
    str | None, typer.Option("--personas", help="A cast: a file, a folder or a bundled name.")
]
TraitScale = Annotated[
    str | None,
    typer.Option(
        "--trait-scale", help="The scale of the cast's Big Five scores, such as 1-5 or 1-7. [default: 0-10]"
    ),
]
Replay = Annotated[Path | None, typer.Option("--replay", help="Answer from this run's recorded replies.")]
RunFolder = Annotated[Path, typer.Argument(help="A run's folder.")]
