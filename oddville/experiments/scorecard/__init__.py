"""Residents beside real people, one row a study, on data that their minds were not fitted to."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from oddville.experiments.kit.settings import ExperimentSettings


def run(settings: "ExperimentSettings") -> None:
    # Imported here so that `oddville fit` does not load the charts.
    from oddville.experiments.scorecard.experiment import run_experiment

    run_experiment(settings)
