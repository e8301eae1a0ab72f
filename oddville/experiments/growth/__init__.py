"""Ten days in town: Big Five drift, behavioural maturity, emotion regulation and habits."""

from pathlib import Path
from typing import Any

from oddville.common.errors import InputError
from oddville.experiments.growth import analysis, days, diary, report
from oddville.experiments.kit.items import digest
from oddville.experiments.kit.outputs import write_outputs
from oddville.experiments.kit.settings import ExperimentSettings
from oddville.experiments.kit.trials import open_trial_log
from oddville.models.interface import NO_MODEL
from oddville.simulation.scenario import load_scenario, with_changes
from oddville.simulation.setup import prepare
from oddville.world.clock import DAY

BUNDLED = Path(__file__).with_name("scenario.yaml")
FEWEST_DAYS = 3


def run(settings: ExperimentSettings) -> None:
    """`--items` is a scenario, and `--size` a number of residents."""
    settings.refuse("compare", "judge")
    source = settings.items or BUNDLED
    changes: dict[str, Any] = {"seed": settings.seed, "model": settings.model_name}
    if settings.quick:
        changes |= {"days": FEWEST_DAYS} | ({} if settings.items else {"residents": 4})
    if settings.size:
        changes["residents"] = settings.size
    setup = prepare(with_changes(load_scenario(source), changes), str(source))
    count = setup.scenario.ticks // DAY
    if count < FEWEST_DAYS:
        raise InputError(
            f"{source}: growth compares early, middle and late days, so give {FEWEST_DAYS} or more."
        )
    with open_trial_log(settings, scenario=digest(setup.scenario)) as log:
        reader = log.town("town", setup, show_progress=True)
        rows = days.resident_days(reader, count)
        if settings.model_name != NO_MODEL:
            entries = log.run("Diaries", diary.entries(reader, count, settings.load_model))
            rows = [{**row, **entry} for row, entry in zip(rows, entries, strict=True)]
        rows = [analysis.with_maturity(row, count) for row in rows]
        growth = analysis.analyse(reader, rows, days.starting_traits(reader))
        results = {
            "days": count,
            "speech": setup.scenario.speech,
            **vars(growth),
            "published": report.published(),
        }
        write_outputs(log, results, rows, report.build(setup, growth, rows))
