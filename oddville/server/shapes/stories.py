"""Stories, the Feed and conversations."""

from oddville.server.shapes.base import DecisionKey, Logged, Shape


class Quote(Shape):
    resident: str
    text: str
    source: str | None
    """Who wrote the words: model, phrasebook or mind."""


class Moment(Logged):
    id: int
    kind: str
    place: str | None
    text: str
    source: str | None
    """For a thought, who wrote its words."""
    quote: Quote | None
    talk: str | None
    """The conversation in which it happened."""
    why: DecisionKey | None
    tally: str | None
    """How an offer has been taken up so far."""


class Link(Moment):
    because: int | None
    """The link that led to this one, where the log names it."""
    main: bool
    """Shown before the visitor asks for every step."""


class Headline(Shape):
    id: str
    kind: str
    label: str
    title: str
    summary: str
    began: int
    tick: int
    people: list[str]


class RankedHeadline(Headline):
    minor: bool


class Digest(Shape):
    day: int
    stories: list[RankedHeadline]
    talks: int


class Story(Headline):
    links: list[Link]
    claim: str | None
    """The rumour that it is about, or that swayed its ballots."""


class StorySoFar(Shape):
    story: Story | None


class Mark(Logged):
    kind: str
    story: str
    text: str
    weight: float


class Turn(Logged):
    listener: str
    act: str | None
    text: str
    """Empty in an older run's turn that had no words."""
    source: str | None
    facts: dict[str, str | float]
    why: DecisionKey | None
    overheard_by: list[str]


class Talk(Shape):
    id: int
    talk: str
    tick: int
    place: str
    company: list[str]
    turns: list[Turn]


class TalkSoFar(Shape):
    talk: Talk | None
    lastTick: int | None
    """When its last turn is, if that is still to come."""
