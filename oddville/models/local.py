"""A Hugging Face chat model on this machine."""

import logging
import math
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import jinja2
import torch

from oddville.common.errors import ResumableStop
from oddville.models import hardware, memory
from oddville.models.answered import Answers
from oddville.models.chat import always_thinks, read_prompt, split_options
from oddville.models.edits import check_edits
from oddville.models.engine.choice import fastest_engine
from oddville.models.engine.drafts import Draft, Vocabulary
from oddville.models.engine.head import sharpen_head
from oddville.models.engine.int8 import quantise_network
from oddville.models.engine.jobs import Context, Question
from oddville.models.engine.protocol import Engine
from oddville.models.interface import GenerateRequest, ModelInfo, Reply, Request, ScoreRequest, Scores

_log = logging.getLogger(__name__)


class LocalModel:
    """Takes `network` over: the default engine rearranges its weights, after which it cannot be trained."""

    def __init__(
        self, network: Any, tokenizer: Any, info: ModelInfo, engine: Callable[[Any], Engine] = fastest_engine
    ) -> None:
        self.info = info
        self.tokenizer = tokenizer
        self.context_length: int = getattr(network.config.get_text_config(), "max_position_embeddings", 8192)
        self._vocabulary = Vocabulary(network, tokenizer)
        if always_thinks(tokenizer):
            _log.warning(
                "%s is made to think before it answers. Its thinking is skipped, which may make it answer "
                "worse. To let it think, run it on a server and use --model openai:NAME.",
                info.name,
            )
        with torch.inference_mode():
            if info.dtype == hardware.INT8:
                quantise_network(network)
            sharpen_head(network)
            self.engine = engine(network)
        memory.reuse_freed_memory()
        self._answers = Answers(keeps=self.engine.is_steady)
        self._lock = threading.Lock()

    def generate(self, requests: Sequence[GenerateRequest]) -> list[Reply]:
        with self._serving(requests):
            return self._answers.to(requests, self._write)

    def score(self, requests: Sequence[ScoreRequest]) -> list[Scores]:
        with self._serving(requests):
            return self._answers.to(requests, self._weigh)

    def forget(self) -> None:
        """Drops what was kept from earlier requests. That changes the time taken, and never a result."""
        self._answers = Answers(keeps=self.engine.is_steady)
        self.engine.forget()

    def _write(self, requests: Sequence[GenerateRequest]) -> list[Reply]:
        drafts = [self._draft(request) for request in requests]
        self.engine.write([draft for draft in drafts if isinstance(draft, Draft) and not draft.done])
        return [draft.reply() if isinstance(draft, Draft) else Reply(error=draft) for draft in drafts]

    def _weigh(self, requests: Sequence[ScoreRequest]) -> list[Scores]:
        questions = [self._question(request) for request in requests]
        answers = iter(self.engine.weigh([asked for asked in questions if isinstance(asked, Question)]))
        return [
            _scores(asked, next(answers)) if isinstance(asked, Question) else Scores(error=asked)
            for asked in questions
        ]

    @contextmanager
    def _serving(self, requests: Sequence[Request]) -> Iterator[None]:
        for steering in {request.steering for request in requests if request.steering.edits}:
            check_edits(steering, self.info)
        try:
            with self._lock, torch.inference_mode():
                yield
        except (RuntimeError, MemoryError) as error:
            if not hardware.is_out_of_memory(error):
                raise
            raise ResumableStop(
                f"{self.info.name} ran out of memory on {self.info.device}. Close other programs and "
                "resume, or start again with a smaller model."
            ) from error

    def _draft(self, request: GenerateRequest) -> Draft | str:
        """The draft, or why there can be none."""
        if not request.messages or request.max_tokens < 1:
            return "a request needs a message, and room for a token"
        try:
            prompt = read_prompt(self.tokenizer, request)
        except jinja2.TemplateError as error:
            return f"the chat template refuses these messages: {error}"
        room = self.context_length - len(prompt.tokens)
        if room < 1:
            return self._too_long(len(prompt.tokens))
        context = Context(prompt.tokens, request.steering.edits, prompt.lasting)
        return Draft(request, context, room, self._vocabulary)

    def _question(self, request: ScoreRequest) -> Question | str:
        if not (request.messages and request.options and all(request.options)):
            return "a request needs a message, and options that are not empty"
        try:
            prompt = read_prompt(self.tokenizer, request)
        except jinja2.TemplateError as error:
            return f"the chat template refuses these messages: {error}"
        stem, options = split_options(self.tokenizer, prompt, request)
        if (longest := len(stem) + max(map(len, options))) > self.context_length:
            return self._too_long(longest)
        return Question(Context(stem, request.steering.edits, prompt.lasting), options)

    def _too_long(self, tokens: int) -> str:
        return f"the prompt is too long: {tokens} tokens, and the model reads {self.context_length}"


def _scores(question: Question, logprobs: Sequence[float]) -> Scores:
    lengths = tuple(map(len, question.options))
    tokens = len(question.context.tokens) + sum(lengths)
    if not all(map(math.isfinite, logprobs)):
        return Scores(prompt_tokens=tokens, error="the model's scores are not finite")
    return Scores(logprobs=tuple(logprobs), lengths=lengths, prompt_tokens=tokens)
