"""One prompt of a lesson, and what the dials should do to its answer."""

from collections.abc import Mapping
from dataclasses import dataclass

from oddville.models.interface import ScoreRequest
from oddville.steering.paradigms import ITEM, MIRROR

SIDES = (ITEM, MIRROR)


@dataclass(frozen=True)
class Case:
    request: ScoreRequest
    # How hard each bias's cue pulls toward the first answer; 1 is a plain cue. Other dials must not move it.
    pulls: Mapping[str, float]

    @property
    def is_speech(self) -> bool:
        """A single option is a line on which every word is held to the unsteered model."""
        return len(self.request.options) == 1
