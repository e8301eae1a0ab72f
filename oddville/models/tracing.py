"""Sends each model call to LangSmith, only when Oddville itself is told to."""

import logging
import os
import uuid
from collections.abc import Callable, Sequence
from dataclasses import asdict
from datetime import UTC, datetime
from typing import Any, TypeVar

from oddville.common.errors import InputError
from oddville.models.interface import (
    GenerateRequest,
    LanguageModel,
    ModelInfo,
    Reply,
    Request,
    Result,
    ScoreRequest,
    Scores,
)

TRACE_VARIABLE = "ODDVILLE_TRACE"

Asked = TypeVar("Asked", bound=Request)
Answer = TypeVar("Answer", bound=Result)

_log = logging.getLogger(__name__)


def tracing_is_asked_for() -> bool:
    """LangSmith's and LangChain's own switches are ignored: other tools leave them set."""
    value = os.environ.get(TRACE_VARIABLE, "").strip().lower()
    if value in ("", "0", "false", "no", "off"):
        return False
    if value not in ("langsmith", "1", "true", "yes", "on"):
        raise InputError(f"{TRACE_VARIABLE} must be 'langsmith' or 'off', not {value!r}.")
    if not any(
        os.environ.get(name) for name in ("LANGSMITH_API_KEY", "LANGCHAIN_API_KEY", "LANGSMITH_ENDPOINT")
    ):
        raise InputError(f"{TRACE_VARIABLE} is on, and tracing needs LANGSMITH_API_KEY.")
    return True


class TracedModel:
    """Uploads happen in the background, and a failed one never affects a result."""

    def __init__(self, model: LanguageModel) -> None:
        from langsmith import Client

        self._model = model
        self._client = Client(omit_traced_runtime_info=True)
        self._project = os.environ.get("LANGSMITH_PROJECT") or "oddville"

    @property
    def info(self) -> ModelInfo:
        return self._model.info

    def generate(self, requests: Sequence[GenerateRequest]) -> list[Reply]:
        return self._traced(self._model.generate, requests)

    def score(self, requests: Sequence[ScoreRequest]) -> list[Scores]:
        return self._traced(self._model.score, requests)

    def flush(self) -> None:
        self._client.flush()

    def __getattr__(self, name: str) -> Any:
        return getattr(self._model, name)

    def _traced(
        self, serve: Callable[[Sequence[Asked]], list[Answer]], requests: Sequence[Asked]
    ) -> list[Answer]:
        started = datetime.now(UTC)
        results = serve(requests)
        try:
            for request, result in zip(requests, results, strict=True):
                self._record(request, result, started)
        except Exception as error:
            _log.warning("A trace could not be sent to LangSmith (%s).", type(error).__name__)
        return results

    def _record(self, request: Request, result: Result, started: datetime) -> None:
        identity = uuid.uuid4()
        inputs = asdict(request)
        for edit in inputs["steering"]["edits"]:
            del edit["path"]
        written = result.generated_tokens + result.reasoning_tokens
        tokens = {
            "input_tokens": result.prompt_tokens,
            "output_tokens": written,
            "total_tokens": result.prompt_tokens + written,
        }
        self._client.create_run(
            name=request.purpose or type(request).__name__,
            run_type="llm",
            project_name=self._project,
            id=identity,
            trace_id=identity,
            dotted_order=f"{started:%Y%m%dT%H%M%S%fZ}{identity}",
            start_time=started,
            end_time=datetime.now(UTC),
            inputs=inputs,
            outputs={**asdict(result), "usage_metadata": tokens},
            error=result.error,
            extra={"metadata": {"ls_model_name": self.info.name, "resident": request.resident}},
        )
