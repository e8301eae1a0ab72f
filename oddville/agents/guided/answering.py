"""The guided mind's answer to a question: System 1's first impression, and the model's leaning beside it."""

from oddville.agents import asking, choosing, router
from oddville.agents.choosing import Deliberation
from oddville.agents.dials import steered
from oddville.agents.guided import numbers
from oddville.agents.guided.judged import judge_question, under_dials
from oddville.agents.impression import VALUE, first_impression
from oddville.agents.mind import Answer, Question, View
from oddville.agents.people.crowds import CROWD
from oddville.agents.resident import Route
from oddville.agents.surroundings import dials_in
from oddville.agents.voice import interviewing
from oddville.agents.weighing import Weighing
from oddville.common.seeds import keyed_uniform
from oddville.models.rounds import Task

NOVELTY = 0.3


def answer(me: View, question: Question) -> Task[Answer]:
    if fast := first_impression(me.resident, question, me.around.commons.seed):
        return (yield from _choose(me, question, fast))
    if not me.around.has_model:
        return Answer(None)
    question = under_dials(me, question)
    if question.number:
        return (yield from numbers.stated(me, question, question.number))
    if question.kind == interviewing.INTERVIEW:
        return (yield from interviewing.answer_in_words(me, question))
    return Answer((yield from asking.words(me, question)))


def _choose(me: View, question: Question, fast: Weighing) -> Task[Answer]:
    in_town = question.stakes is not None
    made = yield from choosing.choose(
        me,
        fast,
        _route(me, question, fast),
        keyed_uniform(question.seed),
        lambda: _deliberate(me, question, fast),
        choosing.EFFORT * in_town,
    )
    # Someone who has to act falls back on System 1. In a survey, a failed call is a missing answer.
    if made.details.get("fallback") and not in_town:
        return Answer(None)
    details = {"system": made.route.system, "reason": made.route.reason, **made.details}
    return Answer(made.label, made.weighing, made.weighing.options[made.index].features.get(VALUE), details)


def _route(me: View, question: Question, fast: Weighing) -> Route:
    if question.system == 1:
        return Route(1, "a matter for the formulas", {})
    if question.stakes is None or question.system == 2:
        able = me.around.has_model and "system2" not in me.resident.without
        return Route(2, "asked", {}) if able else router.route(me.resident, {}, 0.0, me.around.has_model)
    pressures = choosing.pressures(me, fast, question.stakes, NOVELTY)
    if question.number:
        # Neighbouring numbers are always about as good as each other, and that is no dilemma.
        pressures["conflict"] = 0.0
    return router.route(me.resident, pressures, keyed_uniform(question.seed, "route"), me.around.has_model)


def _deliberate(me: View, question: Question, fast: Weighing) -> Task[Deliberation | None]:
    if question.number:
        return (yield from numbers.deliberate(me, question, fast))
    if len(question.options) == 2 and (question.situation or question.crowd or question.advice):
        return (yield from _judge(me, question, fast))
    weight = asking.weight_beside(fast)
    if (slow := (yield from asking.leaning(me, under_dials(me, question), weight))) is None:
        return None
    details = {**slow.details, "steered": steered(me.around, me.resident)}
    return Deliberation(fast.adding("model", slow.scores), details)


def _judge(me: View, question: Question, fast: Weighing) -> Task[Deliberation | None]:
    """Under the bandwagon dial the model alone reads the crowd, so that it does not count twice."""
    if (judged := (yield from judge_question(me, question))) is None:
        return None
    seen_one_by_one = question.crowd is not None and question.crowd.majority is None
    beside = seen_one_by_one and "bandwagon" not in dials_in(me.resident.biases)
    slow = (fast if beside else fast.without(CROWD)).adding("model", [judged.lean / 2, -judged.lean / 2])
    return Deliberation(slow, judged.details)
