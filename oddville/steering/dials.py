"""From a resident's targets to the steering that their requests carry. This module is quick to import."""

import sys
from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, cast

from oddville.common.errors import InputError
from oddville.models.interface import UNSTEERED, LanguageModel, ModelInfo, Steering
from oddville.steering.names import CONTRAST, RANDOM, WORDING, for_judgement, plain_targets

if TYPE_CHECKING:
    from oddville.steering.calibration import Dial


def _dial(model: LanguageModel, bias: str, method: str | None, layout: str = "town") -> "Dial":
    from oddville.steering.calibration import Dial
    from oddville.steering.defaults import method_in_town

    return Dial(model, bias, method_in_town(model.info, method, bias) if layout == "town" else method)


def steering_for(
    targets: Mapping[str, float], model: LanguageModel, *, method: str | None = None, layout: str = "town"
) -> Steering:
    """Steering that gives each bias its balanced index, with all of them on at once.

    Shipped curves are looked up. Anything else is measured once, and cached. Targets that went through
    `names.for_judgement` are met in that kind of judgement.
    """
    from oddville.steering.calibration import Scale
    from oddville.steering.defaults import leaves_judgements_to_contrast, method_in_judgement
    from oddville.steering.together import combined, settle

    if not targets:
        return UNSTEERED
    targets, judgement = plain_targets(targets)
    if layout == "town" and judgement != WORDING:
        shared = [bias for bias in targets if leaves_judgements_to_contrast(model.info, method, bias)]
        for bias in shared:
            _check_shared_reach(model.info, bias, targets[bias])
        # What is left to such an edit is put in ordinary words.
        judgement = judgement or (WORDING if shared else "")
    dials = [
        _dial(model, bias, method_in_judgement(model.info, method, bias, judgement), layout)
        for bias in sorted(targets)
    ]
    return combined(dials, settle(dials, targets, Scale(layout, judgement=judgement)), method == RANDOM)


def inside_the_model(targets: Mapping[str, float], info: ModelInfo, method: str | None) -> dict[str, float]:
    """The dials that also reach plans and speech. Contrast acts on a judgement's cue, and nowhere else."""
    from oddville.steering.defaults import method_in_town

    return {
        bias: target for bias, target in targets.items() if method_in_town(info, method, bias) != CONTRAST
    }


def in_each_judgement(targets: Mapping[str, float]) -> list[dict[str, float]]:
    """The targets for each kind of judgement in which one of these dials has a cue."""
    from oddville.steering.testbeds import judgements_of

    kinds = dict.fromkeys(kind for bias in targets for kind in judgements_of(bias))
    return [for_judgement(targets, kind) for kind in kinds]


def announce_calibration(biases: Collection[str], model: LanguageModel, method: str | None) -> None:
    """Says beforehand what contrast will ask of the model to set these dials in a town."""
    from oddville.models.remote.cost import announce_cost
    from oddville.steering.calibration import ENOUGH_ITEMS

    dials = [dial for bias in sorted(biases) if (dial := _dial(model, bias, method)).method == CONTRAST]
    unknown = [
        dial.testbed(scale) for dial in dials for scale in dial.town_scales() if not dial.measured(scale)
    ]
    if calls := sum(2 * len(testbed.first(ENOUGH_ITEMS).items) for testbed in unknown):
        names = ", ".join(dict.fromkeys(testbed.bias for testbed in unknown))
        print(f"Calibrating {names} for {model.info.name}, once: {calls} short calls.", file=sys.stderr)
        announce_cost("In all", model.info, calls)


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
    from oddville.steering.calibration import Scale
    from oddville.steering.defaults import leaves_judgements_to_contrast

    model, sweeps = cast(LanguageModel, _Unloaded(info)), []
    try:
        dial = _dial(model, bias, method)
    except InputError:
        # This method cannot set this dial, which a run says when it is asked to.
        return None
    if leaves_judgements_to_contrast(info, method, bias):
        sweeps.append(dial.measured(Scale("town", judgement=WORDING)))
        dial = _dial(model, bias, CONTRAST)
    sweeps += [dial.measured(scale) for scale in dial.town_scales()]
    ranges = [Scale("town").curve(sweep).stated_reach for sweep in sweeps if sweep]
    if len(ranges) < len(sweeps):
        return None
    return max(low for low, _ in ranges), min(high for _, high in ranges)


def _check_shared_reach(info: ModelInfo, bias: str, target: float) -> None:
    """Either method alone would name a range that the other may refuse."""
    if (found := reach(info, bias)) and not found[0] <= target <= found[1]:
        raise InputError(
            f"{bias} {target:g} is out of reach in a town. The measured range of the balanced index is "
            f"{found[0]:g} to {found[1]:g} ({info.name})."
        )
