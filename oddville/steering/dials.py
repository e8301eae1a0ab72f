"""From a resident's targets to the steering that their requests carry. This module is quick to import."""

from collections.abc import Mapping

from oddville.models.interface import UNSTEERED, LanguageModel, Steering
from oddville.steering.names import RANDOM


def steering_for(
    targets: Mapping[str, float], model: LanguageModel, *, method: str | None = None, layout: str = "town"
) -> Steering:
    """Steering that gives each bias its balanced index, with all of them on at once.

    The default model's single dials are looked up. Anything else is measured once, and cached.
    """
    from oddville.steering.calibration import Dial, Scale, combined, settle

    if not targets:
        return UNSTEERED
    dials = [Dial(model, bias, "trained" if method == RANDOM else method) for bias in sorted(targets)]
    coefficients = settle(dials, targets, Scale(layout))
    if method == RANDOM:
        return sum((dial.random_steering(coefficients[dial.bias]) for dial in dials), UNSTEERED)
    return combined(dials, coefficients)
