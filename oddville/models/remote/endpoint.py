"""One chat completion from a server: retries, back-off, and doing without parameters that it refuses."""

import logging
import random
import re
import threading
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from oddville.common.errors import InputError, ResumableStop
from oddville.models.interface import Message
from oddville.models.remote.address import Address
from oddville.models.remote.faults import Fault, Kind, classify

# Added to every limit once a model is seen to think before it answers.
REASONING_ALLOWANCE = 4096
MOST_FAILURES_IN_A_ROW = 20
# The parameters that a call can do without, and the words by which a server refuses each.
_OPTIONAL = {
    "logprobs": ("logprobs",),
    "response_format": ("response_format", "json_schema"),
    "temperature": ("temperature",),
    "seed": ("seed",),
    "max_tokens": ("max_completion_tokens",),
}
_THINKING = re.compile(r"^\s*<think>.*?(</think>|$)", re.DOTALL)

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Patience:
    timeout: float = 120.0
    attempts: int = 6
    attempts_after_timeout: int = 2
    first_wait: float = 1.0
    longest_wait: float = 120.0


@dataclass(frozen=True)
class Ask:
    messages: tuple[Message, ...]
    max_tokens: int
    temperature: float = 1.0
    seed: int = 0
    logprobs: bool = False
    response_format: Mapping[str, Any] | None = None


@dataclass(frozen=True)
class Completion:
    text: str = ""
    truncated: bool = False
    # For each token of the text: `token`, and `top_logprobs` for its place.
    logprobs: Sequence[Mapping[str, Any]] = ()
    prompt_tokens: int = 0
    generated_tokens: int = 0
    reasoning_tokens: int = 0
    error: str | None = None


def usage(completions: Sequence[Completion]) -> dict[str, Any]:
    names = ("prompt_tokens", "generated_tokens", "reasoning_tokens")
    return {name: sum(getattr(completion, name) for completion in completions) for name in names}


_IS_IT_UP = Ask((Message("user", "Say OK."),), max_tokens=16)


class Endpoint:
    def __init__(self, address: Address, patience: Patience) -> None:
        if address.is_openai and not address.key:
            raise InputError(
                f"openai:{address.model} needs OPENAI_API_KEY, or --base-url for another server."
            )
        from langchain_openai import ChatOpenAI

        self.address = address
        self.refused: set[str] = {"max_tokens"} if address.is_openai else set()
        self._patience = patience
        self._thinks = False
        self._failures_in_a_row = 0
        self._chat = ChatOpenAI(
            model=address.model,
            base_url=address.url,
            api_key=address.key or "none",
            timeout=patience.timeout,
            # The SDK's retries cannot be called off, and would wait on a spent quota.
            max_retries=0,
            use_responses_api=False,
        )

    def complete(self, ask: Ask, called_off: threading.Event) -> Completion:
        """A completion, which may have failed. Raises ResumableStop when every call would."""
        allowed_thought = self._thinks
        first = self._complete(ask, called_off)
        spent = first.generated_tokens + first.reasoning_tokens
        if first.truncated and spent and not first.text.strip() and not allowed_thought:
            self._thinks = True
            second = self._complete(ask, called_off)
            return replace(second, **usage([first, second]))
        return first

    def _complete(self, ask: Ask, called_off: threading.Event) -> Completion:
        outcome = self._persist(ask, called_off)
        if isinstance(outcome, Completion):
            self._failures_in_a_row = 0
            return outcome
        if outcome.kind is Kind.TOO_LONG:
            return Completion(error=outcome.reason)
        if outcome.kind in (Kind.DOWN, Kind.REJECTED) and not called_off.is_set():
            # If the server answers anything else, the fault is this request's: a resumed run would only
            # meet it again.
            self._failures_in_a_row += 1
            check = self._send(_IS_IT_UP, self._parameters(_IS_IT_UP))
            if isinstance(check, Completion) and self._failures_in_a_row < MOST_FAILURES_IN_A_ROW:
                return Completion(error=outcome.reason, **usage([check]))
        self._failures_in_a_row = 0
        raise ResumableStop(f"{self.address.url} cannot serve {self.address.model}: {outcome.reason}")

    def _persist(self, ask: Ask, called_off: threading.Event) -> Completion | Fault:
        patience, failures, timeouts = self._patience, 0, 0
        while True:
            parameters = self._parameters(ask)
            outcome = self._send(ask, parameters)
            if isinstance(outcome, Completion):
                return outcome
            if outcome.kind is Kind.REJECTED and self._do_without(parameters, outcome):
                continue
            failures, timeouts = failures + 1, timeouts + outcome.timed_out
            spent = failures >= patience.attempts or timeouts > patience.attempts_after_timeout
            if spent or outcome.kind not in (Kind.BUSY, Kind.DOWN):
                return outcome
            wait = max(
                outcome.retry_after or 0, patience.first_wait * 2 ** (failures - 1) * random.uniform(0.5, 1)
            )
            if wait > patience.longest_wait:
                return Fault(Kind.FATAL, f"It asks for a wait of {wait:.0f} s. ({outcome.reason})")
            _log.info("%s: %s; trying again in %.1f s", self.address.model, outcome.reason, wait)
            if called_off.wait(wait):
                return outcome

    def _parameters(self, ask: Ask) -> dict[str, Any]:
        limit = ask.max_tokens + (REASONING_ALLOWANCE if self._thinks else 0)
        wanted = {
            "max_tokens": limit,
            "temperature": ask.temperature,
            "seed": ask.seed % 2**31,
            "logprobs": ask.logprobs or None,
            "response_format": ask.response_format,
        }
        sent = {
            name: value for name, value in wanted.items() if value is not None and name not in self.refused
        }
        if "max_tokens" not in sent:
            sent["max_completion_tokens"] = limit
        if "logprobs" in sent:
            sent["top_logprobs"] = 20
        return sent

    def _do_without(self, parameters: Mapping[str, Any], fault: Fault) -> bool:
        named = {name for name, words in _OPTIONAL.items() if any(word in fault.reason for word in words)}
        named &= parameters.keys()
        for name in sorted(named - self.refused):
            _log.warning("%s refuses '%s', so calls go without it.", self.address.model, name)
        self.refused |= named
        return bool(named)

    def _send(self, ask: Ask, parameters: Mapping[str, Any]) -> Completion | Fault:
        from langchain_core.messages import convert_to_messages

        messages = convert_to_messages([(message.role, message.content) for message in ask.messages])
        try:
            # `invoke` would trace to LangSmith on a stray environment variable, and ChatOpenAI renames or
            # drops parameters that it knows.
            return self._read(self._chat._generate(messages, extra_body=parameters).generations[0])
        except Exception as error:
            return classify(error, self.address)

    def _read(self, generation: Any) -> Completion:
        message, details = generation.message, generation.generation_info or {}
        used = message.usage_metadata or {}
        reasoning = used.get("output_token_details", {}).get("reasoning") or 0
        if reasoning:
            self._thinks = True
        refused = message.additional_kwargs.get("refusal") or details.get("finish_reason") == "content_filter"
        return Completion(
            text="" if refused else self.address.without_keys(_THINKING.sub("", str(message.text))),
            truncated=details.get("finish_reason") == "length",
            logprobs=(details.get("logprobs") or {}).get("content") or (),
            prompt_tokens=used.get("input_tokens", 0),
            generated_tokens=max(used.get("output_tokens", 0) - reasoning, 0),
            reasoning_tokens=reasoning,
            error="the model refused" if refused else None,
        )
