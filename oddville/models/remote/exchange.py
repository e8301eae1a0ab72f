"""What is asked of a chat API, and what comes back."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from oddville.models.interface import Message


@dataclass(frozen=True)
class Ask:
    messages: tuple[Message, ...]
    max_tokens: int
    temperature: float = 1.0
    seed: int = 0
    logprobs: bool = False
    response_format: Mapping[str, Any] | None = None
    # In place of `messages` where the server is known to enforce `response_format`.
    shorter: tuple[Message, ...] = ()
    # Of a text that was cut off: whether it is the answer, rather than thinking that bears no mark.
    is_an_answer: Callable[[str], bool] = bool


@dataclass(frozen=True)
class Completion:
    # The final answer, without the thinking before it.
    text: str = ""
    truncated: bool = False
    shows_thought: bool = False
    # For each token written, the thinking's too on some servers: `token`, and `top_logprobs` for its place.
    logprobs: Sequence[Mapping[str, Any]] = ()
    prompt_tokens: int = 0
    generated_tokens: int = 0
    reasoning_tokens: int = 0
    error: str | None = None


def usage(completions: Sequence[Completion]) -> dict[str, Any]:
    names = ("prompt_tokens", "generated_tokens", "reasoning_tokens")
    return {name: sum(getattr(completion, name) for completion in completions) for name in names}
