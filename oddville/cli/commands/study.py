"""`oddville study`: arms and factors × paired seeds, with effects and a report."""

import signal
import sys
from pathlib import Path
from typing import Annotated

import typer

from oddville.cli import options


def study(
    file: Annotated[Path, typer.Argument(help="The study file.")],
    out: Annotated[Path, typer.Option("--out", help="The folder for the runs and the results.")],
    workers: Annotated[
        int | None, typer.Option("--workers", min=1, max=1024, help="Run on this many Ray workers.")
    ] = None,
    ray_address: Annotated[str | None, typer.Option("--ray-address", help="Run on this Ray cluster.")] = None,
    model: options.Model = None,
    device: options.Device = None,
    base_url: options.BaseUrl = None,
    threads: Annotated[
        int | None,
        typer.Option(
            "--threads", min=1, max=1024, help="Threads for each run's local model. [default: every core]"
        ),
    ] = None,
    max_calls: Annotated[
        int | None,
        typer.Option(
            "--max-calls", min=0, help="Stop, resumably, before any one run passes this many calls."
        ),
    ] = None,
) -> None:
    """Run a study's arms and factors on the same seeds. Repeat the command to resume it.

    It writes runs.csv, effects.csv, curves.csv and report.html, and keeps each run.
    """
    from oddville.experiments.study.file import load_study
    from oddville.experiments.study.running import run_study
    from oddville.experiments.study.stored import as_begun
    from oddville.experiments.study.worker import WorkerSettings

    signal.signal(signal.SIGTERM, signal.default_int_handler)
    design = as_begun(load_study(file, model), out)
    for warning in design.warnings:
        print(f"Warning: {warning}", file=sys.stderr)
    print(*design.describe(), file=sys.stderr)
    settings = WorkerSettings(device, base_url, threads, max_calls)
    run_study(design, out, settings, workers=workers, ray_address=ray_address)


def register(app: typer.Typer) -> None:
    app.command()(study)
