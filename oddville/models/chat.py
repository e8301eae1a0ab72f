"""Turns a request into tokens by the tokenizer's own chat template."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache
from typing import Any

import jinja2

from oddville.models.interface import Message, Request, ScoreRequest

# Some templates print today's date, and the wall clock must not affect a result.
_TODAY = re.compile(r"""strftime_now\(\s*(["'])(.*?)\1\s*\)""")
_OPEN_THOUGHT = re.compile(
    r"([<\[◁])((?:seed:)?(?:think|thinking|thought|reasoning)[>\]▷])\s*\Z", re.IGNORECASE
)
_TEMPLATE_DATE = datetime(2025, 1, 1)
# SmolLM3's and Qwen3's templates obey these wherever they stand in a message.
_SWITCH = re.compile(r"/(?=think|no_think|system_override)")
# SmolLM3's header states dates, which would contradict the town's. The rest of it stays: without it, the
# order of the options sways the model more.
_DATE_LINE = re.compile(r"""\{\{- "(Knowledge Cutoff|Today) Date: .*?-\}\}""")
_MARKUP = re.compile(r"[<\[◁]\S+[>\]▷]")


@dataclass(frozen=True)
class Prompt:
    text: str
    tokens: tuple[int, ...]
    # How many of them reach to the end of the system message.
    lasting: int


def steered_messages(request: Request) -> tuple[Message, ...]:
    """The request's messages, with its steering instruction added to the system message."""
    messages, instruction = request.messages, request.steering.instruction
    if not instruction:
        return messages
    if messages and messages[0].role == "system":
        return (Message("system", f"{messages[0].content} {instruction}".strip()), *messages[1:])
    return (Message("system", instruction), *messages)


def prompt_text(tokenizer: Any, request: Request) -> str:
    messages = tuple(Message(one.role, _inert(tokenizer, one.content)) for one in steered_messages(request))
    try:
        text = _render(tokenizer, messages)
    except jinja2.TemplateError:
        text = _render(tokenizer, without_system_role(messages))
    return text + _inert(tokenizer, request.prefill)


@lru_cache(maxsize=8)
def control_tokens(tokenizer: Any) -> dict[int, str]:
    """The tokens that mark turns, thoughts and tool calls. Few tokenizers call them all special."""
    added = tokenizer.added_tokens_decoder.items()
    return {number: one.content for number, one in added if one.special or _MARKUP.fullmatch(one.content)}


@lru_cache(maxsize=8)
def _control_pattern(tokenizer: Any) -> re.Pattern[str]:
    """Matches a control token's first character."""
    words = [word for word in control_tokens(tokenizer).values() if len(word) > 1]
    return re.compile(
        "|".join([*(f"{re.escape(w[0])}(?={re.escape(w[1:])})" for w in words), _SWITCH.pattern])
    )


def _inert(tokenizer: Any, text: str) -> str:
    """`text` with a space in whatever the tokenizer or the template would take as an order."""
    return _control_pattern(tokenizer).sub(r"\g<0> ", text)


def without_system_role(messages: tuple[Message, ...]) -> tuple[Message, ...]:
    """For templates and servers that have none: the system message opens the next one."""
    if len(messages) < 2 or messages[0].role != "system":
        return messages
    return (Message(messages[1].role, f"{messages[0].content}\n\n{messages[1].content}"), *messages[2:])


def always_thinks(tokenizer: Any) -> bool:
    try:
        return bool(_past_thinking(tokenizer, _by_template(tokenizer, [Message("user", "Hello.")])))
    except jinja2.TemplateError:
        return False


def encode_prompt(tokenizer: Any, request: Request) -> list[int]:
    return list(_encode(tokenizer, prompt_text(tokenizer, request)))


def read_prompt(tokenizer: Any, request: Request) -> Prompt:
    text = prompt_text(tokenizer, request)
    tokens = _encode(tokenizer, text)
    first = steered_messages(request)[0]
    system = _inert(tokenizer, first.content).strip() if first.role == "system" else ""
    found = text.find(system)
    opening = _encode(tokenizer, text[: found + len(system)]) if system and found >= 0 else ()
    return Prompt(text, tokens, shared_length(tokens, opening))


def split_options(
    tokenizer: Any, prompt: Prompt, request: ScoreRequest
) -> tuple[tuple[int, ...], tuple[tuple[int, ...], ...]]:
    """The tokens that all options follow, and each option's own.

    Options are tokenized in place, since a token may span the join with the prefill.
    """
    wholes = [_encode(tokenizer, prompt.text + _inert(tokenizer, option)) for option in request.options]
    stem = min(min(shared_length(prompt.tokens, whole), len(whole) - 1) for whole in wholes)
    return prompt.tokens[:stem], tuple(whole[stem:] for whole in wholes)


def shared_length(first: Sequence[int], second: Sequence[int]) -> int:
    for index, (one, other) in enumerate(zip(first, second, strict=False)):
        if one != other:
            return index
    return min(len(first), len(second))


def _render(tokenizer: Any, messages: Sequence[Message]) -> str:
    text = _by_template(tokenizer, messages)
    return text + _past_thinking(tokenizer, text)


def _past_thinking(tokenizer: Any, text: str) -> str:
    """What takes a prompt to the final answer, where its template would have the model think first."""
    if opened := _OPEN_THOUGHT.search(text):
        return f"{opened[1]}/{opened[2]}\n\n" if text.endswith("\n") else f"\n{opened[1]}/{opened[2]}\n\n"
    # gpt-oss names a channel after the role.
    if text.endswith("<|start|>assistant") and "<|channel|>" in tokenizer.get_chat_template():
        return "<|channel|>final<|message|>"
    return ""


def _by_template(tokenizer: Any, messages: Sequence[Message]) -> str:
    return tokenizer.apply_chat_template(
        [{"role": message.role, "content": message.content} for message in messages],
        tokenize=False,
        add_generation_prompt=True,
        enable_thinking=False,
        chat_template=_undated(tokenizer.get_chat_template()),
    )


@lru_cache(maxsize=8)
def _undated(template: str) -> str:
    return _TODAY.sub(_fixed_date, _DATE_LINE.sub("", template))


def _fixed_date(call: re.Match[str]) -> str:
    return repr(_TEMPLATE_DATE.strftime(call[2]))


def _encode(tokenizer: Any, text: str) -> tuple[int, ...]:
    # A lone surrogate, which JSON can carry, would make the tokenizer raise.
    text = text.encode("utf-8", "replace").decode("utf-8")
    return tuple(tokenizer.encode(text, add_special_tokens=False, verbose=False))
