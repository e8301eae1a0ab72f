"""The model's part in an answer that is a number."""

import re
from dataclasses import replace

from oddville.agents import asking
from oddville.agents.choosing import Deliberation
from oddville.agents.guided.judged import judge_question, under_dials
from oddville.agents.impression import INTENTION, VALUE, in_digits, sums_near
from oddville.agents.mind import Answer, Question, View
from oddville.agents.questions import Crowd, Quantity
from oddville.agents.surroundings import dials_in
from oddville.agents.weighing import Estimate, Weighing, judge
from oddville.common.seeds import keyed_uniform
from oddville.models.rounds import Task

# The share of the range by which each unit of the model's log-odds moves a sum in a game.
SHIFT = 0.025
OPENING = "As a number, my answer is"
_NUMBER = re.compile(r"-?(?:\d+(?:,\d{3})*(?:\.\d+)?|\.\d+)")


def number_in(words: str | None, asked: Quantity) -> float | None:
    """The first number in the words, if it is one that was asked for."""
    if not (found := _NUMBER.search(words or "")):
        return None
    value = float(found[0].replace(",", ""))
    return value if asked.allows(value) else None


def stated(me: View, question: Question, asked: Quantity) -> Task[Answer]:
    """The model says a number, which the bias modules may then move."""
    opened = replace(question, opening=question.opening or OPENING)
    if (said := number_in((yield from asking.answer(me.resident, opened, max_tokens=10)), asked)) is None:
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
    """A small model cannot tell near numbers apart. It weighs the two ends, and that tilts System 1's."""
    assert question.number
    values = [option.features[VALUE] for option in fast.options]
    span, dials = values[-1] - values[0], dials_in(me.resident.biases)
    if not span:
        return Deliberation(fast)
    labels = tuple(f"{fast.options[end].label} {question.number.unit}".strip() for end in (0, -1))
    ends, weight = replace(question, number=None, options=labels), asking.WEIGHT_BESIDE_FORMULAS
    if question.number.others and "bandwagon" in dials:
        judged = yield from judge_question(me, replace(ends, crowd=Crowd(majority=1)))
        scores, weight = [judged.lean, 0.0] if judged else None, 1.0
    else:
        backwards = keyed_uniform(question.seed, "order") < 0.5
        scores = yield from asking.scores_in_one_order(me.resident, under_dials(me, ends), backwards)
    if scores is None:
        return None
    lean = scores[1] - scores[0]
    usual = sum(chance * value for chance, value in zip(fast.probabilities, values, strict=True))
    if question.position:
        moved = sums_near(usual + SHIFT * lean * span, values)
        terms = [new - parts[INTENTION] for new, parts in zip(moved, fast.parts, strict=True)]
    else:
        terms = [weight * lean * (value - usual) / span for value in values]
    return Deliberation(fast.adding("model", terms), {"steered": dials})
