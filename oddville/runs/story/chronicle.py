"""A run's events, read once and kept in order, with what led to each and the stories that it belongs to."""

import threading
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import groupby
from weakref import WeakKeyDictionary

from oddville.runs.log import Log, Row
from oddville.runs.reader import RunReader
from oddville.runs.story import changes, offers, results, sorting
from oddville.runs.story.older import OlderLinks
from oddville.runs.story.tellings import Tellings
from oddville.world.clock import DAY

_SPAN = "WHERE tick > ? AND tick <= ? ORDER BY tick, rowid"
_CHOICE = "rowid AS row, tick, resident, kind, situation, chosen, terms, outcome, id, cause"


@dataclass
class Thread:
    """The steps of one story."""

    id: str
    kind: str
    steps: list[Row] = field(default_factory=list)
    # Steps of other stories that one of these led to.
    sequels: list[Row] = field(default_factory=list)
    changes: list[Row] = field(default_factory=list)


class Chronicle:
    """A step is linked and sorted by earlier ones alone, so those up to a tick are the story as it stood."""

    def __init__(self, reader: RunReader) -> None:
        self.steps: list[Row] = []
        self.by_id: dict[str, Row] = {}
        self.threads: dict[str, Thread] = {}
        self.tellings = Tellings()
        # The answers to each offer that was made to the town, by the offer's number.
        self.answers: dict[int, list[Row]] = defaultdict(list)
        self.lock = threading.Lock()
        self._start, self._linked_since = reader.scenario.start, _linked_since(reader)
        self._choices: dict[str, Row] = {}
        self._changes, self._older = changes.Changes(), OlderLinks()
        self._opened: dict[str, Row] = {}
        self._read_to = -1

    def read_on(self, log: Log, tick: int) -> None:
        if tick <= self._read_to:
            return
        ticks = self._read_to, tick
        events = log.select("events", "rowid AS row, *", _SPAN, *ticks)
        choices = log.select("choices", _CHOICE, _SPAN, *ticks)
        sources = self.tellings.read(log.select("beliefs", "*", _SPAN, *ticks))
        rows = [*events, *choices, *sources, *results.surveys(log, *ticks)]
        for _, same_tick in groupby(sorted(rows, key=_tick_of), _tick_of):
            self._add_tick([*same_tick])
        for cause, change in sorted(self._changes.logged(log, _SPAN, *ticks), key=lambda one: one[1]["tick"]):
            for _, id in self.by_id[cause]["stories"] if cause in self.by_id else ():
                self.threads[id].changes.append(change)
        self._read_to = tick

    def story_of(self, id: str, tick: int) -> str | None:
        """The story that an event is in, or else the one that it opened."""
        steps = (step for step in (self.by_id.get(id), self._opened.get(id)) if step and step["tick"] <= tick)
        return next((step["stories"][0][1] for step in steps if step["stories"]), None)

    def _add_tick(self, rows: list[Row]) -> None:
        choices = [row for row in rows if "chosen" in row]
        events = [row for row in rows if "text" in row]
        is_older = rows[0]["tick"] < self._linked_since
        for choice in choices:
            choice["id"] = choice["id"] or f"choice {choice['row']}"
            self._choices.setdefault(choice["id"], choice)
        # Ballots come before their count, and any other answer after the offer that it answers.
        opened = {event["id"] for event in events}
        ballots = [one for one in choices if one["kind"] in offers.BALLOTS and one["cause"] not in opened]
        for choice in ballots:
            self._add_choice(choice, is_older)
        for event in events:
            event["data"], event["older"] = event["data"] or {}, is_older
            if is_older and "row" in event:
                self._older.link_event(event, rows)
            self._add_event(event)
        for row in rows:
            if "chosen" in row and "step" not in row:
                self._add_choice(row, is_older)
            elif "channel" in row and (source := self.tellings.source(row)):
                self._file(source)

    def _add_event(self, event: Row) -> None:
        choice = event["choice"] = self._choices.get(event.get("why") or "")
        cause = (choice and choice.get("step")) or self.by_id.get(event["cause"])
        # An act with no other cause cites its talk, which explains nothing.
        event["because"] = None if cause and cause["kind"] == "conversation" else cause
        self.tellings.add(event)
        self._file(event)
        if event["id"]:
            self.by_id.setdefault(event["id"], event)

    def _add_choice(self, choice: Row, is_older: bool) -> None:
        if is_older:
            self._older.link_choice(choice)
        choice["step"] = None
        if not choice["chosen"] or choice["kind"] not in offers.KINDS:
            return
        answer = choice["step"] = offers.as_step(choice)
        offer = answer["because"] = self.by_id.get(choice["cause"] or "")
        believed = (self.tellings.belief_of(answer["resident"], claim) for claim in offers.believed(answer))
        answer["grounds"] = [*filter(None, believed)]
        self._file(answer)
        if offer:
            self.answers[offer["number"]].append(answer)
        if loss := offers.loss_from(answer):
            self._file(loss)

    def _file(self, step: Row) -> None:
        cause = step.setdefault("because", None)
        step["number"], step["day"] = len(self.steps), (self._start + step["tick"]) // DAY + 1
        self.steps.append(step)
        step["stories"] = sorting.stories_of(step, self.by_id)
        for kind, id in step["stories"]:
            self.threads.setdefault(id, Thread(id, kind)).steps.append(step)
            self._opened.setdefault(step["cause"], step)
        for _, id in step["stories"] or (cause["stories"] if cause else ()):
            self.threads[id].changes += changes.own_changes(step)
        for story in cause["stories"] if cause and step["notable"] else ():
            if story not in step["stories"]:
                self.threads[story[1]].sequels.append(step)


def _tick_of(row: Row) -> int:
    return row["tick"]


def _linked_since(reader: RunReader) -> float:
    """The tick from which the log states its links. An older run states them once it is carried on."""
    return reader.meta("rules_since") if reader.rules else reader.head


_CHRONICLES: WeakKeyDictionary[RunReader, Chronicle] = WeakKeyDictionary()
_MAKING = threading.Lock()


@contextmanager
def chronicle_to(log: Log, tick: int) -> Iterator[Chronicle]:
    """Shared by all of a run's viewers. It may reach past `tick`."""
    with _MAKING:
        if (chronicle := _CHRONICLES.get(log.reader)) is None:
            chronicle = _CHRONICLES[log.reader] = Chronicle(log.reader)
    with chronicle.lock:
        chronicle.read_on(log, tick)
        yield chronicle
