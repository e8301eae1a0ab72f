"""A day's stories, ranked by what they changed, and the marks on the timeline."""

from collections import Counter, defaultdict

from oddville.runs.log import Log, Row
from oddville.runs.story.changes import weight
from oddville.runs.story.chronicle import Thread, chronicle_to
from oddville.runs.story.headlines import headline
from oddville.runs.story.steps import between, of_kind, until
from oddville.world.clock import DAY

MAIN_STORIES = 8
MARKS_A_DAY = 12
# A lighter story has no mark, and is listed only on request unless the day has little else.
_LEAST_WEIGHT = 0.3
_FEWEST_STORIES = 3
_SAMENESS = 0.7
# Beside its first step, the first of each of these kinds marks a story on the timeline.
_TURNING_POINTS = frozenset(
    ("gathering_arrival", "election_result", "vote_result", "quarrel", "reconciliation", "promise_broken")
)


def day(log: Log, number: int, tick: int) -> Row:
    """The stories that moved on that day, the weightiest first, as they stood at its end or at the tick."""
    first = (number - 1) * DAY - log.reader.scenario.start
    last = min(first + DAY - 1, tick)
    with chronicle_to(log, last) as chronicle:
        weighed = [
            (_weight(thread, first, last), thread)
            for thread in chronicle.threads.values()
            if between(thread.steps, first, last)
        ]
        return {
            "day": number,
            "stories": [
                headline(log, chronicle, thread, last, first)
                | {"minor": rank >= (MAIN_STORIES if worth >= _LEAST_WEIGHT else _FEWEST_STORIES)}
                for rank, (worth, thread) in enumerate(_varied(weighed))
            ],
            "talks": len(of_kind(between(chronicle.steps, first, last), "conversation")),
        }


def _weight(thread: Thread, first: int, last: int) -> float:
    # Rounded, so that the order in which the log was read cannot break a tie.
    return round(weight([change for change in thread.changes if first <= change["tick"] <= last]), 4)


def _varied(weighed: list[tuple[float, Thread]]) -> list[tuple[float, Thread]]:
    """The weightiest first, but each story makes the next of its kind wait, so no kind fills the page."""
    seen: Counter[str] = Counter()
    ranked = []
    for worth, thread in sorted(weighed, key=lambda pair: -pair[0]):
        ranked.append((worth * _SAMENESS ** seen[thread.kind], worth, thread))
        seen[thread.kind] += 1
    ranked.sort(key=lambda entry: (entry[1] < _LEAST_WEIGHT, -entry[0]))
    return [(worth, thread) for _, worth, thread in ranked]


def marks(log: Log, tick: int) -> list[Row]:
    by_day: dict[int, list[Row]] = defaultdict(list)
    with chronicle_to(log, tick) as chronicle:
        for thread in chronicle.threads.values():
            steps = until(thread.steps, tick)
            if not steps or (worth := _weight(thread, 0, tick)) < _LEAST_WEIGHT:
                continue
            turning = {step["kind"]: step for step in reversed(steps) if step["kind"] in _TURNING_POINTS}
            for step in {step["number"]: step for step in (steps[0], *turning.values())}.values():
                mark = {key: step[key] for key in ("tick", "resident", "text")}
                by_day[step["day"]].append(mark | {"story": thread.id, "kind": thread.kind, "weight": worth})
    kept = (sorted(found, key=lambda mark: -mark["weight"])[:MARKS_A_DAY] for found in by_day.values())
    return sorted((mark for found in kept for mark in found), key=lambda mark: mark["tick"])
