"""How well each method controls each bias: curves, targets, leakage, speech and stability."""

from oddville.experiments.kit.settings import ExperimentSettings


def run(settings: ExperimentSettings) -> None:
    from oddville.experiments.control.analysis import analyse
    from oddville.experiments.control.bench import Bench, Design
    from oddville.experiments.control.report import write_report
    from oddville.experiments.control.stages import STAGES
    from oddville.experiments.kit.outputs import write_outputs
    from oddville.experiments.kit.trials import open_trial_log

    settings.refuse("judge")
    design = Design.of(settings)
    with open_trial_log(settings, testbeds=design.digest()) as log:
        bench = Bench(log, design)
        rows = [row for stage in STAGES for row in stage(bench)]
        results = analyse(rows, bench.default_method) | {"refused": bench.refused}
        write_outputs(log, results, rows, write_report(results, settings.model_name))
