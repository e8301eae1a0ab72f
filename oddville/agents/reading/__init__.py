"""Reads the sums, chances and delays that a question states in plain English, with no model call."""

from functools import lru_cache

from oddville.agents.biases.types import Option
from oddville.agents.reading.prospects import read_prospects
from oddville.agents.reading.quantities import plain


@lru_cache(maxsize=256)
def read_options(question: str, texts: tuple[str, ...]) -> tuple[Option, ...]:
    """An option for each text, with outcomes only if all can be read and some involve risk or delay."""
    prospects = read_prospects(plain(question) or "?", [plain(text) for text in texts]) or [()] * len(texts)
    return tuple(Option(text, "ANSWER", outcomes=each) for text, each in zip(texts, prospects, strict=True))
