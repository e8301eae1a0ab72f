"""The public goods game, by the town's own rules, against the cities' mean contributions."""

from collections.abc import Sequence
from functools import partial
from statistics import fmean

import numpy as np

from oddville.agents.people.parameters import Dispositions, shipped
from oddville.common.seeds import derive_seed
from oddville.experiments.kit.statistics import Estimate, bootstrap
from oddville.experiments.kit.trials import Row
from oddville.experiments.scorecard.data import Data
from oddville.experiments.scorecard.fitting.money import (
    PERIODS,
    PLAYERS,
    TOKENS,
    fit_public_goods,
    mean_curves,
)
from oddville.experiments.scorecard.panel import evenly_drawn
from oddville.experiments.scorecard.scoring import mean_of
from oddville.experiments.scorecard.study import CROSS_VALIDATED, FITTED, Case, Line, Study, published
from oddville.experiments.scorecard.subjects import BARE, BOTH, Subjects
from oddville.models.rounds import Task
from oddville.simulation.games.playing import play
from oddville.simulation.games.rules import Rules
from oddville.simulation.games.table import Player, Table

_GROUPS = 20


def _put(
    group: Sequence[Dispositions], punishment: bool, key: object, subjects: Subjects
) -> Task[list[float]]:
    players = [Player(f"Player {seat + 1}", subjects.seat(own)) for seat, own in enumerate(group)]
    table = Table(Rules(game="public_goods", punishment=punishment), players, derive_seed(subjects.seed, key))
    yield from play(table)
    moves = [move for move in table.plays if move.role == "contributor"]
    return [fmean(move.amount for move in moves if move.turn == turn) for turn in table.rules.turns]


def _gap(rows: Sequence[Row]) -> Estimate:
    """Between the mean curve of a fold's groups and that of its cities. The interval resamples folds."""
    by_fold = [[row for row in rows if row["fold"] == fold] for fold in {row["fold"] for row in rows}]
    curves = [(np.mean([row["result"] for row in own], 0), own[0]["people"]) for own in by_fold]
    return bootstrap([float(np.abs(ours - theirs).mean()) for ours, theirs in curves])


def _pooled_gap(rows: Sequence[Row]) -> Estimate:
    """Between the mean curves over all folds. Cities' differences cancel here, so it is the weaker test."""
    ours, theirs = (np.mean([row[key] for row in rows], 0) for key in ("result", "people"))
    return Estimate(float(np.abs(ours - theirs).mean()))


def studies(data: Data | None, seed: int) -> list[Study]:
    folds: list[tuple[list[Dispositions], list]] = [
        (evenly_drawn(_GROUPS * PLAYERS, seed, shipped()), [None, None])
    ]
    if data:
        cities, folds = data.contributions(), []
        for fold, left_out in cities.groupby("fold"):
            refitted = {**shipped(), "public_goods": fit_public_goods(cities[cities.fold != fold], shipped())}
            folds.append((evenly_drawn(_GROUPS * PLAYERS, seed, refitted), mean_curves(left_out).tolist()))
    found = []
    for punishment in (False, True):
        cases = [
            Case(
                {"fold": fold, "group": group, "people": curves[punishment]},
                partial(_put, people[group::_GROUPS], punishment, (fold, group)),
                [TOKENS / 2] * PERIODS,
            )
            for group in range(_GROUPS)
            for fold, (people, curves) in enumerate(folds)
        ]
        last = Estimate(published()["last_contribution"][punishment])
        status = CROSS_VALIDATED if data else FITTED
        gaps = (
            {"each fold's left-out cities": _gap, "all folds' cities together": _pooled_gap} if data else {}
        )
        lines = [
            Line(f"Mean gap from {whose}, in tokens", status, gap, digits=1) for whose, gap in gaps.items()
        ]
        lines.append(
            Line("Last contribution, in tokens", status, mean_of(lambda row: row["result"][-1]), last, 1)
        )
        name = f"herrmann2008, {'with' if punishment else 'no'} punishment"
        found.append(
            Study(name, "groups", cases, lines, "half, always", {BOTH: 16, BARE: 64 if punishment else 16})
        )
    return found
