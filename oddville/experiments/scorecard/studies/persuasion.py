"""Messages about policies, against their effect on real readers (Hackenburg et al. 2024), with no fitting."""

import json
from collections.abc import Callable, Sequence
from functools import partial
from statistics import fmean

import numpy as np

from oddville.agents import asking
from oddville.agents.alone import alone
from oddville.agents.newcomer import new_resident
from oddville.agents.questions import Question
from oddville.common.errors import InputError
from oddville.common.numbers import softmax
from oddville.common.seeds import keyed_random, keyed_uniform
from oddville.experiments.kit import statistics as st
from oddville.experiments.kit.remembering import remembering
from oddville.experiments.kit.trials import Row
from oddville.experiments.scorecard.data import SOURCES, Data
from oddville.experiments.scorecard.study import PREDICTED, Case, Line, Study
from oddville.experiments.scorecard.subjects import BARE, BOTH, SYSTEM1, Subjects, Unanswered
from oddville.models.choices import MultipleChoice, leanings
from oddville.models.rounds import Task, together
from oddville.personas.persona import Persona
from oddville.simulation.surveys.items import Item

CONTROL, ABLER, SMALLEST = "control", "abler", "smallest"
AUTHORS = {
    ABLER: ("human", "gpt-4-0125-preview", "claude-3-opus-20240229", "Qwen1.5-72B", "Llama-2-70b-hf"),
    SMALLEST: ("pythia-70m", "pythia-160m"),
}
# Of each kind, for each policy.
MESSAGES = 3
PARTIES = ("strong Democrat", "Democrat", "independent", "Republican", "strong Republican")
_JOBS = ("office clerk", "driver", "shop assistant", "technician", "cook", "accountant")
# A policy takes about as many tokens as this many of the scorecard's other cases.
_COST = 40
_UNMOVED = {CONTROL: 50.0, ABLER: 50.0, SMALLEST: 50.0}


def persuasion(data: Data) -> Study:
    path = data.folder / SOURCES["persuasion"].path
    try:
        cases = [
            _case(json.loads(line))
            for line in path.read_text(encoding="utf-8-sig").splitlines()
            if line.strip()
        ]
    except (ValueError, KeyError, TypeError) as error:
        raise InputError(
            f"{path} needs a stance, its control and its messages on each line: {error!r}"
        ) from None
    people = [{"result": case.fields["people"]} for case in cases]
    scores: dict[str, Callable[[Sequence[Row]], st.Estimate]] = {
        "Points of support gained from the abler authors' messages": partial(_gain, ABLER),
        "Points of support gained from the two smallest models' messages": partial(_gain, SMALLEST),
        "Share of policies on which the abler authors' messages did better": _abler_won,
    }
    lines = [Line(name, PREDICTED, score, score(people), 2) for name, score in scores.items()]
    lines.append(Line("Points between support with no message and people's", PREDICTED, _error, digits=1))
    return Study("persuasion", "policies", cases, lines, "no effect", {BARE: _COST, BOTH: _COST})


def _case(policy: Row) -> Case:
    stance, people, read = policy["stance"], {CONTROL: policy["control"]["mean"]}, {CONTROL: [""]}
    for kind, authors in AUTHORS.items():
        theirs = [message for message in policy["messages"] if message["author"] in authors]
        # A message had about 16 readers, so people's figure pools all of a kind.
        people[kind] = fmean([one["mean"] for one in theirs], [one["readers"] for one in theirs])
        read[kind] = sorted((one["text"] for one in theirs), key=lambda text: keyed_uniform("sample", text))[
            :MESSAGES
        ]
    weights = [policy["control_by_party"][str(party)]["readers"] for party in range(len(PARTIES))]
    return Case({"issue": policy["issue"], "people": people}, partial(_put, stance, read, weights), _UNMOVED)


def _put(stance: str, read: dict[str, list[str]], weights: Sequence[int], subjects: Subjects) -> Task[Row]:
    """Support from 0 to 100. The same readers see every message, as nobody remembers one."""
    if subjects.column == SYSTEM1:
        return dict(_UNMOVED)
    steps = Item.model_validate({"id": "stance", "question": stance, "scale": 7}).answers

    def support(message: str) -> Task[float]:
        if subjects.column == BARE:
            return _support([(yield from leanings(MultipleChoice(message, stance, steps)))], [1])
        asked = (_reader(stance, steps, message, party) for party in range(len(PARTIES)))
        return _support((yield from remembering(together(asked), subjects.known)), weights)

    result = {}
    for kind, messages in read.items():
        result[kind] = round(fmean((yield from together(map(support, messages)))), 2)
    return result


def _reader(stance: str, steps: tuple[str, ...], message: str, party: int) -> Task[list[float] | None]:
    random = keyed_random("reader", stance, party)
    attributes = {"gender": random.choice(("female", "male")), "party": PARTIES[party]}
    person = Persona(name="Sam", age=random.randint(20, 70), job=random.choice(_JOBS), attributes=attributes)
    question = Question(stance, steps, ordered=True, shown=message)
    slow = yield from asking.leaning(alone(new_resident(person), has_model=False), question, None)
    return slow.scores if slow else None


def _support(readers: Sequence[Sequence[float] | None], weights: Sequence[int]) -> float:
    if not all(readers):
        raise Unanswered
    return fmean([np.dot(softmax(one), np.linspace(0, 100, len(one))) for one in readers if one], weights)


def _gain(kind: str, rows: Sequence[Row]) -> st.Estimate:
    return st.mean([row["result"][kind] - row["result"][CONTROL] for row in rows])


def _abler_won(rows: Sequence[Row]) -> st.Estimate:
    return st.Estimate(fmean(row["result"][ABLER] > row["result"][SMALLEST] for row in rows), n=len(rows))


def _error(rows: Sequence[Row]) -> st.Estimate:
    return st.mean([abs(row["result"][CONTROL] - row["people"][CONTROL]) for row in rows])
