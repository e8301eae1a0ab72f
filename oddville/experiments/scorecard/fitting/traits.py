"""Fits the joint distribution of the Big Five to answers on the 50-item IPIP questionnaire."""

from typing import Any

import numpy as np
import pandas as pd

from oddville.agents.resident import BIG_FIVE
from oddville.experiments.scorecard.fitting.likelihood import rounded
from oddville.experiments.scorecard.fitting.money import QUANTILES

# The items that are worded against their trait.
_REVERSED = {"O": (2, 4, 6), "C": (2, 4, 6, 8), "E": (2, 4, 6, 8, 10), "A": (1, 3, 5, 7), "N": (2, 4)}


def fit_big_five(answers: pd.DataFrame) -> dict[str, Any]:
    """A trait is the mean of its ten answers from 1 to 5, rescaled to run from 0 to 10."""
    answers = answers[answers.isin([1, 2, 3, 4, 5]).all(axis=1)]
    scores = pd.DataFrame()
    for trait in BIG_FIVE:
        letter = trait[0].upper()
        items = [answers[f"{letter}{number}"] for number in range(1, 11)]
        keyed = [6 - item if number in _REVERSED[letter] else item for number, item in enumerate(items, 1)]
        scores[trait] = 2.5 * (np.mean(keyed, axis=0) - 1)
    correlations = 2 * np.sin(np.pi * scores.corr("spearman").to_numpy() / 6)
    quantiles = {trait: rounded(np.quantile(scores[trait], QUANTILES)) for trait in BIG_FIVE}
    return {**quantiles, "correlations": rounded(correlations)}
