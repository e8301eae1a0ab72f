"""The Feed panel's list of what happened, with its search and filters."""

import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from itertools import islice

from oddville.runs.log import PAGE, Log, Row
from oddville.runs.story import offers, talks
from oddville.runs.story.chronicle import Chronicle, chronicle_to
from oddville.runs.story.headlines import headline
from oddville.runs.story.moments import moment, text_of
from oddville.runs.story.sorting import QUARRELS
from oddville.runs.story.steps import addressed, between
from oddville.world.clock import DAY

__all__ = ["TOPICS", "Filters", "feed"]

TOPICS = ("talk", "rumours", "plans", "quarrels", "money", "thoughts", "town")
_ALWAYS_SHOWN = ("conversation", "thought", "model_failure", "ignored")
# There are thousands of these, so only a search or the topic of money finds them.
_ROUTINE = ("greeting", "purchase", "wages_paid")
_PLANS = (
    "intention",
    "plan_abandoned",
    "habit",
    "goal",
    "appointment",
    "invitation",
    "candidacy",
    "campaign",
)
_SUMS = frozenset(("change", "coins", "amount", "price", "insured"))
_MONEY = offers.KINDS - {*offers.BALLOTS, "advice", "party", *_PLANS}


@dataclass(frozen=True)
class Filters:
    search: str = ""
    topic: str = ""
    resident: str = ""
    day: int | None = None
    # Only entries older than the one with this id.
    before: int | None = None


def feed(log: Log, filters: Filters, tick: int) -> list[Row]:
    """The newest first. A search or a filter also finds the lesser events that the plain list leaves out."""
    first, last = 0, tick
    if filters.day is not None:
        first = (filters.day - 1) * DAY - log.reader.scenario.start
        last = min(first + DAY - 1, tick)
    words = searchable(filters.search).split()
    lines = _lines_with(log, words, first, last) if words else {}
    with chronicle_to(log, tick) as chronicle:
        described = _describer(log, chronicle, tick)

        def fits(step: Row) -> bool:
            return (
                (filters.before is None or step["number"] < filters.before)
                and _is_shown(step, filters)
                and filters.topic in ("", _topic(step))
                and filters.resident in ("", step["resident"], step["other"], *addressed(step))
                and (not words or _line_of(step, lines) is not None or _holds(described(step), words))
            )

        return [
            moment(log, chronicle, step, tick) | ({"quote": line} if (line := _line_of(step, lines)) else {})
            for step in islice(filter(fits, reversed(between(chronicle.steps, first, last))), PAGE)
        ]


def searchable(text: str) -> str:
    """With no case, accents or punctuation, so that "cafe" finds "Café" and a pasted title finds itself."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return re.sub(r"[\W_]+", " ", re.sub("[\u0300-\u036f]", "", letters))


def _describer(log: Log, chronicle: Chronicle, tick: int) -> Callable[[Row], str]:
    """All that the page says of a step: its words, its place and the stories that it is in."""
    places = log.reader.town.places

    @cache
    def titled(id: str, day: int) -> str:
        first = (day - 1) * DAY - log.reader.scenario.start
        told = headline(log, chronicle, chronicle.threads[id], min(first + DAY - 1, tick), first)
        return f"{told['label']} {told['title']}"

    def described(step: Row) -> str:
        where = places[step["place"]].label if step["place"] in places else ""
        titles = (titled(id, step["day"]) for _, id in step["stories"])
        return log.screen(" ".join((text_of(step), where, *titles)))

    return described


def _is_shown(step: Row, filters: Filters) -> bool:
    if step["kind"] == "input":
        # Other inputs announce themselves with an event of their own.
        return step["data"].get("kind") == "bias"
    if step["kind"] in _ROUTINE:
        return bool(filters.search.strip()) or filters.topic == "money"
    lesser_too = filters.search.strip() or filters.topic or filters.resident
    return bool(step["notable"] or step["kind"] in _ALWAYS_SHOWN or lesser_too)


def _topic(step: Row) -> str:
    kind, data = step["choice"]["kind"] if step["kind"] == "choice" else step["kind"], step["data"]
    if kind == "conversation":
        return "talk"
    if kind in ("thought", "reflection", "insight"):
        return "thoughts"
    if kind in QUARRELS:
        return "quarrels"
    if "claim" in data:
        return "rumours"
    if kind in _MONEY or any(data.get(key) for key in _SUMS):
        return "money"
    return "plans" if "meeting" in data or kind.endswith("_planned") or kind.startswith(_PLANS) else "town"


def _holds(text: str, words: list[str]) -> bool:
    plain = searchable(text)
    return all(word in plain for word in words)


def _line_of(step: Row, lines: dict[str, Row | None]) -> Row | None:
    return lines.get(step["data"]["conversation"]) if step["kind"] == "conversation" else None


def _lines_with(log: Log, words: list[str], first: int, last: int) -> dict[str, Row | None]:
    """For each conversation in which they were said, the first line with all the words."""
    said = talks.lines(log, "tick BETWEEN ? AND ?", first, last)
    found = (row for row in reversed(said) if row["text"] and _holds(log.screen(row["text"]), words))
    return {row["conversation"]: talks.quoted(row) for row in found}
