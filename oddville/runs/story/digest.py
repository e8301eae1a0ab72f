"""A day's stories, one story as a chain of causes, and the marks on the timeline."""

from collections import Counter, defaultdict

from oddville.runs.log import Log, Row
from oddville.runs.story.chronicle import Chronicle, Thread, chronicle_to, until
from oddville.runs.story.headlines import headline, weight
from oddville.runs.story.moments import moment
from oddville.world.clock import DAY

MAIN_STORIES = 8
MARKS_A_DAY = 12
# A lighter story is listed only on request, and has no mark.
_LEAST_WEIGHT = 1
_SAMENESS = 0.7
# A longer chain opens with its main steps only.
_SHORT_CHAIN = 12
_MAIN_OF_A_KIND = 3
# Beside its first event, the first of each of these kinds marks a story on the timeline.
_TURNING_POINTS = frozenset(
    ("gathering_arrival", "election_result", "vote_result", "quarrel", "reconciliation", "promise_broken")
)


def day(log: Log, number: int, tick: int) -> Row:
    """The stories that moved on that day, the weightiest first, as they stood at its end or at the tick."""
    first = (number - 1) * DAY - log.reader.scenario.start
    last = min(first + DAY - 1, tick)
    with chronicle_to(log, last) as chronicle:
        weighed = [
            (weight(thread, events), thread)
            for thread in chronicle.threads.values()
            if thread.events[0]["tick"] <= last and thread.events[-1]["tick"] >= first
            if (events := _between(thread.events, first, last))
        ]
        return {
            "day": number,
            "stories": [
                {**headline(chronicle, thread, last), "minor": rank >= MAIN_STORIES or worth < _LEAST_WEIGHT}
                for rank, (worth, thread) in enumerate(_varied(weighed))
            ],
            "talks": sum(
                event["kind"] == "conversation" for event in _between(chronicle.events, first, last)
            ),
        }


def _varied(weighed: list[tuple[float, Thread]]) -> list[tuple[float, Thread]]:
    """The weightiest first, but each story makes the next of its kind wait, so no kind fills the page."""
    seen: Counter[str] = Counter()
    ranked = []
    for worth, thread in sorted(weighed, key=lambda pair: -pair[0]):
        ranked.append((worth * _SAMENESS ** seen[thread.kind], worth, thread))
        seen[thread.kind] += 1
    ranked.sort(key=lambda entry: (entry[1] < _LEAST_WEIGHT, -entry[0]))
    return [(worth, thread) for _, worth, thread in ranked]


def _between(events: list[Row], first: int, last: int) -> list[Row]:
    return until(events, last)[len(until(events, first - 1)) :]


def story(log: Log, id: str, tick: int) -> Row:
    with chronicle_to(log, tick) as chronicle:
        thread = chronicle.threads.get(id)
        if thread is None or not (events := until(thread.events, tick)):
            return {"story": None}
        steps, causes = _chain(chronicle, [*events, *(sequels := until(thread.sequels, tick))])
        main = _main_steps(steps, causes, sequels)
        links = [
            {
                **moment(log, chronicle, step, tick),
                **_retold(step, thread),
                "because": causes.get(step["number"]),
                "main": step["number"] in main,
            }
            for step in steps
        ]
        claim = events[0]["data"]["claim"] if thread.kind == "rumour" else None
        return {"story": {**headline(chronicle, thread, tick), "links": links, "claim": claim}}


def _chain(chronicle: Chronicle, events: list[Row]) -> tuple[list[Row], dict[int, int]]:
    """The events with all that led to them, each after its cause; and the number of each one's cause."""
    steps: dict[int, Row] = {}
    causes: dict[int, int] = {}
    converts: dict[str, Row] = {}
    for event in events:
        ancestry: list[Row] = []
        step = event
        # A belief follows from its teller's, who may be many tellings from where the rumour began.
        teller = converts.get(event["other"]) if event["kind"] == "belief" else None
        while step["number"] not in steps and all(step is not seen for seen in ancestry):
            ancestry.append(step)
            if (cause := teller if teller and step is event else chronicle.cause_of(step)) is None:
                break
            causes[step["number"]], step = cause["number"], cause
        steps.update({step["number"]: step for step in reversed(ancestry)})
        if event["kind"] in ("belief", "claim_started", "rumour"):
            converts.update(
                dict.fromkeys(event["data"].get("to") or filter(None, [event["resident"]]), event)
            )
    return sorted(steps.values(), key=lambda step: (step["tick"], step["kind"] == "election_result")), causes


def _main_steps(steps: list[Row], causes: dict[int, int], sequels: list[Row]) -> set[int]:
    """The first few of each kind, and of the sequels, with what led to them."""
    if len(steps) <= _SHORT_CHAIN:
        return {step["number"] for step in steps}
    later = {sequel["number"] for sequel in sequels}
    main: set[int] = set()
    seen: Counter[str] = Counter()
    for step in steps:
        seen[kind := "sequel" if step["number"] in later else step["kind"]] += 1
        number = step["number"] if seen[kind] <= _MAIN_OF_A_KIND else None
        while number is not None and number not in main:
            main.add(number)
            number = causes.get(number)
    return main


def _retold(step: Row, thread: Thread) -> Row:
    """A chain need not repeat its subject at every step, and a broken promise gives its reason."""
    if step["kind"] == "belief" and thread.kind == "rumour":
        after = f", after hearing {step['other']}" if step["other"] else ""
        return {"text": step["text"].replace(f": {step['data']['claim']}", f" it{after}.")}
    if step["kind"] == "gathering_heard" and thread.id == f"meeting {step['data']['meeting']}":
        verb = "overhears" if step["data"].get("overheard") else "hears of"
        return {"text": f"{step['resident']} {verb} it from {step['other']}."}
    if step["kind"] == "promise_broken" and (reason := step["data"].get("reason")):
        return {"text": f"{step['text']} {step['resident']} {reason}."}
    return {}


def marks(log: Log, tick: int) -> list[Row]:
    by_day = defaultdict(list)
    with chronicle_to(log, tick) as chronicle:
        for thread in chronicle.threads.values():
            events = until(thread.events, tick)
            if not events or (worth := round(weight(thread, events), 2)) < _LEAST_WEIGHT:
                continue
            turning = {event["kind"]: event for event in reversed(events) if event["kind"] in _TURNING_POINTS}
            for event in {event["number"]: event for event in (*events[:1], *turning.values())}.values():
                mark = {key: event[key] for key in ("tick", "resident", "text")}
                mark |= {"story": thread.id, "kind": thread.kind, "weight": worth}
                by_day[event["day"]].append(mark)
    kept = (sorted(found, key=lambda mark: -mark["weight"])[:MARKS_A_DAY] for found in by_day.values())
    return sorted((mark for found in kept for mark in found), key=lambda mark: mark["tick"])
