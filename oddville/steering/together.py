"""Sets dials so that each meets its target beside the others: measures, corrects and measures again."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from oddville.common.errors import InputError
from oddville.common.progress import progress
from oddville.common.seeds import derive_seed
from oddville.models.interface import UNSTEERED, Steering
from oddville.models.remote.cost import announce_cost
from oddville.steering.calibration import Dial, Scale
from oddville.steering.curves import Curve
from oddville.steering.index import measure
from oddville.steering.names import CONTRAST

ROUNDS = 4
TOLERANCE = 0.1
LOOP_ITEMS = 20
WORST_MISS = 0.3


def combined(dials: Sequence[Dial], coefficients: Mapping[str, float], aimless: bool = False) -> Steering:
    return sum(
        ((dial.random_steering if aimless else dial.steering)(coefficients[dial.bias]) for dial in dials),
        UNSTEERED,
    )


def settle(dials: Sequence[Dial], targets: Mapping[str, float], scale: Scale) -> dict[str, float]:
    """The coefficients at which every dial meets its target while the others are on.

    A dial with a curve of its own for the scale's kind of judgement is read from that.
    """
    main = replace(scale, judgement="")
    own = {dial.bias: scale if scale in dial.scales(main) else main for dial in dials}
    # Contrast dials allow for each other in each judgement, and edits are measured together.
    edits = [dial for dial in dials if dial.method != CONTRAST]
    settled = _together(edits, targets, main) if any(own[dial.bias] == main for dial in edits) else {}
    for dial in dials:
        if dial.method == CONTRAST or own[dial.bias] != main:
            settled[dial.bias] = dial.coefficient_for(targets[dial.bias], own[dial.bias])
    return settled


def _together(dials: Sequence[Dial], targets: Mapping[str, float], scale: Scale) -> dict[str, float]:
    targets = {dial.bias: targets[dial.bias] for dial in dials}
    alone = {dial.bias: dial.coefficient_for(targets[dial.bias], scale) for dial in dials}
    curves = {dial.bias: dial.curve(scale) for dial in dials}
    if len(dials) == 1:
        (dial,), (curve,) = dials, curves.values()
        (_, start), (_, end) = curve.segment(targets[dial.bias], dial.neutral)
        if abs(end - start) <= dial.fine_step:
            return alone
    if not dials:
        return {}
    facts = [
        (dial.bias, dial.method, dial.manifest.digest, curves[dial.bias], float(targets[dial.bias]))
        for dial in dials
    ]
    store, key = dials[0].store, f"{derive_seed(facts, scale):016x}"
    if (known := store.setting(key)) and known.keys() == curves.keys():
        return known
    with store.locked(key):
        settled = store.setting(key)
        if not settled or settled.keys() != curves.keys():
            settled = _closed_loop(dials, targets, curves, scale)
            store.save_setting(key, settled)
    return settled


def _closed_loop(
    dials: Sequence[Dial], targets: Mapping[str, float], curves: Mapping[str, Curve], scale: Scale
) -> dict[str, float]:
    """Aims each dial's own curve past its target by as much as the last round fell short."""
    testbeds = {
        dial.bias: dial.testbed(scale).first(min(LOOP_ITEMS, dial.sweep(scale).items)) for dial in dials
    }
    items = sum(len(testbed.items) for testbed in testbeds.values())
    label = "Calibrating " + " with ".join(f"{dial.bias} {targets[dial.bias]:g}" for dial in dials)
    announce_cost(label, dials[0].model.info, 2 * ROUNDS * items)
    aims = dict(targets)
    tried: list[tuple[float, dict[str, float]]] = []
    with progress(label, ROUNDS * items) as advance:
        while len(tried) < ROUNDS and not (tried and tried[-1][0] <= TOLERANCE):
            setting = {
                dial.bias: dial.rounded(curves[dial.bias].coefficient_for(aims[dial.bias], dial.neutral))
                for dial in dials
            }
            if any(setting == earlier for _, earlier in tried):
                break
            steering = combined(dials, setting)
            errors = {
                bias: targets[bias] - scale.read(measure(dials[0].model.score, testbed, steering, advance))
                for bias, testbed in testbeds.items()
            }
            tried.append((max(map(abs, errors.values())), setting))
            aims = {bias: aims[bias] + error for bias, error in errors.items()}
        if len(tried) < ROUNDS:
            advance((ROUNDS - len(tried)) * items)
    miss, setting = min(tried, key=lambda attempt: attempt[0])
    if miss > WORST_MISS:
        raise InputError(
            f"{label.removeprefix('Calibrating ')} is out of reach: the closest setting misses by {miss:.2f} "
            f"({dials[0].method} method, {scale.layout} layout, {dials[0].model.info.name})."
        )
    return setting
