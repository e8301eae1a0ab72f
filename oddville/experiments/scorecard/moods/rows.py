"""The scorecard's rows on moods."""

import math
from pathlib import Path
from typing import Any

import numpy as np

from oddville.common.files.reading import read_data
from oddville.experiments.kit.statistics import Estimate, bootstrap
from oddville.experiments.kit.trials import TrialLog
from oddville.experiments.scorecard.data import Data
from oddville.experiments.scorecard.moods.figures import DAYS, FIGURES, Reports, measure
from oddville.experiments.scorecard.moods.fitting import UNFITTED
from oddville.experiments.scorecard.moods.people import fitted_and_held_out
from oddville.experiments.scorecard.moods.town import town_reports
from oddville.experiments.scorecard.report import PAIRED
from oddville.experiments.scorecard.study import FITTED, HELD_OUT, PREDICTED
from oddville.experiments.scorecard.subjects import BARE, BASELINE, BOTH, SYSTEM1

RESIDENTS, RESAMPLES = 100, 200


def estimate(reports: Reports, name: str) -> Estimate:
    """With an interval from resampling people."""
    if math.isnan(measure(reports, name)):
        return Estimate(None)
    everyone = np.arange(len(reports.treated))
    return bootstrap(everyone, lambda some: measure(reports.of(some.astype(int)), name), resamples=RESAMPLES)


def mood_rows(log: TrialLog, data: Data | None) -> list[dict[str, Any]]:
    """Therapy takes ten simulated weeks, so it is left out with --quick, and with no data on moods."""
    settings, has_data = log.settings, bool(data and data.has("moods"))
    residents, days = (4, 2) if settings.quick else (RESIDENTS, DAYS)
    with_therapy = has_data and not settings.quick
    names = [name for name, figure in FIGURES.items() if with_therapy or not figure.needs_both_periods]

    def sit_town() -> dict[str, Any]:
        # The fit logged seed 0, so the town that is scored is another.
        reports = town_reports(residents, settings.seed + 1, with_therapy, days)
        return {name: vars(estimate(reports, name)) for name in names}

    town = log.once("moods", sit_town)
    if data and has_data:
        people = [{name: estimate(part, name) for name in names} for part in fitted_and_held_out(data)]
    else:
        summary = read_data(Path(__file__).with_name("published.yaml"))
        people = [{name: Estimate(summary[name][part]) for name in names} for part in (0, 1)]
    return [
        {
            "study": "moods",
            "measure": f"{FIGURES[name].words}, {whom}",
            "status": PREDICTED if name in UNFITTED else status,
        }
        | {"people": figures[name], SYSTEM1: Estimate(**town[name]), "digits": 2}
        | dict.fromkeys((BASELINE, BARE, BOTH, PAIRED))
        | {"baseline_is": None, "unit": "residents", "cases": {SYSTEM1: residents}}
        for name in names
        for status, whom, figures in zip(
            (FITTED, HELD_OUT), ("two thirds", "the other third"), people, strict=True
        )
    ]
