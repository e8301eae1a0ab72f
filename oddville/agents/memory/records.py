"""Memories and goals, as a resident holds them."""

from dataclasses import dataclass, field


@dataclass
class Memory:
    id: int
    at: int
    kind: str
    text: str
    impact: float
    valence: float = 0.0
    about: str = ""
    source: str = "experience"
    keywords: list[str] = field(default_factory=list)
    # An episode's details. `why` and `outcome` are clauses in the first person, or empty.
    who: list[str] = field(default_factory=list)
    place: str = ""
    why: str = ""
    outcome: str = ""
    # The id of the event that it records, if there is one.
    cause: str = ""

    def row(self) -> dict[str, object]:
        return {name: value for name, value in vars(self).items() if name != "at"}


@dataclass
class GoalProgress:
    """Where one of the persona's goals stands."""

    progress: float = 0.0
    # open, met or given_up.
    status: str = "open"
