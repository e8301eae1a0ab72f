"""Opinion questions, put to residents who differ in party, against each party's answers in Pew's panel."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np

from oddville.agents import asking
from oddville.agents.alone import alone
from oddville.agents.newcomer import new_resident
from oddville.agents.questions import Question
from oddville.common.errors import InputError
from oddville.common.numbers import softmax
from oddville.common.seeds import keyed_random, keyed_uniform
from oddville.experiments.kit.remembering import remembering
from oddville.experiments.kit.statistics import Estimate, bootstrap
from oddville.experiments.kit.trials import Row
from oddville.experiments.scorecard.data import SOURCES, Data
from oddville.experiments.scorecard.scoring import ratio
from oddville.experiments.scorecard.study import HELD_OUT, Case, Line, Study
from oddville.experiments.scorecard.subjects import BARE, SYSTEM1, Subjects, Unanswered
from oddville.models.choices import MultipleChoice, leanings
from oddville.models.rounds import Task, together
from oddville.personas.persona import Persona

PARTIES = ("Democrat", "Republican")
# Each stands in both parties, so that the gap is the party's alone. Half get the options backwards.
PEOPLE = 2
_JOBS = ("office clerk", "driver", "shop assistant", "technician", "cook", "accountant")

Shares = Sequence[Sequence[float]]


@dataclass(frozen=True)
class Poll:
    id: str
    question: str
    options: tuple[str, ...]
    # For each party, the share who gave each answer.
    people: Shares

    @property
    def held_out(self) -> bool:
        return keyed_uniform("held out", "pew", self.id) < 0.5


def polls(data: Data) -> list[Poll]:
    """In a fixed, shuffled order."""
    path = data.folder / SOURCES["pew"].path
    try:
        rows = [
            json.loads(line) for line in path.read_text(encoding="utf-8-sig").splitlines() if line.strip()
        ]
        found = [
            Poll(row["id"], row["question"], tuple(row["options"]), [_shares(row, one) for one in PARTIES])
            for row in rows
        ]
    except (OSError, ValueError, KeyError, TypeError, ZeroDivisionError) as error:
        raise InputError(
            f"{path} needs an id, question, options and counts on each line: {error!r}"
        ) from None
    return sorted(found, key=lambda poll: keyed_uniform("sample", poll.id))


def _shares(row: Row, party: str) -> list[float]:
    counts = row["counts"][party]
    return [count / sum(counts) for count, _ in zip(counts, row["options"], strict=True)]


def panel_scores(poll: Poll) -> Task[list[list[list[float]]]]:
    """The model's term for each party, person and option."""

    def ask(party: str, number: int) -> Task[list[float]]:
        random = keyed_random("panel", poll.id, number)
        attributes = {"gender": random.choice(("female", "male")), "party": party}
        person = Persona(
            name="Sam", age=random.randint(20, 70), job=random.choice(_JOBS), attributes=attributes
        )
        seed = next(seed for seed in range(99) if asking.is_backwards(seed) == number % 2)
        me, question = (
            alone(new_resident(person), has_model=False),
            Question(poll.question, poll.options, seed=seed),
        )
        if (slow := (yield from asking.leaning(me, question, None))) is None:
            raise Unanswered
        return slow.scores

    return together(together(ask(party, number) for number in range(PEOPLE)) for party in PARTIES)


def shares_from(scores: Sequence[Sequence[Sequence[float]]]) -> list[list[float]]:
    return [np.mean([softmax(each) for each in party], 0).round(6).tolist() for party in scores]


def _put(poll: Poll, subjects: Subjects) -> Task[list[list[float]]]:
    if subjects.column == SYSTEM1:
        return _uniform(poll)
    if subjects.column != BARE:
        return shares_from((yield from remembering(panel_scores(poll), subjects.known)))
    asked = (MultipleChoice(f"You are a {party}.", poll.question, poll.options) for party in PARTIES)
    found = yield from together(map(leanings, asked))
    if None in found:
        raise Unanswered
    return [softmax(scores) for scores in found if scores]


def _uniform(poll: Poll) -> list[list[float]]:
    return [[1 / len(poll.options)] * len(poll.options)] * len(PARTIES)


def distance(rows: Sequence[Row]) -> Estimate:
    """Total variation from people's shares, as a share of a uniform guess's."""
    pairs = [(np.array(row["result"]), np.array(row["people"])) for row in rows]
    return ratio([(abs(ours - real).sum(), abs(1 / real.shape[1] - real).sum()) for ours, real in pairs])


def _gaps(row: Row) -> tuple[np.ndarray, np.ndarray]:
    return np.subtract(*row["result"]), np.subtract(*row["people"])


def gap_size(rows: Sequence[Row]) -> Estimate:
    return ratio([(abs(ours).sum(), abs(real).sum()) for ours, real in map(_gaps, rows)])


def gap_r(rows: Sequence[Row]) -> Estimate:
    """Over every option of every question. A question's gaps add up to zero, so none needs centring."""

    def r(sums: np.ndarray) -> float:
        both, ours, real = sums.sum(0)
        return both / max(np.sqrt(ours * real), 1e-12)

    return bootstrap([(ours @ real, ours @ ours, real @ real) for ours, real in map(_gaps, rows)], r)


def lean_r(rows: Sequence[Row]) -> Estimate:
    """Over questions, of the gap in the answers' mean place in the list."""
    places = [[gaps @ np.linspace(0, 1, len(gaps)) for gaps in _gaps(row)] for row in rows]
    return bootstrap(places, lambda pairs: np.corrcoef(pairs.T)[0, 1] if pairs.std(0).all() else 0.0)


def opinions(data: Data) -> Study:
    cases = [
        Case(
            {"id": poll.id, "question": poll.question, "people": poll.people},
            partial(_put, poll),
            _uniform(poll),
        )
        for poll in polls(data)
        if poll.held_out
    ]
    lines = [
        Line("Distance from people's shares, where a uniform guess is 1", HELD_OUT, distance, digits=2),
        Line(
            "Correlation of the parties' gaps with people's, by question", HELD_OUT, lean_r, Estimate(1.0), 2
        ),
        Line("The same, by answer", HELD_OUT, gap_r, Estimate(1.0), 2),
        Line("Size of the parties' gaps, where people's is 1", HELD_OUT, gap_size, Estimate(1.0), 2),
    ]
    return Study("pew", "questions", cases, lines, "a uniform guess")
