"""Following others: switching an answer, guessing an urn, and revising an estimate."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import numpy as np
import pandas as pd

from oddville.agents.people.parameters import Dispositions, Fitted, shipped
from oddville.agents.questions import Crowd, Question
from oddville.common.seeds import derive_seed, keyed_uniform
from oddville.experiments.kit.statistics import Estimate, proportion
from oddville.experiments.kit.trials import Row
from oddville.experiments.scorecard.data import Data
from oddville.experiments.scorecard.fitting import social
from oddville.experiments.scorecard.panel import evenly_drawn
from oddville.experiments.scorecard.scoring import ratio, squared_error
from oddville.experiments.scorecard.studies.choices import chance_of
from oddville.experiments.scorecard.study import (
    CROSS_VALIDATED,
    FITTED,
    HELD_OUT,
    Case,
    Line,
    Study,
    published,
    spread_out,
)
from oddville.experiments.scorecard.subjects import BARE, BOTH, PANEL, Subjects
from oddville.models.rounds import Task
from oddville.simulation.games.guessing import urn_question
from oddville.simulation.games.playing import play
from oddville.simulation.games.rules import Rules
from oddville.simulation.games.table import Player, Table

# Of 19 others, how many disagree in the middle of each quarter.
OTHERS, MIDDLES = 19, (2, 7, 12, 17)
_ANSWERS = ("More than 350", "Fewer than 350")


def _without_each_fold(
    table: pd.DataFrame, part: str, fit: Callable[[pd.DataFrame], Any]
) -> dict[int, Fitted]:
    return {fold: {**shipped(), part: fit(table[table.fold != fold])} for fold in set(table.fold)}


def revision(agree: int, disagree: int, held: int) -> Question:
    own, other = _ANSWERS[held].lower(), _ANSWERS[1 - held].lower()
    text = (
        f"How many sweets are in a jar? You said {own}. Of the others, {agree} said {own} and {disagree} "
        f"said {other}. What do you say now?"
    )
    return Question(text, _ANSWERS, crowd=Crowd((held,) * agree + (1 - held,) * disagree, held=held))


def switching(data: Data | None, seed: int) -> Study:
    """At the first revision."""
    fits, counts = {0: shipped()}, [(0, OTHERS - against, against, 1) for against in MIDDLES]
    people = [Estimate(rate) for rate in published()["switching"]]
    if data:
        revisions = data.revisions()
        fits, first = _without_each_fold(revisions, "crowd", social.fit_crowd), revisions.query("first")
        counts = first.groupby(["fold", "agree", "disagree"]).size().reset_index().to_numpy().tolist()
        quarters = np.array(list(map(_quarter, first.agree, first.disagree)))
        people = [proportion(first.switched[quarters == q].sum(), int(sum(quarters == q))) for q in range(4)]
    panels = {fold: evenly_drawn(2 * PANEL, seed, fitted) for fold, fitted in fits.items()}
    cases = [
        Case(
            {"agree": agree, "disagree": disagree, "n": count},
            chance_of(1 - number % 2, panels[fold], revision(agree, disagree, number % 2)),
            float(disagree > agree + 1),
        )
        for number, (fold, agree, disagree, count) in enumerate(
            sorted(counts, key=lambda c: c[2] / max(c[1] + c[2], 1))
        )
    ]
    status = CROSS_VALIDATED if data else FITTED
    lines = [
        Line(
            f"Share who switch when {25 * q}–{25 * q + 25}% disagree", status, partial(_rate, q), people[q], 2
        )
        for q in range(4)
    ]
    return Study("crowd-binary", "splits of the crowd", spread_out(cases), lines, "go with the majority")


def _quarter(agree: int, disagree: int) -> int:
    return max(-(-4 * disagree // max(agree + disagree, 1)) - 1, 0)


def _rate(quarter: int, rows: Sequence[Row]) -> Estimate:
    within = [row for row in rows if _quarter(row["agree"], row["disagree"]) == quarter]
    return ratio([(row["n"] * row["result"], row["n"]) for row in within])


def cascades(data: Data, seed: int) -> Study:
    urns = data.urns()
    fits = _without_each_fold(urns, "cascades", social.fit_cascades)
    cases = [
        Case(
            {"previous": row["previous"], "ball": row["private_ball"], "people": row["share_a"]},
            chance_of(0, evenly_drawn(PANEL, seed, fits[row["fold"]]), urn_question(row["crowd"])),
            row["bayes_p_a"],
        )
        for row in urns.to_dict("records")
    ]
    line = Line("Mean squared error of the share guessing an urn", CROSS_VALIDATED, squared_error)
    return Study("cascades", "scenarios", spread_out(cases), [line], "Bayes' rule")


def _changes(first: np.ndarray, last: np.ndarray, truth: float) -> dict[str, list[float]]:
    """Each measure at the end and at the start, in units of the group's first spread."""
    unit = first.std() or 1.0
    return {
        "spread": [float(each.std() / unit) for each in (last, first)],
        "error": [float(np.abs(each - truth).mean() / unit) for each in (last, first)],
    }


def _fall(measure: str, rows: Sequence[Row], of: str = "result") -> Estimate:
    return ratio([(100 * (before - after), before) for after, before in (row[of][measure] for row in rows)])


def _revise(
    panel: Sequence[Dispositions], group: pd.DataFrame, rules: Rules, key: str, subjects: Subjects
) -> Task[Any]:
    players = [
        Player(f"Player {seat}", subjects.seat(own), first_estimate=first)
        for seat, (own, first) in enumerate(zip(panel, group.response_1, strict=True))
    ]
    table = Table(rules, players, derive_seed(subjects.seed, key))
    yield from play(table)
    last = np.array([move.amount for move in table.plays if move.turn == rules.rounds])
    return _changes(group.response_1.to_numpy(), last, rules.truth or 1.0)


def estimating(data: Data, seed: int) -> list[Study]:
    """Residents start from people's first estimates. The data lacks the ties, so those are drawn."""
    estimates, found = data.estimates(), []
    fits = _without_each_fold(estimates, "advice", social.fit_advice)
    for network, kind, status in (
        ("Decentralized", "random", CROSS_VALIDATED),
        ("Centralized", "star", HELD_OUT),
    ):
        cases = []
        for _, group in estimates[estimates.network == network].groupby(["group_number", "task"]):
            group, key = (
                group.sort_values("is_central", ascending=False, kind="stable"),
                f"{group.group_number.iloc[0]:g}/{group.task.iloc[0]}",
            )
            fitted = fits[group.fold.iloc[0]] if status == CROSS_VALIDATED else shipped()
            first, truth = group.response_1.to_numpy(), float(group.truth.iloc[0])
            rules = Rules.model_validate({"game": "estimate", "truth": truth, "network": kind})
            put = partial(
                _revise, evenly_drawn(len(group), derive_seed(seed, key), fitted), group, rules, key
            )
            people = _changes(first, group.response_3.to_numpy(), truth)
            cases.append(Case({"group": key, "people": people}, put, _changes(first, first, truth)))
        cases.sort(key=lambda case: keyed_uniform("sample", case.fields["group"]))
        lines = [
            Line(
                f"Fall in {words}, in percent",
                status,
                partial(_fall, measure),
                _fall(measure, [case.fields for case in cases], "people"),
                0,
            )
            for measure, words in (("spread", "spread"), ("error", "individual error"))
        ]
        name, cost = f"becker2017, {network.lower().replace('z', 's')}", 16 if kind == "random" else 64
        found.append(Study(name, "trials", cases, lines, "nobody moves", {BOTH: cost, BARE: cost}))
    return found
