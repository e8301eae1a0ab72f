"""Asks a chat API for text, as structured output: that keeps preambles and stage directions out of it."""

import json
import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from oddville.models.chat import steered_messages
from oddville.models.endings import cut_short, schema_fault
from oddville.models.interface import GenerateRequest, Message, Reply, Request
from oddville.models.remote import answers, schemas
from oddville.models.remote.exchange import Ask, Completion, usage
from oddville.prompts import render

TEXT_SCHEMA = {
    "type": "object",
    "properties": {"text": {"type": "string"}},
    "required": ["text"],
    "additionalProperties": False,
}
# For the braces, the key and their indentation.
_WRAPPING_TOKENS = 24
_UNFINISHED_TEXT = re.compile(r'\{\s*"text"\s*:\s*"((?:[^"\\]|\\u[0-9a-fA-F]{4}|\\[^u])*)')
_STRAIGHT_QUOTES = str.maketrans("“”‘’", "\"\"''")


def reworded(request: Request, template: str, /, **values: object) -> tuple[Message, ...]:
    """The request's messages, with the last user message as the `question` of a template."""
    messages = list(steered_messages(request))
    question = messages.pop().content if messages and messages[-1].role == "user" else ""
    ((role, text),) = render(f"remote/{template}", question=question, **values).turns
    return (*messages, Message(role, text))


def ask_for_text(request: GenerateRequest) -> Ask:
    """The prompt names the form too, unless the server is known to enforce it. Some ignore it in silence."""
    schema, shorter = schemas.for_server(request.schema or TEXT_SCHEMA), tuple[Message, ...]()
    if request.schema is None:
        messages = reworded(request, "text", opening=request.prefill.strip(), is_line=_is_line(request))
    else:
        messages = reworded(request, "json", schema=schemas.outline(schema))
        shorter = reworded(request, "json", schema="", sketch=schemas.sketch(schema))
    shape = {"name": "reply", "schema": schema, "strict": schemas.is_strict(schema)}
    return Ask(
        messages,
        2 * request.max_tokens + _WRAPPING_TOKENS,
        request.temperature,
        request.seed,
        # OpenAI takes only an object at the root.
        response_format={"type": "json_schema", "json_schema": shape}
        if schema.get("type") == "object"
        else None,
        shorter=shorter,
        is_an_answer=lambda text: answers.unfenced(text).startswith(("{", "[")),
    )


def read_text(request: GenerateRequest, completion: Completion) -> Reply:
    used = usage([completion])
    if completion.error or not completion.text:
        return Reply(error=completion.error or "the reply is empty", truncated=completion.truncated, **used)
    try:
        if request.schema is not None:
            return Reply(text=_fitting_json(request.schema, completion), **used)
        text, truncated = _continuation(request, completion)
        return Reply(text=text, truncated=truncated, **used)
    except _Unreadable as fault:
        return Reply(error=str(fault), truncated=completion.truncated, **used)


class _Unreadable(Exception):
    pass


def _fitting_json(schema: Mapping[str, Any], completion: Completion) -> str:
    fault = None
    for _, value in reversed(list(answers.json_values(completion.text))):
        text = json.dumps(schemas.mended(value, schema), ensure_ascii=False)
        if not (found := schema_fault(text, schema)):
            return text
        fault = fault or found
    if completion.truncated:
        raise _Unreadable("the reply reached max_tokens before its JSON was complete")
    raise _Unreadable(fault or "the reply is not JSON")


def _continuation(request: GenerateRequest, completion: Completion) -> tuple[str, bool]:
    text, truncated = _unwrapped(completion)
    if answers.is_refusal(text):
        raise _Unreadable("the model refused")
    if _is_line(request):
        text = answers.spoken_line(_after(request.prefill, text, keep_quote=True), request.resident)
        # A quote inside the words is not the one that ends them.
        text = text.replace('"', "'") if '"' in request.stop else text
    else:
        text = _after(request.prefill, answers.unfenced(text)).lstrip()
    if (kept := cut_short(text, request)) is not None:
        text, truncated = kept, False
    if truncated and _is_line(request):
        text, truncated = answers.whole_sentences(text), False
    if not re.search(r"\w", text):
        raise _Unreadable("the reply holds no words to use")
    joins_on = re.search(r"[\w:,.!?]\Z", request.prefill) and not re.match(r"[,.;:!?%]", text)
    return (f" {text}" if joins_on else text), truncated


def _unwrapped(completion: Completion) -> tuple[str, bool]:
    """The text, and whether it was cut off. A server that ignores the form sends the words bare."""
    for _, value in reversed(list(answers.json_values(completion.text))):
        if isinstance(value, dict):
            found = value.get("text", next(iter(value.values())) if len(value) == 1 else None)
            if isinstance(found, str | int | float):
                return str(found), False
    if unfinished := _UNFINISHED_TEXT.search(completion.text):
        with suppress(ValueError):
            return json.loads(f'"{unfinished[1]}"', strict=False), True
    if re.search(r'\{\s*("|\}|$)', completion.text):
        raise _Unreadable("the reply is JSON that holds no text")
    return completion.text, completion.truncated


def _is_line(request: GenerateRequest) -> bool:
    return bool(request.max_sentences or {"\n", '"'} & set(request.stop))


def _after(prefill: str, answer: str, keep_quote: bool = False) -> str:
    """What follows the longest ending of `prefill` that `answer` repeats."""
    opening, answer = prefill.strip().translate(_STRAIGHT_QUOTES), answer.strip()
    if keep_quote:
        opening = opening.removesuffix('"').rstrip()
    plain = answer.translate(_STRAIGHT_QUOTES)
    for start in (match.start() for match in re.finditer(r"\b\w|[^\w\s]", opening)):
        repeated = re.escape(opening[start:]) + (r"\b" if opening[-1].isalnum() else "")
        if match := re.match(repeated, plain, re.IGNORECASE):
            return answer[match.end() :]
    return answer
