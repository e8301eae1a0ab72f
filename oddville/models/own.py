"""A model object of the user's own, in place of a model's name."""

import json
import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from oddville.common.errors import InputError
from oddville.models.interface import NO_MODEL, GenerateRequest, ModelInfo, Reply, ScoreRequest, Scores


@dataclass(frozen=True)
class OwnModel:
    """Checks what the object returns, so that a mistake in it is named and does not spoil a run."""

    model: Any

    def __post_init__(self) -> None:
        if missing := [
            name for name in ("generate", "score") if not callable(getattr(self.model, name, None))
        ]:
            raise InputError(
                f"A model is a name, or an object with the methods generate and score. "
                f"This {type(self.model).__name__} has no {missing[0]}."
            )
        if not isinstance(self.info, ModelInfo) or self.info.name.lower() == NO_MODEL:
            raise InputError("A model's `info` must be an oddville.ModelInfo, with a name other than 'none'.")

    @property
    def info(self) -> ModelInfo:
        # Not local, because dials can edit only the insides of a model that Oddville loaded.
        return getattr(self.model, "info", None) or ModelInfo(type(self.model).__name__, local=False)

    def generate(self, requests: Sequence[GenerateRequest]) -> list[Reply]:
        return list(map(_held_to_schema, requests, self._one_each("generate", requests, Reply)))

    def score(self, requests: Sequence[ScoreRequest]) -> list[Scores]:
        results = self._one_each("score", requests, Scores)
        for request, scores in zip(requests, results, strict=True):
            if not scores.error and not len(request.options) == len(scores.logprobs) == len(scores.lengths):
                raise InputError(f"{self.info.name}.score must give each option a logprob and a length.")
        return [
            one
            if all(map(math.isfinite, one.logprobs))
            else Scores(error="the model's scores are not finite")
            for one in results
        ]

    def _one_each(self, method: str, requests: Sequence[Any], kind: type) -> list[Any]:
        results = list(getattr(self.model, method)(requests) or ())
        if len(results) != len(requests) or not all(isinstance(result, kind) for result in results):
            raise InputError(f"{self.info.name}.{method} must return one oddville.{kind.__name__} a request.")
        return results

    def __getattr__(self, name: str) -> Any:
        # One of Oddville's own models has more to it, which calibration uses.
        return getattr(object.__getattribute__(self, "model"), name)


def _held_to_schema(request: GenerateRequest, reply: Reply) -> Reply:
    if request.schema is None or reply.error:
        return reply
    import jsonschema

    try:
        jsonschema.validate(json.loads(reply.text), dict(request.schema))
    except (ValueError, jsonschema.ValidationError):
        return replace(reply, text="", error="the reply does not fit its JSON schema")
    return reply
