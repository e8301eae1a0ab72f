"""Fits giving in the dictator and ultimatum games, and contributing to a public good."""

from statistics import fmean
from typing import Any

import numpy as np
import pandas as pd
from scipy.optimize import least_squares

from oddville.agents.people import giving
from oddville.agents.people.parameters import Dispositions, Fitted
from oddville.agents.questions import Position
from oddville.experiments.scorecard.fitting.likelihood import rounded
from oddville.experiments.scorecard.panel import evenly_drawn
from oddville.simulation.games.payoffs import FINE, MOST_POINTS

DOLLARS = 100
TOKENS, PLAYERS, PERIODS = 20, 4, 10
QUANTILES = np.linspace(0, 1, 51)
_GROUPS = 24
_GOODS = ("cooperation", "free_riding", "endgame", "yielding", "watched_endgame")


def fit_giving(dictator: pd.DataFrame, ultimatum: pd.DataFrame) -> dict[str, Any]:
    sums = {"giving": dictator.give, "offering": ultimatum.propose, "least_accepted": ultimatum.accept}
    ranked = ultimatum[["propose", "accept"]].corr("spearman").to_numpy()[0, 1]
    return {name: rounded(np.quantile(each / DOLLARS, QUANTILES)) for name, each in sums.items()} | {
        "offer_link": rounded(2 * np.sin(np.pi * ranked / 6))
    }


def mean_curves(contributions: pd.DataFrame) -> np.ndarray:
    """The mean contribution in each period, without punishment and then with it."""
    return contributions.pivot_table("mean_contribution", "punishment", "Period").to_numpy()


def fit_public_goods(contributions: pd.DataFrame, fitted: Fitted) -> dict[str, float]:
    """Matches groups' mean curves to the cities'. Those hide individuals, whose spread is the dictators'."""
    spread = rounded(np.std(fitted["giving"]["giving"]))

    def goods(values: Any) -> dict[str, float]:
        return {**dict(zip(_GOODS, values, strict=True)), "cooperation_sd": spread}

    def misses(values: np.ndarray) -> np.ndarray:
        people = evenly_drawn(_GROUPS * PLAYERS, 0, {**fitted, "public_goods": goods(values)})
        groups = [people[start::_GROUPS] for start in range(_GROUPS)]
        curves = [np.mean([_curve(group, punishing) for group in groups], 0) for punishing in (False, True)]
        return (np.array(curves) - wanted).ravel()

    wanted = mean_curves(contributions)
    return goods(rounded(least_squares(misses, [0.5, 0.05, 0.2, 0.2, 0.1], diff_step=0.03, max_nfev=12).x))


def _curve(group: list[Dispositions], punishment: bool) -> list[float]:
    """What players mean to give, without the small scatter of a real game."""
    given = [giving.intended(Position("contributor", TOKENS), own) for own in group]
    means = [fmean(given)]
    for left in reversed(range(PERIODS - 1)):
        positions = []
        for sum_given in given:
            points = (
                giving.intended(Position("punisher", TOKENS, sum_given, theirs), judge)
                for theirs, judge in zip(given, group, strict=True)
                if punishment
            )
            fined = FINE * sum(min(each, MOST_POINTS * TOKENS) for each in points)
            others = (sum(given) - sum_given) / (len(given) - 1)
            positions.append(
                Position("contributor", TOKENS, None, sum_given, others, punishment, fined, left)
            )
        given = [giving.intended(position, own) for position, own in zip(positions, group, strict=True)]
        means.append(fmean(given))
    return means
