"""Residents who are named by an id keep it in tables. A model knows them as "Resident 7"."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from oddville.models.interface import GenerateRequest, Reply, Request, ScoreRequest
from oddville.models.rounds import T, Task
from oddville.personas.persona import Persona

# A shorter number could be a price or a year, wherever it is not the resident's own introduction.
_SERIAL = re.compile(r"\d{1,6}")


class Pseudonyms:
    def __init__(self, personas: Sequence[Persona]) -> None:
        self._of = {one.name: f"Resident {n}" for n, one in enumerate(personas, 1) if one.is_named_by_an_id}
        self._names = {alias: name for name, alias in self._of.items()}
        self._ids = {name: alias for name, alias in self._of.items() if not _SERIAL.fullmatch(name)}
        unusual = sorted((name for name in self._ids if not re.fullmatch(r"[\w-]+", name)), key=len)
        self._word = re.compile("|".join([*map(re.escape, reversed(unusual)), r"\w+(?:-+\w+)*"]))

    def over(self, task: Task[T]) -> Task[T]:
        """The same task, with no id in its requests, and the ids put back in its replies."""
        return self._masked(task) if self._of else task

    def _masked(self, task: Task[T]) -> Task[T]:
        try:
            requests = next(task)
            while True:
                results = yield list(map(self._request, requests))
                requests = task.send(list(map(self._result, results)))
        except StopIteration as finished:
            return finished.value

    def _request(self, request: Request) -> Request:
        messages = [replace(one, content=self._hide(one.content)) for one in request.messages]
        if request.resident in self._of and request.resident not in self._ids:
            own = re.sub(
                rf"\b{request.resident}\b(?!-)", self._of[request.resident], messages[0].content, count=1
            )
            messages[0] = replace(messages[0], content=own)
        request = replace(request, messages=tuple(messages), prefill=self._hide(request.prefill))
        if isinstance(request, ScoreRequest):
            return replace(request, options=self._hide(request.options))
        assert isinstance(request, GenerateRequest)
        return replace(request, schema=self._hide(request.schema), stop=self._hide(request.stop))

    def _hide(self, value: Any) -> Any:
        if isinstance(value, str):
            return self._word.sub(lambda word: self._ids.get(word[0], word[0]), value)
        if isinstance(value, Mapping):
            return {self._hide(key): self._hide(each) for key, each in value.items()}
        return type(value)(map(self._hide, value)) if isinstance(value, list | tuple) else value

    def _result(self, result: Any) -> Any:
        return replace(result, text=self.with_ids(result.text)) if isinstance(result, Reply) else result

    def with_ids(self, text: str) -> str:
        return re.sub(r"\bResident \d+", lambda alias: self._names.get(alias[0], alias[0]), text)
