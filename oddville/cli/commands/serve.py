"""`oddville serve`: the town in a browser."""

import os
import shlex
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from oddville.cli import options, running
from oddville.common.errors import InputError, ResumableStop

if TYPE_CHECKING:
    from collections.abc import Callable

    from oddville.runs.reader import RunReader
    from oddville.server.director import Director
    from oddville.simulation.setup import Setup

DEFAULT_PORT = 8000
RUNS = Path("runs")
SECONDS_TO_FINISH_A_STEP = 8


def register(app: typer.Typer) -> None:
    app.command()(serve)


def serve(
    scenario: options.ScenarioName = None,
    open_run: Annotated[Path | None, typer.Option("--open", help="Play this run, loading no model.")] = None,
    resume: Annotated[
        Path | None, typer.Option("--resume", help="Carry on an unfinished run, in its own folder.")
    ] = None,
    new: Annotated[
        bool, typer.Option("--new", help="Start afresh, although this command left a town unfinished.")
    ] = False,
    browser: Annotated[
        bool,
        typer.Option("--browser/--no-browser", help="Open the page, when run in a terminal on a desktop."),
    ] = True,
    host: Annotated[str, typer.Option("--host", help="Off loopback, control needs a token.")] = "127.0.0.1",
    port: Annotated[int, typer.Option("--port", min=0, max=65535, help="0 picks a free one.")] = DEFAULT_PORT,
    allow_host: Annotated[
        list[str] | None, typer.Option("--allow-host", help="A name by which browsers reach it. Repeatable.")
    ] = None,
    ahead: Annotated[
        int | None,
        typer.Option(
            "--ahead",
            min=1,
            help="Simulated minutes that the engine may lead playback by. [default: as needed]",
        ),
    ] = None,
    out: Annotated[
        Path | None, typer.Option("--out", help="A new folder for the run. [default: in runs/]")
    ] = None,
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
    """Watch and control a town in the browser. Repeat the command, and the same town goes on living."""
    from functools import partial

    from oddville.runs.reader import RunReader
    from oddville.server import saved
    from oddville.server.app import require_viewer
    from oddville.server.director import Director, ModelChoice
    from oddville.server.limits import DEFAULT_DAYS
    from oddville.server.runner import Runner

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
    if open_run and resume:
        raise InputError("Give --open to watch a run, or --resume to carry it on, not both.")
    if (open_run or resume) and (changes or scenario or out or replay or model or new):
        flag = "--open plays a run as it was" if open_run else "--resume carries on a run as it is"
        raise InputError(f"{flag}, so it takes no scenario and no options that change one.")
    if not host.strip():
        raise InputError("--host needs an address, such as 127.0.0.1 or 0.0.0.0.")
    if out:
        _require_new(out)
    recorded = RunReader(folder) if (folder := open_run or resume or replay) else None
    if recorded and not replay:
        setup = recorded.setup
    else:
        changes |= {} if scenario or replay else {"population": "people"}
        setup = running.new_setup(scenario, model, changes, recorded, DEFAULT_DAYS)
    require_viewer()
    name = recorded.manifest["model"]["name"] if recorded else setup.scenario.model
    choice = ModelChoice(name, device, base_url, max_calls)
    director = Director(Runner(ahead), choice, beside.parent if (beside := out or resume) else RUNS)
    if not recorded:
        director.command = saved.command_key(setup)
    if recorded and open_run:
        first_job = partial(director.open, recorded)
    elif recorded and resume:
        _require_resumable(recorded)
        first_job = partial(_resume, director, recorded)
    elif director.command and not (new or out) and (left := saved.left_living(RUNS, director.command)):
        print(f"The town in {left.folder} goes on living. For a new one, add --new.", file=sys.stderr)
        first_job = partial(_resume, director, left)
    else:
        first_job = partial(_begin, director, setup, out, recorded)
    _serve(director, first_job, (host.strip(), port), allow_host or [], browser)


def _require_new(out: Path) -> None:
    from oddville.runs import layout
    from oddville.runs.store import require_new

    if (out / layout.STORE).exists():
        raise InputError(
            f"{out} already holds a run, which is never overwritten. Choose another --out, or carry that "
            f"run on: oddville serve --resume {shlex.quote(str(out))}"
        )
    require_new(out)


def _require_resumable(run: "RunReader") -> None:
    from oddville.server.folders import is_being_written

    watch = f"oddville serve --open {shlex.quote(str(run.folder))}"
    if run.head >= run.scenario.ticks:
        raise InputError(f"The run in {run.folder} has reached its end. To watch it, or fork it: {watch}")
    if is_being_written(run.folder):
        raise InputError(f"Another process is writing the run in {run.folder}. To watch it: {watch}")
    run.setup.require_plugins()


def _begin(director: "Director", setup: "Setup", out: Path | None, replay: "RunReader | None") -> None:
    from oddville.runs.running import cost_notice

    if not replay:
        running.show_cost(cost_notice(setup, director.model(), director.choice.base_url))
    director.begin(setup, out, replay)
    _show_mind(director)
    print(f"The run is saved in {director.folders[0]}", file=sys.stderr)


def _resume(director: "Director", run: "RunReader") -> None:
    from oddville.runs.running import cost_notice, name_to_resume

    model = director.model_for(run, name_to_resume(run))
    running.show_cost(cost_notice(run.setup, model, director.choice.base_url, run.head))
    director.resume(run)
    _show_mind(director)


def _show_mind(director: "Director") -> None:
    if (showing := director.runner.showing) and showing.session:
        running.show_mind(showing.session)


def _open_browser(address: str) -> None:
    import threading
    import webbrowser

    # With no desktop, the library would start a text browser in this terminal.
    desktop = sys.platform in ("darwin", "win32") or {"DISPLAY", "WAYLAND_DISPLAY", "BROWSER"} & {*os.environ}
    if desktop and sys.stdout.isatty():
        threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()


def _serve(
    director: "Director",
    first_job: "Callable[[], None]",
    address: tuple[str, int],
    names: list[str],
    browser: bool,
) -> None:
    import asyncio
    import contextlib
    from urllib.parse import quote

    from oddville.server import app
    from oddville.server.access import Access

    host = address[0]
    access = Access.for_host(host, names, os.environ.get("ODDVILLE_TOKEN", "").strip() or None)

    def announce(bound: int) -> None:
        shown = "localhost" if host in ("0.0.0.0", "::") else f"[{host}]" if ":" in host else host
        token = f"#token={quote(access.token, safe='')}" if access.token else ""
        print(f"Oddville is at http://{shown}:{bound}/{token}", flush=True)
        if browser:
            _open_browser(f"http://{shown}:{bound}/{token}")
        if token:
            print(
                "Anyone who can reach it may watch. Control needs the token in that address.", file=sys.stderr
            )

    try:
        with contextlib.suppress(KeyboardInterrupt):
            asyncio.run(app.serve(director, first_job, access, address, announce))
    finally:
        showing = director.runner.showing
        was_live = bool(showing and showing.session)
        closed = director.runner.stop(SECONDS_TO_FINISH_A_STEP if was_live else 1)
    stop = None
    if showing and (was_live or isinstance(showing.failure, ResumableStop)):
        cause = f"{showing.failure} " if showing.failure else ""
        folder = shlex.quote(str(showing.reader.folder))
        stop = ResumableStop(
            f"{cause}The town is saved. To carry it on: oddville serve --resume {folder}\n"
            f"To watch it again: oddville serve --open {folder}\n"
            f"To run the rest of it, with no viewer: oddville resume {folder}"
        )
    if not closed:
        # A download or a model call cannot be interrupted, and the store is whole after every tick.
        print(f"Stopped: {stop or 'Interrupted.'}", file=sys.stderr, flush=True)
        os._exit(ResumableStop.exit_code)
    if error := stop or (showing and showing.failure):
        raise error
