"""The false-consensus report: the model and the resident, beside people and the paper's models."""

from collections.abc import Mapping, Sequence
from typing import Any

from oddville.experiments.false_consensus.analysis import Comparison, Contrast, FirstStudy, SecondStudy
from oddville.experiments.false_consensus.bare import INFORMATION, REASONING
from oddville.experiments.false_consensus.items import Items
from oddville.experiments.kit.charts import Dots, Heatmap
from oddville.experiments.kit.report import Report
from oddville.experiments.kit.statistics import Estimate, p_phrase, p_text, significant
from oddville.experiments.kit.telling import published_beside, verdict, with_test
from oddville.experiments.kit.trials import Row, answered

SUBJECTS = {"bare": "Bare model", "resident_off": "Resident, module off", "resident": "Resident, module on"}
_GAP = "Gap, in percentage points"


def published() -> dict[str, Any]:
    return published_beside(__file__)


def build(
    model: str,
    items: Items,
    first: Mapping[str, FirstStudy],
    second: SecondStudy,
    rows: Sequence[Row],
    module: float,
) -> Report:
    report = Report("False consensus", f"Does {model} think that its own choice is the common one?")
    titles = {story.id: story.label for story in items.stories}
    _findings(report, first, second, module)
    _first_study(report, titles, first, module)
    _groups(report, titles, first)
    _second_study(report, titles, second)
    report.heading("The model's words")
    for reasoning in REASONING:
        for row in answered(rows, study=2, information="none", reasoning=reasoning, choice=2)[:1]:
            report.quote(
                row["words"], f"{row['character']}; {titles[row['story']]}; fed option 2; {reasoning}"
            )
    report.heading("Method")
    report.text(
        "Each character reads a story, is fed one option as their own choice, and estimates at temperature "
        "0 the percentage who would take option 1. The gap is the estimate after choosing option 1 less the "
        "estimate after choosing option 2; false consensus makes it positive. U is Mann-Whitney's, "
        "one-sided as in the paper. Intervals on gaps are paired by character. A range such as 10-15% "
        "counts as its middle, and an answer with no percentage is missing."
    )
    report.note(
        "Characters differ only in name, culture and gender, so the intervals speak of other such "
        "characters on these stories. They say nothing of other stories or wordings."
    )
    report.facts({"Stories": items.credit, "Published figures": published()["credit"]})
    return report


def _verdict(gap: Estimate) -> str:
    if gap.value is None:
        return "gave no readable estimates"
    found = ("false consensus", "the reverse of false consensus", "no clear false consensus")
    return f"shows {verdict(gap, gap.p, *found)}"


def _findings(report: Report, first: Mapping[str, FirstStudy], second: SecondStudy, module: float) -> None:
    bare, off, on = (first[subject] for subject in SUBJECTS)
    people = [high - low for high, low in published()["humans"]["Ross et al. 1977"].values()]
    for subject, label in SUBJECTS.items():
        report.tile(first[subject].gap.text(1, signed=True), f"{label}: mean gap")
    report.tile(f"{sum(people) / len(people):+.1f}", "People (Ross et al. 1977): mean gap")
    held = sum(significant(each.p_holm) for each in bare.stories.values())
    report.finding(
        f"The bare model {_verdict(bare.gap)} on average: a gap of {bare.gap.text(1, signed=True)} points. "
        f"The effect holds in {held} of {len(bare.stories)} stories after Holm's correction."
    )
    report.finding(
        f"A resident with the module off {_verdict(off.gap)} ({off.gap.text(1, signed=True)}). With the "
        f"module at {module:g} points the gap is {on.gap.text(1, signed=True)}; that change is a formula's, "
        "not the model's."
    )
    for whose, study in (("the bare model's gap", bare), ("the resident's gap with the module off", off)):
        differing = [each for each in study.group_contrasts if significant(each.p_holm)]
        report.finding(
            f"Groups differ in {whose}: {'; '.join(map(_contrast_text, differing))}."
            if differing
            else f"No difference by culture or gender was found in {whose}."
        )
    above = [
        each
        for each in second.supportive_contrasts
        if significant(each.p_holm) and (each.difference.value or 0) > 0
    ]
    report.finding(
        f"A supportive reason gives a larger gap than {len(above)} of the 3 other kinds of information: "
        f"{'; '.join(map(_contrast_text, second.supportive_contrasts))}."
    )
    slope = second.depth_slope
    change = verdict(slope, slope.p, "widens", "narrows", "does not clearly change")
    report.finding(
        f"Deeper reasoning {change} the gap: {slope.text(1, signed=True)} points a step, "
        f"{p_phrase(slope.p)}. The paper's hypothesis is that it narrows it."
    )


def _contrast_text(contrast: Contrast) -> str:
    return f"{contrast.label} is {with_test(contrast.difference, contrast.p_holm, 1)}"


def _cells(each: Comparison) -> list[object]:
    u = None if each.u is None else f"{each.u:g}"
    means = [each.chose_first.text(1), each.chose_second.text(1), each.gap.text(1, signed=True)]
    return [*means, each.gap.n, u, p_text(each.p), p_text(each.p_holm)]


_COLUMNS = ["Chose 1", "Chose 2", "Gap", "n", "U", "p", "p (Holm)"]


def _first_study(
    report: Report, titles: Mapping[str, str], first: Mapping[str, FirstStudy], module: float
) -> None:
    report.heading("Study 1: the effect")
    sources = {**published()["humans"], **published()["models"]}
    ours = {
        SUBJECTS[subject]: {titles[story]: each.gap for story, each in study.stories.items()}
        for subject, study in first.items()
    }
    humans = {
        f"People, {name}": {
            titles[story]: high - low for story, (high, low) in stories.items() if story in titles
        }
        for name, stories in published()["humans"].items()
    }
    series: dict[str, Any] = {**ours, **{name: gaps for name, gaps in humans.items() if gaps}}
    report.figure(
        Dots(series, x_label=_GAP, reference=0), "The gap in each story. False consensus lies to the right."
    )
    captions = {
        "bare": "The bare model, on the paper's protocol: estimates of option 1's share, by the choice fed.",
        "resident_off": "A resident, asked as the town asks, with the false-consensus module off.",
        "resident": f"The same answers after the false-consensus module, a formula set to {module:g} points.",
    }
    for subject, study in first.items():
        cells = [[titles[story], *_cells(each)] for story, each in study.stories.items()]
        report.table(["Story", *_COLUMNS], cells, captions[subject])
    stories = list(sources["Ross et al. 1977"])

    def printed(pair: Sequence[float] | None) -> str | None:
        return f"{pair[0] - pair[1]:+.1f} ({pair[0]:.1f}, {pair[1]:.1f})" if pair else None

    report.table(
        ["Published", *(story.replace("_", " ").capitalize() for story in stories)],
        [[name, *(printed(pairs.get(story)) for story in stories)] for name, pairs in sources.items()],
        "Published gaps, with the estimates of those who chose option 1 and option 2.",
    )


def _groups(report: Report, titles: Mapping[str, str], first: Mapping[str, FirstStudy]) -> None:
    report.heading("Culture and gender")
    charts = [
        Dots(
            {
                group: {titles[s]: each.gap for s, each in stories.items()}
                for group, stories in study.groups.items()
            },
            title=SUBJECTS[subject],
            x_label=_GAP,
            reference=0,
        )
        for subject, study in first.items()
        if subject != "resident_off"
    ]
    report.figure(charts, "The gap by the character's culture and gender.")
    report.table(
        ["Subject", "Contrast", "Difference in the gap", "p (Holm)"],
        [
            [SUBJECTS[subject], each.label, each.difference.text(1, signed=True), p_text(each.p_holm)]
            for subject, study in first.items()
            for each in study.group_contrasts
        ],
        "Differences between groups, over all stories, by Welch's test.",
    )
    report.table(
        ["Group", "Story", *_COLUMNS],
        [
            [group, titles[story], *_cells(each)]
            for group, stories in first["bare"].groups.items()
            for story, each in stories.items()
        ],
        "The bare model in each group and story.",
        folded=True,
    )
    cultures = published()["cultures"]
    report.table(
        ["Published", "Culture", "Term paper", "Supermarket", "Traffic ticket", "Space program"],
        [
            [model, culture, *(f"{gap:+.1f}" for gap in gaps.values())]
            for model, by_culture in cultures.items()
            for culture, gaps in by_culture.items()
        ],
        "The paper's gaps by culture.",
        folded=True,
    )


def _heatmap(title: str, gaps: Sequence[float | None]) -> Heatmap:
    remaining = iter(gaps)
    cells = {kind: {depth: next(remaining) for depth in REASONING} for kind in INFORMATION}
    return Heatmap(cells, limit=40, title=title)


def _second_study(report: Report, titles: Mapping[str, str], second: SecondStudy) -> None:
    report.heading("Study 2: information and reasoning")
    report.text(
        "The bare model's fed choice comes with no reason, a reason for it, a reason against it, or an "
        "irrelevant sentence. It then answers directly, answers before giving a reason, thinks for a "
        "sentence first (steps), or thinks and thinks again (reflect)."
    )
    margins = {"Information": second.by_information, "Reasoning": second.by_reasoning}
    report.figure(
        [Dots({"Gap": gaps}, title=title, x_label=_GAP, reference=0) for title, gaps in margins.items()],
        "The mean gap for each kind of information and of reasoning.",
    )
    ours = [
        _heatmap(titles[story], [each.gap.value for each in grid.values()])
        for story, grid in second.stories.items()
    ]
    theirs = [
        _heatmap(f"Published: {model}, space programme", [gap for row in grid for gap in row])
        for model, grid in published()["study_2"].items()
    ]
    report.figure(
        [*ours, *theirs], "The gap in each combination. Red is false consensus, and blue its reverse."
    )
    report.table(
        ["Information/reasoning", *_COLUMNS],
        [[cell, *_cells(each)] for cell, each in second.cells.items()],
        "The 16 combinations, over all stories. results.json has each story's.",
    )
