"""`oddville experiment`: one of the papers' experiments, with statistics and a report."""

import json
import signal
from pathlib import Path
from typing import Annotated

import typer

from oddville.cli import options
from oddville.common.errors import InputError, ResumableStop


def experiment(
    name: Annotated[str | None, typer.Argument(help="The experiment. Leave it out to list them.")] = None,
    out: Annotated[Path | None, typer.Option("--out", help="The folder for the results.")] = None,
    quick: Annotated[bool, typer.Option("--quick", help="A small trial run.")] = False,
    size: Annotated[
        int | None, typer.Option("--size", min=1, help="Trials per group, in place of the full design.")
    ] = None,
    items: Annotated[
        Path | None, typer.Option("--items", help="Your own items, in place of the bundled ones.")
    ] = None,
    data: Annotated[
        Path | None, typer.Option("--data", help="The folder of human data, for the scorecard.")
    ] = None,
    model: options.Model = None,
    compare: Annotated[
        list[str] | None,
        typer.Option("--compare", help="Another model to set beside it (persona-bias, control). Repeatable."),
    ] = None,
    judge: Annotated[
        str | None, typer.Option("--judge", help="The model that rates answers, where one does.")
    ] = None,
    seed: options.Seed = None,
    device: options.Device = None,
    base_url: options.BaseUrl = None,
    max_calls: options.MaxCalls = None,
    as_json: Annotated[bool, typer.Option("--json", help="With no name, list them as JSON.")] = False,
) -> None:
    """Run an experiment. Repeat the command to resume it.

    It writes results.json, trials.csv and report.html.
    """
    from oddville.experiments.catalogue import experiment_name, known_experiments, run_experiment
    from oddville.experiments.kit.settings import ExperimentSettings

    if name is None:
        if out is not None:
            raise InputError(f"Name an experiment: {', '.join(known_experiments())}.")
        known = known_experiments()
        lines = [f"{one:<16} {description}" for one, description in known.items()]
        print(json.dumps(known) if as_json else "\n".join(lines))
        return
    name = experiment_name(name)
    if out is None:
        raise InputError("Say where the results go, with --out DIR.")
    settings = ExperimentSettings(
        name,
        out,
        quick=quick,
        size=size,
        items=items,
        data=data,
        model=model,
        compare=tuple(compare or ()),
        judge=judge,
        device=device,
        base_url=base_url,
        seed=seed or 0,
        max_calls=max_calls,
    )
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        run_experiment(settings)
    except KeyboardInterrupt:
        raise ResumableStop("Interrupted. Repeat the command to resume.") from None


def register(app: typer.Typer) -> None:
    app.command()(experiment)
