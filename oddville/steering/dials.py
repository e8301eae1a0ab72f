"""From a resident's targets to the steering that their requests carry. This module is quick to import."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import cast

from oddville.models.interface import UNSTEERED, LanguageModel, ModelInfo, Steering
from oddville.steering.names import RANDOM, plain_targets


def steering_for(
    targets: Mapping[str, float], model: LanguageModel, *, method: str | None = None, layout: str = "town"
) -> Steering:
    """Steering that gives each bias its balanced index, with all of them on at once.

    The default model's single dials are looked up. Anything else is measured once, and cached. Targets that
    went through `names.for_judgement` are met in that kind of judgement.
    """
    from oddville.steering.calibration import Dial, Scale, combined, settle

    if not targets:
        return UNSTEERED
    targets, judgement = plain_targets(targets)
    dials = [Dial(model, bias, "trained" if method == RANDOM else method) for bias in sorted(targets)]
    coefficients = settle(dials, targets, Scale(layout, judgement=judgement))
    if method == RANDOM:
        return sum((dial.random_steering(coefficients[dial.bias]) for dial in dials), UNSTEERED)
    return combined(dials, coefficients)


def restored(recorded: Steering, info: ModelInfo) -> Steering | None:
    """A run records its edits by hash alone. This finds their files, or gives None if one is gone."""
    from oddville.steering.store import Store

    edits = [replace(edit, path=Store(info).edit_path(edit.digest) or "") for edit in recorded.edits]
    return replace(recorded, edits=tuple(edits)) if all(edit.path for edit in edits) else None


@dataclass(frozen=True)
class _Unloaded:
    info: ModelInfo


def reach(info: ModelInfo, bias: str, method: str | None = None) -> tuple[float, float] | None:
    """The lowest and highest target that a run accepts, or None until that is measured. Loads no model."""
    from oddville.steering.calibration import Dial, Scale

    dial = Dial(cast(LanguageModel, _Unloaded(info)), bias, "trained" if method == RANDOM else method)
    sweep = dial.measured(Scale("town"))
    return Scale("town").curve(sweep).stated_reach if sweep else None
