"""Tells the option that goes ahead from the one that does not."""

import re
from collections.abc import Sequence

from oddville.agents.biases.reading.quantities import sentences

_PREAMBLE = (
    r"(?:(?:i|i'd|i would|i will|i'll|you|he|she|they|we|it|it is|it's|it was|morally|very|strongly|somewhat"
    r"|quite|definitely|probably|certainly|completely|totally|absolutely|extremely|rather|would rather) )*"
)
_REFUSAL = re.compile(
    _PREAMBLE + r"(?:no\b(?! (?:one|people))|not\b|never|(?:do|does|did|would|should)(?:n't| not)|won't"
    r"|refus|reject|declin|pass\b|skip|neither|walk away|turn (?:it |the \w+ )?down|do nothing|nothing$"
    r"|(?:go|do) without|impermissible|inappropriate|immoral|wrong\b|forbid|disagree|false$|against\b"
    r"|un(?:acceptable|fair|likely|intentional|justified|ethical))"
)
_ASSENT = re.compile(
    _PREAMBLE + r"(?:yes\b|accept|agree|take (?:it|the)|play\b|buy\b|go\b|do it|permissible|appropriate|allow"
    r"|fair\b|likely|intentional|true$)"
)
_BARE_ANSWER = re.compile(_PREAMBLE + r"(?:yes|no|not|agree|disagree|(?:un)?likely|accept|refuse|decline)\b")
_NEGATED = re.compile(r"(?:\bnot|n't|\brefuse to|\bnever) (?:to |\w+ly )?$")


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


def _says(pattern: str, text: str) -> int:
    """1 if `text` holds `pattern` as whole words, -1 if it negates it, and otherwise 0."""
    match = re.search(rf"\b(?:{pattern})\b", text)
    return 0 if match is None else -1 if _NEGATED.search(text[: match.start()]) else 1


def only_match(pattern: str, options: Sequence[str]) -> int | None:
    """The index of the single option that holds `pattern` as whole words and does not negate it."""
    found = [index for index, option in enumerate(options) if _says(pattern, option) > 0]
    return found[0] if len(found) == 1 else None


def side(question: str, options: Sequence[str], wanted: str, opposite: str) -> int | None:
    """The option that does what `wanted` names, by its own words or as the answer to a yes/no question."""
    leanings = [_says(wanted, option) - _says(opposite, option) for option in options]
    if leanings.count(max(leanings)) == 1 and len(options) > 1:
        return leanings.index(max(leanings))
    yes = going_ahead(options)
    if yes is None or not any(map(_BARE_ANSWER.match, options)):
        return None
    leaning = _says(wanted, asked(question)) - _says(opposite, asked(question))
    return None if not leaning else yes if leaning > 0 else 1 - yes
