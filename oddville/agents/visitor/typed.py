"""Narrow questions about one typed line: what kind it is, and each of its details."""

import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from oddville.common.words import fold
from oddville.models import choices
from oddville.models.interface import GenerateRequest
from oddville.models.prompting import prompt
from oddville.models.rounds import Task, generate, together
from oddville.world.clock import DAY, HOUR, WEEKDAYS, hhmm

USUAL_START = 18 * HOUR
EARLIEST = 7
_UNSAID = "It does not say"
_PARTS_OF_DAY = {"The morning": 10, "Midday": 12, "The afternoon": 15, "The evening": 18, _UNSAID: None}


@dataclass(frozen=True)
class Typed:
    line: str
    # The line as the model is shown it. It comes first, so a local model reads it once.
    frame: str

    def lean(self, question: str, options: Sequence[str] = choices.YES_NO) -> Task[float | None]:
        """By how much the first option leads the best of the rest, in log-odds. None if the call failed."""
        leanings = yield from choices.leanings(self._choice(question, options), choices.FORWARDS)
        return None if leanings is None else leanings[0] - max(leanings[1:])

    def margins(self, kinds: str, matters: Sequence[str] = ()) -> Task[dict[str, float] | None]:
        """By how much the line passes the test of each kind, in order. None if a call failed.

        A question with a blank is asked of each of the `matters`.
        """
        asked = [
            (kind, test, test["ask"].replace("{}", matter))
            for kind, test in questions()[kinds].items()
            for matter in (matters if "{}" in test["ask"] else [""])
        ]
        leans = yield from together(
            self.lean(ask, test.get("options", choices.YES_NO)) for _, test, ask in asked
        )
        found: dict[str, float] = {}
        for (kind, test, _), lean in zip(asked, leans, strict=True):
            if lean is None:
                return None
            found[kind] = max(lean - test["above"], found.get(kind, -math.inf))
        return found

    def pick(self, question: str, options: Mapping[str, Any]) -> Task[Any]:
        """The value of the option that the model picks. None if a call failed."""
        if len(options) == 1:
            return next(iter(options.values()))
        leanings = yield from choices.leanings(self._choice(question, list(options)))
        return leanings and list(options.values())[leanings.index(max(leanings))]

    def words(self, question: str, opening: str) -> Task[str]:
        """What the model writes after an `opening` that ends in a quotation mark."""
        request = GenerateRequest(
            **prompt("visitor/field", frame=self.frame, ask=question, opening=opening),
            max_tokens=12 + len(self.line) // 3,
            temperature=0.0,
            stop=('"', "”", "\n"),
        )
        reply = yield from generate(request)
        return "" if reply.truncated else reply.text.strip().rstrip(".,!")

    def place(self, labels: Mapping[str, str]) -> Task[str | None]:
        named = places_in(self.line, labels)
        options = {labels[one]: one for one in named or labels} | ({} if named else {_UNSAID: None})
        return (yield from self.pick("Where are people to meet?", options))

    def moment(self, now: int, first_weekday: int) -> Task[dict[str, Any]]:
        """`on_day` and `starts`, as an event has them."""
        today = now // DAY
        weekdays = [WEEKDAYS[(first_weekday + today + ahead) % 7].capitalize() for ahead in range(7)]
        days = {"Today or tonight": 0, "Tomorrow": 1, "The day after tomorrow": 2}
        days |= {f"On {name}": ahead for ahead, name in enumerate(weekdays) if fold(name) in fold(self.line)}
        ahead = yield from self.pick("On which day is it to take place?", days | {_UNSAID: 0})
        clock = yield from self.words(
            "At what time of day is it to take place? If it does not say, give the likeliest.",
            'Written in digits as hours:minutes, the time is "',
        )
        if (minute := minute_of(clock)) is None:
            hour = yield from self.pick("In which part of the day?", _PARTS_OF_DAY)
            minute = hour * HOUR if hour else USUAL_START
        return next_moment(now, ahead or 0, minute)

    def _choice(self, question: str, options: Sequence[str]) -> choices.MultipleChoice:
        return choices.MultipleChoice("", f"{self.frame}\n{question}", options, purpose="visitor/reading")


def minute_of(clock: str) -> int | None:
    """A time in digits, as the model wrote it."""
    found = re.match(r"([01]?\d|2[0-3])(?!\d)(?:[:.]([0-5]\d))?(?: ?([ap])\.?m)?", clock.lower())
    if not found:
        return None
    hour = int(found[1])
    # Nobody means the small hours unless they say so.
    if found[3] or 0 < hour < EARLIEST:
        hour = hour % 12 + 12 * (found[3] != "a")
    return hour * HOUR + int(found[2] or 0)


def next_moment(now: int, days_ahead: int = 0, minute: int = USUAL_START) -> dict[str, Any]:
    day = now // DAY + days_ahead
    return {"on_day": day + 1 + (day * DAY + minute <= now), "starts": hhmm(minute)}


def places_in(line: str, labels: Mapping[str, str]) -> list[str]:
    """Those whose name or label the line holds."""
    return [
        name
        for name, label in labels.items()
        if re.search(
            rf"(?<!\w)({re.escape(name.replace('_', ' '))}|{re.escape(fold(label))})(?!\w)", fold(line)
        )
    ]


@cache
def questions() -> dict[str, dict[str, dict[str, Any]]]:
    return yaml.safe_load(Path(__file__).with_name("questions.yaml").read_text(encoding="utf-8"))
