"""What `run`, `serve`, `resume` and `fork` share: options into a set-up, and a session run to its end."""

import signal
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any

from oddville.common.errors import InputError

if TYPE_CHECKING:
    from oddville.simulation.scenario import Scenario
    from oddville.simulation.session import Session
    from oddville.simulation.setup import Setup


def scenario_from_options(name: str | Path | None, **options: Any) -> "Scenario":
    """The scenario, with each of days, hours, seed, residents, personas and model that is not None on top."""
    from oddville.simulation.scenario import load_scenario, with_changes

    return with_changes(load_scenario(name), given(options))


def given(options: dict[str, Any]) -> dict[str, Any]:
    if options.get("days") is not None and options.get("hours") is not None:
        raise InputError("Give --days or --hours, not both.")
    return {key: value for key, value in options.items() if value is not None}


def warn(setup: "Setup") -> None:
    for warning in setup.warnings:
        print(f"Warning: {warning}", file=sys.stderr)


def finish(session: "Session") -> None:
    """Runs to the end, and prints the summary."""
    from oddville.common.atomic import to_json
    from oddville.simulation.running import run_to_end

    signal.signal(signal.SIGTERM, signal.default_int_handler)
    summary = run_to_end(session)
    print(to_json(summary))
    if summary["failed_calls"]:
        print(
            f"Warning: {summary['failed_calls']} model calls failed; the model_calls table says why.",
            file=sys.stderr,
        )
