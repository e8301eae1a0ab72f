"""How long a study's runs may take. The rates are round planning figures."""

from collections.abc import Sequence

from oddville.experiments.study.worker import is_local
from oddville.models.interface import DEFAULT_MODEL, ModelInfo
from oddville.models.remote.address import is_remote
from oddville.models.remote.cost import Workload
from oddville.runs.running import workload
from oddville.simulation.setup import Setup
from oddville.world.clock import DAY, HOUR

# CPU seconds on one core: for each run, and for each resident's waking hour.
_PER_RUN = 0.2
_NO_MODEL, _SILENT, _SPEAKING = 0.01, 0.6, 1.5
_PER_ANSWER = 0.15
_SECONDS_A_REMOTE_CALL = 0.5


def _waking_hours(setup: Setup) -> float:
    """Summed over residents. Sleepers ask nothing of a model."""
    days, rest = divmod(setup.scenario.ticks, DAY)
    awake = (
        sum(7 * HOUR <= (setup.scenario.start + tick) % DAY < 23 * HOUR for tick in range(0, rest, 10)) / 6
    )
    return len(setup.personas) * (16 * days + awake)


def _answers(setup: Setup) -> int:
    """To surveys' items, and in the rounds of games and discussions."""
    return sum(
        len(event.to or setup.names)
        * event.repeat
        * (
            len(getattr(event, "items", ()))
            or (getattr(event, "rounds", 0) or 0) + 2 * (event.kind == "discussion")
        )
        for event in setup.scenario.events
    )


def remote_workload(setup: Setup) -> Workload:
    return workload(setup, ModelInfo(setup.scenario.model or "", local=False))


def remote_calls(setup: Setup) -> float:
    return remote_workload(setup).calls * _waking_hours(setup) / 16 + _answers(setup)


def seconds(setup: Setup) -> float:
    scenario = setup.scenario
    plain = _PER_RUN + _NO_MODEL * _waking_hours(setup)
    if is_remote(scenario.model or ""):
        return plain + _SECONDS_A_REMOTE_CALL * remote_calls(setup)
    if not is_local(scenario.model):
        return plain
    return (
        plain
        + (_SPEAKING if scenario.speech else _SILENT) * _waking_hours(setup)
        + _PER_ANSWER * _answers(setup)
    )


def estimate(setups: Sequence[Setup], seeds: int) -> list[str]:
    models = {setup.scenario.model or DEFAULT_MODEL for setup in setups}
    lines = [f"Estimated time: about {_in_words(seeds * sum(map(seconds, setups)))} on one CPU core."]
    if others := sorted(model for model in models if is_local(model) and model != DEFAULT_MODEL):
        lines.append(f"That is at the default model's speed, and {others[0]} may be faster or slower.")
    if calls := seeds * sum(remote_calls(one) for one in setups if is_remote(one.scenario.model or "")):
        lines.append(f"That supposes {calls:,.0f} calls to the model's server, at two a second.")
    return lines


def _in_words(seconds: float) -> str:
    for unit, size in (("days", 86_400), ("hours", 3_600), ("minutes", 60)):
        if seconds >= 2 * size:
            return f"{float(f'{seconds / size:.2g}'):,.0f} {unit}"
    return f"{max(2, round(seconds))} seconds"
