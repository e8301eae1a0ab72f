"""The one way in which the world calls a mind, which may change the books only by what it returns."""

from collections.abc import Generator
from dataclasses import replace
from typing import Any

from oddville.agents import choosing
from oddville.agents.impression import VALUE, first_impression, in_digits
from oddville.agents.mind import Answer, Mind, Question, View
from oddville.agents.resident import Resident, Route
from oddville.agents.weighing import Option, Weighing
from oddville.common.errors import InputError
from oddville.common.seeds import keyed_uniform
from oddville.models.rounds import Task

_DETAILS = ("system", "reason", "recalled", "steered", "fallback", "question")


def _holdings(resident: Resident) -> tuple[Any, ...]:
    return resident.money, resident.tile, tuple(resident.things), tuple(resident.debts.values())


def consult(mind: Mind, me: View, method: str, *given: Any) -> Task[Any]:
    """Others act while a mind waits on the model, so each stretch of its work is checked alone."""
    resident, before = me.resident, _holdings(me.resident)

    def check() -> None:
        if _holdings(resident) != before:
            raise InputError(
                f"{type(mind).__name__}.{method} changed {resident.name}'s money, things, debts or place. "
                "A mind does that only by the acts and actions that it returns."
            )

    result, results = getattr(mind, method)(me, *given), None
    while isinstance(result, Generator):
        try:
            requests = result.send(results)
        except StopIteration as finished:
            result = finished.value
        else:
            check()
            results = yield requests
            before = _holdings(resident)
    check()
    return result


def firm_answer(mind: Mind, me: View, question: Question) -> Task[Answer]:
    """It has a weighing and the log's details. If the mind gives no answer, System 1 does, and says so."""
    given = yield from consult(mind, me, "answer", question)
    if not isinstance(given, Answer):
        raise InputError(f"{type(mind).__name__}.answer must return an oddville.Answer, and not {given!r}.")
    if given.text is None and given.number is None:
        given = _fall_back(me, question)
    elif question.number:
        number = _checked_number(mind, given, question)
        given = replace(given, text=in_digits(number), number=number)
    elif given.text not in question.options:
        raise InputError(
            f"{type(mind).__name__}.answer gave {given.text!r}, and the options are {question.options}."
        )
    labels = question.options or (given.text or "",)
    certain = Weighing(
        tuple(map(Option, labels)), [{} for _ in labels], {}, [float(x == given.text) for x in labels]
    )
    usual = {"system": 2, "reason": "the mind's own rule", "recalled": [], "steered": {}, "fallback": False}
    return replace(given, weighing=given.weighing or certain, details=usual | given.details)


def _checked_number(mind: Mind, given: Answer, question: Question) -> float:
    assert question.number
    try:
        number = float(given.text or "") if given.number is None else float(given.number)
    except ValueError:
        number = float("nan")
    if not question.number.allows(number):
        raise InputError(f"{type(mind).__name__}.answer gave no number in range for: {question.text}")
    return question.number.nearest(number)


def _fall_back(me: View, question: Question) -> Answer:
    fast = first_impression(me.resident, question, me.around.commons.seed)
    assert fast, "A question that has to be answered declares enough for System 1."
    made = choosing.choose_fast(fast, Route(1, "the mind gave no answer", {}), keyed_uniform(question.seed))
    details = {"system": 1, "reason": made.route.reason, "fallback": True}
    return Answer(made.label, fast, fast.options[made.index].features.get(VALUE), details)


def log_choice(
    me: View, question: Question, answer: Answer, cause: str, terms: dict[str, Any], **outcome: Any
) -> str:
    """Writes a firm answer's row in `choices`, and returns its id."""
    assert answer.weighing
    return me.around.log(
        "choices",
        me.resident,
        **{key: value for key, value in answer.details.items() if key in _DETAILS},
        kind=question.kind,
        situation=question.situation or question.text,
        candidates=answer.weighing.candidates(),
        chosen=answer.text,
        bias_contributions=answer.weighing.contributions,
        terms=terms,
        outcome=outcome,
        cause=cause,
    )
