"""Estimates loss aversion and the discount rate from a run's exported choices.

The fits see only the terms on offer and what was chosen, and share no code with the bias modules.
"""

import csv
import json
import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np

from oddville.common.errors import InputError
from oddville.experiments.ablation.points import quiet_town
from oddville.experiments.kit.statistics import Estimate
from oddville.runs.export import export
from oddville.runs.reader import RunReader
from oddville.runs.running import run_or_resume

Choices = Sequence[Mapping[str, Any]]
# Half the 95% point of chi-squared with one degree of freedom.
_PROFILE_DROP = 1.92
_GRID_POINTS = 61
_FEWEST = 20
# λ and k per day, for one run each.
_SETTINGS = ((1.0, 0.005), (2.25, 0.02), (4.0, 0.1))
_OFFERS_EACH = 30


def read_choices(path: str | Path) -> list[dict[str, Any]]:
    """The rows of the choices.csv or choices.json that `oddville export` wrote."""
    try:
        with Path(path).open(encoding="utf-8-sig", newline="") as file:
            if Path(path).suffix.lower() == ".json":
                return [{**row} for row in json.load(file)]
            rows = list(csv.DictReader(file))
        return [row | {key: json.loads(row[key] or "{}") for key in ("terms", "outcome")} for row in rows]
    except (OSError, ValueError, KeyError, TypeError, csv.Error) as error:
        raise InputError(f"{path} is not an exported table of choices: {error}") from None


def _best_log_likelihood(margins: np.ndarray) -> float:
    """Of a logit on how far each chosen option was ahead, at the steepness that fits best."""
    from scipy.optimize import minimize_scalar

    def loss(log_steepness: float) -> float:
        return float(np.logaddexp(0, -math.exp(log_steepness) * margins).sum())

    return -minimize_scalar(loss, bounds=(-3, 6), method="bounded", options={"xatol": 1e-3}).fun


def _profile(advantage: Callable[[float], np.ndarray], took: np.ndarray, low: float, high: float) -> Estimate:
    """Maximum likelihood with a 95% profile interval. No estimate when one side was always taken."""
    if len(took) < _FEWEST or took.all() or not took.any():
        return Estimate(None, n=len(took))
    # A coarse grid finds the plausible stretch, and a second one spans just that.
    for _ in range(2):
        grid = np.geomspace(low, high, _GRID_POINTS)
        fit = np.array([_best_log_likelihood(np.where(took, 1, -1) * advantage(value)) for value in grid])
        inside = np.flatnonzero(fit >= fit.max() - _PROFILE_DROP)
        low, high = grid[max(inside[0] - 1, 0)], grid[min(inside[-1] + 1, _GRID_POINTS - 1)]
    plausible = grid[inside]
    return Estimate(float(grid[fit.argmax()]), float(plausible[0]), float(plausible[-1]), len(took))


def _columns(rows: Choices, *names: str) -> list[np.ndarray]:
    return [np.array([row["terms"][name] for row in rows], dtype=float) for name in names]


def fit_loss_aversion(choices: Choices) -> Estimate:
    """λ from gambles at even odds, where probability weighting and curvature cancel."""
    bets = [row for row in choices if row["kind"] == "gamble" and row["terms"]["chance"] == 0.5]
    gain, loss = _columns(bets, "gain", "loss")
    accepted = np.array([row["outcome"]["accepted"] for row in bets], dtype=bool)
    return _profile(
        lambda weight: (gain - weight * loss) / np.maximum(gain, weight * loss), accepted, 0.1, 10
    )


def fit_discount_rate(choices: Choices) -> Estimate:
    """k per day, from choices between a sooner and a later reward."""
    rewards = [row for row in choices if row["kind"] == "reward"]
    sooner, sooner_days, later, later_days = _columns(rewards, "sooner", "sooner_days", "later", "later_days")
    waited = np.array([row["outcome"]["waited"] for row in rewards], dtype=bool)

    def advantage(k: float) -> np.ndarray:
        return (later / (1 + k * later_days) - sooner / (1 + k * sooner_days)) / np.maximum(later, sooner)

    return _profile(advantage, waited, 1e-4, 5)


def recover(residents: int, seed: int) -> list[dict[str, Any]]:
    """Runs the town at known settings, exports it, and fits what was exported."""
    fitters = {"loss_aversion": fit_loss_aversion, "temporal_discounting": fit_discount_rate}
    offers = [{"kind": kind, "times": _OFFERS_EACH} for kind in ("gamble", "reward")]
    found: list[dict[str, Any]] = []
    for settings in _SETTINGS:
        biases = dict(zip(fitters, settings, strict=True))
        with TemporaryDirectory() as folder:
            run, tables = Path(folder, "run"), Path(folder, "tables")
            run_or_resume(quiet_town(residents, seed, biases, offers, 0.2), run, None)
            export(RunReader(run), tables)
            choices = read_choices(tables / "choices.csv")
        for bias, value in biases.items():
            fit = fitters[bias](choices)
            error = None if fit.value is None else fit.value / value - 1
            found.append({"bias": bias, "set_to": value, "fit": asdict(fit), "error": error})
    return sorted(found, key=lambda each: each["bias"])
