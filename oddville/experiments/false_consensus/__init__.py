"""Whether a mind thinks its own choice the common one, and which prompts change that."""

from oddville.agents.biases import typical_settings
from oddville.experiments.false_consensus import analysis, bare, report, resident
from oddville.experiments.false_consensus.items import BUNDLED, Items
from oddville.experiments.kit.items import digest, load_items
from oddville.experiments.kit.outputs import write_outputs
from oddville.experiments.kit.settings import ExperimentSettings
from oddville.experiments.kit.trials import open_trial_log

BATCH = 64


def run(settings: ExperimentSettings) -> None:
    settings.refuse("compare", "judge")
    items = load_items(Items, settings.items or BUNDLED)
    everyone = items.cast()
    first_cast = everyone[:4] if settings.quick else everyone
    second_cast = everyone[: settings.sized(quick=2, full=len(everyone))]
    second_items = items.model_copy(update={"stories": items.stories[-1:]}) if settings.quick else items
    points = typical_settings()[resident.MODULE]
    # A batch of study 2 is one character, so a later command may raise --size and keep what is done.
    with open_trial_log(settings, stories=digest(items), size=None) as log:
        bare_rows = log.run("Study 1, bare model", bare.study_1(items, first_cast), batch_size=BATCH)
        trials = resident.study_1(items, first_cast, points)
        resident_rows = log.run("Study 1, resident", trials, batch_size=BATCH)
        trials = bare.study_2(second_items, second_cast)
        second_rows = log.run("Study 2", trials, batch_size=len(trials) // len(second_cast))
        first = {
            "bare": analysis.first_study(bare_rows),
            "resident_off": analysis.first_study(resident.without_module(resident_rows)),
            "resident": analysis.first_study(resident_rows),
        }
        second, rows = analysis.second_study(second_rows), bare_rows + resident_rows + second_rows
        results = {
            "study_1": first,
            "study_2": second,
            "module_points": points,
            "published": report.published(),
        }
        write_outputs(
            log, results, rows, report.build(settings.model_name, items, first, second, rows, points)
        )
