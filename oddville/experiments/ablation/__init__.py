"""The same decisions with a bias on, off, and on with a prompt that warns of it."""

from oddville.experiments.ablation import analysis, arms, conversations, points, recovery
from oddville.experiments.ablation.report import build_report
from oddville.experiments.kit.items import digest
from oddville.experiments.kit.outputs import write_outputs
from oddville.experiments.kit.settings import ExperimentSettings
from oddville.experiments.kit.trials import open_trial_log

RESIDENTS = 28


def run(settings: ExperimentSettings) -> None:
    settings.refuse("items", "compare", "judge")
    size, design = settings.sized(quick=7, full=RESIDENTS), points.load_design()
    with open_trial_log(settings, design=digest(design)) as log:
        left_out = log.once("dials", lambda: arms.dials_left_out(settings))
        decisions = []
        for bias, plan in design.root.items():
            if bias not in left_out:
                found = points.decision_points(bias, plan, size, settings.seed)
                decisions += arms.run_arms(log, found, plan.awareness)
        lines = conversations.run_conversations(log, rounds=1 if settings.quick else 2)
        estimates = points.estimates(size, settings.seed)
        bettors = 7 if settings.quick else RESIDENTS
        results = {
            **analysis.analyse(decisions, estimates, lines),
            "dials_left_out": left_out,
            "recovery": log.once("recovery", lambda: recovery.recover(bettors, settings.seed)),
        }
        report = build_report(settings, design, results, lines)
        write_outputs(log, results, decisions + estimates + lines, report)
