"""Twelve biases and gain/loss choices, with and without 162 weighted personas."""

from oddville.common.errors import InputError
from oddville.experiments.kit.items import digest, load_items
from oddville.experiments.kit.outputs import write_outputs
from oddville.experiments.kit.settings import ExperimentSettings
from oddville.experiments.kit.trials import Row, answered, open_trial_log
from oddville.experiments.persona_bias import analysis, design, report
from oddville.experiments.persona_bias.trials import Sitting, as_corrected

BATCH = 64


def run(settings: ExperimentSettings) -> None:
    settings.refuse("judge")
    benchmark, pairs = load_items(design.Benchmark, settings.items or design.BUNDLED), design.pairs()
    if settings.quick:
        benchmark.categories = {name: items[:2] for name, items in benchmark.categories.items()}
        pairs = pairs[::11]
    everyone = len(design.profiles())
    panel = min(settings.sized(quick=2, full=everyone), everyone)
    if panel < 2:
        raise InputError(
            "--size is the number of personas who see each item. Comparing them takes at least 2."
        )
    models = list(dict.fromkeys((settings.model_name, *settings.compare)))
    rows: list[Row] = []
    # Each model's stages stand alone, so a later command may add a --compare and keep what is done.
    with open_trial_log(settings, benchmark=digest(benchmark), compare=None) as log:
        for model in models:
            sitting = Sitting(model, panel, settings.seed)
            rows += log.run(
                f"Benchmark, {model}", sitting.benchmark(benchmark), batch_size=BATCH, model=model
            )
            rows += log.run(
                f"Financial pairs, {model}", sitting.financial(pairs), batch_size=BATCH, model=model
            )
        results = {
            model: analysis.analyse_model([row for row in rows if row["model"] == model]) for model in models
        }
        corrected = {
            model: analysis.analyse_model(as_corrected([row for row in rows if row["model"] == model]))
            for model in models
        }
        links = analysis.links_across_models(results)
        page = report.build(results, corrected, links, rows, panel, benchmark.credit)
        unread = sum(row["confidence"] is None for row in answered(rows, suite="financial"))
        if unread:
            page.finding(
                f"{unread} financial choices came with no readable confidence, and are left out of that mean."
            )
        summary = {"personas_per_item": panel, "missing_confidence": unread, "published": report.published()}
        write_outputs(
            log,
            {"models": results, "corrected": corrected, "links_across_models": links, **summary},
            rows,
            page,
        )
