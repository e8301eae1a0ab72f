"""`oddville survey`: asks a cast some questions, with no town."""

import signal
import sys
from pathlib import Path
from typing import Annotated

import typer

from oddville.cli import options
from oddville.cli.running import given, warn


def survey(
    file: Annotated[Path, typer.Argument(help="The survey's items, as YAML, JSON or a table.")],
    out: Annotated[Path, typer.Option("--out", help="The folder for the answers.")],
    personas: options.Personas = None,
    residents: options.Residents = None,
    trait_scale: Annotated[
        str | None,
        typer.Option("--trait-scale", help="The scale of the cast's Big Five scores, such as 1-5."),
    ] = None,
    population: Annotated[
        str | None, typer.Option("--population", help="people: parameters drawn from those fitted to people.")
    ] = None,
    seed: options.Seed = None,
    model: options.Model = None,
    device: options.Device = None,
    base_url: options.BaseUrl = None,
    max_calls: options.MaxCalls = None,
) -> None:
    """Ask a cast a survey, with no town. Repeat the command to resume it.

    It writes answers.csv, residents.csv and report.html, and with conditions effects.csv.
    """
    from oddville.experiments.study.survey import conduct_survey, load_survey, prepare_survey
    from oddville.models.capped import capped
    from oddville.runs.running import model_named

    signal.signal(signal.SIGTERM, signal.default_int_handler)
    form = load_survey(file)
    changes = {"personas": personas, "residents": residents, "trait_scale": trait_scale}
    setup = prepare_survey(
        form, given(changes | {"population": population, "seed": seed, "model": model}), out
    )
    warn(setup)
    rows, findings = conduct_survey(
        setup, out, lambda: capped(model_named(setup.scenario.model, device, base_url), max_calls), base_url
    )
    print(*findings, sep="\n")
    if missing := sum(row["answer"] is None for row in rows):
        print(f"Warning: {missing} of {len(rows)} answers did not come, and are empty.", file=sys.stderr)
    print(f"Answers: {out / 'answers.csv'}\nReport: {out / 'report.html'}")


def register(app: typer.Typer) -> None:
    app.command()(survey)
