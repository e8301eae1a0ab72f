"""A resident's inner life as plain data. Every field has a default, so that older keyframes thaw."""

from dataclasses import dataclass, field


@dataclass
class Weighty:
    """An event that outlasts the day."""

    text: str
    at: int
    # From -1 (the gravest blow) to 1 (the gladdest news). None when only the model can say.
    weight: float | None
    # The id of the event that brought it.
    cause: str = ""
    # The share of it that is still felt.
    left: float = 1.0
    # Model calls that failed to appraise it.
    failures: int = 0

    @property
    def felt(self) -> float:
        return (self.weight or 0.0) * self.left


@dataclass
class Coping:
    """The way of coping that was chosen for a day."""

    way: str
    since: int
    distress: float
    # Spent on the activities that go with it.
    minutes: int = 0


@dataclass
class Course:
    """A course of therapy."""

    sessions_left: int
    next_at: int
    every: int
    # 1 is the therapy that people had.
    strength: float
    cause: str = ""


@dataclass
class Record:
    """How an activity has gone for them."""

    first: bool
    last: bool
    went_well: int = 0
    tries: int = 0


@dataclass
class Inner:
    # From 0 to 1. Each is a resting level and a swing, added in log-odds.
    low_mood: float = 0.12
    anxiety: float = 0.12
    low_swing: float = 0.0
    anxious_swing: float = 0.0
    # What neuroticism leaves unexplained of each resting level, in standard deviations.
    low_bent: float = 0.0
    anxious_bent: float = 0.0
    # What life has added to low mood since the last step, in log-odds.
    pushed: float = 0.0
    # Nights in a row on which they went to bed low.
    days_low: int = 0
    # Minutes by which their mood puts off getting up.
    lie_in: int = 0
    unappraised: list[Weighty] = field(default_factory=list)
    weighty: list[Weighty] = field(default_factory=list)
    coping: Coping | None = None
    # What each way of coping has been worth to them, as the fall in distress over the next day.
    worth: dict[str, float] = field(default_factory=dict)
    course: Course | None = None
    # What therapy has taught them. 1 is a whole course of the usual strength.
    skill: float = 0.0
    # By each activity's label.
    records: dict[str, Record] = field(default_factory=dict)
    # The mean of each experience that shapes traits, on working days and on days off, with a count of `days`.
    usual: dict[str, dict[str, float]] = field(default_factory=dict)
