"""Checks a line's names, places and times against its content. No word is ever added or changed."""

import re
from collections.abc import Collection
from dataclasses import dataclass, field

from oddville.agents.memory.asked import GRAMMAR
from oddville.agents.voice.lines import Cue

_DAYS = "yesterday|tomorrow|(?:mon|tues|wednes|thurs|fri|satur|sun)day|last week"
_HOURS = "one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|noon|midnight|half|quarter|twenty"
_TIME = re.compile(
    rf"\b(?:{_DAYS}|today|tonight|(?<!good )(?:morning|afternoon|evening)|(?:(?<=at )|(?<=past )|(?<=to )"
    rf"|(?<=at a ))(?:{_HOURS}|\d+))\b"
)
_DENIAL = re.compile(
    r"\b(not?|nothing|never|false|untrue|wrong|lies?|nonsense|rubbish|otherwise|made.up)\b|n't\b"
)
_REFUSAL = re.compile(rf"{_DENIAL.pattern}|\b(but|sorry|afraid|cannot)\b")
DENIAL = "the denial"
_SAME_DAY = {"today", "tonight"}
_SMALL_WORDS = {"at", "in", "on", "by", "the", "a", "my", "your"}


@dataclass(frozen=True)
class Known:
    """The names of the people and places that a line could get wrong."""

    people: Collection[str] = ()
    places: Collection[str] = ()
    # What was said before, which a line may refer to.
    context: str = ""


@dataclass
class Faults:
    # A line that gets something wrong is never spoken. One that leaves something out may be.
    wrong: list[str] = field(default_factory=list)
    missing: list[str] = field(default_factory=list)


def plain(text: str) -> str:
    return text.lower().replace("’", "'").replace("é", "e")


def words_of(text: str) -> list[str]:
    return re.findall(r"\w+", plain(text))


def mentions(text: str, phrase: str) -> bool:
    return f" {' '.join(words_of(phrase))} " in f" {' '.join(words_of(text))} "


def names_in(text: str, people: Collection[str]) -> set[str]:
    """Case counts, since Grace and Jack are also words."""
    return {name for name in people if name in text and re.search(rf"(?<!\w){re.escape(name)}(?!\w)", text)}


def without_names(text: str, names: Collection[str]) -> str:
    for name in names_in(text, names):
        text = re.sub(rf"(?<!\w){re.escape(name)}(?!\w)", "", text)
    return " ".join(words_of(text))


def times_in(text: str) -> set[str]:
    return set(_TIME.findall(plain(text)))


def place_words(place: str) -> str:
    """ "at the town hall" gives "town hall"."""
    return " ".join(word for word in words_of(place) if word not in _SMALL_WORDS)


def check(words: str, cue: Cue, known: Known) -> Faults:
    facts = cue.content.facts
    given = " ".join(facts.values())
    faults = Faults()
    named, meant = names_in(words, known.people), names_in(given, known.people)
    # Someone named earlier may come up again, but not where a source is due.
    allowed = meant | {cue.listener} | (set() if "source" in facts else names_in(known.context, known.people))
    faults.wrong += sorted(named - allowed)
    if cue.listener not in meant and is_cited(words, cue.listener):
        faults.wrong.append(cue.listener)
    if "source" in facts and not mentions(words, facts["source"]):
        strangers = set(re.findall(r"\b[A-Z][a-z]+\b", words)) - named - set(re.findall(r"\w+", given))
        faults.wrong += sorted(
            one for one in strangers if one.lower() not in GRAMMAR and is_cited(words, one)
        )
    faults.missing += sorted(meant - named - {cue.listener} - names_in(facts.get("question", ""), meant))
    if cue.content.move in ("deny", "unknown") and not _DENIAL.search(plain(words)):
        faults.missing.append(DENIAL)
    if cue.content.move == "decline" and not _REFUSAL.search(plain(words)):
        faults.missing.append(DENIAL)
    if "when" in facts:
        said, due = times_in(words), times_in(facts["when"])
        is_today = "today" in due or facts["when"].startswith(("this ", "just "))
        faults.wrong += sorted(
            time for time in said - (_SAME_DAY if is_today else set()) if not mentions(given, time)
        )
        faults.missing += sorted(time for time in due if not mentions(words, time))
    if "place" in facts:
        places = [place_words(place) for place in known.places]
        faults.wrong += [one for one in places if one and mentions(words, one) and not mentions(given, one)]
        if not mentions(words, place_words(facts["place"])):
            faults.missing.append(facts["place"])
    return faults


def is_cited(words: str, name: str) -> bool:
    name = re.escape(name)
    return bool(
        name and re.search(rf"\b(from|according to) {name}\b|\b{name} (told|says|said|tells)\b", words)
    )
