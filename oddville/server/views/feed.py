"""The feed of notable events, with its search and filters."""

from dataclasses import dataclass
from itertools import islice

from oddville.runs.log import PAGE, Log, Row
from oddville.runs.story import offers, talks
from oddville.runs.story.chronicle import chronicle_to, until
from oddville.runs.story.inputs import describe_input
from oddville.runs.story.moments import moment, text_of
from oddville.runs.story.sorting import QUARRELS
from oddville.world.clock import DAY

__all__ = ["TOPICS", "Filters", "describe_input", "feed"]

TOPICS = ("talk", "rumours", "plans", "quarrels", "money", "thoughts", "town")
_ALWAYS_SHOWN = ("conversation", "thought", "model_failure", "ignored")
_PLANS = (
    "intention",
    "plan_abandoned",
    "habit",
    "goal",
    "gathering",
    "favour",
    "promise",
    "candidacy",
    "campaign",
)
_MONEY = ("mishap", "payment", "cannot_afford", "money", *(offers.KINDS - {"vote", "invitation"}))


@dataclass(frozen=True)
class Filters:
    search: str = ""
    topic: str = ""
    resident: str = ""
    day: int | None = None
    # Only entries older than the one with this id.
    before: int | None = None


def feed(log: Log, filters: Filters, tick: int) -> list[Row]:
    """The newest first. A search or a filter also finds the lesser events that the plain feed leaves out."""
    first, last = 0, tick
    if filters.day is not None:
        first = (filters.day - 1) * DAY - log.reader.scenario.start
        last = min(first + DAY - 1, tick)
    words = filters.search.casefold().split()
    lines = _lines_with(log, words, first, last) if words else {}

    def fits(event: Row) -> bool:
        return (
            event["tick"] >= first
            and (filters.before is None or event["number"] < filters.before)
            and _is_shown(event, bool(words or filters.topic or filters.resident))
            and filters.topic in ("", _topic(event))
            and (not filters.resident or filters.resident in _concerned(event))
            and (
                not words
                or _holds(log.screen(text_of(event)), words)
                or event["data"].get("conversation") in lines
            )
        )

    with chronicle_to(log, tick) as chronicle:
        found = islice(filter(fits, reversed(until(chronicle.events, last))), PAGE)
        moments = [moment(log, chronicle, event, tick) for event in found]
    for one in moments:
        if one["kind"] == "conversation":
            one["quote"] = lines.get(one["talk"], one["quote"])
    return moments


def _is_shown(event: Row, lesser_too: bool) -> bool:
    if event["kind"] == "input":
        # Other inputs announce themselves with an event of their own.
        return event["data"].get("kind") == "bias"
    return event["notable"] or event["kind"] in _ALWAYS_SHOWN or lesser_too


def _topic(event: Row) -> str:
    kind = event["kind"]
    if kind == "conversation":
        return "talk"
    if kind in ("thought", "reflection", "insight"):
        return "thoughts"
    if kind in QUARRELS:
        return "quarrels"
    if "claim" in event["data"]:
        return "rumours"
    if "meeting" in event["data"] or kind.startswith(_PLANS):
        return "plans"
    return "money" if kind.startswith(_MONEY) else "town"


def _concerned(event: Row) -> list[str]:
    listed = (event["data"].get(key) for key in ("to", "members", "players"))
    return [
        event["resident"],
        event["other"],
        *(name for names in listed if isinstance(names, list) for name in names),
    ]


def _holds(text: str, words: list[str]) -> bool:
    folded = text.casefold()
    return all(word in folded for word in words)


def _lines_with(log: Log, words: list[str], first: int, last: int) -> dict[str, str]:
    """For each conversation in which they were said, the first line with all the words."""
    said = talks.select_turns(log, "conversation, resident, text", "tick BETWEEN ? AND ?", first, last)
    return {
        row["conversation"]: row["text"]
        for row in reversed(said)
        if row["text"] and _holds(log.screen(row["text"]), words)
    }
