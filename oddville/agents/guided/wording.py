"""Checks on a line that the model wrote. They only choose among its tries; no word is ever added."""

import re
from dataclasses import dataclass
from itertools import pairwise

UNSPEAKABLE = 10
_OUT_OF_CHARACTER = re.compile(r"\b(as an ai|language model|assistant)\b|[<>\[\]{}*()]", re.IGNORECASE)
# The people and things of the prompts' examples.
_FROM_EXAMPLES = re.compile(
    r"\b(rosa|tom|ida|chimney|fence|roses|kites?|greenhouse|bridge|flower sho[pw]|lemons|my cat)\b"
)
_QUESTIONS = ("probe", "ask_work", "ask_pastime", "ask_goal")
_STATEMENTS = ("answer", "report", "cite", "leave", "storm_off", "remark", "cheer", "sympathise", "thank")
# These turns are about the other person's life, which a small model tends to claim as its own.
_LISTENING = (
    "probe",
    "remark",
    "cheer",
    "sympathise",
    "ask_work",
    "ask_pastime",
    "ask_goal",
    "comfort",
    "snap",
)
_OWN_LIFE = re.compile(r"\b(my|mine|i (was|had|did|have|used|once|just|went|saw|made)|i've)\b")
_PARTING = (
    r"\b(see you|bye|goodbye|take care|good luck|be off|be going|better go|must go|have to go|get on|later"
    r"|leave you|good night|have a (good|great|nice|lovely))\b"
)
_DOUBTING = r"\b(hard to believe|doubt|not|no|never|nonsense|sure)\b|n't\b"
_EXPECTED = {
    "leave": _PARTING,
    "storm_off": _PARTING,
    "debunk": r"\b(not|false|no|untrue)\b|n't\b",
    "doubt": _DOUBTING,
    "contradict": _DOUBTING,
    "confirm": r"\b(yes|too|same|also|so did)\b",
    "cite": r"\b(heard|told|from|said)\b",
    "thank": r"\b(thank|thanks|appreciate|kind|helps)\b",
    "probe": r"\b(you|your|it|that|they|them|what|how|why)\b",
}


@dataclass(frozen=True)
class Turn:
    act: str
    speaker: str
    listener: str
    earlier: list[str]
    notes: list[str]
    # The gist of lines heard in town of late.
    stale: list[str]
    # The dialogue that the prompt gives as an example.
    example: str = ""


def tidy_line(text: str, truncated: bool) -> str:
    """One line of whole sentences; empty when a cut left none."""
    line = " ".join(text.split()).strip('"“” ')
    if truncated:
        line = line[: max(line.rfind(mark) for mark in ".!?") + 1]
    return line.rstrip(",") if re.search(r"\w", line) else ""


def gist(line: str) -> str:
    return " ".join(re.findall(r"\w+", line.lower()))


def strays(line: str, context: str) -> bool:
    """Whether it steps out of character, or takes from a prompt's example what `context` does not hold."""
    plain = line.lower()
    intrusions = [*_OUT_OF_CHARACTER.findall(plain), *_FROM_EXAMPLES.findall(plain)]
    return any(not word or word not in context.lower() for word in intrusions)


def faults(line: str, turn: Turn) -> int:
    """0 for a sound line, UNSPEAKABLE or more for one that must not be said."""
    plain = line.lower().replace("’", "'")
    context = " ".join([turn.speaker, turn.listener, *turn.notes, *turn.earlier])
    if not line or gist(line) in map(gist, turn.earlier) or strays(line, context):
        return UNSPEAKABLE
    own_name = re.search(rf"\b{re.escape(turn.speaker.lower())}\b", plain) and turn.speaker not in " ".join(
        turn.notes
    )
    return sum(
        weight
        for weight, found in (
            (3, own_name),
            (3, any(_overlap(line, earlier) > 0.7 for earlier in turn.earlier)),
            (3, turn.act in _QUESTIONS and "?" not in line),
            (2, turn.act in _STATEMENTS and "?" in line),
            (2, turn.act in _LISTENING and _OWN_LIFE.search(plain)),
            (2, turn.act in _EXPECTED and not re.search(_EXPECTED[turn.act], plain)),
            (2, turn.act == "tell" and " my " in f" {turn.notes[0].lower()}" and "your" in plain),
            (2, turn.act == "answer" and _dodges(plain, turn.earlier[-1].lower())),
            (2, gist(line) in turn.stale),
            (1, _overlap(line.replace(turn.listener, ""), re.sub(r"Rosa|Tom", "", turn.example)) > 0.8),
        )
        if found
    )


def _overlap(line: str, earlier: str) -> float:
    """The share of a line's word pairs that were said before."""
    words, before = gist(line).split(), f" {gist(earlier)} "
    pairs = [f" {first} {second} " for first, second in pairwise(words)]
    return sum(pair in before for pair in pairs) / len(pairs) if len(pairs) > 2 else 0.0


def _dodges(answer: str, question: str) -> bool:
    """A yes or no to a question that asks what, how or why."""
    return bool(
        re.match(r"(yes|no)\b", answer)
        and re.search(r"(^|[.!?,] )(what|how|why|where|who|when)\b[^.!?]*\?$", question)
    )
