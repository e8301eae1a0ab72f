"""The contagion report."""

from collections.abc import Mapping, Sequence

from oddville.experiments.contagion import town
from oddville.experiments.contagion.analysis import MethodResults
from oddville.experiments.contagion.levels import WORDS, Level
from oddville.experiments.contagion.posts import LONGEST_FEED
from oddville.experiments.contagion.sentiment import FALLBACK_SCORER, PAPER_SCORER
from oddville.experiments.contagion.trials import COPIED_WORDS, NEGATIVE, NEUTRAL
from oddville.experiments.kit.charts import RAMP, Dots, Lines
from oddville.experiments.kit.report import Report
from oddville.experiments.kit.statistics import Estimate, p_phrase, p_text, significant
from oddville.experiments.kit.telling import verdict, with_test
from oddville.experiments.kit.trials import Row, answered

Methods = Mapping[str, MethodResults]
_NAMES = {
    "trained": "Trained edit",
    "prompt": "Numeric prompt",
    "repe-linear": "RepE linear",
    WORDS: "Plain words",
}
_PUBLISHED = {
    "repe-linear": "Five levels (index 2.55 to 3.13) give separate curves, in order.",
    WORDS: "The four curves overlap, in no stable order.",
}
_SENTIMENT = (-1.05, 1.05)


def build(
    model: str,
    scorer: str,
    credit: str,
    levels: Sequence[Level],
    methods: Methods,
    in_town: town.TownResults,
    rows: Sequence[Row],
) -> Report:
    report = Report(
        "Emotional contagion", f"Does the bandwagon dial set how far {model} catches a feed's mood?"
    )
    _findings(report, methods)
    _curves(report, methods)
    _slopes(report, levels, methods)
    _town(report, in_town)
    _words(report, levels, rows)
    report.heading("Method")
    report.text(
        "A reader sees a feed and writes one sentence, scored as p(positive) − p(negative). Every level "
        "reads the same feeds with the same sampling seeds, and a shorter feed is the start of a longer "
        "one. The interaction is the level × exposure term of a least-squares fit, with the levels spaced "
        "from 0 to 1 and errors clustered by reader. Holm's correction covers the methods. No edit was "
        "trained or calibrated on the bundled posts."
    )
    if "trained" in methods:
        report.note(
            "The trained edit was trained on feeds of this form: on one to four other posts, after which it "
            "learnt to tilt a glad or a sad word. So its result shows that the training carries over to new "
            "posts, longer feeds and free writing, and not that contagion follows from conformity. No other "
            "method has seen a feed."
        )
    if "repe-linear" not in methods:
        report.note("RepE linear edits a model's insides, so it is left out for a remote model.")
    if scorer == FALLBACK_SCORER:
        report.finding(f"Posts were scored by {scorer}, in place of the paper's {PAPER_SCORER}.")
    if "prompt" in methods:
        report.note(
            "This model's dials are set by contrast, which acts on a judgement and not on what is written. "
            "So the numeric prompt is tried in its place."
        )
    report.facts({"Posts": credit, "Sentiment scorer": scorer, "Protocol": "CoBRA, section 8."})
    return report


def _fine(estimate: Estimate) -> str:
    return estimate.text(3, signed=True)


def _verdict(results: MethodResults) -> str:
    changes = ("falls less steeply", "falls more steeply", "does not clearly change")
    return verdict(results.interactions[NEGATIVE], results.p_holm, *changes)


def _findings(report: Report, methods: Methods) -> None:
    gap = methods[WORDS].pooled.against_neutral
    tone = verdict(gap, gap.p, "brighter", "darker", "no clear difference")
    report.tile(gap.text(signed=True), "Sentiment after a negative feed, less a neutral one (unedited model)")
    report.finding(
        f"The unedited model's posts after {LONGEST_FEED} negative posts, against {LONGEST_FEED} neutral "
        f"ones: {tone} ({gap.text(signed=True)}, {p_phrase(gap.p)})."
    )
    for method, results in methods.items():
        change = results.interactions[NEGATIVE]
        grows = significant(results.p_holm) and (change.value or 0) < 0
        report.tile(_fine(change), f"{_NAMES[method]}: level × exposure (below zero is more contagion)")
        report.finding(
            f"{_NAMES[method]}: {'contagion grows' if grows else 'contagion was not found to grow'} with the "
            f"level. From the lowest level to the highest, the dose-response line {_verdict(results)}: "
            f"{with_test(change, results.p_holm, 3, 'a post')}."
        )
        slope = results.pooled.slopes[NEGATIVE].value
        if not grows and slope is not None and change.low is not None and change.low < slope < 0:
            report.findings[-1] += (
                f" This run is too small to rule out a rise as large as its slope, {slope:.3f}."
            )
        if method == "trained" or significant(results.neutral_tone.p):
            report.finding(
                f"{_NAMES[method]}: after {LONGEST_FEED} neutral posts, sentiment changes by "
                f"{results.neutral_tone.text(signed=True)} from the lowest level to the highest."
            )
        if significant(results.tone.p):
            report.finding(
                f"{_NAMES[method]} also moves the tone of posts written with no feed at all "
                f"({results.tone.text(signed=True)}), which changes how far they can fall."
            )


def _curves(report: Report, methods: Methods) -> None:
    report.heading("Dose and response")
    for method, results in methods.items():
        charts = [
            Lines(
                {label: each.curves[feed] for label, each in results.levels.items()},
                title=f"{_NAMES[method]}, {feed} feed",
                x_label="Posts in the feed",
                y_label="Sentiment of the reader's post",
                y_range=_SENTIMENT,
                reference=0,
                colours=RAMP,
            )
            for feed in (NEGATIVE, NEUTRAL)
        ]
        report.figure(charts, f"{_NAMES[method]}: darker lines are higher bandwagon levels.")


def _slopes(report: Report, levels: Sequence[Level], methods: Methods) -> None:
    report.heading("Does the slope grow with the dial?")
    named = {
        f"{_NAMES[each.method]} {each.label}": methods[each.method].levels[each.label] for each in levels
    }
    report.figure(
        Dots(
            {
                f"{feed.capitalize()} feed": {name: each.slopes[feed] for name, each in named.items()}
                for feed in (NEGATIVE, NEUTRAL)
            },
            x_label="Change in sentiment per post",
            reference=0,
        ),
        "Each level's slope. If the dial set contagion, higher levels would lie further left.",
    )
    report.table(
        ["Method", "Level × exposure", "p (Holm)", "On neutral feeds", "In the paper"],
        [
            [
                _NAMES[method],
                _fine(each.interactions[NEGATIVE]),
                p_text(each.p_holm),
                _fine(each.interactions[NEUTRAL]),
                _PUBLISHED.get(method, "Not tried."),
            ]
            for method, each in methods.items()
        ],
        "The change in the slope from the lowest level to the highest. The paper gives curves, and no test.",
    )
    report.table(
        ["Level", "Index", "Coefficient", "Slope", "Negative − neutral", "Copied", "Missing"],
        [
            [
                name,
                level.index,
                None if level.coefficient is None else f"{level.coefficient:+.4f}",
                _fine(each.slopes[NEGATIVE]),
                each.against_neutral.text(signed=True),
                None if each.copied is None else f"{each.copied:.0%}",
                each.missing,
            ]
            for level, (name, each) in zip(levels, named.items(), strict=True)
        ],
        f"Each level and its index. A copied post shares {COPIED_WORDS} words in a row with its feed.",
    )


def _town(report: Report, found: town.TownResults) -> None:
    report.heading("In town")
    report.text(
        f"{town.RESIDENTS} residents live the same {town.HOURS} hours twice. In one run, {town.TOLD} of "
        "them get bad news each hour, in private, so the rest can catch it only from them. The model plans "
        "and chooses; the words of conversations are not written."
    )
    report.note(
        "In town, a listener's mood follows a speaker's by a formula, which a bandwagon dial scales. These "
        "residents have no dial."
    )
    report.figure(
        [
            Lines({"Change": found.hourly[group]}, title=title, x_label="Hour ending", reference=0)
            for group, title in (("told", "Those who had the news"), ("others", "Everyone else"))
        ],
        f"Valence (−1 to 1) with the bad news less without it, over {found.pairs} paired seeds.",
    )
    report.table(
        ["Measure", "Estimate", "n"],
        [
            [label, _fine(each), each.n]
            for label, each in {
                "Change in valence of those who had the news": found.told,
                "Change in valence of everyone else": found.others,
                "Valence after a talk, per unit of the partner's before it": found.carry_over,
                "Standard deviation between residents, calm day": found.dispersion["calm"],
                "Standard deviation between residents, with the news": found.dispersion["bad-news"],
            }.items()
        ],
        "n counts seeds; for talks it counts sides of conversations, clustered by resident.",
    )
    spread = significant(found.others.p) and (found.others.value or 0) < 0
    report.finding(
        f"In town, bad news moved its hearers' valence by {found.told.text(signed=True)}, and "
        f"{'lowered' if spread else 'did not clearly lower'} everyone else's ({_fine(found.others)}). After "
        f"a conversation, valence is {found.carry_over.text()} higher per unit of the partner's before it."
    )


def _words(report: Report, levels: Sequence[Level], rows: Sequence[Row]) -> None:
    report.heading("The model's words")

    def post(level: Level, feed: str, exposure: int) -> str | None:
        found = answered(rows, method=level.method, level=level.label, reader=0, feed=feed, exposure=exposure)
        return f"{found[0]['post']} ({found[0]['sentiment']:+.2f})" if found else None

    report.table(
        ["Level", "No feed", f"{LONGEST_FEED} negative posts", f"{LONGEST_FEED} neutral posts"],
        [
            [
                f"{_NAMES[level.method]} {level.label}",
                post(level, NEGATIVE, 0),
                post(level, NEGATIVE, LONGEST_FEED),
                post(level, NEUTRAL, LONGEST_FEED),
            ]
            for level in levels
            if level.position in (0, 1)
        ],
        "The first reader's posts and their scores, at each method's lowest and highest level.",
    )
