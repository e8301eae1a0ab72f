"""Fits following a crowd, and weighing other people's estimates."""

import numpy as np
import pandas as pd
from scipy.optimize import minimize
from scipy.special import log_ndtr

from oddville.agents.people import crowds
from oddville.experiments.scorecard.data import ROUNDS, disagreeing
from oddville.experiments.scorecard.fitting.likelihood import POINTS, fit_by_person, log_chance, rounded

_CASCADE_WEIGHTS = ("evidence_weight", "lead_of_one", "lead_of_more")


def fit_crowd(revisions: pd.DataFrame) -> dict[str, float]:
    sides = zip(revisions.agree, revisions.disagree, strict=True)
    leads = np.array([crowds.lead(disagreeing(agree, disagree), 1) for agree, disagree in sides])

    def log_likelihoods(p: np.ndarray) -> np.ndarray:
        # People switch less at a second revision. That is allowed for here, and residents keep the first's.
        held = p[0] + p[4] * ~revisions["first"].to_numpy()
        return log_chance((p[2] * np.tanh(p[3] * leads) - held)[:, None] + p[1] * POINTS, revisions.switched)

    holding, spread, pull, steepness, _ = fit_by_person(log_likelihoods, revisions.person, [2, 1, 2, 2, 0])
    return {"holding": holding, "holding_sd": abs(spread), "crowd_pull": pull, "crowd_steepness": steepness}


def fit_cascades(urns: pd.DataFrame) -> dict[str, float]:
    """The data has shares alone, so everyone gets the same weights."""

    def loss(weights: np.ndarray) -> float:
        own = dict(zip(_CASCADE_WEIGHTS, weights, strict=True))
        scores = np.array([[sum(crowds.terms(c, urn, own).values()) for urn in (0, 1)] for c in urns.crowd])
        for_a = scores[:, 0] - scores[:, 1]
        return float(
            urns.n @ (urns.share_a * np.logaddexp(0, -for_a) + (1 - urns.share_a) * np.logaddexp(0, for_a))
        )

    return dict(zip(_CASCADE_WEIGHTS, rounded(minimize(loss, np.ones(3), method="L-BFGS-B").x), strict=True))


def fit_advice(estimates: pd.DataFrame) -> dict[str, float]:
    """A normal weight on the neighbours' mean, censored at 0 and 1. Only decentralised groups are read."""
    rows = estimates[estimates.network == "Decentralized"]
    revisions = pd.concat(
        pd.DataFrame(
            {
                "person": rows.group_number.astype(str) + "/" + rows.subject_id.astype(str),
                "moved": rows[ROUNDS[turn]] - rows[ROUNDS[turn - 1]],
                "gap": rows[f"mean.neighbor.time{turn}"] - rows[ROUNDS[turn - 1]],
            }
        )
        for turn in (1, 2)
    ).query("abs(gap) > 0")
    weights = (revisions.moved / revisions.gap).to_numpy().clip(0, 1)[:, None]

    def log_likelihoods(p: np.ndarray) -> np.ndarray:
        scores = (weights - p[0] - p[1] * POINTS) / np.exp(p[2])
        inside = -(scores**2) / 2 - p[2]
        return np.where(weights <= 0, log_ndtr(scores), np.where(weights >= 1, log_ndtr(-scores), inside))

    mean, spread, log_noise = fit_by_person(log_likelihoods, revisions.person, [0.4, 0.2, -1])
    return {
        "advice_weight": mean,
        "advice_weight_sd": abs(spread),
        "advice_noise": rounded(np.exp(log_noise)),
    }
