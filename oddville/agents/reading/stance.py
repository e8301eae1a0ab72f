"""Tells the option that goes ahead from the one that does not."""

import re
from collections.abc import Sequence

from oddville.agents.reading.quantities import sentences

_PREAMBLE = (
    r"(?:(?:i|i'd|i would|i will|i'll|you|he|she|they|we|it|it is|it's|it was|morally|very|strongly|somewhat"
    r"|quite|definitely|probably|certainly|completely|totally|absolutely|extremely|rather|would rather) )*"
)
_REFUSAL = re.compile(
    _PREAMBLE + r"(?:no\b(?! (?:one|people))|not\b|never|(?:do|does|did|would|should)(?:n't| not)|won't"
    r"|refus|reject|declin|pass\b|skip|neither|walk away|turn (?:it |the \w+ )?down|do nothing|nothing$"
    r"|(?:go|do) without|disagree|against\b)"
)
_ASSENT = re.compile(_PREAMBLE + r"(?:yes\b|accept|agree|take (?:it|the)|play\b|buy\b|go\b|do it)")


def refuses(option: str) -> bool:
    return _REFUSAL.match(option) is not None


def going_ahead(options: Sequence[str]) -> int | None:
    """Of two options, the index of the one that says yes, if just one does."""
    if len(options) != 2:
        return None
    refusing = [refuses(option) for option in options]
    if sum(refusing) == 1:
        return refusing.index(False)
    assenting = [_ASSENT.match(option) is not None for option in options]
    return assenting.index(True) if sum(assenting) == 1 else None


def asked(question: str) -> str:
    """The sentence that the options answer."""
    parts = sentences(question)
    return next((part for part in reversed(parts) if part.endswith("?")), parts[-1])
