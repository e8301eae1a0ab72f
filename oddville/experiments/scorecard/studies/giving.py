"""The dictator and ultimatum games for $100, with the town's own questions."""

from collections.abc import Sequence
from functools import partial

import numpy as np

from oddville.agents.impression import VALUE
from oddville.agents.people.parameters import Dispositions, shipped
from oddville.agents.questions import Question
from oddville.experiments.kit.statistics import Estimate, bootstrap
from oddville.experiments.kit.trials import Row
from oddville.experiments.scorecard.data import Data
from oddville.experiments.scorecard.fitting.money import DOLLARS
from oddville.experiments.scorecard.panel import evenly_drawn
from oddville.experiments.scorecard.studies.choices import chance_of
from oddville.experiments.scorecard.study import FITTED, HELD_OUT, Case, Line, Study, published, spread_out
from oddville.experiments.scorecard.subjects import BARE, BOTH, Subjects
from oddville.models.rounds import Task
from oddville.simulation.games import pairs

_PANEL = 100
_SUMS = np.arange(DOLLARS)
_PARTNER = "Alex"


def studies(data: Data | None, seed: int) -> list[Study]:
    """Each result is the share of subjects at or below a sum, from which both measures follow."""
    panel = evenly_drawn(_PANEL, seed, shipped())

    def people(name: str, column: str) -> np.ndarray | None:
        return data.by_person(name).query("held_out")[column].to_numpy() if data else None

    def whole(question: Question) -> list[Case]:
        return [
            Case(
                {"sums": _SUMS.tolist()},
                partial(_at_most, panel, question),
                ((_SUMS + 1) / (DOLLARS + 1)).tolist(),
            )
        ]

    offers = [
        Case(
            {"sums": offer},
            chance_of(0, panel, pairs.response(DOLLARS, _PARTNER, offer)),
            (offer + 1) / (DOLLARS + 1),
        )
        for offer in _SUMS.tolist()
    ]
    every = {BOTH: 0, BARE: 0}
    gifts, proposals = (whole(asked(DOLLARS, _PARTNER)) for asked in (pairs.gift, pairs.proposal))
    return [
        Study(
            "dictator",
            "questions",
            gifts,
            _lines("dictator", people("dictator", "give")),
            "any sum alike",
            every,
        ),
        Study(
            "ultimatum, offer",
            "questions",
            proposals,
            _lines("proposer", people("ultimatum", "propose")),
            "any sum alike",
            every,
        ),
        Study(
            "ultimatum, least accepted",
            "offers",
            spread_out(offers),
            _lines("responder", people("ultimatum", "accept")),
            "any sum alike",
        ),
    ]


def _at_most(panel: Sequence[Dispositions], question: Question, subjects: Subjects) -> Task[list[float]]:
    weighings = yield from subjects.weighings(panel, question)
    values = np.array([option.features[VALUE] for each in weighings for option in each.options])
    chances = np.concatenate([each.probabilities for each in weighings]) / len(weighings)
    return [round(float(chances[values <= limit].sum()), 6) for limit in _SUMS]


def _curve(rows: Sequence[Row]) -> tuple[np.ndarray, np.ndarray]:
    return np.hstack([row["sums"] for row in rows]), np.hstack([row["result"] for row in rows])


def _lines(role: str, people: np.ndarray | None) -> list[Line]:
    def mean(rows: Sequence[Row]) -> Estimate:
        return Estimate(DOLLARS * float(1 - _curve(rows)[1].mean()))

    def distance(rows: Sequence[Row]) -> Estimate:
        """The interval resamples the people."""
        assert people is not None
        sums, shares = _curve(rows)

        def area(sample: np.ndarray) -> float:
            theirs = np.searchsorted(np.sort(sample), sums, side="right") / len(sample)
            return DOLLARS * float(np.abs(theirs - shares).mean())

        return bootstrap(people.tolist(), area, resamples=300)

    if people is None:
        return [Line("Mean, in dollars", FITTED, mean, Estimate(published()["giving"][role]), 1)]
    return [Line("Wasserstein distance from people, in dollars", HELD_OUT, distance, digits=1)]
