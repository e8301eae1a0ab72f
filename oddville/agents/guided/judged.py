"""The steered model's judgement between two options, with the crowd and any advice before it."""

from dataclasses import replace
from typing import Any

from oddville.agents.asking import corrected, question_record
from oddville.agents.mind import Question, View
from oddville.agents.surroundings import dials_in
from oddville.common.seeds import keyed_uniform
from oddville.models.rounds import Task, score
from oddville.steering.town import Dilemma, choice_request


def judged_scores(me: View, question: Question) -> Task[tuple[list[float], dict[str, Any]] | None]:
    # Small models favour one position, so the order is drawn.
    first = int(keyed_uniform(question.seed, "order") < 0.5)
    crowd, advice = question.crowd, question.advice
    dilemma = Dilemma(
        question.situation or question.text,
        question.options[first],
        question.options[1 - first],
        None if crowd is None or crowd.majority is None else crowd.majority == first,
        advice.adviser if advice else None,
        advice is None or advice.option == first,
    )
    request = choice_request(me.resident.who, dilemma, question.steering)
    request = replace(request, resident=me.name, seed=question.seed)
    if (scores := (yield from score(request))).error:
        return None
    order = slice(None, None, -1 if first else 1)
    record = question_record(replace(request, options=request.options[order]))
    details = {"steered": dials_in(me.resident.biases), "question": record}
    return corrected(replace(scores, by_letter=True), [0.0, 0.0])[order], details
