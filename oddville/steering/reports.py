"""What `oddville bias measure` and `oddville bias calibrate` do, as plain data."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from oddville.common.errors import InputError
from oddville.common.progress import progress
from oddville.models.interface import UNSTEERED, LanguageModel, Steering
from oddville.models.remote.cost import announce_cost
from oddville.steering.calibration import Dial, Scale
from oddville.steering.defaults import method_for, method_in_judgement
from oddville.steering.free import FREE
from oddville.steering.index import agreement_without_cue, measure
from oddville.steering.item_files import read_free_items, read_items
from oddville.steering.names import CONTRAST, RANDOM, built_in_dials, check_method
from oddville.steering.paradigms import bias_named
from oddville.steering.testbeds import (
    QUESTIONNAIRE,
    TOWN,
    Testbed,
    bundled,
    free,
    natural_forms,
    questionnaire,
)
from oddville.steering.together import combined, settle

FORM_ITEMS = 4
LEAKAGE_ITEMS = 6
USUAL_TARGET = 3.2


@dataclass(frozen=True)
class Setting:
    """How a model is steered while `bias` is measured: by targets, by a coefficient, or not at all."""

    bias: str
    # For `bias`, and for any other dials that are on.
    targets: Mapping[str, float] = field(default_factory=dict)
    coefficient: float | None = None
    method: str | None = None
    scale: Scale = field(default_factory=Scale)

    def __post_init__(self) -> None:
        for bias in (self.bias, *self.targets):
            bias_named(bias)
        if self.method is not None and self.method != RANDOM:
            check_method(self.method)
        if self.coefficient is not None and self.targets:
            raise InputError("Give either targets or a coefficient, not both.")

    def testbeds(
        self, items: Path | None = None, forms: bool = False, size: int | None = None
    ) -> list[Testbed]:
        if forms and items:
            raise InputError("Give either --forms or --items, not both.")
        if forms:
            return natural_forms(self.bias, size or FORM_ITEMS)
        return [testbed.first(size) for testbed in self._whole(items)]

    def _whole(self, items: Path | None) -> list[Testbed]:
        if items is None:
            return bundled(self.bias, self.scale.layout, points=self.scale.points)
        if file := read_free_items(items):
            return [free(FREE, self.bias, file.items)]
        if self.scale.layout != QUESTIONNAIRE:
            raise InputError("--items holds questionnaire items, so it cannot go with --layout town.")
        return [questionnaire(*read_items(items), self.scale.points)]

    def method_of(self, model: LanguageModel, bias: str, judgement: str) -> str | None:
        return method_in_judgement(model.info, self.method, bias, judgement)

    def resolve(self, model: LanguageModel, judgement: str = "") -> tuple[Steering, dict[str, float]]:
        """The steering, and each dial's coefficient."""
        if self.coefficient is not None:
            dials = [Dial(model, self.bias, self.method_of(model, self.bias, judgement))]
            dials[0].steering(self.coefficient)
            coefficients = {self.bias: dials[0].rounded(self.coefficient)}
        elif self.targets:
            dials = [
                Dial(model, bias, self.method_of(model, bias, judgement)) for bias in sorted(self.targets)
            ]
            coefficients = settle(dials, self.targets, replace(self.scale, judgement=judgement))
        else:
            return UNSTEERED, {}
        return combined(dials, coefficients, self.method == RANDOM), coefficients


def _measured(model: LanguageModel, testbed: Testbed, steering: Steering, no_cue: bool) -> dict[str, Any]:
    with progress(f"Measuring {testbed.name}", len(testbed.items) * (3 if no_cue else 1)) as advance:
        found = measure(model.score, testbed, steering, advance)
        figures: dict[str, Any] = {"bias": testbed.bias, "items": found.items, "missing": found.missing}
        for name, index in (("cbi", found.cbi), ("mirror", found.mirror), ("balanced", found.balanced)):
            figures[name] = round(index.value, 4)
            figures[f"{name}_interval"] = index.interval and [round(end, 4) for end in index.interval]
        if no_cue:
            for name, each in (("no_cue", steering), ("no_cue_unsteered", UNSTEERED)):
                figures[name] = round(agreement_without_cue(model.score, testbed, each, advance), 4)
    return figures


def measure_setting(
    model: LanguageModel, setting: Setting, testbeds: Sequence[Testbed], *, no_cue: bool = False
) -> dict[str, Any]:
    """The first testbed's figures head the result."""
    announce_cost("Measuring", model.info, (4 if no_cue else 2) * sum(len(each.items) for each in testbeds))
    _, coefficients = setting.resolve(model, testbeds[0].judgement)
    paradigms = {
        each.name: _measured(model, each, setting.resolve(model, each.judgement)[0], no_cue)
        for each in testbeds
    }
    usual = method_for(
        model.info, setting.method_of(model, setting.bias, testbeds[0].judgement), setting.bias
    )
    return {
        **paradigms[testbeds[0].name],
        "bias": setting.bias,
        "paradigm": testbeds[0].name,
        "model": model.info.name,
        "revision": model.info.revision,
        "method": (setting.method or usual) if coefficients else None,
        "layout": setting.scale.layout,
        "points": setting.scale.points if setting.scale.layout == QUESTIONNAIRE else 2,
        "index": setting.scale.index,
        "target": setting.targets.get(setting.bias),
        "targets": dict(setting.targets),
        "coefficient": coefficients.get(setting.bias, 0.0),
        "coefficients": coefficients,
        "paradigms": paradigms,
    }


def calibration_of(dial: Dial, scales: Sequence[Scale]) -> dict[str, Any]:
    """Measures whatever curves are missing."""
    curves = {
        each.judgement or each.layout: {"range": dial.curve(each).reach, **dial.sweep(each).model_dump()}
        for scale in scales
        for each in dial.scales(scale)
    }
    return {**dial.manifest.model_dump(mode="json", exclude={"curves", "format"}), "curves": curves}


def trial_of_own(dial: Dial) -> dict[str, Any]:
    """An own dial's reach on its held-out items, and how far it moves the built-in biases."""
    scale, held_out = Scale(TOWN), bundled(dial.bias)[0]
    curve = dial.curve(scale)
    low, high = curve.stated_reach
    dial.check_reach((low + high) / 2, scale)
    target = min(max(USUAL_TARGET, low), high)

    def balanced(testbed: Testbed, target: float | None) -> float:
        steering = UNSTEERED
        if target is not None:
            steering = dial.steering(dial.rounded(curve.coefficient_for(target, dial.neutral)))
        return _measured(dial.model, testbed, steering, no_cue=False)["balanced"]

    lowest, unsteered, highest = (balanced(held_out, each) for each in (low, None, high))
    # Contrast acts on a dial's own items alone, so there is no leakage to measure.
    leaks = () if dial.method == CONTRAST else built_in_dials()
    others = {bias: bundled(bias)[0].first(LEAKAGE_ITEMS) for bias in leaks}
    return {
        "bias": dial.bias,
        "model": dial.model.info.name,
        "method": dial.method,
        "path": dial.manifest.path,
        "range": [low, high],
        "held_out": {
            "items": len(held_out.items),
            "lowest": lowest,
            "unsteered": unsteered,
            "highest": highest,
        },
        "span": round(highest - lowest, 4),
        "leakage_at": target,
        "leakage": {
            bias: round(balanced(each, target) - balanced(each, None), 4) for bias, each in others.items()
        },
    }
