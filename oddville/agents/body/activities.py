"""What a resident can be doing, and what an hour of it does to them."""

from dataclasses import dataclass, field
from typing import Any

from oddville.world.town import Tile


@dataclass(frozen=True)
class ActivityKind:
    """All that the rules know about one kind of activity."""

    # Change per hour in each need, on top of the steady drain in needs.py.
    effects: dict[str, float]
    # The type of candidate that System 2 lists it under.
    type: str = "INTERACT"
    # The share of stress that an hour of it takes away, and the wellbeing setting that scales that.
    relief: float = 0.02
    relieved_by: str = "rest"
    # The impact and valence of the memory that it leaves.
    impact: float = 0.0
    valence: float = 0.0
    # In log-odds: how much harder a plan pulls towards it.
    duty: float = 0.0
    # The trait that draws people to it.
    trait: str = ""
    # Whether it is: more tempting in a good mood; cheering; able to become a habit; a new experience the
    # first time; worth a thought when untried; something that fills free time; dull when just done.
    sociable: bool = False
    cheering: bool = False
    habit_forming: bool = False
    broadening: bool = False
    open_ended: bool = False
    free_time: bool = False
    palls: bool = True
    # It is done wherever the resident is, so its words name no place.
    anywhere: bool = False


KINDS = {
    "sleep": ActivityKind(
        {"energy": 0.16, "fullness": 0.075, "social": 0.045, "fun": 0.04, "health": 0.012},
        relief=0.12,
        duty=2.5,
        palls=False,
    ),
    "eat": ActivityKind({"fullness": 1.3, "fun": 0.05, "health": 0.01}, impact=0.05, duty=0.4),
    "work": ActivityKind({"energy": -0.012}, impact=0.08, duty=1.4, palls=False),
    "study": ActivityKind({"energy": -0.012}, impact=0.08, duty=1.4, palls=False),
    "goal": ActivityKind(
        {"fun": 0.12, "energy": -0.01},
        trait="conscientiousness",
        cheering=True,
        habit_forming=True,
        open_ended=True,
        free_time=True,
    ),
    "leisure": ActivityKind(
        {"fun": 0.35},
        relief=0.12,
        impact=0.15,
        valence=0.2,
        cheering=True,
        habit_forming=True,
        broadening=True,
        open_ended=True,
        free_time=True,
    ),
    "rest": ActivityKind({"energy": 0.14, "fun": 0.05}, relief=0.35, habit_forming=True),
    "care": ActivityKind(
        {"health": 0.5}, relief=0.9, relieved_by="clinic", impact=0.5, valence=0.2, open_ended=True
    ),
    "chat": ActivityKind(
        {"social": 0.5, "fun": 0.15},
        "CHAT",
        trait="extraversion",
        sociable=True,
        open_ended=True,
        anywhere=True,
    ),
    "think": ActivityKind({"fun": 0.05}, "THINK", relief=0.2, trait="openness", anywhere=True),
    "walk": ActivityKind(
        {"fun": 0.22, "health": 0.03},
        "MOVE",
        relief=0.2,
        impact=0.12,
        valence=0.15,
        trait="openness",
        sociable=True,
        habit_forming=True,
        broadening=True,
        open_ended=True,
        free_time=True,
    ),
    "event": ActivityKind(
        {"fun": 0.45, "social": 0.2},
        "MOVE",
        impact=0.45,
        valence=0.5,
        trait="extraversion",
        sociable=True,
        cheering=True,
        habit_forming=True,
        broadening=True,
        open_ended=True,
    ),
}
# Walking, or standing idle.
IDLE = ActivityKind({})


@dataclass
class Activity:
    # A first-person verb phrase that fits after "I will".
    label: str
    kind: str
    place: str
    minutes: int
    # The kind of object to use there; empty for none.
    use: str = ""
    person: str = ""
    # How much rides on it, from 0 to 1.
    stakes: float = 0.0
    # Its pull beyond needs and plan, such as free cake or a promise made.
    appeal: float = 0.0
    # Whatever the mechanism that offered it needs to know when it starts or ends.
    tags: dict[str, Any] = field(default_factory=dict)

    @property
    def nature(self) -> ActivityKind:
        return KINDS[self.kind]

    @property
    def type(self) -> str:
        return self.nature.type


@dataclass
class Doing:
    """An activity under way."""

    activity: Activity
    spot: Tile
    began: int
    until: int
    system: int = 1
    arrived: bool = False
    # The label of the object in use, such as "the oven".
    fixture: str = ""


@dataclass
class Block:
    """A stretch of the day's plan, in minutes of the run's clock."""

    start: int
    end: int
    activity: Activity
    source: str = "routine"


@dataclass
class Opportunity:
    """Something that a resident has heard of and may go to, between two minutes of the run's clock."""

    start: int
    end: int
    activity: Activity
