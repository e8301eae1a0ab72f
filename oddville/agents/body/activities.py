"""What a resident can be doing, and what an hour of it does to them."""

from dataclasses import dataclass, field
from typing import Any

from oddville.world.town import Tile

# Change per hour in each need, on top of the steady drain in needs.py.
EFFECTS: dict[str, dict[str, float]] = {
    "sleep": {"energy": 0.16, "fullness": 0.075, "social": 0.045, "fun": 0.04, "health": 0.012},
    "eat": {"fullness": 1.3, "fun": 0.05, "health": 0.01},
    "work": {"energy": -0.012},
    "goal": {"fun": 0.12, "energy": -0.01},
    "leisure": {"fun": 0.35},
    "rest": {"energy": 0.14, "fun": 0.05},
    "care": {"health": 0.5},
    "chat": {"social": 0.5, "fun": 0.15},
    "think": {"fun": 0.05},
    "walk": {"fun": 0.22, "health": 0.03},
    "event": {"fun": 0.45, "social": 0.2},
}
_TYPES = {"think": "THINK", "chat": "CHAT", "walk": "MOVE", "event": "MOVE"}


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
    def type(self) -> str:
        return _TYPES.get(self.kind, "INTERACT")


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
