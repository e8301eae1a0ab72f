"""Finds what the question says about an option that only names it, such as "Plan B" or "Go to trial"."""

import re
from collections.abc import Sequence
from itertools import takewhile

from oddville.agents.reading.quantities import content_words, numbers, sentences

_LABEL = r"option|programme|program|plan|choice|gamble|lottery|prospect|treatment|policy"
_ONLY_A_LABEL = re.compile(r"(?:(?:choose|pick|take|adopt|use) )?(?:([a-z]+) )?\(?([a-f1-6xy]|ii?)\)?\.?")
_LEADING_LABEL = re.compile(rf"^(?:(?:{_LABEL}) [a-f1-6]\b[:.)]?|[a-z]+ [a-f1-6]:|\(?[a-f1-6][:)]|[a-f]\.) ")
_ALTERNATIVE = re.compile(r"(?<=[.?!;]) |,? or (?!lose|win|nothing|else|\W?\d)")


def _labelled(noun: str | None, letter: str, question: str) -> str:
    nouns = f"{_LABEL}|{noun}" if noun else _LABEL
    marks = list(re.finditer(rf"\b(?:{nouns}) ([a-f1-6xy]|ii?)\b|(?<!\S)\(?([a-f1-6]|ii?)[:)]", question))
    ends = [mark.start() for mark in marks[1:]] + [len(question)]
    for mark, end in zip(marks, ends, strict=False):
        if letter in (mark[1], mark[2]):
            first, *rest = sentences(question[mark.end() : end]) or [""]
            if len(first.split()) > 2 or numbers(first):
                more = takewhile(lambda part: numbers(part) and not part.endswith("?"), rest)
                return " ".join([first, *more])
    return ""


def labelled_passages(question: str, options: Sequence[str]) -> list[str]:
    """Each option's own words, or the question's where the option is only a label."""
    return [
        _labelled(label[1], label[2], question)
        if (label := _ONLY_A_LABEL.fullmatch(option)) and (label[1] or not label[2].isdigit())
        else _LEADING_LABEL.sub("", option)
        for option in options
    ]


def echoed_passages(question: str, options: Sequence[str]) -> list[str] | None:
    """For each option, the one stretch of the question that repeats its words, if all have their own."""
    stretches = [stretch for stretch in _ALTERNATIVE.split(question) if numbers(stretch)]
    found = []
    for option in options:
        shared = [len(content_words(option) & content_words(stretch)) for stretch in stretches]
        if not any(shared) or shared.count(max(shared)) > 1:
            return None
        found.append(stretches[shared.index(max(shared))])
    return found if len(set(found)) == len(options) else None
