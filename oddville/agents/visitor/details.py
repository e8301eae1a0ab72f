"""The people, places and times that a line names. The visitor sees what was found, and can correct it."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

from oddville.common.phrases import with_article
from oddville.common.words import fold
from oddville.world.clock import DAY, HOUR, WEEKDAYS, hhmm

_NUMBERS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"]
_PARTS_OF_DAY = {
    "morning": 10,
    "noon": 12,
    "midday": 12,
    "lunch": 12,
    "afternoon": 15,
    "evening": 18,
    "tonight": 19,
}
_CLOCK = re.compile(
    rf"\b(?:(at|around|from) )?([01]?\d|2[0-3]|{'|'.join(_NUMBERS)})(?:[:.]([0-5]\d))?\s*([ap])?(?(4)\.?m)\b"
)
_LEAD_IN = re.compile(
    r"(?i)^(?:(?:no|well|hey|psst|listen|guess what|between us|apparently|have you heard)[,:!?]* "
    r"|(?:did you (?:hear|know)|i(?:'ve| have)? heard?|they say|people say|word is|rumou?r has it"
    r"|it(?:'s| is) (?:not true|a lie|false)|it isn't true)(?: that|,)? )+"
)
_WISH = re.compile(
    r"(?i)^(?:(?:i|you|she|he|they) )?(?:(?:wants?|means?|plans?|decides?) to |should |must |to )"
)
_OCCASION = re.compile(
    r"(?i)\b(?:(?:to|at|for|throw(?:ing)?|host(?:ing)?|hold(?:ing)?|organi[sz]e|hav(?:e|ing)|put on|there's) "
    r"(?P<article>an?|my|our|the) "
    r"|(?:for|have|grab|about) (?=tea|coffee|lunch|dinner|supper|breakfast|drinks))"
    r"(?P<name>[\w'’ -]+?)(?= (?:at|in|on|with|for|and|this|next|tomorrow|tonight|today|later)\b"
    r"|[,.!?]|$)"
)
_OFFICE = re.compile(
    r"(?i)\b(?:for|become|be|elected(?: to| as)?) (?:the )?(?:next )?([\w -]+?)"
    r"(?= (?:at|on|in|next|tomorrow|today)\b|[,.!?]|$)"
)
_TASK = re.compile(r"(?i).*\b(?:help(?: me| her| him| them)?(?: to)?|to) (?!with\b)(.+)")


def _plain(text: str) -> str:
    return fold(text).replace("é", "e")


def person_in(line: str, names: Iterable[str]) -> str | None:
    """The first resident that it names, in full or by a first name."""
    found = {
        mention.start(): name
        for name in names
        if (mention := re.search(rf"(?<!\w){re.escape(_plain(name.split()[0]))}(?!\w)", _plain(line)))
    }
    return found[min(found)] if found else None


def place_in(line: str, labels: Mapping[str, str]) -> str | None:
    """`labels` gives each place's words, by its name."""
    for name, label in labels.items():
        spellings = (name.replace("_", " "), _plain(label).removeprefix("the "))
        if re.search(rf"\b({'|'.join(map(re.escape, spellings))})\b", _plain(line)):
            return name
    return None


def time_in(line: str, now: int, first_weekday: int) -> dict[str, Any]:
    """`on_day` and `starts`, as an event has them. With no time in the line it is at six in the evening."""
    words, today = re.findall(r"\w+", text := line.lower()), now // DAY
    minute = _minute_in(text, words)
    if named := next((day for day in WEEKDAYS if day in words), None):
        day = today + (WEEKDAYS.index(named) - first_weekday - today) % 7
        day += 7 * (day * DAY + minute <= now)
    else:
        day = today + ("tomorrow" in words or today * DAY + minute <= now)
    return {"on_day": day + 1, "starts": hhmm(minute)}


def _minute_in(text: str, words: list[str]) -> int:
    for cue, number, minutes, half in _CLOCK.findall(text):
        if cue or minutes or half:
            hour = int(number) if number.isdigit() else _NUMBERS.index(number) + 1
            # "At seven" is in the evening, and "at ten" in the morning, unless the line says otherwise.
            late = half == "p" or (
                not half and "morning" not in words and (hour < 9 or bool({"tonight", "evening"} & {*words}))
            )
            if number[0] != "0" and (hour < 12 or half):
                hour = hour % 12 + 12 * late
            return hour % 24 * HOUR + int(minutes or 0)
    return next((hour for part, hour in _PARTS_OF_DAY.items() if part in words), 18) * HOUR


def claim_in(line: str) -> str:
    """ "Did you hear that the mill is shut?" gives "The mill is shut"."""
    claim = _LEAD_IN.sub("", line.strip().replace("’", "'")).rstrip(".!? ") or line
    return claim[:1].upper() + claim[1:]


def without_denial(claim: str) -> str:
    """What a denial denies: "The mill isn't shut" gives "The mill is shut"."""
    for pattern, positive in (
        (r"\bwon't\b", "will"),
        (r"\bcan(?:'t|not)\b", "can"),
        (r"n't\b| not\b| never\b", ""),
    ):
        if re.search(pattern, claim):
            return re.sub(pattern, positive, claim, count=1)
    return claim


def is_negative(claim: str) -> bool:
    return without_denial(claim) != claim


def wish_in(line: str) -> str:
    """The words that follow "I want to"."""
    wish = _WISH.sub("", line.strip()).rstrip(".! ") or line
    return wish[:1].lower() + wish[1:]


def occasion_in(line: str, places: Mapping[str, str]) -> str:
    for found in _OCCASION.finditer(line):
        if not (found["article"] == "the" and place_in(found["name"], places)):
            return with_article(found["name"]) if found["article"] else found["name"]
    return "a get-together"


def office_in(line: str) -> str:
    return offices[-1] if (offices := _OFFICE.findall(line)) else "mayor"


def task_in(line: str) -> str:
    """What help is wanted for."""
    return found[1] if (found := _TASK.match(line)) else line
