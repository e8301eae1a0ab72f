"""What a study of the scorecard is: cases to put to residents, and the lines that are scored from them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from oddville.experiments.kit.statistics import Estimate
from oddville.experiments.kit.telling import published_beside
from oddville.experiments.kit.trials import Row
from oddville.experiments.scorecard.subjects import Subjects
from oddville.models.rounds import Task

FITTED, HELD_OUT, CROSS_VALIDATED, PREDICTED = "fitted", "held out", "cross-validated", "predicted"


@dataclass(frozen=True)
class Case:
    """A problem, or a group of players."""

    # What it is and what people did. It opens the case's row in trials.csv.
    fields: Row
    # Gives the subjects' `result`.
    put: Callable[[Subjects], Task[Any]]
    # The result of the study's plain baseline.
    baseline: Any = None


@dataclass(frozen=True)
class Line:
    measure: str
    status: str
    # From the cases' rows, each with its `result`.
    score: Callable[[Sequence[Row]], Estimate]
    # People's own figure. An error has none, and is better the lower it is.
    people: Estimate | None = None
    digits: int = 3


@dataclass(frozen=True)
class Study:
    name: str
    # What one case is, in the plural.
    unit: str
    # In such an order that any first few are a fair sample.
    cases: Sequence[Case]
    lines: Sequence[Line]
    baseline: str
    # By column, how much of --size one case uses up. It is 1 when left out, and 0 asks every case.
    costs: Mapping[str, int] = field(default_factory=dict)

    def sample(self, column: str, size: int) -> Sequence[Case]:
        cost = self.costs.get(column, 1)
        return self.cases[: size // cost] if cost else self.cases


def spread_out(ordered: Sequence[Case]) -> list[Case]:
    """Reorders cases so that any first few cover the whole range, as the golden ratio's multiples do."""
    left, picked = list(range(len(ordered))), list[Case]()
    while left:
        wanted = (0.5 + len(picked) * 0.618034) % 1 * len(ordered)
        left.remove(nearest := min(left, key=lambda index: abs(index - wanted)))
        picked.append(ordered[nearest])
    return picked


def published() -> dict[str, Any]:
    return published_beside(__file__)
