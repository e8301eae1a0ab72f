"""Turns a template into the fields of a request: `ScoreRequest(**prompt("name", ...), options=...)`."""

from typing import TypedDict

from oddville.models.interface import Message
from oddville.prompts import render


class PromptFields(TypedDict):
    messages: tuple[Message, ...]
    prefill: str
    purpose: str


def prompt(template: str, /, **values: object) -> PromptFields:
    rendered = render(template, **values)
    messages = tuple(Message(role, text) for role, text in rendered.turns)
    return {"messages": messages, "prefill": rendered.prefill, "purpose": template}
