"""What `perceive` and `reflect` may return, for the world to check and apply. All of it is public."""

from collections.abc import Sequence
from dataclasses import dataclass

from oddville.agents.memory.records import Memory
from oddville.agents.social.talk import Proposal


@dataclass(frozen=True)
class Intent:
    """Something that the resident sets their mind on."""

    # host or favour, with a `proposal`; stand, with an `office` and the minute `at` which the vote is held;
    # or visit, make_up, warn or borrow, with a `person`.
    kind: str
    person: str = ""
    proposal: Proposal | None = None
    office: str = ""
    at: int = 0
    # The ids of the event that led to it, and of the choice that formed it.
    cause: str = ""
    why: str = ""


@dataclass(frozen=True)
class Recollection:
    """What they will remember, such as what a talk settled."""

    text: str
    # From 0 to 1, and from -1 to 1.
    importance: float = 0.5
    valence: float = 0.0
    who: tuple[str, ...] = ()


@dataclass(frozen=True)
class Insight:
    """A conclusion from their memories, and the one thing that it changes."""

    # A clause in the first person.
    text: str
    # The strongest first.
    memories: Sequence[Memory]
    # tie, attitude, plan, goal (to give it up) or new_goal; and that person, attitude, activity or goal.
    changes: str
    subject: str
    # What is added to their liking or their attitude, or in log-odds to tomorrow's pull of the activity.
    amount: float = 0.0
    # For a plan or a new goal: the activity, where that is not the subject.
    activity: str = ""


@dataclass(frozen=True)
class Diary:
    """The night's entry. It cites the insight that comes before it."""

    text: str
    # The phrasebook wrote it, and the wording pass may have a model say it better.
    plain: bool = False


Change = Intent | Recollection | Insight | Diary
Changes = Change | Sequence[Change] | None
