"""Tells the option that goes ahead from the one that does not."""

import re
from collections.abc import Sequence

_REFUSAL = re.compile(
    r"(?:i |i'd |i would |you |it is |it's |morally )*"
    r"(?:no\b(?! (?:one|people))|not\b|never|don't|do not|wouldn't|would not|won't|refuse|reject"
    r"|decline|pass\b|skip|neither|walk away|turn (?:it |the \w+ )?down|do nothing"
    r"|impermissible|unacceptable|wrong\b|forbid)"
)
_ASSENT = re.compile(
    r"(?:i |i'd |i would |you |it is |it's |morally )*"
    r"(?:yes\b|accept|agree|take (?:it|the)|play\b|buy\b|go\b|do it|permissible|acceptable|allow)"
)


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


def only_match(pattern: str, options: Sequence[str]) -> int | None:
    """The index of the single option that holds `pattern` as whole words and does not negate it."""
    found = [
        index
        for index, option in enumerate(options)
        if (match := re.search(rf"\b(?:{pattern})\b", option))
        and not re.search(r"(?:\bnot|n't|\brefuse to|\bnever) $", option[: match.start()])
    ]
    return found[0] if len(found) == 1 else None
