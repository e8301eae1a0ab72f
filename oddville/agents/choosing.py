"""The one way in which a resident chooses: route, weigh, sample and log."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from oddville.agents import router
from oddville.agents.mind import View
from oddville.agents.resident import Route
from oddville.agents.weighing import Weighing
from oddville.common.numbers import pick
from oddville.models.rounds import Task

# What one deliberation adds to the load on their mind.
EFFORT = 0.3


@dataclass(frozen=True)
class Deliberation:
    """What System 2 made of a choice."""

    weighing: Weighing
    # For the log: what was `recalled`, which dials `steered` it, and the model's `question`.
    details: dict[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Choice:
    weighing: Weighing
    route: Route
    # Which of the weighing's options was drawn.
    index: int
    details: dict[str, Any] = field(default_factory=dict)

    @property
    def label(self) -> str:
        return self.weighing.options[self.index].label

    def row(self) -> dict[str, Any]:
        """The columns that `decisions` and `choices` share."""
        return {
            "system": self.route.system,
            "reason": self.route.reason,
            "candidates": self.weighing.candidates(),
            "chosen": self.label,
            "bias_contributions": self.weighing.contributions,
            **{"recalled": [], "steered": {}, "fallback": False, **self.details},
        }


def pressures(me: View, fast: Weighing, stakes: float, novelty: float = 0.0) -> dict[str, float]:
    """Judges the moment by System 1's first impression of it."""
    best, second, *_ = [*sorted(fast.probabilities, reverse=True), 0.0]
    return router.pressures_on(me.resident, stakes, second / best, novelty)


def route(me: View, fast: Weighing, draw: float, stakes: float, novelty: float = 0.0) -> Route:
    return router.route(me.resident, pressures(me, fast, stakes, novelty), draw, me.around.has_model)


def choose_fast(fast: Weighing, route: Route, draw: float, **details: Any) -> Choice:
    return Choice(fast, route, pick(fast.probabilities, draw), details)


def choose(
    me: View,
    fast: Weighing,
    route: Route,
    draw: float,
    deliberate: Callable[[], Task[Deliberation | None]],
    effort: float = EFFORT,
) -> Task[Choice]:
    """Draws from System 1's weighing, or from System 2's. `deliberate` gives None when its call fails."""
    if route.system == 1:
        return choose_fast(fast, route, draw)
    me.resident.load += effort
    if (slow := (yield from deliberate())) is None:
        return choose_fast(fast, Route(1, "the model call failed", route.pressures), draw, fallback=True)
    return Choice(slow.weighing, route, pick(slow.weighing.probabilities, draw), slow.details)
