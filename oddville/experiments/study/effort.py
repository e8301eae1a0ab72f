"""How long runs may take on this machine: the work that a town usually makes, at the pace of its kernels."""

from collections.abc import Sequence

from oddville.experiments.study.worker import is_local
from oddville.models import speed
from oddville.models.interface import DEFAULT_MODEL, ModelInfo
from oddville.models.names import PINNED
from oddville.models.remote.address import is_remote
from oddville.models.remote.cost import FULL_BRIEFINGS, Workload
from oddville.runs.running import workload
from oddville.simulation.setup import Setup
from oddville.steering.names import cache_folder
from oddville.world.clock import DAY, HOUR

# Seconds for each run, and for each resident's waking hour, outside the model; and to load a local one.
_PER_RUN, _NO_MODEL, _TO_LOAD = 0.2, 0.01, 8
# A local model's work, as tokens that it has not read before and passes over its weights: for each resident's
# waking hour, for the words of that hour, and for each answer.
_JUDGING, _WORDING, _ANSWER = (85, 0.4), (130, 3), (70, 0.1)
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
    name = scenario.model or DEFAULT_MODEL
    parameters = speed.parameters_of(name) or PINNED[DEFAULT_MODEL].parameters
    hours, asked = _waking_hours(setup), workload(setup, ModelInfo(name, parameters=parameters))
    work = [(hours, _JUDGING), (hours * bool(scenario.speech), _WORDING)]
    if asked is FULL_BRIEFINGS:
        # The open mind speaks in the tick, so its replies have little company.
        work = [(hours / 16 * asked.calls, (min(asked.read), min(asked.written)))]
    pace = speed.pace(parameters, cache_folder().parent)
    return plain + sum(
        count * (tokens * pace.token + passes * pace.step)
        for count, (tokens, passes) in (*work, (_answers(setup), _ANSWER))
    )


def estimate(setups: Sequence[Setup], seeds: int = 1) -> list[str]:
    local = sorted({one.scenario.model or DEFAULT_MODEL for one in setups if is_local(one.scenario.model)})
    total = seeds * sum(map(seconds, setups)) + _TO_LOAD * len(local)
    lines = [f"Estimated time: about {_in_words(total)} on this machine."]
    if unknown := [model for model in local if speed.parameters_of(model) is None]:
        lines.append(f"{unknown[0]} is not downloaded, so that is for a model of the default's size.")
    if calls := seeds * sum(remote_calls(one) for one in setups if is_remote(one.scenario.model or "")):
        lines.append(f"That supposes {calls:,.0f} calls to the model's server, at two a second.")
    return lines


def _in_words(seconds: float) -> str:
    for unit, size in (("days", 86_400), ("hours", 3_600), ("minutes", 60)):
        if seconds >= 2 * size:
            return f"{float(f'{seconds / size:.2g}'):,.0f} {unit}"
    return f"{max(2, round(seconds))} seconds"
