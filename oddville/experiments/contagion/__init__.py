"""Whether the bandwagon dial sets how far a feed's mood rubs off, and how mood spreads in town."""

from oddville.common.progress import progress
from oddville.experiments.contagion import analysis, levels, report, sentiment, town, trials
from oddville.experiments.contagion.posts import BUNDLED, Corpus
from oddville.experiments.kit.items import digest, load_items
from oddville.experiments.kit.outputs import write_outputs
from oddville.experiments.kit.settings import ExperimentSettings
from oddville.experiments.kit.trials import open_trial_log, values

READERS_PER_TOWN_PAIR = 10


def run(settings: ExperimentSettings) -> None:
    settings.refuse("compare")
    corpus = load_items(Corpus, settings.items or BUNDLED)
    readers = settings.sized(quick=2, full=100)
    coarse = settings.quick or settings.size is not None
    # A batch is one reader, so a later command may raise --size, or name another --judge, and keep the posts.
    with open_trial_log(settings, posts=digest(corpus), size=None, judge=None, coarse=coarse) as log:
        scorer = log.once(f"Scorer {settings.judge}", lambda: sentiment.available_scorer(settings.judge))
        pairs = max(1 if settings.quick else 3, readers // READERS_PER_TOWN_PAIR)
        with progress("Towns", 2 * pairs) as advance:
            in_town = town.measure(log, pairs, advance)
        quick_folder = settings.out / "calibration" if settings.quick else None
        saved = log.once("Levels", lambda: levels.calibrated(settings.load_model(), quick_folder))
        agents = [*map(levels.Level.from_json, saved), *levels.described()]
        grid = trials.COARSE if coarse else trials.FULL
        posts = [
            trial
            for reader in range(readers)
            for trial in trials.for_reader(reader, settings.seed, corpus, agents, grid)
        ]
        rows = log.run("Posts", posts, batch_size=len(posts) // readers)
        scores = log.once(
            f"Sentiment of {readers} readers by {scorer}",
            lambda: sentiment.Scorer(scorer).score(values(rows, "post")),
        )
        rows = [{**row, "sentiment": None if row["missing"] else scores[row["post"]]} for row in rows]
        methods = analysis.analyse(rows)
        results = {
            "scorer": scorer,
            "readers": readers,
            "levels": agents,
            "methods": methods,
            "town": in_town,
        }
        page = report.build(settings.model_name, scorer, corpus.credit, agents, methods, in_town, rows)
        write_outputs(log, results, rows, page)
