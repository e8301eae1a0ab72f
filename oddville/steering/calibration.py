"""One dial on one model: its curves, and the coefficient that they give for a target index."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from pathlib import Path

from oddville.common.errors import InputError
from oddville.common.progress import progress
from oddville.common.seeds import derive_seed
from oddville.common.words import quote
from oddville.models.interface import UNSTEERED, Edit, LanguageModel, Pull, ScoreRequest, Scores, Steering
from oddville.models.remote.cost import announce_cost
from oddville.steering.curves import Curve, spread
from oddville.steering.defaults import method_for
from oddville.steering.index import TOP, Measurement, agreement_without_cue, measure
from oddville.steering.methods import numeric_prompt
from oddville.steering.names import CONTRAST, WORDING, built_in_dials, check_own_method
from oddville.steering.own import own_dial
from oddville.steering.paradigms import bias_named, check_points
from oddville.steering.store import SHIPPED, Manifest, Store, Sweep
from oddville.steering.testbeds import QUESTIONNAIRE, TOWN, Testbed, bundled, check_layout

# A sweep adds points until neighbours are this close on the index. Interpolation then serves between them.
FINE_STEP = 0.5
# The trained edit is trained to follow the line on which a curve interpolates, so it needs fewer points.
TRAINED_STEP = 1.4
# Its curves in town are gentler than on a questionnaire, and there are many of them.
TOWN_POINTS = 5
# An edit is trained at coefficients up to 1. A curve goes further out only to reach these indices.
TRAINED_UP_TO, OUTWARD_STEP = 1.0, 0.5
WANTED_REACH = (0.8, 3.7)
MOST_POINTS = 17
# A curve measured on the first so many items serves for the whole testbed.
ENOUGH_ITEMS = 12
MOST_DRIFT = 0.45
CONTRAST_LIMITS = (-0.98, 0.98)
# Every point of a contrast curve comes from the same scores, so they cost nothing more.
CONTRAST_POINTS = 15
# Reading the cue in every item gives nearly 4, and guessing gives under 3.
READS_THE_CUE = 3.25


@dataclass(frozen=True)
class Scale:
    """What a target is a number on."""

    layout: str = QUESTIONNAIRE
    points: int = 5
    # "balanced", or "paper" for CoBRA's index.
    index: str = "balanced"
    # In town, a kind of judgement with a curve of its own.
    judgement: str = ""

    def __post_init__(self) -> None:
        check_layout(self.layout)
        check_points(self.points)
        if self.index not in ("balanced", "paper"):
            raise InputError(f"{quote(self.index)} is not an index. The indices are balanced and paper.")

    def read(self, measurement: Measurement) -> float:
        return (measurement.cbi if self.index == "paper" else measurement.balanced).value

    def curve(self, sweep: Sweep) -> Curve:
        values = sweep.paper if self.index == "paper" else sweep.balanced
        return Curve(tuple(zip(sweep.coefficients, values, strict=True)))


@dataclass(frozen=True)
class Effort:
    """Less than the full recipe, for a quick look."""

    steps: int | None = None
    items: int | None = None
    # Training goes on from the present edits.
    further: bool = False


class Dial:
    """One bias under one method on one model. Whatever is missing is made on first use, and cached."""

    def __init__(
        self,
        model: LanguageModel,
        bias: str,
        method: str | None = None,
        *,
        root: Path | None = None,
        effort: Effort | None = None,
    ) -> None:
        bias_named(bias)
        self.model, self.bias, self.method = model, bias, method_for(model.info, method, bias)
        self.store = Store(model.info, root)
        self._effort, self._afresh = effort or Effort(), False
        # A curve measured here holds for this number format. A shipped one serves any.
        self._format = f" {model.info.dtype}".rstrip() if root != SHIPPED else ""
        if bias not in built_in_dials():
            check_own_method(bias, self.method)

    def _stored(self) -> Manifest | None:
        """A dial of the user's own is made again when its items have changed."""
        found = self.store.manifest(self.bias, self.method)
        is_own_edit = self.bias not in built_in_dials() and self.method == "trained"
        return None if found and is_own_edit and found.data != own_dial(self.bias).digest else found

    @cached_property
    def manifest(self) -> Manifest:
        if found := self._stored():
            return found
        with self.store.locked("building"):
            return self._stored() or self._built()

    def rebuild(self) -> None:
        with self.store.locked("building"):
            self.manifest, self._afresh = self._built(), True

    def _built(self) -> Manifest:
        info = self.model.info
        if self.method in (CONTRAST, "prompt"):
            limits = CONTRAST_LIMITS if self.method == CONTRAST else numeric_prompt.LIMITS
            fields = {"model": info.name, "revision": info.revision, "bias": self.bias, "method": self.method}
            return Manifest.model_validate(fields | {"limits": limits})
        from oddville.steering.methods.building import build

        build(self.model, self.store, self.bias, self.method, self._effort.steps, self._effort.further)
        manifest = self.store.manifest(self.bias, self.method)
        assert manifest is not None
        return manifest

    @property
    def neutral(self) -> float:
        return 0.5 if self.method == "prompt" else 0.0

    @property
    def fine_step(self) -> float:
        return TRAINED_STEP if self.method == "trained" else FINE_STEP

    def rounded(self, coefficient: float) -> float:
        return numeric_prompt.nearest_level(coefficient) if self.method == "prompt" else round(coefficient, 4)

    def coefficients(self, count: int = 7) -> list[float]:
        """Evenly across those that are allowed, and that an edit was trained at."""
        low, high = self.manifest.limits
        if self.method == "trained":
            low, high = max(low, -TRAINED_UP_TO), min(high, TRAINED_UP_TO)
        return [self.rounded(coefficient) for coefficient in spread(low, high, count)]

    def steering(self, coefficient: float) -> Steering:
        low, high = self.manifest.limits
        if not low <= coefficient <= high:
            raise InputError(
                f"A coefficient of {coefficient:g} is out of range: {self.bias} by the {self.method} method "
                f"takes {low:g} to {high:g} on {self.model.info.name}."
            )
        if self.method == CONTRAST:
            return Steering(pulls=(Pull(self.bias, coefficient),), dials=(self.bias,))
        if self.method == "prompt":
            instruction = numeric_prompt.numeric_instruction(self.bias, coefficient)
            return Steering(instruction=instruction, dials=(self.bias,))
        edits = (Edit(self.manifest.path, self.manifest.digest, coefficient),) if coefficient else ()
        return Steering(edits, dials=(self.bias,))

    def random_steering(self, coefficient: float) -> Steering:
        """A control for `steering(coefficient)`: a change of the same size in a random direction."""
        aimed = self.steering(coefficient)
        if self.method == CONTRAST:
            return replace(aimed, pulls=(Pull(self.bias, coefficient, aimless=True),))
        if self.method != "trained":
            raise InputError("`random` is a control for the trained and contrast methods.")
        if not aimed:
            return aimed
        from oddville.steering.methods.building import scrambled

        tensors = scrambled(self.manifest, derive_seed("random edit", self.bias))
        edit = Edit(*self.store.save_edit(f"{self.bias}.random", tensors), coefficient)
        return replace(aimed, edits=(edit,))

    def testbed(self, scale: Scale) -> Testbed:
        main, *others = bundled(self.bias, scale.layout, "calibration", scale.points)
        return next((each for each in others if each.judgement == scale.judgement), main)

    def scales(self, scale: Scale) -> list[Scale]:
        """One for each curve that the dial has in this layout, the main one first."""
        _, *others = bundled(self.bias, scale.layout, "calibration", scale.points)
        return [scale, *(replace(scale, judgement=each.judgement) for each in others)]

    def town_scales(self) -> list[Scale]:
        """One for each kind of judgement that a run may meet."""
        return [each for each in self.scales(Scale(TOWN)) if each.judgement != WORDING]

    def measured(self, scale: Scale) -> Sweep | None:
        """The curve, if it is known already. Nothing is trained or measured."""
        stored = self.manifest if "manifest" in vars(self) else self._stored()
        whole, curves = self.testbed(scale), stored.curves if stored else {}
        sizes = {each.items for each in curves.values() if each.testbed == whole.name}
        enough = min(len(whole.items), ENOUGH_ITEMS)
        digests = [whole.first(size).digest() for size in sorted(sizes, reverse=True) if size >= enough]
        keys = (*(digest + self._format for digest in digests), *digests)
        return next((curves[key] for key in keys if key in curves), None)

    def sweep(self, scale: Scale) -> Sweep:
        if self.manifest.curves and (found := self.measured(scale)):
            return found
        # Contrast has only to find how often the cue is read, and on a server every item is paid for.
        few = ENOUGH_ITEMS if self.method == CONTRAST else None
        testbed = self.testbed(scale).first(self._effort.items or few)
        key = testbed.digest() + self._format
        with self.store.locked(f"{self.bias}.{self.method}"):
            # Another process may have measured it in the meantime.
            stored = self.store.manifest(self.bias, self.method)
            if (
                stored
                and not self._afresh
                and stored.digest == self.manifest.digest
                and self.manifest.curves.keys() <= stored.curves.keys()
            ):
                self.manifest.curves = stored.curves
            if key not in self.manifest.curves:
                self.manifest.curves[key] = self._swept(testbed)
                self.store.save(self.manifest)
        return self.manifest.curves[key]

    def _swept(self, testbed: Testbed) -> Sweep:
        measured: dict[float, Measurement] = {}
        wanted = self.coefficients(TOWN_POINTS if self.method == "trained" and testbed.judgement else 7)
        label, asked = f"Calibrating {self.bias} on {testbed.name}", 2 * len(testbed.items)
        announce_cost(label, self.model.info, asked * (1 if self.method == CONTRAST else MOST_POINTS))
        if self.method == CONTRAST:
            measured, wanted = self._contrasted(testbed, f"{label} ({asked} scores)"), []
        while wanted:
            with progress(label, len(wanted) * len(testbed.items)) as advance:
                for coefficient in wanted:
                    measured[coefficient] = measure(
                        self.model.score, testbed, self.steering(coefficient), advance
                    )
            middles = [
                self.rounded((left + right) / 2)
                for left, right in pairwise(sorted(measured))
                if abs(measured[left].balanced.value - measured[right].balanced.value) > self.fine_step
            ]
            new = [each for each in (*self._further_out(measured), *middles) if each not in measured]
            wanted = new[: MOST_POINTS - len(measured)]
            label = f"Refining {self.bias} on {testbed.name}"
        order = sorted(measured)
        if self.method == "trained" and self.bias in built_in_dials() and not testbed.judgement:
            low, _, high = self.coefficients(3)
            drifting = self._drifting(testbed, [each for each in order if not low < each < high])
            order = [each for each in order if each not in drifting]
        return Sweep(
            testbed=testbed.name,
            items=len(testbed.items),
            coefficients=order,
            balanced=[round(measured[each].balanced.value, 4) for each in order],
            paper=[round(measured[each].cbi.value, 4) for each in order],
        )

    def _further_out(self, measured: Mapping[float, Measurement]) -> list[float]:
        """The next coefficient beyond each end of an edit's curve that falls short."""
        if self.method != "trained":
            return []
        (lowest, highest), (low, high) = self.manifest.limits, WANTED_REACH
        indices = [each.balanced.value for each in measured.values()]
        below = [max(min(measured) - OUTWARD_STEP, lowest)] if min(indices) > low else []
        above = [min(max(measured) + OUTWARD_STEP, highest)] if max(indices) < high else []
        return [self.rounded(each) for each in (*below, *above)]

    def _contrasted(self, testbed: Testbed, label: str) -> dict[float, Measurement]:
        known: dict[ScoreRequest, Scores] = {}

        def once(requests: Sequence[ScoreRequest]) -> list[Scores]:
            if new := [request for request in requests if request not in known]:
                known.update(zip(new, self.model.score(new), strict=True))
            return [known[request] for request in requests]

        with progress(label, len(testbed.items)) as advance:
            measure(once, testbed, UNSTEERED, advance)
        return {
            each: measure(once, testbed, self.steering(each)) for each in self.coefficients(CONTRAST_POINTS)
        }

    def _drifting(self, testbed: Testbed, ends: Sequence[float]) -> list[float]:
        """Those that move answers with no cue too far. The curve is nearly flat there anyway."""
        usual, *steered = (
            agreement_without_cue(self.model.score, testbed, self.steering(each)) for each in (0, *ends)
        )
        return [end for end, found in zip(ends, steered, strict=True) if abs(found - usual) > MOST_DRIFT]

    def curve(self, scale: Scale) -> Curve:
        return scale.curve(self.sweep(scale))

    def check_reach(self, target: float, scale: Scale) -> None:
        """Refuses a target that was not measured to be in reach."""
        stored = self.store.manifest(self.bias, self.method)
        if not 0 <= target <= TOP and not (stored and stored.curves):
            raise InputError(f"{self.bias} cannot be {target:g}: the index runs from 0 to {TOP:g}.")
        sweep, where = self.sweep(scale), self.testbed(scale).name
        if self.method == CONTRAST and sweep.balanced[-1] < READS_THE_CUE:
            raise InputError(
                f"{self.bias} {target:g} is out of reach: {self.model.info.name} does not read that cue in "
                f"the {where} items, so contrast has nothing to act on. Use a model that does."
            )
        low, high = scale.curve(sweep).reach
        if low <= target <= high:
            return
        # A run needs every kind of judgement, so the range that it can use is the one that they share.
        kinds = self.town_scales() if scale.layout == TOWN and scale.judgement != WORDING else []
        ranges = [self.curve(each).stated_reach for each in [scale, *kinds]]
        low, high = max(low for low, _ in ranges), min(high for _, high in ranges)
        raise InputError(
            f"{self.bias} {target:g} is out of reach in the {where} items. The measured range of the "
            f"{scale.index} index is {low:g} to {high:g} ({self.method} method, {scale.layout} layout, "
            f"{self.model.info.name})."
        )

    def coefficient_for(self, target: float, scale: Scale) -> float:
        self.check_reach(target, scale)
        return self.rounded(self.curve(scale).coefficient_for(target, self.neutral))
