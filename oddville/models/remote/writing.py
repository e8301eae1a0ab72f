"""Asks a chat API for text. It cannot be handed the opening of its answer, so it is told to repeat it."""

import json
import re
from collections.abc import Mapping
from typing import Any

from oddville.models.chat import steered_messages
from oddville.models.endings import cut_short, schema_fault
from oddville.models.interface import GenerateRequest, Message, Reply, Request
from oddville.models.remote.endpoint import Ask, Completion, usage
from oddville.prompts import render

_FENCE = re.compile(r"^```\w*|```$")
_STRAIGHT_QUOTES = str.maketrans("“”‘’", "\"\"''")


def reworded(request: Request, template: str, /, **values: object) -> tuple[Message, ...]:
    """The request's messages, with the last user message as the `question` of a template."""
    messages = list(steered_messages(request))
    question = messages.pop().content if messages and messages[-1].role == "user" else ""
    ((role, text),) = render(f"remote/{template}", question=question, **values).turns
    return (*messages, Message(role, text))


def ask_for_text(request: GenerateRequest) -> Ask:
    messages, limit, response_format = steered_messages(request), request.max_tokens, None
    if request.schema is not None:
        # Some servers ignore `response_format` without saying so.
        messages = reworded(request, "json", schema=json.dumps(dict(request.schema)))
        shape = {"name": "reply", "schema": dict(request.schema), "strict": _is_strict(request.schema)}
        # JSON may come indented, and OpenAI takes only an object at the root.
        limit *= 2
        if request.schema.get("type") == "object":
            response_format = {"type": "json_schema", "json_schema": shape}
    elif request.prefill.strip():
        messages = reworded(request, "opening", opening=request.prefill)
        limit += len(request.prefill) // 2 + 1
    return Ask(messages, limit, request.temperature, request.seed, response_format=response_format)


def read_text(request: GenerateRequest, completion: Completion) -> Reply:
    text, truncated, error = completion.text.strip(), completion.truncated, completion.error
    if request.schema is not None:
        text = _FENCE.sub("", text).strip()
        if text and (fault := schema_fault(text, request.schema)):
            error = "the reply reached max_tokens before its JSON was complete" if truncated else fault
    else:
        text = _after(request.prefill, text)
        if (kept := cut_short(text, request)) is not None:
            text, truncated = kept, False
    if not text.strip():
        error = error or "the reply is empty"
    return Reply(text="" if error else text, truncated=truncated, error=error, **usage([completion]))


def _after(prefill: str, answer: str) -> str:
    """What follows the longest ending of `prefill` that `answer` repeats."""
    opening = prefill.strip().translate(_STRAIGHT_QUOTES)
    if opening.endswith('"'):
        # The closing quote is usually a stop string.
        answer = answer.replace("“", '"').replace("”", '"')
    plain = answer.translate(_STRAIGHT_QUOTES)
    for start in (match.start() for match in re.finditer(r"\b\w|[^\w\s]", opening)):
        repeated = re.escape(opening[start:]) + (r"\b" if opening[-1].isalnum() else "")
        if match := re.match(repeated, plain, re.IGNORECASE):
            rest = answer[match.end() :]
            return rest.lstrip() if prefill[-1].isspace() else rest
    return f" {answer}" if re.search(r"[\w:,.!?]\Z", prefill) else answer


def _is_strict(schema: Any) -> bool:
    """Whether every object requires all its fields and allows no others, as OpenAI's strict mode demands."""
    if isinstance(schema, list | tuple):
        return all(map(_is_strict, schema))
    if not isinstance(schema, Mapping):
        return True
    if schema.get("type") == "object":
        all_required = set(schema.get("required", ())) == set(schema.get("properties", ()))
        if not all_required or schema.get("additionalProperties") is not False:
            return False
    return all(map(_is_strict, schema.values()))
