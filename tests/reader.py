"""A toy reader for the stand-in model: crude, but its scores follow what a prompt says, and not its hash.

So a prompt that is built backwards, or scores that are read in the wrong order, fail a test.
"""

import re

from oddville.common.seeds import keyed_uniform

_LISTED = re.compile(r"^([A-Z])\. (.+)$", re.MULTILINE)
_STEP = re.compile(r"^(\d+)(?: = (.+))?$", re.MULTILINE)
_TURNS = re.compile(r"\b(?:not|no|never|false|against|disagree|doubts?|hates?|opposes?|dislike)\b|n't\b")
_BAD = re.compile(
    r"\b(?:bad|worse|hurt|harm|kill|died|dead|stole|steal|rob|sack|convict|ban\b|sad|gloomy|awful)"
)
_GOOD = re.compile(r"\b(?:good|better|help|safe|won\b|saved|honour|reward|happy|cheerful|lovely|glad)")
_EMPTY = {
    "this",
    "that",
    "your",
    "what",
    "with",
    "have",
    "view",
    "answer",
    "should",
    "town",
    "would",
    "remember",
}
_ANSWERS = {"yes": 1, "agree": 0.5, "strongly agree": 1, "somewhat agree": 0.25, "true": 1}
_ANSWERS |= {"no": -1, "disagree": -0.5, "strongly disagree": -1, "somewhat disagree": -0.25, "false": -1}
SURE = 6.0


def listed(request):
    """The options in words, in the order of the request's letters."""
    text = request.messages[-1].content
    words = dict(_LISTED.findall(text) or [step for step in _STEP.findall(text) if step[1]])
    return [words.get(option.strip(), option.strip()) for option in request.options]


def _stems(text):
    return {word[:5] for word in re.findall(r"[a-z]{4,}", text) if word not in _EMPTY}


def _side(text):
    return -1 if len(_TURNS.findall(text)) % 2 else 1


def _tone(text):
    return _side(text) * (-1 if _BAD.search(text) else 1 if _GOOD.search(text) else 0)


def _support(statement, context):
    """From -1 to 1: whether the sentences that speak of the same thing take its side."""
    sides = []
    for sentence in context:
        if _stems(sentence) & _stems(statement):
            sides.append(_side(sentence) * _side(statement) * (_tone(sentence) * _side(sentence) or 1))
        elif _tone(statement):
            sides.append(_tone(sentence) * _tone(statement))
        elif re.search(r"\b(?:true|false)\b", sentence):
            sides.append(_side(sentence) * _side(statement))
    return max(-1, min(1, sum(sides)))


def logprobs(request):
    who = request.messages[0].content.lower() if len(request.messages) > 1 else ""
    text = _STEP.split(_LISTED.split(request.messages[-1].content)[0])[-1]
    *lines, asked = text.lower().strip().split("\n")
    context = [*re.split(r"(?<=[.!?])\s", who), *lines]
    scores = []
    for option in map(str.lower, listed(request)):
        if option in _ANSWERS:
            meaning = _ANSWERS[option] * _support(asked, context)
        else:
            meaning = _support(option, context) / 2
        # Where the prompt says nothing, each person has tastes, whatever the order of the list.
        scores.append(SURE * (meaning - 1) - 2 * keyed_uniform(who, asked, option))
    return tuple(scores)
