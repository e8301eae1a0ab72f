"""One way to ask a resident anything, so that the mind in an experiment is the one that walks the town."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from statistics import fmean
from typing import Any

from oddville.agents import emotions
from oddville.agents.biases.reading import read_options
from oddville.agents.resident import Resident
from oddville.agents.weighing import Weighing, weigh
from oddville.common.numbers import clamp
from oddville.models.interface import UNSTEERED, GenerateRequest, ScoreRequest, Scores, Steering
from oddville.models.prompting import prompt
from oddville.models.rounds import Task, generate

# In log-odds: no wording, however it echoes the prompt, outweighs everything else.
SCORE_LIMIT = 3.0


@dataclass(frozen=True)
class Question:
    text: str
    options: tuple[str, ...] = ()
    # What the resident has in mind: recalled memories, or whatever an experiment tells them.
    memories: tuple[str, ...] = ()
    steering: Steering = UNSTEERED
    seed: int = 0
    # An extra sentence for the system message, and the first words of an answer in words.
    note: str = ""
    opening: str = ""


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


def model_scores(
    resident: Resident, question: Question, priors: dict[str, float] | None = None
) -> Task[list[float] | None]:
    """The model's own leaning towards each option, in log-odds, before any bias module."""
    request = ScoreRequest(
        **prompt("town/ask_options", **_briefing(resident, question), options=question.options),
        options=tuple(f" {option}" for option in question.options),
        steering=question.steering,
        seed=question.seed,
        resident=resident.name,
    )
    return (yield from option_scores(request, "town/ask_neutral", {} if priors is None else priors))


def weigh_answers(question: Question, scores: Sequence[float], biases: dict[str, float | None]) -> Weighing:
    options = read_options(question.text, list(question.options))
    return weigh(
        [replace(o, parts={**o.parts, "model": s}) for o, s in zip(options, scores, strict=True)], biases
    )


def choose(resident: Resident, question: Question) -> Task[Weighing | None]:
    """A probability for each option, after the resident's bias modules; None when the model call fails."""
    scores = yield from model_scores(resident, question)
    return None if scores is None else weigh_answers(question, scores, resident.biases)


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
        steering=question.steering,
        seed=question.seed,
        resident=resident.name,
    )
    reply = yield from generate(request)
    return None if reply.error else reply.text.strip() or None


def _briefing(resident: Resident, question: Question) -> dict[str, Any]:
    return {
        "who": resident.who,
        "name": resident.name,
        "description": resident.persona.description,
        "quirks": resident.persona.character_biases,
        "mood": emotions.mood(resident),
        "memories": question.memories,
        "question": question.text,
        "note": question.note,
        "opening": question.opening,
    }
