"""Reads a question in English for the time that it is about, and for what it takes for granted."""

import re
from collections.abc import Collection
from dataclasses import dataclass

from oddville.world.clock import DAY, HOUR, WEEKDAYS, Clock

_GRAMMAR = """
    a about after again ago all also am an and another any anybody anyone anything anywhere are around as at
    be been before being both but by can could d did didn do does doing don done down during each else ever
    for from go going gone got had has have having he her here him his how i if in into is it its just like ll
    m many me more most much my no not now of off on once one or other our out over please re really s she
    should so some somebody someone something still t than that the their them then there these they this
    those to too up us ve very was wasn we well went were what when where whether which while who whom whose
    why will with would yes yet you your yourself
"""
# Words for asking about anybody's day, which say nothing of what happened in it.
_GENERAL = """
    afternoon best bump came catch caught chat chatted chatting come company conversation conversations day
    days describe earlier encounter encountered enjoy enjoyed evening fellow folk folks friend friends get
    give good happen happened hear heard highlight kind know last lately latest life list meet meeting
    memories memory mention met moment morning name names neighbor neighbors neighbour neighbours new news
    night part past people person place ran recall recent recently remember resident residents run said saw
    say see seen speak speaking spend spent spoke spoken talk talked talking tell thing things think time
    today told tonight town week word words worst yesterday
"""
_PEOPLE = "acquaintance acquaintances citizens individuals locals townsfolk townspeople villager villagers"
GRAMMAR = frozenset(_GRAMMAR.split())
GENERAL = frozenset((*_GENERAL.split(), *_PEOPLE.split(), *WEEKDAYS))
_DETERMINERS = frozenset(("the", "my", "our", "your", "his", "her", "their", "that", "those", "s"))
_LOOKS_BACK = re.compile(
    r"\b(did|didn|was|wasn|were|had|have you|has|\w{3,}[^e]ed|remember|recall|hear|heard|ago|last|lately"
    r"|recently|earlier|yesterday|tell me about|describe)\b"
)
_PARTS = {"morning": (0, 12), "afternoon": (12, 18), "evening": (18, 24), "night": (18, 24)}


@dataclass(frozen=True)
class Asked:
    # The minutes that it is about, if it says, and those in words.
    span: range | None
    when: str
    looks_back: bool
    # The residents whom it names.
    people: list[str]
    # Its words, less grammar and the general ones; those of them that follow "the", "my" and the like, and
    # so are taken to exist; and those that are proper names.
    particulars: set[str]
    presumed: set[str]
    proper: set[str]


def stem(word: str) -> str:
    return re.sub(r"(?<=\w{3})(ing|ed|es|s|e)$", "", word.lower().replace("é", "e"))[:6]


def stems(text: str) -> set[str]:
    return {stem(word) for word in re.findall(r"\w+", text)}


def read(question: str, clock: Clock, people: Collection[str]) -> Asked:
    named = [name for name in people if re.search(rf"(?<!\w){re.escape(name)}(?!\w)", question, re.I)]
    of_names = stems(" ".join(named))
    particulars, presumed, proper = set[str](), set[str](), set[str]()
    for sentence in re.split(r"[.?!:]", question):
        is_definite = False
        for place, word in enumerate(re.findall(r"\w+", sentence)):
            lower = word.lower()
            if lower in GRAMMAR:
                is_definite = lower in _DETERMINERS
            elif lower in GENERAL or stem(word) in of_names:
                is_definite = is_definite and lower in ("last", "new", "best", "recent", "latest")
            else:
                particulars.add(stem(word))
                presumed |= {stem(word)} if is_definite else set()
                proper |= {stem(word)} if place and word.istitle() else set()
    span, when = _span(question.lower(), clock)
    looks_back = bool(_LOOKS_BACK.search(question.lower()))
    return Asked(span, when, looks_back, named, particulars, presumed, proper)


def _span(question: str, clock: Clock) -> tuple[range | None, str]:
    today = clock.now // DAY
    weekday = (clock.first_weekday + today) % 7
    days = {
        "the day before yesterday": 2,
        "two days ago": 2,
        "yesterday": 1,
        "last night": 1,
        "the previous day": 1,
        "the day before": 1,
        **{f"on {name.capitalize()}": (weekday - number) % 7 for number, name in enumerate(WEEKDAYS)},
        **dict.fromkeys(("today", "this morning", "this afternoon", "this evening"), 0),
    }
    when = next((words for words in days if words.lower() in question), "")
    if not when:
        return None, ""
    part = next((name for name in _PARTS if name in when or f"{when.lower()} {name}" in question), "")
    first, last = _PARTS.get(part, (0, 24))
    midnight = (today - days[when]) * DAY
    return range(midnight + first * HOUR, midnight + last * HOUR), when if part in when else f"{when} {part}"
