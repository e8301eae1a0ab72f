"""Checks a line's names, places and times against its content. No word is ever added or changed."""

import re
from collections.abc import Collection
from dataclasses import dataclass, field
from functools import cache

from oddville.agents.memory.asked import GRAMMAR, stem, stems
from oddville.agents.voice.lines import Cue, written_lines

_DAYS = "yesterday|tomorrow|(?:mon|tues|wednes|thurs|fri|satur|sun)day|last week"
_HOURS = "one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|noon|midnight|half|quarter|twenty"
_TIME = re.compile(
    rf"\b(?:{_DAYS}|today|tonight|(?<!good )(?:morning|afternoon|evening)|(?:(?<=at )|(?<=past )|(?<=to )"
    rf"|(?<=at a ))(?:{_HOURS}|\d+))\b"
)
_SAID_IN_FULL = ("fact", "claim", "view", "what", "deed", "next", "why", "insight", "hope")
MOST_LOST = 0.4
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
    faults.missing += sorted(meant - named - {cue.listener} - names_in(facts.get("question", ""), meant))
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


def strays(words: str, cue: Cue) -> list[str]:
    """What a line adds to its content that is no mere turn of phrase, and what it loses if that is much."""
    facts = cue.content.facts
    given = stems(" ".join([cue.listener, *facts.values()]))
    added = _weighty(words) - given - _turns_of_phrase()
    due = _weighty(" ".join(value for key, value in facts.items() if key in _SAID_IN_FULL))
    lost = due - stems(words)
    return sorted(added | (lost if len(lost) > MOST_LOST * len(due) else set()))


def _weighty(text: str) -> set[str]:
    return {stem(word) for word in words_of(text) if len(word) > 2 and word not in GRAMMAR}


@cache
def _turns_of_phrase() -> frozenset[str]:
    """The words that the written lines add to their content."""
    added = (
        _weighty(line.words) - stems(" ".join(line.cue.content.facts.values())) for line in written_lines()
    )
    return frozenset().union(*added)
