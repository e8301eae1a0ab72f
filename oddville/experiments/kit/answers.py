"""Reads a number from a model's words. What cannot be read is None, never a default."""

import re

from oddville.models.interface import Reply

_NUMBER = r"(\d+(?:[.,]\d+)?)"
_PERCENT = re.compile(
    rf"(?<![\w.,-]){_NUMBER}(?:\s*%?\s*(?:-|–|to|and)\s*{_NUMBER})?"
    r"\s*(?:%|per ?cent|out of (?:100|a hundred)\b)",
    re.IGNORECASE,
)


def read_percent(words: str) -> float | None:
    """The first percentage in `words`. A range gives its middle."""
    match = _PERCENT.search(words)
    if not match:
        return None
    ends = [float(number.replace(",", ".")) for number in match.groups() if number]
    return sum(ends) / len(ends) if max(ends) <= 100 else None


def stated_percent(reply: Reply) -> float | None:
    """Reads a reply made with `stop=("%",)`, where the sign itself is left out."""
    if reply.error:
        return None
    return read_percent(reply.text if reply.truncated else f"{reply.text.rstrip('. ')}%")
