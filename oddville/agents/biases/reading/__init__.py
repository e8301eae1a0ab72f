"""Reads what is at stake out of a question's plain text, so that the bias modules can act on it."""

from collections.abc import Sequence

from oddville.agents.biases.types import Option


def read_options(question: str, option_texts: Sequence[str]) -> list[Option]:
    return [Option(text, "ANSWER") for text in option_texts]
