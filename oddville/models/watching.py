"""Lets a caller follow a local model's words as they come, or have it give way to more urgent work."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass

from oddville.models.interface import GenerateRequest


class GaveWay(Exception):
    """A batch was left unfinished. Asked again, it gives the same results."""


@dataclass(frozen=True)
class Watch:
    # Given a request, and its reply so far.
    on_words: Callable[[GenerateRequest, str], None] = lambda _request, _text: None
    should_give_way: Callable[[], bool] = lambda: False


_UNWATCHED = Watch()
_WATCH = ContextVar("watch", default=_UNWATCHED)


@contextmanager
def watched(watch: Watch) -> Iterator[None]:
    token = _WATCH.set(watch)
    try:
        yield
    finally:
        _WATCH.reset(token)


def show_words(request: GenerateRequest, text: str) -> None:
    _WATCH.get().on_words(request, text)


def give_way_if_asked() -> None:
    if _WATCH.get().should_give_way():
        raise GaveWay
