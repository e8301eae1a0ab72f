"""Finds the bandwagon number at which System 2 switches its answer as often as people do."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from statistics import fmean
from typing import Any

from oddville.agents.people.parameters import shipped
from oddville.common.errors import InputError
from oddville.experiments.kit.settings import ExperimentSettings
from oddville.experiments.kit.trials import Row, Trial, TrialLog, values
from oddville.experiments.scorecard.panel import evenly_drawn
from oddville.experiments.scorecard.studies.crowds import MIDDLES, OTHERS, revision
from oddville.experiments.scorecard.study import published
from oddville.experiments.scorecard.subjects import BOTH, PANEL, Subjects, result_of
from oddville.models.rounds import Task
from oddville.steering.dials import steering_for
from oddville.steering.names import for_judgement
from oddville.steering.town import VOTE

DIAL = "bandwagon"
# The last is the highest that both bundled models reach in every kind of judgement.
LEVELS = (2.0, 2.4, 2.8, 3.2, 3.5)


def _reachable(settings: ExperimentSettings) -> list[float]:
    model, levels = settings.load_model(), []
    for level in LEVELS:
        try:
            steering_for(for_judgement({DIAL: level}, VOTE), model)
        except InputError:
            continue
        levels.append(level)
    return levels


def _switches(
    settings: ExperimentSettings, level: float, against: int, held: int, subjects: Subjects
) -> Task[float]:
    steering = steering_for(for_judgement({DIAL: level}, VOTE), settings.load_model())
    question = replace(revision(OTHERS - against, against, held), steering=steering, system=2)
    return (yield from subjects.shares(evenly_drawn(2 * PANEL, settings.seed, shipped()), question))[1 - held]


def sit_dial(log: TrialLog) -> list[Row]:
    settings = log.settings
    trials = [
        Trial(
            {"study": "bandwagon dial", "column": BOTH, "level": level, "disagree": against, "held": held},
            partial(
                result_of,
                partial(_switches, settings, level, against, held),
                BOTH,
                settings.seed,
                {DIAL: level},
            ),
        )
        for level in log.once("dial levels", lambda: _reachable(settings))
        for against in MIDDLES
        for held in (0, 1)
    ]
    return log.run("bandwagon dial", trials, batch_size=8)


def analyse_dial(rows: Sequence[Row]) -> dict[str, Any] | None:
    answers = {
        level: [values(rows, "result", level=level, disagree=against) for against in MIDDLES]
        for level in dict.fromkeys(row["level"] for row in rows)
    }
    rates = {level: list(map(fmean, each)) for level, each in answers.items() if all(each)}
    gaps = {
        level: fmean(abs(ours - theirs) for ours, theirs in zip(each, published()["switching"], strict=True))
        for level, each in rates.items()
    }
    return {"rates": rates, "gaps": gaps, "nearest": min(gaps, key=gaps.__getitem__)} if gaps else None
