"""The guided mind's answer to a question."""

from oddville.agents import asking
from oddville.agents.mind import Answer, Question, View
from oddville.common.numbers import pick
from oddville.common.seeds import keyed_uniform
from oddville.models.rounds import Task


def answer(me: View, question: Question) -> Task[Answer]:
    if not question.options:
        return Answer((yield from asking.answer(me.resident, question)))
    if (weighing := (yield from asking.choose(me.resident, question))) is None:
        return Answer(None)
    return Answer(question.options[pick(weighing.probabilities, keyed_uniform(question.seed))], weighing)
