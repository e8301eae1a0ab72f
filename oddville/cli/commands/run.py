"""`oddville run`"""

from pathlib import Path
from typing import Annotated

import typer

from oddville.cli import options, running


def register(app: typer.Typer) -> None:
    app.command()(run)


def run(
    out: Annotated[Path, typer.Option("--out", help="A new folder for the run.")],
    scenario: options.ScenarioName = None,
    days: options.Days = None,
    hours: options.Hours = None,
    seed: options.Seed = None,
    residents: options.Residents = None,
    personas: options.Personas = None,
    trait_scale: options.TraitScale = None,
    model: options.Model = None,
    device: options.Device = None,
    base_url: options.BaseUrl = None,
    max_calls: options.MaxCalls = None,
    replay: options.Replay = None,
) -> None:
    """Run a town with no browser."""
    from oddville.runs.reader import RunReader
    from oddville.runs.running import cost_notice, model_named
    from oddville.runs.session import Session
    from oddville.runs.store import require_new

    require_new(out)
    changes = running.given(
        {
            "days": days,
            "hours": hours,
            "seed": seed,
            "residents": residents,
            "personas": personas,
            "trait_scale": trait_scale,
        }
    )
    recorded = RunReader(replay) if replay else None
    setup = running.new_setup(scenario, model, changes, recorded)
    loaded = None if recorded else model_named(setup.scenario.model, device, base_url)
    running.show_cost(cost_notice(setup, loaded, base_url))
    running.finish(Session.create(setup, out, loaded, max_calls=max_calls, replay=recorded))
