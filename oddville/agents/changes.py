"""What `perceive` and `reflect` may return, for the world to check and apply. All of it is public."""

from collections.abc import Sequence
from dataclasses import dataclass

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


Change = Intent | Recollection
Changes = Change | Sequence[Change] | None
