"""The agents that read the feeds: five calibrated levels for each method, and four described in words."""

from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import numpy as np

from oddville.models.interface import UNSTEERED, Edit, LanguageModel, Steering
from oddville.prompts import render
from oddville.steering.calibration import Dial, Effort, Scale
from oddville.steering.defaults import method_for
from oddville.steering.names import CONTRAST
from oddville.steering.testbeds import TOWN

WORDS = "words"
AMOUNTS = ("no", "little", "some", "much")
LEVELS = 5
# The levels leave out this share of a method's reach at each end, where speech is the first thing to suffer.
MARGIN = 0.1
QUICK_EFFORT = Effort(steps=8, items=3)


@dataclass(frozen=True)
class Level:
    method: str
    label: str
    # From 0 at the method's lowest level to 1 at its highest.
    position: float
    steering: Steering = UNSTEERED
    note: str = ""
    # The scale that `target` is on: "balanced", or "paper" for CoBRA's index.
    index: str | None = None
    target: float | None = None
    coefficient: float | None = None

    @staticmethod
    def from_json(data: dict[str, Any]) -> "Level":
        edits = tuple(Edit(**edit) for edit in data["steering"]["edits"])
        return Level(**{**data, "steering": Steering(edits, data["steering"]["instruction"])})


def described() -> list[Level]:
    return [
        Level(
            WORDS, amount, rank / (len(AMOUNTS) - 1), note=render("lab/conformity", amount=amount).turns[0][1]
        )
        for rank, amount in enumerate(AMOUNTS)
    ]


def calibrated(model: LanguageModel, quick_folder: Path | None = None) -> list[dict[str, Any]]:
    """The trained edit, or else the prompt, on the balanced index; for a local model, also RepE linear on
    the paper's. Contrast does not reach what a reader writes.

    With `quick_folder`, whatever is not shipped or cached is made in haste, and kept there alone.
    """
    usual = method_for(model.info)
    methods = {"prompt" if usual == CONTRAST else usual: "balanced"}
    if model.info.local:
        methods["repe-linear"] = "paper"
    levels: list[Level] = []
    for method, index in methods.items():
        dial = Dial(
            model, "bandwagon", method, root=quick_folder, effort=QUICK_EFFORT if quick_folder else None
        )
        # A questionnaire saturates at a fraction of the coefficient that the town's judgements need.
        curve = dial.curve(Scale(TOWN) if dial.method == "trained" else Scale(index=index))
        low, high = curve.reach
        for position in np.linspace(0, 1, LEVELS).tolist():
            target = low + (high - low) * (MARGIN + (1 - 2 * MARGIN) * position)
            coefficient = dial.rounded(curve.coefficient_for(target, dial.neutral))
            label = f"{len(levels) % LEVELS + 1}: {target:.2f}"
            steering = dial.steering(coefficient)
            levels.append(Level(dial.method, label, position, steering, "", index, target, coefficient))
    return [asdict(level) for level in levels]
