"""Puts a question with two options to the model as a judgement, with its crowd, advice and frame."""

from collections import Counter
from dataclasses import replace

from oddville.agents import asking
from oddville.agents.judging import Judged, judgement
from oddville.agents.mind import Question, View
from oddville.agents.questions import Crowd
from oddville.models.rounds import Task
from oddville.steering.town import ADVICE, INVITATION, SALE, VOTE, Dilemma

# The kind of judgement on whose curve the dials are set. A choice among others is most like a vote.
_CURVES = {
    "sale": SALE,
    "advice": ADVICE,
    "invitation": INVITATION,
    "gathering": INVITATION,
    "favour": INVITATION,
}


def under_dials(me: View, question: Question) -> Question:
    """For a question that is no judgement, the resident's dials are set on their main curves."""
    return replace(question, steering=question.steering or me.around.steering(me.resident))


def _majority(crowd: Crowd | None) -> int | None:
    if crowd is None or not crowd.choices:
        return crowd.majority if crowd else None
    counts = Counter(crowd.choices)
    return None if counts[0] == counts[1] else int(counts[1] > counts[0])


def judge_question(me: View, question: Question) -> Task[Judged | None]:
    majority, advice, frame = _majority(question.crowd), question.advice, question.frame
    dilemma = Dilemma(
        question.situation or question.text,
        question.options[0],
        question.options[1],
        None if majority is None else majority == 0,
        advice.adviser if advice else None,
        advice is None or advice.option == 0,
        frame.gain == 0 if frame else None,
        frame.otherwise if frame else (),
        kind=_CURVES.get(question.kind, VOTE),
    )
    told = asking.briefed(me, question, [f"{dilemma.situation} {dilemma.first}"])
    return judgement(me, dilemma, str(question.seed), question.steering, told)
