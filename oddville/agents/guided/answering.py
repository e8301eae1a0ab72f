"""The guided mind's answer to a question."""

import re
from dataclasses import replace

from oddville.agents import asking, choosing
from oddville.agents.guided.rating import rating_scores
from oddville.agents.mind import Answer, Question, View
from oddville.agents.resident import Route
from oddville.agents.surroundings import dials_in
from oddville.common.seeds import keyed_uniform
from oddville.models.rounds import Task


def answer(me: View, question: Question) -> Task[Answer]:
    question = replace(question, steering=question.steering or me.around.steering(me.resident))
    if question.options:
        return (yield from _choose(me, question))
    if not me.around.has_model:
        return Answer(None)
    if question.number:
        return (yield from _number(me, question))
    return Answer((yield from asking.answer(me.resident, question)))


def _choose(me: View, question: Question) -> Task[Answer]:
    biases = me.resident.biases

    def deliberate() -> Task[choosing.Deliberation | None]:
        scoring = (
            rating_scores(me, question) if question.ordered else asking.model_scores(me.resident, question)
        )
        if (scores := (yield from scoring)) is None:
            return None
        return choosing.Deliberation(
            asking.weigh_answers(question, scores, biases), {"steered": dials_in(biases)}
        )

    fast = asking.weigh_answers(question, [0.0] * len(question.options), biases)
    route = Route(2, "asked", {}) if me.around.has_model else Route(1, "no model", {})
    made = yield from choosing.choose(me, fast, route, keyed_uniform(question.seed), deliberate, effort=0.0)
    if made.details.get("fallback"):
        return Answer(None)
    details = {"system": made.route.system, "reason": made.route.reason, **made.details}
    return Answer(made.label, made.weighing, details=details)


def _number(me: View, question: Question) -> Task[Answer]:
    assert question.number
    asked = replace(question, opening=question.opening or "As a number, my answer is")
    words = yield from asking.answer(me.resident, asked, max_tokens=8)
    if not (found := re.search(r"-?\d[\d,]*(?:\.\d+)?", words or "")):
        return Answer(None)
    value = float(found[0].replace(",", ""))
    return Answer(f"{value:g}", number=value) if question.number.allows(value) else Answer(None)
