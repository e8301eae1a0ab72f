"""Social life as plain data, so that a keyframe can hold it. Every `cause` is the id of a logged event."""

from dataclasses import dataclass, field, replace
from typing import Any

from oddville.agents.body.activities import Activity

GATHERING, FAVOUR, OUTING = "gathering", "favour", "outing"
LOAN, PLEDGE = "loan", "pledge"


@dataclass
class Tie:
    relation: str = "neighbour"
    closeness: float = 1.0
    liking: float = 0.1
    last_met: int = -1_000_000
    # From -1 to 1. Kept promises raise it, and broken ones lower it.
    trust: float = 0.0
    # How far each claim about them has moved `liking`, so that a change of mind can undo it.
    reputation: dict[str, float] = field(default_factory=dict)
    # Where they were last heard to stand on each attitude.
    positions: dict[str, float] = field(default_factory=dict)
    # The subjects that have come up with them, and when each last did.
    subjects: dict[str, int] = field(default_factory=dict)


@dataclass(frozen=True)
class Claim:
    """What anyone who hears a claim can tell of it. Whether it is true is kept elsewhere."""

    about: str = ""
    # How well (above 0) or badly it speaks of that person.
    valence: float = 0.0
    # The resident who first made it, if one did.
    started_by: str = ""
    cause: str = ""


@dataclass
class News:
    """The side of a claim that a resident would pass on, since when, and how often they have."""

    affirms: bool
    since: int
    tellings: int = 0


@dataclass
class Deed:
    """Something that one person did to another. The two, and each witness, hold their own copy."""

    actor: str
    target: str
    # In the third person: "Tom did not come to Ida's picnic".
    text: str
    valence: float
    at: int
    cause: str
    # The holder has brought it up with the other; it has been forgiven, or thanked for.
    raised: bool = False
    settled: bool = False
    # It is a failure to come, for which an excuse could be made.
    excusable: bool = False
    # The id of the debt whose payment would settle it.
    debt: str = ""


@dataclass
class Meeting:
    """Being at a place at a time: a gathering, a favour, or an outing, which has no host."""

    id: str
    kind: str
    # "a picnic", or for a favour what the host needs help to do: "draw plans for a shed". For an outing, what
    # one does by going: "go to the concert".
    name: str
    host: str
    place: str
    start: int
    end: int
    cause: str
    # The whole town is welcome, and not only friends.
    public: bool = False
    # None of these holds the host.
    heard: list[str] = field(default_factory=list)
    accepted: list[str] = field(default_factory=list)
    attended: list[str] = field(default_factory=list)
    host_came: bool = False
    # For an outing: the kind of activity, its pull in log-odds, and what its arranger needs when it is over.
    activity: str = "event"
    appeal: float = 0.0
    notes: dict[str, Any] = field(default_factory=dict)

    def as_announced(self) -> "Meeting":
        return replace(self, heard=[], accepted=[], attended=[], host_came=False, notes={})


@dataclass
class Invitation:
    """What a resident knows of a meeting."""

    told_by: str
    cause: str
    # None until they have weighed it.
    wants_to_go: bool | None = None
    # Those whom they know to have heard of it, who have promised them to come, and whom they have reminded.
    aware: list[str] = field(default_factory=list)
    coming: list[str] = field(default_factory=list)
    reminded: list[str] = field(default_factory=list)
    # Their mind has been asked, so that a second voice in the same minute does not ask it again.
    asked: bool = False
    # They have said no aloud.
    declined: bool = False
    # The id of the choice in which they weighed it.
    choice: str = ""


@dataclass
class Commitment:
    """A meeting in a resident's plan."""

    meeting: str
    activity: Activity
    start: int
    end: int
    # Who was promised; empty for the host, and for someone who only means to go.
    to: str
    # When it was made, or they were last reminded of it.
    in_mind_at: int
    cause: str
    # None until it is time to set off.
    remembered: bool | None = None
    # The id of the choice that settled that.
    choice: str = ""
    # They gave their word in their own words, so it is not left to chance.
    firm: bool = False


@dataclass
class Intention:
    # host, favour, stand, make_up, warn, visit, borrow or pursue.
    kind: str
    # It fits after "means to".
    text: str
    until: int
    cause: str
    # Whom it concerns; and the meeting, election or claim that it is for.
    person: str = ""
    subject: str = ""


@dataclass
class Ballot:
    choice: str
    # The chance that they gave the first side of winning, if they were asked.
    forecast: float | None = None


@dataclass
class Election:
    id: str
    office: str
    # When the votes are cast.
    at: int
    # The event with which each candidate began to stand.
    candidates: dict[str, str] = field(default_factory=dict)
    called: bool = False

    def as_announced(self) -> "Election":
        return replace(self, candidates=dict(self.candidates))


@dataclass(frozen=True)
class Debt:
    """A loan, or a pledge: a promise of coins, a thing or a deed. Both parties hold it."""

    id: str
    kind: str
    debtor: str
    creditor: str
    # What is left to pay.
    coins: float = 0.0
    thing: str = ""
    words: str = ""
    due: int | None = None
    overdue: bool = False
    since: int = 0
    cause: str = ""


@dataclass
class Bill:
    what: str
    coins: float
    since: int
    cause: str


@dataclass
class Secret:
    """A resident's own, or one that they have learnt."""

    owner: str
    # In the owner's words.
    words: str
    cause: str = ""
    since: int = 0
    # Who trusted the holder with it; empty for its owner, and for one who overheard it.
    told_by: str = ""
    known_to: list[str] = field(default_factory=list)
    # The holder has let it out, or knows that someone has.
    is_out: bool = False

    @property
    def claim(self) -> str:
        return f"{self.owner} has been hiding this: “{self.words}”"


@dataclass
class Lie:
    at: int
    cause: str
    # The id of the event that it was told to explain away, if any.
    excuses: str = ""
    told: list[str] = field(default_factory=list)
    found_out_by: list[str] = field(default_factory=list)
