"""`oddville bench`"""

from typing import Annotated

import typer

from oddville.cli import options, running
from oddville.common.errors import InputError


def register(app: typer.Typer) -> None:
    app.command()(bench)


def bench(
    scenario: options.ScenarioName = None,
    hours: Annotated[float, typer.Option("--hours", help="Simulated hours to run.")] = 1.5,
    residents: options.Residents = None,
    seed: options.Seed = None,
    model: Annotated[
        str | None,
        typer.Option("--model", help="A Hugging Face name, a folder or small. [default: SmolLM3-3B]"),
    ] = None,
    device: options.Device = None,
    as_json: options.AsJson = False,
) -> None:
    """Time the engine against a plain transformers loop.

    It records a town's requests, then serves them both ways with the same model, dtype and threads.
    """
    from oddville.common.files.atomic import to_json
    from oddville.models.interface import NO_MODEL
    from oddville.models.remote.address import is_remote
    from oddville.simulation.setup import prepare

    chosen = running.scenario_from_options(scenario, residents=residents, hours=hours, seed=seed, model=model)
    if is_remote(chosen.model) or (chosen.model or "").lower() == NO_MODEL:
        raise InputError("bench times a model on this machine. Give --model a Hugging Face name or a folder.")
    setup = prepare(chosen, scenario or "options")
    running.warn(setup)

    from oddville.experiments.bench.comparison import compare, load_pair
    from oddville.experiments.bench.recording import record_rounds
    from oddville.experiments.bench.table import describe

    fast, plain = load_pair(chosen.model, device)
    figures = compare(fast, plain, record_rounds(setup, fast))
    figures["town"] = {"residents": len(setup.personas), "hours": hours, "seed": setup.scenario.seed}
    print(to_json(figures) if as_json else describe(figures))
