"""Replies in the making: sampling, schema constraints and the decision to stop."""

import json
import math
import random
from collections.abc import Mapping, Sequence
from functools import cached_property, lru_cache
from typing import Any

import numpy as np
import torch

from oddville.common.numbers import pick
from oddville.models.chat import control_tokens
from oddville.models.endings import cut_short, schema_fault
from oddville.models.engine.guesses import quoted
from oddville.models.engine.jobs import Context
from oddville.models.interface import GenerateRequest, Reply
from oddville.models.watching import show_words

TOP_K = 50
MIN_P = 0.05
_JSON_STYLE: Any = {"whitespace_flexible": False, "item_separator": ", ", "key_separator": ": "}


class Vocabulary:
    def __init__(self, network: Any, tokenizer: Any) -> None:
        self.tokenizer = tokenizer
        ends = network.generation_config.eos_token_id
        ends = ends if isinstance(ends, list) else [ends]
        self.ends = {token for token in (*ends, *tokenizer.all_special_ids) if token is not None}
        self.ends |= control_tokens(tokenizer).keys()

    def decode(self, tokens: Sequence[int]) -> str:
        return self.tokenizer.decode(list(tokens), clean_up_tokenization_spaces=False)

    def matcher(self, schema: Mapping[str, Any]) -> Any:
        from llguidance import LLMatcher

        return LLMatcher(self._for_grammars, _grammar(json.dumps(dict(schema))), log_level=0)

    @cached_property
    def _for_grammars(self) -> Any:
        from llguidance.hf import from_tokenizer

        return from_tokenizer(self.tokenizer)


@lru_cache(maxsize=128)
def _grammar(schema: str) -> str:
    from llguidance import LLMatcher

    return LLMatcher.grammar_from_json_schema(schema, defaults=_JSON_STYLE)


class Draft:
    def __init__(self, request: GenerateRequest, context: Context, room: int, vocabulary: Vocabulary) -> None:
        self.request = request
        self.context = context
        self.limit = min(request.max_tokens, room)
        self.tokens: list[int] = []
        self.done = False
        self._vocabulary = vocabulary
        self._random = random.Random(request.seed)
        self._text = ""
        self._truncated = False
        self._error: str | None = None
        # Decoded after the prompt's last token, a first word keeps its leading space in every tokenizer.
        self._lead = len(vocabulary.decode(context.tokens[-1:]))
        self._matcher = None if request.schema is None else vocabulary.matcher(request.schema)
        self._check_matcher()
        self._add_forced()

    def guess(self, most: int) -> list[int]:
        most = min(most, self.limit - len(self.tokens) - 1)
        if most < 1 or self._matcher is not None:
            return []
        return quoted((*self.context.tokens, *self.tokens), most)

    def constrain(self, logits: torch.Tensor) -> None:
        if self._matcher is None:
            return
        bits = np.frombuffer(self._matcher.compute_bitmask(), np.uint8)
        allowed = np.unpackbits(bits, count=len(logits), bitorder="little")
        logits.masked_fill_(torch.from_numpy(allowed == 0).to(logits.device), -math.inf)

    def choose(self, tokens: Sequence[int], logits: Sequence[float]) -> None:
        """Samples from the likeliest `tokens`, which come best first."""
        if not math.isfinite(logits[0]):
            self._fail("the model gave no usable token")
        elif self.request.temperature <= 0:
            self._add(tokens[0])
        else:
            weights = [math.exp((logit - logits[0]) / self.request.temperature) for logit in logits]
            weights = [weight for weight in weights if weight >= MIN_P]
            self._add(tokens[pick(weights, self._random.random() * sum(weights))])
        self._add_forced()

    def reply(self) -> Reply:
        error, schema = self._error, self.request.schema
        if schema is not None and not error:
            cut_off = "the reply reached max_tokens before its JSON was complete"
            error = cut_off if self._truncated else schema_fault(self._text, schema)
        return Reply(
            text="" if error else self._text.rstrip("\ufffd"),
            truncated=self._truncated,
            prompt_tokens=len(self.context.tokens),
            generated_tokens=len(self.tokens),
            error=error,
        )

    def _add(self, token: int) -> None:
        self.tokens.append(token)
        if token in self._vocabulary.ends:
            self.done = True
            return
        self._text = self._vocabulary.decode([self.context.tokens[-1], *self.tokens])[self._lead :]
        if self._matcher is not None:
            self._matcher.consume_token(token)
            self.done = self._matcher.is_stopped()
            self._check_matcher()
        elif (kept := cut_short(self._text, self.request)) is not None:
            self._text, self.done = kept, True
        if not self.done and len(self.tokens) >= self.limit:
            self.done = self._truncated = True
        show_words(self.request, self._text.rstrip("\ufffd"))

    def _add_forced(self) -> None:
        """Where a schema allows only one continuation, the model need not be asked."""
        if self._matcher is not None and not self.done:
            for token in self._matcher.compute_ff_tokens():
                if not self.done:
                    self._add(token)

    def _check_matcher(self) -> None:
        if self._matcher is not None and self._matcher.is_error():
            self._fail(f"the schema cannot be followed: {self._matcher.get_error().splitlines()[0]}")

    def _fail(self, error: str) -> None:
        self._error, self.done = error, True


def advance(drafts: Sequence[Draft], logits: torch.Tensor) -> None:
    """Adds one token to each draft, from its row of `logits`."""
    for draft, row in zip(drafts, logits, strict=True):
        draft.constrain(row)
    values, tokens = logits.topk(min(TOP_K, logits.shape[-1]))
    for draft, candidates, scores in zip(drafts, tokens.tolist(), values.tolist(), strict=True):
        draft.choose(candidates, scores)
