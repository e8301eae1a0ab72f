"""A run's events, read once and kept in order, with the stories that they belong to."""

import threading
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from weakref import WeakKeyDictionary

from oddville.runs.log import Log, Row
from oddville.runs.reader import RunReader
from oddville.runs.story import offers, sorting
from oddville.world.clock import DAY

# There are thousands of these, and nothing follows from one.
_TRIVIAL = "('greeting', 'purchase', 'wages_paid')"


def until(rows: list[Row], tick: int) -> list[Row]:
    return rows[: bisect_right(rows, tick, key=lambda row: row["tick"])]


@dataclass
class Thread:
    """The events of one story."""

    id: str
    kind: str
    events: list[Row] = field(default_factory=list)
    # Events of other stories that one of these led to.
    sequels: list[Row] = field(default_factory=list)


class Chronicle:
    """An event is sorted by earlier ones alone, so the rows up to a tick are the story as it stood then."""

    def __init__(self) -> None:
        self.events: list[Row] = []
        self.by_id: dict[str, Row] = {}
        self.threads: dict[str, Thread] = {}
        self.judgements: dict[str, list[Row]] = defaultdict(list)
        # The answers to each offer that was made to the town, by the offer's row number.
        self.answers: dict[int, list[Row]] = defaultdict(list)
        self.lock = threading.Lock()
        self._offers: dict[str, Row] = {}
        self._latest_choices: dict[tuple[str, str], Row] = {}
        self._opened: dict[str, str] = {}
        self._read_to = -1

    def read_on(self, log: Log, tick: int) -> None:
        if tick <= self._read_to:
            return
        span, order = "WHERE tick > ? AND tick <= ?", "ORDER BY tick, rowid"
        events = log.select(
            "events", "rowid AS number, *", f"{span} AND kind NOT IN {_TRIVIAL} {order}", self._read_to, tick
        )
        columns = "rowid AS number, tick, resident, kind, situation, chosen, terms, outcome"
        choices = log.select("choices", columns, f"{span} {order}", self._read_to, tick)
        beliefs = log.select(
            "beliefs", "tick, resident, claim, believes", f"{span} {order}", self._read_to, tick
        )
        for row in beliefs:
            self.judgements[row.pop("claim")].append(row)
        # Within a tick, an offer comes before its answers, and they come before what follows from them.
        for row in sorted(
            [*events, *choices], key=lambda row: (row["tick"], bool(row["resident"]), "text" in row)
        ):
            row["day"] = (log.reader.scenario.start + row["tick"]) // DAY + 1
            (self._add_event if "text" in row else self._add_choice)(row)
        surveys = "min(rowid) AS number, tick, survey, count(DISTINCT resident) AS asked"
        for row in log.select("answers", surveys, f"{span} GROUP BY tick, survey", self._read_to, tick):
            self._file(_survey_event(row, log.reader.scenario.start), [("survey", f"survey {row['number']}")])
        self.events += events
        self._read_to = tick

    def cause_of(self, event: Row) -> Row | None:
        return event.get("follows") or self.by_id.get(event["cause"])

    def story_of(self, id: str) -> str | None:
        """The story that an event is in, or else the one that it opened."""
        event = self.by_id.get(id)
        return event["stories"][0][1] if event and event["stories"] else self._opened.get(id)

    def _add_event(self, event: Row) -> None:
        event["data"] = event["data"] or {}
        if not event["resident"] and event["kind"] in offers.KINDS:
            self._offers[offers.subject(event["kind"], event["text"])] = event
        if choice := self._latest_choices.get((event["resident"], offers.ANSWERED_BY.get(event["kind"], ""))):
            event["follows"] = choice
        self._file(event, sorting.stories_of(event, self.by_id, self._offers.get("vote")))
        if event["id"]:
            self.by_id.setdefault(event["id"], event)

    def _add_choice(self, choice: Row) -> None:
        if choice["kind"] == "election" and choice["chosen"]:
            ballot = offers.as_event(choice)
            self._file(ballot, sorting.stories_of(ballot, {}))
        if choice["kind"] not in offers.KINDS:
            return
        answer = self._latest_choices[choice["resident"], choice["kind"]] = offers.as_event(choice)
        offer = self._offers.get(offers.subject(choice["kind"], choice["situation"]))
        if offer and offers.answers_it(answer, offer, self.answers[offer["number"]]):
            self.answers[offer["number"]].append(answer)
            answer["follows"] = offer
            self._file(answer, offer["stories"])
        if loss := offers.loss_from(choice):
            self._file({**loss, "follows": answer}, sorting.stories_of(loss, {}))

    def _file(self, event: Row, stories: list[tuple[str, str]]) -> None:
        event["stories"] = stories
        for kind, id in stories:
            self.threads.setdefault(id, Thread(id, kind)).events.append(event)
            self._opened.setdefault(event["cause"], id)
        if event["notable"] and (cause := self.by_id.get(event["cause"])):
            for story in cause["stories"]:
                if story not in stories:
                    self.threads[story[1]].sequels.append(event)


def _survey_event(row: Row, start: int) -> Row:
    """A survey leaves the town as it was, and so has no event of its own."""
    return {
        "number": 0,
        "tick": row["tick"],
        "day": (start + row["tick"]) // DAY + 1,
        "kind": "survey",
        "text": f"The survey “{row['survey']}” is put to {row['asked']} of the residents.",
        "notable": False,
        "data": {},
        **dict.fromkeys(("resident", "other", "place", "id", "cause"), ""),
    }


_CHRONICLES: WeakKeyDictionary[RunReader, Chronicle] = WeakKeyDictionary()


@contextmanager
def chronicle_to(log: Log, tick: int) -> Iterator[Chronicle]:
    """Shared by all of a run's viewers. It may reach past `tick`."""
    chronicle = _CHRONICLES.setdefault(log.reader, Chronicle())
    with chronicle.lock:
        chronicle.read_on(log, tick)
        yield chronicle
