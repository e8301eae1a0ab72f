"""Runs the human-likeness experiment from its items to its three files."""

from functools import partial

from oddville.experiments.human_likeness import analysis, plausibility, sitting
from oddville.experiments.human_likeness.answer_files import load_answers
from oddville.experiments.human_likeness.answers import FRESH, PUBLISHED
from oddville.experiments.human_likeness.report import build_report
from oddville.experiments.human_likeness.structure import bundled_structure
from oddville.experiments.kit.items import digest
from oddville.experiments.kit.outputs import write_outputs, write_rows
from oddville.experiments.kit.settings import ExperimentSettings
from oddville.experiments.kit.trials import Trial, answered, open_trial_log

# As many agents as the paper questions.
PANEL = 7
REASONS = 30


def run_experiment(settings: ExperimentSettings) -> None:
    settings.refuse("compare")
    questionnaire, fresh = load_answers(settings.items or PUBLISHED), load_answers(FRESH)
    if not settings.items:
        for item in questionnaire.items:
            item.structure = bundled_structure().get(item.id or "", [])
    # A quick run keeps every item that has human answers, so that its figures compare with a full run's.
    items = questionnaire.items + ([] if settings.items else fresh.items[:: 6 if settings.quick else 1])
    residents = sitting.panel(settings.sized(quick=1, full=PANEL), settings.seed)
    # Item by item, so that a batch shares the prompts that leave the resident out.
    pairs = [(resident, item) for item in items for resident in residents]
    seed = settings.seed
    with open_trial_log(settings, questions=digest(questionnaire), fresh=digest(fresh)) as log:
        trials = [
            Trial(
                {"stage": "answer", "item": item.id, "domain": item.domain, "resident": resident.name},
                partial(sitting.ask_resident, resident, item, seed),
            )
            for resident, item in pairs
        ]
        sat = log.run("residents", trials)
        for row, (resident, item) in zip(sat, pairs, strict=True):
            if not row["missing"]:
                row.update(sitting.weigh_conditions(resident, item, row["model_scores"]))
        trials = [
            Trial(
                {"stage": "bare", "item": item.id, "domain": item.domain},
                partial(sitting.ask_bare, item, seed),
            )
            for item in items
        ]
        bare = log.run("bare model", trials)
        rated = plausibility.rate_reasons(log, residents, items, sat, 4 if settings.quick else REASONS)
        outcomes = analysis.outcomes_of(items, sat, bare)
        results = analysis.analyse(outcomes, residents)
        results["plausibility"] = analysis.judged(rated, settings.judge or settings.model_name)
        if not settings.items:
            form = [
                {"participant": "", "group": "", "id": item.id, "domain": item.domain}
                | {"question": item.question, "options": " | ".join(item.options), "answer": ""}
                for item in fresh.items
            ]
            write_rows(settings.out / "questionnaire.csv", form)
        report = build_report(settings, questionnaire, outcomes, results, answered(rated))
        write_outputs(log, results, sat + bare + rated, report)
