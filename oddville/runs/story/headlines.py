"""A story in a title and a line. The words are the log's own, or counts of its rows; no model writes them."""

import math
from collections import Counter
from collections.abc import Callable

from oddville.agents.social.pronouns import about_them
from oddville.common.phrases import listed
from oddville.runs.log import Row
from oddville.runs.story import offers
from oddville.runs.story.chronicle import Chronicle, Thread, until

_WEIGHTS = {
    "gathering": 6,
    "election": 8,
    "vote": 6,
    "rumour": 4,
    "broken_promise": 4.5,
    "game": 4,
    "feud": 1,
}
_WEIGHTS |= {
    "favour": 2,
    "mistake": 2,
    "offer": 1.5,
    "news": 2,
    "intention": 1,
    "goal": 2,
    "survey": 3,
    "posts": 3,
}
# Words exchanged make a feud.
_HEAT = frozenset(("quarrel", "slight", "complaint", "apology", "reconciliation"))
_HUMDRUM = frozenset(("weather", "avoidance", "refusal"))
_MOST_NAMED = 3

Telling = tuple[str, str]


def headline(chronicle: Chronicle, thread: Thread, tick: int) -> Row:
    events = until(thread.events, tick)
    title, summary = _TELLERS.get(thread.kind, _news)(chronicle, events, tick)
    let_down = thread.kind == "favour" and _of_kind(events, "promise_broken")
    return {
        "id": thread.id,
        "kind": "broken_promise" if let_down else thread.kind,
        "title": title,
        "summary": summary,
        "began": events[0]["tick"],
        "tick": events[-1]["tick"],
        "people": _people(events),
    }


def weight(thread: Thread, events: list[Row]) -> float:
    """How much these events of a story matter, against the others of their day."""
    kinds = {event["kind"] for event in events}
    if kinds <= _HUMDRUM:
        return 0.5
    drama = 2 * len(kinds & _HEAT) + 2 * ("promise_broken" in kinds and thread.kind == "favour")
    reach = math.log2(1 + len(_people(events))) / (2 if thread.kind in ("offer", "mistake") else 1)
    return _WEIGHTS[thread.kind] + drama + reach


def _people(events: list[Row]) -> list[str]:
    return list(
        dict.fromkeys(name for event in events for name in (event["resident"], event["other"]) if name)
    )


def _of_kind(events: list[Row], *kinds: str) -> list[Row]:
    return [event for event in events if event["kind"] in kinds]


def _some(events: list[Row]) -> str:
    names = list(dict.fromkeys(event["resident"] for event in events))
    return listed(names) if len(names) <= _MOST_NAMED else f"{len(names)} people"


def _bare(event: Row) -> str:
    return event["text"].removesuffix(".")


def _meeting_title(planned: Row) -> str:
    first, _, rest = planned["data"]["name"].partition(" ")
    name = (
        rest if first.lower() in ("a", "an", "the", "my", "her", "his", "their") else planned["data"]["name"]
    )
    return f"{planned['data']['host']}’s {name}"


def _gathering(_: Chronicle, events: list[Row], __: int) -> Telling:
    counts = Counter(event["kind"] for event in events)
    parts = [f"{counts['gathering_heard']} heard of it", f"{counts['promise']} promised to come"]
    if counts["gathering_held"] or counts["gathering_arrival"]:
        parts.append(f"{counts['gathering_arrival']} {'came' if counts['gathering_held'] else 'came so far'}")
        return _meeting_title(events[0]), f"{listed(parts)}."
    so_far = f"So far, {listed(parts)}." if counts["gathering_heard"] else "Nobody else has heard of it yet."
    return _meeting_title(events[0]), f"{events[0]['text']} {so_far}"


def _favour(_: Chronicle, events: list[Row], __: int) -> Telling:
    if settled := _of_kind(events, "promise_broken") or _of_kind(events, "promise_kept"):
        return _bare(settled[0]), _excuses(settled)
    facts, promised = events[0]["data"], _of_kind(events, "promise")
    summary = f"{_some(promised)} promised to help." if promised else "Nobody has promised to help."
    return f"{facts['host']} needs help to {about_them(facts['name'])}", summary


def _broken_promise(chronicle: Chronicle, events: list[Row], _: int) -> Telling:
    planned = chronicle.by_id[events[0]["data"]["meeting"]]
    return f"{_some(events)} promised, and did not come to {_meeting_title(planned)}", _excuses(events)


def _excuses(events: list[Row]) -> str:
    reasons = dict.fromkeys(event["data"].get("reason") for event in events)
    return " ".join(
        f"{_some([event for event in events if event['data'].get('reason') == reason])} {reason}."
        for reason in reasons
        if reason
    )


def _election(_: Chronicle, events: list[Row], __: int) -> Telling:
    standing = _of_kind(events, "candidacy")
    if not standing:
        return _bare(events[0]), ""
    title = f"The election for {standing[0]['data']['office']}"
    if results := _of_kind(events, "election_result"):
        return title, results[-1]["text"]
    reached = len({event["resident"] for event in _of_kind(events, "campaign_heard")})
    campaign = f" The campaign has reached {reached} of the residents." if reached else ""
    return title, f"Standing: {_some(standing)}.{campaign}"


def _rumour(chronicle: Chronicle, events: list[Row], tick: int) -> Telling:
    claim = events[0]["data"]["claim"]
    sides = {row["resident"]: row["believes"] for row in until(chronicle.judgements[claim], tick)}
    believers = sum(sides.values())
    summary = f"{len(sides)} heard it, and {believers} {'believes' if believers == 1 else 'believe'} it."
    if started := _of_kind(events, "claim_started"):
        summary = f"{started[0]['resident']} started it. {summary}"
    truth = next((event["data"]["truth"] for event in events if event["data"].get("truth") is not None), None)
    return f"“{claim}”", summary if truth is None else f"{summary} It is {'true' if truth else 'false'}."


def _feud(_: Chronicle, events: list[Row], __: int) -> Telling:
    pair, heated = listed([events[0]["resident"], events[0]["other"]]), _of_kind(events, *_HEAT)
    if not heated:
        return f"{pair} are not on good terms", events[-1]["text"]
    return f"{pair} {'make up' if heated[-1]['kind'] == 'reconciliation' else 'fall out'}", heated[-1]["text"]


def _mistake(_: Chronicle, events: list[Row], __: int) -> Telling:
    others = [event for event in events if event["resident"] != events[0]["resident"]]
    return _bare(events[0]), f"Much the same happened to {_some(others)}." if others else ""


def _offer(chronicle: Chronicle, events: list[Row], tick: int) -> Telling:
    tally = offers.tally(until(chronicle.answers[events[0]["number"]], tick)) or ""
    results = _of_kind(events, "vote_result")
    return _bare(events[0]), results[-1]["text"] if results else tally


def _news(_: Chronicle, events: list[Row], __: int) -> Telling:
    return _bare(events[0]), next((event["text"] for event in events[:0:-1] if event["notable"]), "")


_TELLERS: dict[str, Callable[[Chronicle, list[Row], int], Telling]] = {
    "gathering": _gathering,
    "favour": _favour,
    "broken_promise": _broken_promise,
    "election": _election,
    "rumour": _rumour,
    "feud": _feud,
    "mistake": _mistake,
    "offer": _offer,
    "vote": _offer,
}
