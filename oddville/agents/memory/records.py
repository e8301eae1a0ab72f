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
    # What reflection gathers it under: an activity's label, a goal's text or an attitude's name.
    topic: str = ""
    # For an argument that was heard, the side taken on that attitude, from -1 to 1.
    stance: float = 0.0
    # For an insight, the ids of the memories that it was drawn from.
    cites: list[int] = field(default_factory=list)

    @property
    def talked_with(self) -> list[str]:
        """Empty unless it is of a talk that they took part in. Older runs kept no `who`."""
        if self.kind != "chat":
            return []
        return self.who or [self.about] * self.text.startswith(f"{self.about} told me")

    def row(self) -> dict[str, object]:
        return {name: value for name, value in vars(self).items() if name != "at"}


@dataclass
class GoalProgress:
    """Where one of the persona's goals stands."""

    progress: float = 0.0
    # open, met or given_up.
    status: str = "open"
    # Steps that have gone badly since the last that went well.
    setbacks: int = 0
