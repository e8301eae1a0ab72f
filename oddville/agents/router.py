"""Chooses between fast and slow thinking: novelty, stakes and conflict against stress, fatigue and load."""

import math

from oddville.agents.resident import Resident, Route
from oddville.common.numbers import clamp

_CALLS_FOR_THOUGHT = {"novelty": 1.6, "stakes": 5.0, "conflict": 2.0}
# These count by their square: a little stress or tiredness costs nothing, and a lot shuts thought down.
_CROWDS_OUT_THOUGHT = {"stress": 7.0, "fatigue": 1.2, "load": 1.5}
_RELUCTANCE = 1.2
_TELLING = 0.2
_PHRASES = {
    "novelty": "something new",
    "stakes": "something at stake",
    "conflict": "torn between options",
    "stress": "too stressed to think",
    "fatigue": "too tired to think",
    "load": "too much on their mind",
}


def pressures_on(
    resident: Resident, stakes: float, conflict: float, novelty: float = 0.0
) -> dict[str, float]:
    return {
        "novelty": clamp(resident.novelty + novelty),
        "stakes": clamp(stakes),
        "conflict": clamp(conflict),
        "stress": resident.stress,
        "fatigue": 1 - resident.needs["energy"],
        "load": clamp(resident.load),
    }


def chance_of_system2(resident: Resident, pressures: dict[str, float]) -> float:
    temperament = 0.3 * (resident.lean("conscientiousness") + resident.lean("openness"))
    calls, brakes = (sum(side.values()) for side in _sides(pressures))
    return 1 / (1 + math.exp(-1.5 * (calls - brakes + temperament - _RELUCTANCE)))


def route(resident: Resident, pressures: dict[str, float], draw: float, has_model: bool = True) -> Route:
    if not has_model:
        return Route(1, "no model", pressures)
    if "system1" in resident.without:
        return Route(2, "System 1 is switched off", pressures)
    if "system2" in resident.without:
        return Route(1, "System 2 is switched off", pressures)
    chance = chance_of_system2(resident, pressures)
    record = {**pressures, "chance_of_system2": chance}
    calls, brakes = _sides(pressures)
    if draw < chance:
        strongest = max(calls, key=calls.__getitem__)
        # Sometimes people just stop to think. A slight pressure is not the reason then.
        return Route(
            2, _PHRASES[strongest] if pressures[strongest] >= _TELLING else "had time to think", record
        )
    # Blame a brake only where thought would otherwise have been likely.
    held_back = sum(calls.values()) > _RELUCTANCE and max(brakes.values()) > 1.0
    return Route(1, _PHRASES[max(brakes, key=brakes.__getitem__)] if held_back else "routine", record)


def _sides(pressures: dict[str, float]) -> tuple[dict[str, float], dict[str, float]]:
    calls = {name: weight * pressures[name] for name, weight in _CALLS_FOR_THOUGHT.items()}
    return calls, {name: weight * pressures[name] ** 2 for name, weight in _CROWDS_OUT_THOUGHT.items()}
