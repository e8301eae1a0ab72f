"""What `run`, `serve`, `resume` and `fork` share: options into a set-up, and a session run to its end."""

import signal
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any

from oddville.common.errors import InputError

if TYPE_CHECKING:
    from oddville.runs.reader import RunReader
    from oddville.runs.session import Session
    from oddville.simulation.scenario import Scenario
    from oddville.simulation.setup import Setup


def scenario_from_options(name: str | Path | None, **options: Any) -> "Scenario":
    """The scenario, with each of days, hours, seed, residents, personas and model that is not None on top."""
    from oddville.simulation.scenario import load_scenario, with_changes

    return with_changes(load_scenario(name), given(options))


def new_setup(
    name: str | None,
    model: str | None,
    changes: dict[str, Any],
    replay: "RunReader | None",
    default_days: int | None = None,
) -> "Setup":
    """The named scenario with the options on top. A replay with no scenario takes the recorded one."""
    from oddville.runs.running import replay_setup
    from oddville.simulation.setup import prepare

    if replay and name is None:
        setup = replay_setup(replay, changes)
    else:
        scenario = scenario_from_options(name, model=model, **changes)
        if default_days and scenario.days is None and scenario.hours is None:
            scenario.days = default_days
        setup = prepare(scenario, name or "options")
    warn(setup)
    return setup


def given(options: dict[str, Any]) -> dict[str, Any]:
    if options.get("days") is not None and options.get("hours") is not None:
        raise InputError("Give --days or --hours, not both.")
    return {key: value for key, value in options.items() if value is not None}


def warn(setup: "Setup") -> None:
    for warning in setup.warnings:
        print(f"Warning: {warning}", file=sys.stderr)


def show_cost(notice: str | None) -> None:
    if notice:
        print(notice, file=sys.stderr)


def show_mind(session: "Session") -> None:
    from oddville.agents.minds import GUIDED

    print(
        f"Mind: {session.setup.scenario.mind or GUIDED}. A scenario's `mind` names another.", file=sys.stderr
    )


def finish(session: "Session") -> None:
    """Runs to the end, and prints the summary."""
    from oddville.common.files.atomic import to_json
    from oddville.runs.running import run_to_end
    from oddville.runs.story.report import closing_lines
    from oddville.runs.wording_totals import wording_totals

    show_mind(session)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    summary = run_to_end(session)
    print(to_json(summary), flush=True)
    print(*closing_lines(session.reader), sep="\n", file=sys.stderr)
    if summary["failed_calls"]:
        print(
            f"Warning: {summary['failed_calls']} model calls failed; the model_calls table says why.",
            file=sys.stderr,
        )
    words = wording_totals(session.reader)
    if words["fell_back"]:
        print(
            f"The model gave no fit words for {words['fell_back']} of "
            f"{words['fell_back'] + words['model_lines']} lines, which keep the phrasebook's.",
            file=sys.stderr,
        )
