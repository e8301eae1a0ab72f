"""Saved runs, comparisons, and experiments."""

from typing import Literal

from oddville.server.shapes.base import DecisionKey, Logged, LoggedInput, Shape

Series = list[tuple[int, float]]


class StoredInput(LoggedInput):
    number: int


class ListedRun(Shape):
    id: str
    name: str
    folder: str


class UnreadableRun(ListedRun):
    problem: str


class SavedRun(ListedRun):
    model: str
    residents: int
    start: int
    head: int
    """How many ticks it has lived."""
    finished: bool
    inUse: bool
    forkedAt: int | None
    parent: str | None


class Side(Shape):
    text: str
    facts: list[tuple[str, str]]


class Parting(Logged):
    subject: str
    sides: tuple[Side | None, Side | None]
    why: DecisionKey | None


class Outcome(Shape):
    name: str
    meaning: str
    series: tuple[Series, Series]


class Compared(Shape):
    """Each pair is the other run's, and then that of the one on screen."""

    runs: tuple[SavedRun, SavedRun]
    since: int
    """The first tick that the two do not share."""
    until: int
    """How many ticks were read of both."""
    onlyIn: tuple[list[LoggedInput], list[LoggedInput]]
    parting: Parting | None
    firstChoice: Parting | None
    outcomes: list[Outcome]
    catchingUp: bool = False
    problem: str = ""


class Measure(Shape):
    name: str
    label: str
    meaning: str


class Launch(Shape):
    key: str
    name: str
    """An experiment's name, or "study"."""
    title: str | None
    quick: bool
    folder: str
    state: Literal["running", "done", "stopped", "failed"]
    message: str
    hasReport: bool
    report: str
    resumable: bool


class Laboratory(Shape):
    known: dict[str, str]
    unavailable: dict[str, str]
    launches: list[Launch]
