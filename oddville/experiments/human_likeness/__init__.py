"""How closely residents' answers match people's, by KL divergence and top-k overlap."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from oddville.experiments.kit.settings import ExperimentSettings


def run(settings: "ExperimentSettings") -> None:
    # Imported here so that `oddville check` can read answers without loading the statistics.
    from oddville.experiments.human_likeness.experiment import run_experiment

    run_experiment(settings)
