"""`oddville run`"""

import sys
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
    model: options.Model = None,
    device: options.Device = None,
    base_url: options.BaseUrl = None,
    max_calls: options.MaxCalls = None,
    replay: options.Replay = None,
) -> None:
    """Run a town with no browser."""
    from oddville.simulation.reader import RunReader
    from oddville.simulation.running import cost_notice, model_named, replay_setup
    from oddville.simulation.session import Session
    from oddville.simulation.setup import prepare
    from oddville.simulation.store import require_new

    require_new(out)
    changes = running.given(
        {"days": days, "hours": hours, "seed": seed, "residents": residents, "personas": personas}
    )
    recorded = RunReader(replay) if replay else None
    if recorded and scenario is None:
        setup = replay_setup(recorded, changes)
    else:
        setup = prepare(
            running.scenario_from_options(scenario, model=model, **changes), scenario or "options"
        )
    running.warn(setup)
    loaded = None if recorded else model_named(setup.scenario.model, device, base_url)
    if notice := cost_notice(setup, loaded, base_url):
        print(notice, file=sys.stderr)
    running.finish(Session.create(setup, out, loaded, max_calls=max_calls, replay=recorded))
