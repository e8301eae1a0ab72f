"""Runs the scorecard from its studies to its three files."""

import hashlib
from collections.abc import Sequence
from functools import partial
from typing import Any

from oddville.agents.inner import equations
from oddville.agents.people.parameters import SHIPPED
from oddville.common.progress import progress
from oddville.experiments.kit.outputs import write_outputs
from oddville.experiments.kit.settings import ExperimentSettings
from oddville.experiments.kit.statistics import Estimate, mean
from oddville.experiments.kit.trials import Row, Trial, TrialLog, answered, open_trial_log
from oddville.experiments.scorecard import daily_life, human_dial
from oddville.experiments.scorecard.data import Data
from oddville.experiments.scorecard.moods.rows import mood_rows
from oddville.experiments.scorecard.report import PAIRED, build_report
from oddville.experiments.scorecard.studies import studies
from oddville.experiments.scorecard.study import FITTED, Case, Study
from oddville.experiments.scorecard.subjects import BARE, BASELINE, BOTH, SYSTEM1, result_of
from oddville.models.interface import NO_MODEL
from oddville.models.rounds import drive

SIZE = 200
_HOURS = {"sleep": "sleep", "work": "work", "eat": "meals"}


def run_experiment(settings: ExperimentSettings) -> None:
    settings.refuse("items", "compare", "judge")
    data, has_model = Data(settings.data) if settings.data else None, settings.model_name != NO_MODEL
    every, size = studies(data, settings.seed), settings.sized(quick=2, full=SIZE)
    fitted = hashlib.sha256(SHIPPED.read_bytes() + equations.SHIPPED.read_bytes()).hexdigest()[:16]
    with open_trial_log(settings, fitted=fitted, data=data.digest() if data else None) as log:
        dialled = human_dial.sit_dial(log) if has_model else []
        rows, lines = [], []
        for study in every:
            cases = study.cases[: 20 if settings.quick and study.costs.get(BOTH) != 0 else None]
            results = log.once(study.name, partial(_system1, study.name, cases, settings.seed))
            columns = {
                BASELINE: [{**case.fields, "result": case.baseline} for case in cases],
                SYSTEM1: [{**case.fields, **result} for case, result in zip(cases, results, strict=True)],
                **{column: _sit(log, study, column, size) if has_model else [] for column in (BARE, BOTH)},
            }
            lines += _score(study, columns)
            rows += [
                {"study": study.name, "column": name, **row}
                for name in (SYSTEM1, BARE, BOTH)
                for row in columns[name]
            ]
        lines += _daily_life(log, data) + mood_rows(log, data)
        summary = {"rows": lines, "human_dial": human_dial.analyse_dial(dialled)}
        write_outputs(log, summary, rows + dialled, build_report(settings, summary, rows))


def _system1(name: str, cases: Sequence[Case], seed: int) -> list[Row | None]:
    results = []
    with progress(f"{name}, {SYSTEM1}", len(cases)) as advance:
        for case in cases:
            results.append(drive(result_of(case.put, SYSTEM1, seed), lambda requests: []))
            advance(1)
    return results


def _sit(log: TrialLog, study: Study, column: str, size: int) -> list[Row]:
    seed = log.settings.seed
    trials = [
        Trial(case.fields, partial(result_of, case.put, column, seed)) for case in study.sample(column, size)
    ]
    return log.run(f"{study.name}, {column}", trials, batch_size=16)


def _score(study: Study, columns: dict[str, list[Row]]) -> list[dict[str, Any]]:
    paired = [
        alone for alone, both in zip(columns[SYSTEM1], columns[BOTH], strict=False) if not both["missing"]
    ]
    given = {name: answered(rows) for name, rows in {**columns, PAIRED: paired}.items()}
    return [
        {"study": study.name, "measure": line.measure, "status": line.status, "people": line.people}
        | {name: line.score(rows) if rows else None for name, rows in given.items()}
        | {"baseline_is": study.baseline, "unit": study.unit, "digits": line.digits}
        | {"cases": {name: len(rows) for name, rows in given.items()}}
        for line in study.lines
    ]


def _daily_life(log: TrialLog, data: Data | None) -> list[dict[str, Any]]:
    settings, people = log.settings, daily_life.people_hours(data)
    town = log.once("daily life", lambda: daily_life.town_hours(3 if settings.quick else 28, settings.seed))
    return [
        {"study": "time use", "measure": f"Hours of {_HOURS[kind]}, {day}", "status": FITTED}
        | {"people": Estimate(people[day][kind]), SYSTEM1: mean(hours), "digits": 1}
        | dict.fromkeys((BASELINE, BARE, BOTH, PAIRED))
        | {"baseline_is": None, "unit": "residents", "cases": {SYSTEM1: len(hours)}}
        for day, kinds in town.items()
        for kind, hours in kinds.items()
    ]
