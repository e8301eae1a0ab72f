"""Choices between gambles and between dated sums, put in plain words with nothing declared."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from oddville.agents.impression import in_digits
from oddville.agents.people.parameters import Dispositions, shipped
from oddville.agents.people.risk import Gamble
from oddville.agents.questions import Question
from oddville.common.seeds import keyed_uniform
from oddville.experiments.kit.statistics import Estimate
from oddville.experiments.kit.trials import Row
from oddville.experiments.scorecard.data import Data
from oddville.experiments.scorecard.panel import evenly_drawn
from oddville.experiments.scorecard.scoring import ratio, squared_error
from oddville.experiments.scorecard.study import HELD_OUT, Case, Line, Study
from oddville.experiments.scorecard.subjects import PANEL, Subjects
from oddville.models.rounds import Task


def chance_of(
    option: int, panel: Sequence[Dispositions], question: Question
) -> Callable[[Subjects], Task[float]]:
    def put(subjects: Subjects) -> Task[float]:
        return (yield from subjects.shares(panel, question))[option]

    return put


def _shuffled(cases: list[Case]) -> list[Case]:
    return sorted(cases, key=lambda case: keyed_uniform("sample", case.fields["options"]))


def _in_words(gamble: Gamble) -> str:
    sums = [
        (chance, f"{'lose' if amount < 0 else 'win'} ${in_digits(abs(amount))}") for chance, amount in gamble
    ]
    if len(sums) == 1:
        return f"{sums[0][1].capitalize()} for sure"
    return ", ".join(f"{in_digits(100 * chance)}% to {words}" for chance, words in sums)


def gambles(data: Data, seed: int) -> Study:
    panel, problems = evenly_drawn(PANEL, seed, shipped()), data.gambles().query("held_out")
    cases = []
    for a, b, share, repeated in zip(problems.A, problems.B, problems.bRate, problems.Feedback, strict=True):
        question = Question("Which would you rather have?", (_in_words(a), _in_words(b)))
        cases.append(
            Case(
                {"options": question.options, "people": share, "feedback": bool(repeated)},
                chance_of(1, panel, question),
                0.5,
            )
        )
    lines = [
        Line(f"Mean squared error, played {words} feedback", HELD_OUT, partial(_error, feedback), digits=4)
        for feedback, words in ((True, "with"), (False, "without"))
    ]
    return Study("choices13k", "problems", _shuffled(cases), lines, "even chances")


def _error(feedback: bool, rows: Sequence[Row]) -> Estimate:
    return squared_error([row for row in rows if row["feedback"] == feedback])


def _dated(amount: float, days: float) -> str:
    return f"${in_digits(amount)} " + (f"in {days:g} days" if days else "today")


def _brier(rows: Sequence[Row]) -> Estimate:
    def error(row: Row) -> float:
        return row["people"] * (1 - row["result"]) ** 2 + (1 - row["people"]) * row["result"] ** 2

    return ratio([(row["n"] * error(row), row["n"]) for row in rows])


def waiting(data: Data, seed: int) -> Study:
    panel, choices = evenly_drawn(PANEL, seed, shipped()), data.waits()
    usual, cases = float(choices.query("not held_out").LaterOptionChosen.mean()), []
    problems: Any = choices.query("held_out").groupby(["X1", "T1", "X2", "T2"]).LaterOptionChosen
    for (x1, t1, x2, t2), share, count in problems.agg(["mean", "size"]).itertuples():
        question = Question("Which would you rather have?", (_dated(x1, t1), _dated(x2, t2)))
        fields = {"options": question.options, "people": share, "n": count}
        cases.append(Case(fields, chance_of(1, panel, question), usual))
    line = Line("Brier score of each choice to wait", HELD_OUT, _brier)
    return Study("itch", "problems", _shuffled(cases), [line], "the usual share who wait")
