"""Fits how much of a model's sureness to keep, on the opinion questions that are not held out."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import product
from typing import Any

import numpy as np

from oddville.common.errors import OddvilleError
from oddville.common.progress import progress
from oddville.experiments.kit.remembering import Known, remembering
from oddville.experiments.scorecard.data import Data
from oddville.experiments.scorecard.studies.opinions import Poll, panel_scores, polls, shares_from
from oddville.experiments.scorecard.subjects import Unanswered
from oddville.models.interface import LanguageModel, Request, Scores
from oddville.models.loading import load_model
from oddville.models.rounds import Task, answer_round, drive

COMMON, PERSONAL = np.arange(0.05, 1.01, 0.025), np.arange(0.1, 2.01, 0.05)
# The nearest shares come of groups that barely differ, so the gaps are held to people's size.
GAP_TOLERANCE = 0.2

# A question, with the panel's log-odds that all share and those that are their own.
Parts = tuple[Poll, np.ndarray, np.ndarray]


def measure(poll: Poll, model: LanguageModel) -> Parts:
    known = Known()

    def scores_at(spread: tuple[float, float]) -> np.ndarray:
        def with_spread(requests: Sequence[Request]) -> list[Scores]:
            results = drive(remembering(_passed_on(requests), known), partial(answer_round, model))
            return [replace(result, spread=spread) for result in results]

        return np.array(drive(panel_scores(poll), with_spread))

    try:
        return poll, scores_at((1.0, 0.0)), scores_at((0.0, 1.0))
    except Unanswered:
        raise OddvilleError(f"The model gave no usable answer to “{poll.question}”.") from None


def _passed_on(requests: Sequence[Request]) -> Task[Sequence[Scores]]:
    return (yield requests)


def best_spread(measured: Sequence[Parts]) -> tuple[float, float]:
    people = [np.array(poll.people) for poll, _, _ in measured]
    their_gaps = sum(abs(np.subtract(*real)).sum() for real in people)

    def misses(spread: tuple[float, float]) -> tuple[float, float]:
        scores = [(spread[0] * common + spread[1] * own).tolist() for _, common, own in measured]
        ours = [np.array(shares_from(each)) for each in scores]
        size = sum(abs(np.subtract(*shares)).sum() for shares in ours) / their_gaps
        distance = sum(abs(shares - real).sum() for shares, real in zip(ours, people, strict=True))
        return max(abs(size - 1), GAP_TOLERANCE), distance

    common, personal = min(product(COMMON, PERSONAL), key=misses)
    return round(float(common), 3), round(float(personal), 3)


def fit_spread(data: Data, name: str, size: int) -> dict[str, Any]:
    """The model's entry in `models/spread.json`."""
    fitted_on = [poll for poll in polls(data) if not poll.held_out][:size]
    model, measured = load_model(name), []
    with progress("Questions", len(fitted_on)) as advance:
        for poll in fitted_on:
            measured.append(measure(poll, model))
            advance(1)
    return {model.info.name.rpartition("/")[2].lower(): best_spread(measured)}
