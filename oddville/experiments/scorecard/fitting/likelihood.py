"""Maximum likelihood where each person has an effect of their own, which is integrated out."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
import pandas as pd
from scipy.optimize import minimize
from scipy.special import logsumexp

# Points and weights that stand in for a standard normal distribution.
POINTS, _WEIGHTS = np.polynomial.hermite_e.hermegauss(21)
WEIGHTS = _WEIGHTS / _WEIGHTS.sum()


def fit_by_person(
    log_likelihoods: Callable[[np.ndarray], np.ndarray], people: pd.Series, start: Sequence[float]
) -> list[float]:
    """`log_likelihoods(parameters)` has a row for each choice, and a column for each of POINTS."""
    person = pd.factorize(people)[0]

    def loss(parameters: np.ndarray) -> float:
        totals = np.column_stack([np.bincount(person, column) for column in log_likelihoods(parameters).T])
        return -float(logsumexp(totals, b=WEIGHTS, axis=1).sum()) / len(person)

    return rounded(minimize(loss, np.array(start, float), method="L-BFGS-B").x)


def log_chance(log_odds: np.ndarray, happened: pd.Series) -> np.ndarray:
    return -np.logaddexp(0, -np.where(happened.to_numpy(bool), 1, -1)[:, None] * log_odds)


def rounded(values: Any) -> Any:
    return np.round(np.asarray(values, float), 4).tolist()
