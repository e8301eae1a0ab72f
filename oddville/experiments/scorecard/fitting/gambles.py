"""Fits the choices between gambles, and between dated sums."""

import math
from itertools import pairwise
from typing import Any

import numpy as np
import pandas as pd
from scipy.optimize import least_squares
from scipy.special import expit

from oddville.agents.biases.types import Outcome
from oddville.agents.people import risk, waiting
from oddville.experiments.scorecard.fitting.likelihood import (
    POINTS,
    WEIGHTS,
    fit_by_person,
    log_chance,
    rounded,
)

_UNITS = (48, 24)
_EPOCHS, _BATCH, _RATE, _DECAY = 80, 256, 5e-3, 0.1
# Each person chose this many times on a problem.
_TRIALS = 5


def fit_risk(problems: pd.DataFrame) -> dict[str, Any]:
    pairs = list(zip(problems.B, problems.A, strict=True))
    inputs = np.array([[risk.features(b, a), risk.features(a, b)] for b, a in pairs])
    layers = _train(inputs, problems.bRate.to_numpy())
    scores = risk.network([(np.array(weights), np.array(bias)) for weights, bias in layers], inputs)
    riskier = np.array([risk.riskier_by(b, a) for b, a in pairs])
    taste = _taste_sd(scores[:, 0] - scores[:, 1], riskier, problems.bRate_std.to_numpy() ** 2)
    return {"taste_sd": rounded(taste), "layers": layers}


def _train(inputs: np.ndarray, shares: np.ndarray) -> list[Any]:
    import torch

    torch.manual_seed(0)
    sizes = (inputs.shape[-1], *_UNITS, 1)
    linear = [torch.nn.Linear(a, b) for a, b in pairwise(sizes)]
    net = torch.nn.Sequential(*[part for layer in linear for part in (layer, torch.nn.Tanh())][:-1])
    x, y = torch.tensor(inputs, dtype=torch.float32), torch.tensor(shares, dtype=torch.float32)
    optimiser = torch.optim.AdamW(net.parameters(), _RATE, weight_decay=_DECAY)
    steps = _EPOCHS * math.ceil(len(x) / _BATCH)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, _RATE, total_steps=steps)
    for _ in range(_EPOCHS):
        for batch in torch.randperm(len(x)).split(_BATCH):
            scores = net(x[batch])[..., 0]
            loss = torch.nn.functional.binary_cross_entropy_with_logits(scores[:, 0] - scores[:, 1], y[batch])
            optimiser.zero_grad()
            loss.backward()
            optimiser.step()
            schedule.step()
    return [[rounded(layer.weight.detach().T), rounded(layer.bias.detach())] for layer in linear]


def _taste_sd(log_odds: np.ndarray, riskier: np.ndarray, variances: np.ndarray) -> float:
    """The data follows nobody across problems, but gives how far people disagreed on each.

    The disagreement that grows with the gap in risk is put down to taste, and the rest to chance.
    """

    def misses(spreads: np.ndarray) -> np.ndarray:
        spread = np.hypot(spreads[0], spreads[1] * riskier)[:, None]
        chances = expit(log_odds[:, None] * np.sqrt(1 + np.pi * spread**2 / 8) + spread * POINTS)
        between = chances**2 @ WEIGHTS - (chances @ WEIGHTS) ** 2
        return between + (chances * (1 - chances)) @ WEIGHTS / _TRIALS - variances

    chance, taste = least_squares(misses, [1.0, 1.0], bounds=(0, 10)).x
    return taste / risk.widened(1.0, chance)


def fit_waiting(choices: pd.DataFrame) -> dict[str, Any]:
    terms = choices[["X1", "T1", "X2", "T2"]].to_numpy().tolist()
    inputs = np.array([waiting.features(Outcome(x1, 1, t1), Outcome(x2, 1, t2)) for x1, t1, x2, t2 in terms])

    def log_likelihoods(p: np.ndarray) -> np.ndarray:
        return log_chance((p[0] + inputs @ p[2:])[:, None] + p[1] * POINTS, choices.LaterOptionChosen)

    patience, spread, *weights = fit_by_person(log_likelihoods, choices.Subject, [0, 1, 0, 0, 0, 0])
    return {"patience": patience, "patience_sd": abs(spread), "weights": weights}
