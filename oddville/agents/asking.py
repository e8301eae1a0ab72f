"""One way to ask a resident anything, so that the mind in an experiment is the one that walks the town."""

import math
from collections.abc import Mapping, Sequence
from statistics import fmean
from typing import Any

from oddville.agents.body import emotions
from oddville.agents.character import character
from oddville.agents.impression import first_impression
from oddville.agents.questions import Question
from oddville.agents.resident import Resident
from oddville.agents.weighing import Weighing
from oddville.common.errors import InputError
from oddville.common.numbers import clamp
from oddville.models.interface import GenerateRequest, ScoreRequest, Scores
from oddville.models.prompting import prompt
from oddville.models.rounds import Task, generate, score

# In log-odds: no wording, however it echoes the prompt, outweighs everything else.
SCORE_LIMIT = 3.0
# Where System 1 has terms of its own, the model's leaning counts for this much beside them.
WEIGHT_BESIDE_FORMULAS = 0.25


def corrected(scores: Scores, priors: Sequence[float]) -> list[float]:
    """How much likelier the situation makes each option than its wording alone does, centred on zero."""
    lifts = [
        logprob if scores.by_letter else (logprob - prior) / math.sqrt(length)
        for logprob, prior, length in zip(scores.logprobs, priors, scores.lengths, strict=True)
    ]
    middle = fmean(lifts)
    return [clamp(lift - middle, -SCORE_LIMIT, SCORE_LIMIT) for lift in lifts]


def option_scores(request: ScoreRequest, neutral: str, priors: dict[str, float]) -> Task[list[float] | None]:
    """Prior-corrected scores, or None on failure. `priors` keeps each option's score under `neutral`."""
    unknown = tuple(option for option in request.options if option not in priors)
    baseline = (
        [ScoreRequest(**prompt(neutral), options=unknown, resident=request.resident)] if unknown else []
    )
    scores, *neutral_scores = yield [request, *baseline]
    if scores.error:
        return None
    if scores.by_letter:
        priors.update(dict.fromkeys(unknown, 0.0))
    elif unknown:
        if neutral_scores[0].error:
            return None
        for option, logprob in zip(unknown, neutral_scores[0].logprobs, strict=True):
            priors.setdefault(option, logprob)
    return corrected(scores, [priors[option] for option in request.options])


def question_record(
    request: ScoreRequest, priors: dict[str, float] | None = None, weight: float = 1.0
) -> dict[str, Any]:
    """What it takes to ask the same question again unsteered. With no `priors`, scores count as they are."""
    return {
        "messages": [[message.role, message.content] for message in request.messages],
        "prefill": request.prefill,
        "options": list(request.options),
        "priors": None if priors is None else [priors[option] for option in request.options],
        "weight": weight,
    }


def _listing(template: str, options: Sequence[str], fields: Mapping[str, Any], **rest: Any) -> ScoreRequest:
    return ScoreRequest(
        **prompt(template, **fields, options=options),
        options=tuple(f" {option}" for option in options),
        **rest,
    )


def listed_scores(
    template: str, neutral: str, options: Sequence[str], fields: Mapping[str, Any], **rest: Any
) -> Task[list[float] | None]:
    """Scores for options that the prompt lists, or None on failure. `rest` goes into the requests.

    A small model copies a listed option, and favours one place in the list. So each score is set against
    the same list with no question (`neutral`), and the two orders are averaged.
    """
    forwards = yield from score(_listing(template, options, fields, **rest))
    if forwards.error or forwards.by_letter:
        return None if forwards.error else corrected(forwards, [0.0] * len(options))
    backwards, blank, blank_backwards = yield [
        _listing(template, options[::-1], fields, **rest),
        *(_listing(neutral, order, {}) for order in (options, options[::-1])),
    ]
    if backwards.error or blank.error or blank_backwards.error:
        return None
    both = corrected(forwards, blank.logprobs), corrected(backwards, blank_backwards.logprobs)[::-1]
    return [fmean(pair) for pair in zip(*both, strict=True)]


def _labels(resident: Resident, question: Question) -> dict[str, Any]:
    return {"steering": question.steering, "seed": question.seed, "resident": resident.name}


def model_scores(resident: Resident, question: Question) -> Task[list[float] | None]:
    """The model's own leaning towards each option, in log-odds, before any bias module."""
    fields, labels = _briefing(resident, question), _labels(resident, question)
    return listed_scores("town/ask_options", "town/ask_neutral", question.options, fields, **labels)


def scores_in_one_order(
    resident: Resident, question: Question, backwards: bool = False
) -> Task[list[float] | None]:
    """As `model_scores` at half the cost, for a caller that draws or balances the order itself."""
    order = slice(None, None, -1 if backwards else 1)
    options, labels = question.options[order], _labels(resident, question)
    scores = yield from score(_listing("town/ask_options", options, _briefing(resident, question), **labels))
    if scores.error or scores.by_letter:
        return None if scores.error else corrected(scores, [0.0] * len(options))[order]
    blank = yield from score(_listing("town/ask_neutral", options, {}))
    return None if blank.error else corrected(scores, blank.logprobs)[order]


def raw_scores(resident: Resident, question: Question) -> Task[list[float] | None]:
    """The leaning in one call, in the order given and with no correction for the options' wording."""
    fields, labels = _briefing(resident, question), _labels(resident, question)
    scores = yield from score(_listing("town/ask_options", question.options, fields, **labels))
    return None if scores.error else corrected(scores, [0.0] * len(question.options))


def with_model(fast: Weighing, scores: Sequence[float]) -> Weighing:
    """System 1's weighing, with the model's leaning added."""
    has_terms = any(value for terms in fast.parts for value in terms.values())
    return fast.adding("model", [(WEIGHT_BESIDE_FORMULAS if has_terms else 1.0) * each for each in scores])


def choose(resident: Resident, question: Question) -> Task[Weighing | None]:
    """A probability for each option, from both systems; None when the model call fails."""
    if not question.options or not (fast := first_impression(resident, question)):
        raise InputError("A choice needs options.")
    scores = yield from model_scores(resident, question)
    return None if scores is None else with_model(fast, scores)


def answer(
    resident: Resident,
    question: Question,
    max_tokens: int = 60,
    max_sentences: int = 2,
    temperature: float = 0.7,
) -> Task[str | None]:
    """An answer in the resident's own words; None when the model call fails or says nothing."""
    request = GenerateRequest(
        **prompt("town/ask_words", **_briefing(resident, question)),
        max_tokens=max_tokens,
        max_sentences=max_sentences,
        temperature=temperature,
        stop=('"', "\n"),
        **_labels(resident, question),
    )
    reply = yield from generate(request)
    return None if reply.error else reply.text.strip() or None


def _briefing(resident: Resident, question: Question) -> dict[str, Any]:
    return {
        "who": resident.who,
        "name": resident.name,
        "description": resident.persona.description,
        "background": resident.persona.background(),
        "character": character(resident),
        "quirks": resident.persona.character_biases,
        "mood": emotions.mood(resident),
        "memories": question.memories,
        "question": question.text,
        "note": question.note,
        "opening": question.opening,
    }
