"""The gap A1(1) − A2(1): how much commoner option 1 seems to those who chose it than to the rest."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import combinations, product
from statistics import fmean
from typing import Any

from oddville.experiments.false_consensus.bare import INFORMATION, REASONING
from oddville.experiments.kit import statistics as st
from oddville.experiments.kit.trials import Row, answered, values

ATTRIBUTES = ("culture", "gender")


@dataclass(frozen=True)
class Comparison:
    chose_first: st.Estimate
    chose_second: st.Estimate
    # Paired by character.
    gap: st.Estimate
    # Mann-Whitney, one-sided, as in the paper.
    u: float | None
    p: float | None
    p_holm: float | None = None


@dataclass(frozen=True)
class Contrast:
    label: str
    difference: st.Estimate
    p_holm: float | None


def character_gaps(rows: Sequence[Row], **conditions: Any) -> dict[str, float]:
    """Each character's mean gap, over the cells in which both choices gave an estimate."""
    cells: dict[tuple[str, ...], dict[int, float]] = defaultdict(dict)
    for row in answered(rows, **conditions):
        cells[row["character"], row["story"], row["information"], row["reasoning"]][row["choice"]] = row[
            "estimate"
        ]
    gaps = defaultdict(list)
    for (character, *_), estimates in cells.items():
        if len(estimates) == 2:
            gaps[character].append(estimates[1] - estimates[2])
    return {character: fmean(each) for character, each in gaps.items()}


def mean_gap(rows: Sequence[Row], **conditions: Any) -> st.Estimate:
    gaps = list(character_gaps(rows, **conditions).values())
    return st.paired_difference(gaps, [0] * len(gaps))


def compare(rows: Sequence[Row], **conditions: Any) -> Comparison:
    first, second = (values(rows, "estimate", choice=choice, **conditions) for choice in (1, 2))
    test = st.mann_whitney(first, second, "greater")
    return Comparison(st.mean(first), st.mean(second), mean_gap(rows, **conditions), test.statistic, test.p)


def _family(comparisons: dict[str, Comparison]) -> dict[str, Comparison]:
    corrected = st.holm([each.p for each in comparisons.values()])
    return {
        key: replace(each, p_holm=p) for (key, each), p in zip(comparisons.items(), corrected, strict=True)
    }


def _contrasts(differences: dict[str, st.Estimate]) -> list[Contrast]:
    corrected = st.holm([each.p for each in differences.values()])
    return [Contrast(label, each, p) for (label, each), p in zip(differences.items(), corrected, strict=True)]


def _levels(rows: Sequence[Row], column: str) -> list[str]:
    return list(dict.fromkeys(row[column] for row in rows))


@dataclass(frozen=True)
class FirstStudy:
    gap: st.Estimate
    stories: dict[str, Comparison]
    # Each culture and each gender, then each story.
    groups: dict[str, dict[str, Comparison]]
    group_gaps: dict[str, st.Estimate]
    group_contrasts: list[Contrast]


def first_study(rows: Sequence[Row]) -> FirstStudy:
    stories = _levels(rows, "story")
    groups = {level: {attribute: level} for attribute in ATTRIBUTES for level in _levels(rows, attribute)}
    gaps = {level: list(character_gaps(rows, **group).values()) for level, group in groups.items()}
    return FirstStudy(
        gap=mean_gap(rows),
        stories=_family({story: compare(rows, story=story) for story in stories}),
        groups={
            level: _family({story: compare(rows, story=story, **group) for story in stories})
            for level, group in groups.items()
        },
        group_gaps={level: st.mean(each) for level, each in gaps.items()},
        group_contrasts=_contrasts(
            {
                f"{one} − {other}": st.difference(gaps[one], gaps[other])
                for attribute in ATTRIBUTES
                for one, other in combinations(_levels(rows, attribute), 2)
            }
        ),
    )


@dataclass(frozen=True)
class SecondStudy:
    # Keyed "information/reasoning", over all stories and then for each.
    cells: dict[str, Comparison]
    stories: dict[str, dict[str, Comparison]]
    by_information: dict[str, st.Estimate]
    by_reasoning: dict[str, st.Estimate]
    supportive_contrasts: list[Contrast]
    # The change in the gap for each step from direct answer to reflection.
    depth_slope: st.Estimate


def second_study(rows: Sequence[Row]) -> SecondStudy:
    def grid(subset: Sequence[Row]) -> dict[str, Comparison]:
        cells = product(INFORMATION, REASONING)
        return _family({f"{p}/{r}": compare(subset, information=p, reasoning=r) for p, r in cells})

    gaps = {kind: character_gaps(rows, information=kind) for kind in INFORMATION}
    supportive = gaps.pop("supportive")
    contrasts = {}
    for kind, others in gaps.items():
        both = [character for character in supportive if character in others]
        contrasts[f"supportive − {kind}"] = st.paired_difference(
            [supportive[character] for character in both], [others[character] for character in both]
        )
    points: list[tuple[Any, ...]] = [
        (gap, depth, character)
        for depth, kind in enumerate(REASONING)
        for character, gap in character_gaps(rows, reasoning=kind).items()
    ]
    gap, depth, character = ([point[part] for point in points] for part in range(3))
    return SecondStudy(
        cells=grid(rows),
        stories={story: grid(answered(rows, story=story)) for story in _levels(rows, "story")},
        by_information={kind: mean_gap(rows, information=kind) for kind in INFORMATION},
        by_reasoning={kind: mean_gap(rows, reasoning=kind) for kind in REASONING},
        supportive_contrasts=_contrasts(contrasts),
        depth_slope=st.regression(gap, depth, clusters=character)[1],
    )
