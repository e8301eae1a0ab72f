"""Lets tasks that run one after another share the model's scores for the same request."""

from dataclasses import replace
from typing import TypeVar

from oddville.models.interface import Request, Result, ScoreRequest
from oddville.models.rounds import Task

T = TypeVar("T")
Known = dict[str, Result]


def _key(request: Request) -> str:
    # A score does not depend on the seed, or on who asks.
    return repr(replace(request, seed=0, resident="") if isinstance(request, ScoreRequest) else request)


def remembering(task: Task[T], known: Known) -> Task[T]:
    try:
        requests = next(task)
        while True:
            new = {key: request for request in requests if (key := _key(request)) not in known}
            if new:
                known.update(zip(new, (yield list(new.values())), strict=True))
            requests = task.send([known[_key(request)] for request in requests])
    except StopIteration as finished:
        return finished.value
