"""Asks a resident a question with no town around them, as a survey or an experiment does."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from oddville.agents.memory.recall import MemoryIndex
from oddville.agents.mind import Answer, Mind, Question, View, as_task
from oddville.agents.resident import Resident
from oddville.agents.surroundings import Commons, SteeringFor, Surroundings
from oddville.models.rounds import Task
from oddville.world.clock import HOUR, Clock
from oddville.world.town import Town

NOON = 12 * HOUR


@cache
def _nowhere() -> Town:
    return Town(np.zeros((1, 1), bool), np.zeros((1, 1), bool), [], [], {})


def _no_embedding(texts: Sequence[str]) -> np.ndarray:
    return np.zeros((len(texts), 1), np.float32)


def alone(
    resident: Resident,
    *,
    has_model: bool = True,
    index: MemoryIndex | None = None,
    steering_for: SteeringFor | None = None,
    seed: int = 0,
) -> View:
    """With no `index` nothing is recalled, and with no `steering_for` the resident's dials do not act."""
    index = (index or MemoryIndex(_no_embedding)) if has_model else None
    around = Surroundings(
        town=_nowhere(), clock=Clock(NOON), commons=Commons(seed), index=index, steering_for=steering_for
    )
    return View(resident, around)


def ask(mind: Mind, me: View, question: Question) -> Task[Answer]:
    return as_task(mind.answer(me, question))
