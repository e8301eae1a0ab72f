"""Asks nothing twice. The arms of a study share most of their requests, and one model serves them all."""

import hashlib
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, TypeVar

from oddville.models.interface import UNSTEERED, Request, Result, ScoreRequest

_REMEMBERED = 50_000

Asked = TypeVar("Asked", bound=Request)
Given = TypeVar("Given", bound=Result)


class Answers:
    def __init__(self, keeps: bool) -> None:
        """Results can be kept only if they do not depend on their batch."""
        self._capacity = _REMEMBERED if keeps else 0
        self._kept: dict[bytes, Any] = {}

    def to(self, requests: Sequence[Asked], ask: Callable[[Sequence[Asked]], list[Given]]) -> list[Given]:
        keys = [_key(request) for request in requests]
        new = {key: request for key, request in zip(keys, requests, strict=True) if key not in self._kept}
        self._kept |= zip(new, ask(list(new.values())), strict=True)
        for key in keys:
            self._kept[key] = self._kept.pop(key)
        results = [self._kept[key] for key in keys]
        for key in list(self._kept)[: max(len(self._kept) - self._capacity, 0)]:
            del self._kept[key]
        return results


def _key(request: Request) -> bytes:
    """Of all that a local model reads. Labels never change a result, and scoring draws nothing."""
    read: object = replace(request, purpose="", resident="", steering=UNSTEERED)
    if isinstance(request, ScoreRequest):
        read = request.messages, request.prefill, request.options
    return hashlib.sha256(
        ascii((read, request.steering.edits, request.steering.instruction)).encode()
    ).digest()
