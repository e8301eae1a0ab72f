"""`oddville fork`"""

import sys
from pathlib import Path
from typing import Annotated

import typer

from oddville.cli import options, running


def register(app: typer.Typer) -> None:
    app.command()(fork)


def fork(
    run: options.RunFolder,
    at: Annotated[
        int, typer.Option("--at", help="The first tick that may differ: minutes since the run began.")
    ],
    out: Annotated[Path, typer.Option("--out", help="A new folder for the fork.")],
    scenario: Annotated[
        str | None,
        typer.Option("--scenario", help="Changes from that tick on: events, biases, seed or length."),
    ] = None,
    drop_inputs: Annotated[
        bool,
        typer.Option("--drop-inputs", help="Leave out the inputs that the parent took from that tick on."),
    ] = False,
    max_calls: options.MaxCalls = None,
    device: options.Device = None,
    base_url: options.BaseUrl = None,
) -> None:
    """Branch a run at a tick, and run the branch to its end."""
    from oddville.runs import forking
    from oddville.runs.reader import RunReader
    from oddville.runs.running import cost_notice, model_of
    from oddville.runs.session import Session
    from oddville.runs.store import require_new
    from oddville.simulation.scenario import load_scenario

    parent = RunReader(run)
    require_new(out)
    at = parent.reachable_tick(at)
    setup = forking.changed_setup(parent, at, load_scenario(scenario) if scenario else None, scenario or "")
    running.warn(setup)
    if not drop_inputs and (kept := len(forking.later_inputs(parent, at))):
        print(
            f"The parent's later inputs ({kept}) carry over. --drop-inputs leaves them out.", file=sys.stderr
        )
    model = model_of(parent, device, base_url)
    running.show_cost(cost_notice(setup, model, base_url, at))
    forking.branch(parent, at, out, setup, model, keep_inputs=not drop_inputs)
    running.finish(Session.resume(out, model, max_calls=max_calls))
