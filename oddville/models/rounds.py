"""Runs many lines of thought side by side, so that their model requests go out together in rounds.

A task is a generator that yields a list of requests and is sent their results:

    def greet() -> Task[str]:
        reply = yield from generate(GenerateRequest(messages=...))
        return reply.text
"""

from collections.abc import Callable, Generator, Iterable, Sequence
from dataclasses import replace
from typing import Any, TypeVar

from oddville.models.interface import (
    GenerateRequest,
    LanguageModel,
    Reply,
    Request,
    Result,
    ScoreRequest,
    Scores,
)
from oddville.models.spread import spread_of

T = TypeVar("T")
Task = Generator[Sequence[Request], Sequence[Any], T]
AnswerRound = Callable[[Sequence[Request]], Sequence[Result]]


def generate(request: GenerateRequest) -> Task[Reply]:
    (reply,) = yield [request]
    return reply


def score(request: ScoreRequest) -> Task[Scores]:
    (scores,) = yield [request]
    return scores


def together(tasks: Iterable[Task[T]]) -> Task[list[T]]:
    """One task that advances all of `tasks` in step, in a fixed order, and returns their values."""
    # Made at once: nested generator expressions would otherwise all see their loops' last values.
    return _in_step(list(tasks))


def _in_step(tasks: list[Task[T]]) -> Task[list[T]]:
    running = dict(enumerate(tasks))
    values: list[Any] = [None] * len(running)
    answers: dict[int, Any] = dict.fromkeys(running)
    while True:
        asked: dict[int, Sequence[Request]] = {}
        for index, answer in answers.items():
            try:
                asked[index] = running[index].send(answer)
            except StopIteration as finished:
                values[index] = finished.value
        if not asked:
            return values
        results = iter((yield [request for requests in asked.values() for request in requests]))
        answers = {index: [next(results) for _ in requests] for index, requests in asked.items()}


def answer_round(model: LanguageModel, requests: Sequence[Request]) -> list[Result]:
    """Serves a mixed round with at most one `generate` and one `score` call."""
    to_generate = [request for request in requests if isinstance(request, GenerateRequest)]
    to_score = [request for request in requests if isinstance(request, ScoreRequest)]
    replies = iter(model.generate(to_generate) if to_generate else ())
    scores = iter(_scored(model, to_score) if to_score else ())
    return [next(replies) if isinstance(request, GenerateRequest) else next(scores) for request in requests]


def _scored(model: LanguageModel, requests: Sequence[ScoreRequest]) -> list[Scores]:
    results, spread = model.score(requests), spread_of(model.info.name)
    return [replace(scores, spread=spread) for scores in results] if spread else results


def drive(task: Task[T], answer: AnswerRound) -> T:
    try:
        requests = next(task)
        while True:
            requests = task.send(answer(requests) if requests else [])
    except StopIteration as finished:
        return finished.value


def run_tasks(model: LanguageModel, tasks: Iterable[Task[T]]) -> list[T]:
    return drive(together(tasks), lambda requests: answer_round(model, requests))
