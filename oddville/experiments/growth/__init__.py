"""Ten days in several towns, with and without learning: traits, maturity by phase, and volatility."""

from pathlib import Path
from typing import Any

from oddville.common.errors import InputError
from oddville.common.progress import progress
from oddville.experiments.growth import analysis, days, report
from oddville.experiments.growth.analysis import LEARNING, NO_LEARNING
from oddville.experiments.kit.items import digest
from oddville.experiments.kit.outputs import write_outputs
from oddville.experiments.kit.settings import ExperimentSettings
from oddville.experiments.kit.trials import Row, open_trial_log
from oddville.models.interface import NO_MODEL
from oddville.simulation.scenario import load_scenario, with_changes
from oddville.simulation.setup import prepare
from oddville.world.clock import DAY

BUNDLED = Path(__file__).with_name("scenario.yaml")
FEWEST_DAYS = 3
# Each town is run twice, and a model makes that slow.
TOWNS, TOWNS_WITH_A_MODEL, QUICK_TOWNS = 10, 4, 2


def run(settings: ExperimentSettings) -> None:
    """`--items` is a scenario, and `--size` a number of residents."""
    settings.refuse("compare", "judge")
    source = settings.items or BUNDLED
    changes: dict[str, Any] = {"model": settings.model_name}
    if settings.quick:
        changes |= {"days": FEWEST_DAYS} | ({} if settings.items else {"residents": 4})
    if settings.size:
        changes["residents"] = settings.size
    scenario = with_changes(load_scenario(source), changes)
    count = scenario.ticks // DAY
    if count < FEWEST_DAYS:
        raise InputError(
            f"{source}: growth compares early, middle and late days, so give {FEWEST_DAYS} or more."
        )
    if "learning" in scenario.without:
        raise InputError(f"{source}: growth turns learning off itself, in one arm. Take it out of 'without'.")
    towns = (
        QUICK_TOWNS if settings.quick else TOWNS if settings.model_name == NO_MODEL else TOWNS_WITH_A_MODEL
    )
    arms = {LEARNING: list(scenario.without), NO_LEARNING: [*scenario.without, "learning"]}
    setups = {
        (town, arm): prepare(
            with_changes(scenario, {"seed": settings.seed * TOWNS + town, "without": without}), str(source)
        )
        for town in range(towns)
        for arm, without in arms.items()
    }
    rows: list[Row] = []
    rewards = []
    with open_trial_log(settings, scenario=digest(scenario), towns=towns) as log:
        with progress("Runs", len(setups)) as advance:
            for (town, arm), setup in setups.items():
                reader = log.town(f"town-{town + 1}-{arm.replace(' ', '-')}", setup)
                rows += [{"town": town + 1, "arm": arm, **row} for row in days.resident_days(reader, count)]
                rewards += days.visitors(reader, count) if arm == LEARNING else []
                advance(1)
        growth = analysis.analyse(rows, rewards)
        results = {"days": count, "speech": scenario.speech, **vars(growth), "published": report.published()}
        write_outputs(log, results, rows, report.build(scenario, growth, rows))
