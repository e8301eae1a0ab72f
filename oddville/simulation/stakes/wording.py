"""Turns a proposal or a piece of advice, however it was typed, into words that can follow "to"."""

import re

_LEAD_IN = re.compile(
    r"(?:whether (?:or not )?)?(?:(?:should|shall|ought|do|can|could|must|will) (?:we|i|you|the town)"
    r"|(?:we|i|you|the town) (?:should|shall|ought|must)|let's|let us)?(?: ?\bto)?\b ?",
    re.IGNORECASE,
)
_OTHER_QUESTION = re.compile(
    r"(?:is|are|was|were|does|did|has|should|shall|can|could|will|would|who|what|which|when|where|why|how)\b",
    re.IGNORECASE,
)


def as_deed(typed: str) -> str:
    """ "Should we build a bandstand?" becomes "build a bandstand". Any other question is quoted whole."""
    lead_in = _LEAD_IN.match(typed)
    deed = typed[lead_in.end() if lead_in else 0 :].rstrip(".?! ") or typed
    if _OTHER_QUESTION.match(deed):
        return f'say yes to "{typed}"'
    return deed[0].lower() + deed[1:] if deed[1:2].islower() else deed
