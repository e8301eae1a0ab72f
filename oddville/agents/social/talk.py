"""A conversation as the one whose turn it is sees it, and what they say."""

from dataclasses import dataclass, field
from typing import Any

from oddville.agents.social.records import GATHERING

MOST_TURNS = 10
# The fields of an `Utterance` that an act may ask for.
FIELDS = (
    *("claim", "about", "valence", "coins", "thing", "due_day"),
    *("meeting", "proposal", "attitude", "candidate"),
)


@dataclass(frozen=True)
class Proposal:
    """A meeting that nobody has arranged yet. The speaker is its host."""

    name: str
    place: str
    start: int
    minutes: int = 120
    kind: str = GATHERING


@dataclass(frozen=True)
class Utterance:
    """An act, by name, and its words. The act takes effect even with no words."""

    move: str
    words: str = ""
    # Who is addressed; whoever spoke last, when empty.
    to: str = ""
    # What the words are to say, in the speaker's view. Hearers remember this in place of the words.
    facts: dict[str, str] = field(default_factory=dict)
    # For gossip, deny, agree and doubt. A claim that nobody has made yet starts with this speaker, and may
    # say whom it is `about`.
    claim: str = ""
    about: str = ""
    # How good (above 0) or bad the claim is of that person, or the news that is told.
    valence: float = 0.0
    # For invite, ask_favour, accept, promise, decline and remind: the id of a meeting, or a new one.
    meeting: str = ""
    proposal: Proposal | None = None
    # For argue: an attitude's name. The speaker argues for their own position.
    attitude: str = ""
    # For campaign.
    election: str = ""
    candidate: str = ""
    # For give, lend, repay, sell, promise and the like. `due_day` counts from day 1.
    coins: float = 0.0
    thing: str = ""
    due_day: int | None = None
    # Further acts that the same words do.
    also: tuple["Utterance", ...] = ()
    # The id of the event that the line is about, such as the deed that is complained of or forgiven.
    cause: str = ""
    # What the line takes up or asks about, so that it is not raised with the same person again soon.
    subject: str = ""
    # The questions that it invites: "why", "outcome".
    invites: tuple[str, ...] = ()
    # How the move was chosen, as columns of the `turns` table.
    reasons: dict[str, Any] = field(default_factory=dict)
    # Set by the world: who spoke, and what came of it, in the third person.
    speaker: str = ""
    outcome: str = ""

    @property
    def acts(self) -> tuple["Utterance", ...]:
        return self, *self.also


@dataclass(frozen=True)
class Companion:
    """What one can see of someone else in the conversation."""

    name: str
    job: str
    # A first-person verb phrase, and its kind of activity.
    doing: str
    kind: str
    mood: str
    is_adult: bool = True


@dataclass(frozen=True)
class Talk:
    id: str
    company: tuple[Companion, ...]
    # Those that they were there for, and how many they missed.
    lines: tuple[Utterance, ...]
    missed: int = 0
    # Others who could overhear.
    in_earshot: tuple[str, ...] = ()

    @property
    def names(self) -> list[str]:
        return [one.name for one in self.company]

    @property
    def last(self) -> Utterance | None:
        return self.lines[-1] if self.lines else None

    @property
    def turns_left(self) -> int:
        """This one included."""
        return MOST_TURNS - self.missed - len(self.lines)
