"""Which of a resident's dials act on a request. Only those are logged as `steered`."""

from collections.abc import Collection
from dataclasses import replace

from oddville.agents.biases import mechanism
from oddville.agents.resident import Resident
from oddville.agents.surroundings import Surroundings, dials_in
from oddville.models.interface import UNSTEERED, Steering
from oddville.steering.names import for_judgement


def steering_in(ctx: Surroundings, resident: Resident, kind: str) -> Steering:
    """The resident's dials, set on the curve of this kind of judgement."""
    dials = dials_in(resident.biases)
    if not (dials and ctx.steering_for):
        return UNSTEERED
    # A run's record of an edit does not say which dial it is.
    return replace(ctx.steering_for(for_judgement(dials, kind)), dials=tuple(dials))


def steered(ctx: Surroundings, resident: Resident) -> dict[str, float]:
    """For a request that is no judgement. With no model, or under contrast, no dial acts on it."""
    steering = ctx.steering(resident)
    if not (steering.edits or steering.instruction):
        return {}
    return dials_in(resident.biases)


def steered_by_cue(resident: Resident, steering: Steering, cues: Collection[str]) -> dict[str, float]:
    """For a judgement: the dials whose cue it holds."""
    return {bias: target for bias, target in dials_in(resident.biases).items() if steering and bias in cues}


def mechanism_in(ctx: Surroundings, bias: str) -> str:
    """For the `biases` table. A dial steers a model, so without one it is idle."""
    return "idle" if mechanism(bias) == "steered" and not ctx.has_model else mechanism(bias)
