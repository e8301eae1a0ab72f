"""The model's part in an answer that is a number."""

from dataclasses import replace

from oddville.agents import asking
from oddville.agents.choosing import Deliberation
from oddville.agents.dials import steered
from oddville.agents.guided.judged import judge_question, under_dials
from oddville.agents.impression import INTENTION, VALUE, in_digits, sums_near
from oddville.agents.mind import Answer, Question, View
from oddville.agents.questions import Crowd, Quantity
from oddville.agents.reading.stated import the_number
from oddville.agents.surroundings import dials_in
from oddville.agents.weighing import Estimate, Weighing, judge
from oddville.models.rounds import Task

# The share of the range by which each unit of the model's term moves a sum in a game.
SHIFT = 0.025
OPENING = "As a number, my answer is"
_ROOM_FOR_A_SENTENCE = 32


def stated(me: View, question: Question, asked: Quantity) -> Task[Answer]:
    """The model says a number, which the bias modules may then move."""
    opened = replace(question, opening=question.opening or OPENING)
    words = yield from asking.words(me, opened, _ROOM_FOR_A_SENTENCE, max_sentences=1)
    said = the_number(words or "", asked.low, asked.high)
    if said is None or not asked.allows(said):
        return Answer(None)
    judged = judge(Estimate(said, is_probability=False, anchor=asked.anchor), me.resident.biases)
    value = asked.nearest(judged.value)
    details = {
        "system": 2,
        "reason": "asked",
        "bias_contributions": {k: [v] for k, v in judged.contributions.items()},
    }
    return Answer(in_digits(value), number=value, details=details)


def deliberate(me: View, question: Question, fast: Weighing) -> Task[Deliberation | None]:
    """Sums stay with System 1. The model weighs the two ends, and that tilts System 1's numbers."""
    assert question.number
    values = [option.features[VALUE] for option in fast.options]
    span, dials = values[-1] - values[0], dials_in(me.resident.biases)
    if not span:
        return Deliberation(fast)
    labels = tuple(f"{fast.options[end].label} {question.number.unit}".strip() for end in (0, -1))
    ends = replace(question, number=None, options=labels)
    if question.number.others and "bandwagon" in dials:
        judged = yield from judge_question(me, replace(ends, crowd=Crowd(majority=1)))
        scores, weight = [judged.lean, 0.0] if judged else None, 1.0
        acting = judged.details["steered"] if judged else {}
    else:
        weight = asking.WEIGHT_BESIDE_FORMULAS
        slow = yield from asking.leaning(me, under_dials(me, ends), weight)
        scores, acting = slow.scores if slow else None, steered(me.around, me.resident)
    if scores is None:
        return None
    lean = scores[1] - scores[0]
    usual = sum(chance * value for chance, value in zip(fast.probabilities, values, strict=True))
    if question.position:
        moved = sums_near(usual + SHIFT * lean * span, values)
        terms = [new - parts[INTENTION] for new, parts in zip(moved, fast.parts, strict=True)]
    else:
        terms = [weight * lean * (value - usual) / span for value in values]
    return Deliberation(fast.adding("model", terms), {"steered": acting})
