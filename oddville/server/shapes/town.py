"""The stream, and the town as a whole."""

from typing import Literal

from pydantic import Field

from oddville.server.shapes.base import DecisionKey, Logged, LoggedInput, Shape, Term


class Saying(Shape):
    resident: str
    text: str


class Status(Shape):
    run: str | None
    """Changes when the server turns to another run."""
    phase: Literal["loading", "running", "finished", "stopped"]
    message: str
    live: bool
    """The engine is still writing this run, so it takes inputs."""
    growing: bool
    """Another process is still writing this recording."""
    resumable: bool
    preview: bool
    """This is the recorded day, which plays while the first town loads."""
    head: int
    """The last tick in the log, or -1."""
    clock: int
    """Where a new visitor starts watching."""
    busy: bool
    worded: int = 0
    """How many lines the model has worded since the run came on screen."""
    inputs: list[LoggedInput]
    """Inputs that the engine has taken and playback has not reached."""
    saying: Saying | None = None
    """A reply to the visitor, as far as it is written. If it fails its checks, another takes its place."""


class Update(Shape):
    status: Status
    epoch: int | None
    chunk: str | None
    """JSON, encoded once for all the viewers who need it."""


class StateRow(Logged):
    x: int
    y: int
    activity: str
    kind: str
    walking: bool
    system: int
    mood: str


class MoveRow(Logged):
    path: list[tuple[int, int]]


class DecisionRow(Logged):
    deliberated: str | None
    """What slow thinking chose. Null for a fast choice."""


class UtteranceRow(Logged):
    listener: str
    conversation: str
    act: str | None
    text: str | None
    source: str | None


class ThoughtRow(Logged):
    text: str
    source: str | None


class BeliefRow(Logged):
    claim: str
    believes: bool


class ClaimRow(Shape):
    tick: int
    claim: str


class WeatherRow(Shape):
    tick: int
    value: str


class Gathering(Shape):
    name: str
    host: str
    place: str
    starts: int
    minutes: int


class GatheringRow(Shape):
    data: Gathering


class Chunk(Shape):
    """A stretch of the log. An opening one also holds what stood before it."""

    opening: bool
    first: int
    last: int
    states: list[StateRow]
    moves: list[MoveRow]
    decisions: list[DecisionRow]
    utterances: list[UtteranceRow]
    thoughts: list[ThoughtRow]
    beliefs: list[BeliefRow]
    origins: list[ClaimRow] = Field(default_factory=list)
    """When each claim was first judged."""
    rumours: list[ClaimRow]
    """The claims that a scenario or a visitor started."""
    gatherings: list[GatheringRow]
    news: list[Logged]
    weather: list[WeatherRow]


class Contents(Shape):
    groups: dict[str, list[str]]
    tables: list[str]


class Tie(Shape):
    a: str
    b: str
    closeness: float
    liking: float
    turns: int


class Belief(BeliefRow):
    belief: float
    told_by: str | None
    first_told_by: str | None
    affirmers: int
    deniers: int
    judged_by: str
    threshold: float | None
    """The chance above which this resident believes it."""
    terms: list[Term]
    steered: dict[str, float] | None


class Hearer(Belief):
    heard_at: int
    heard_by: str
    heard_affirmed: bool


class Spread(Shape):
    tick: int
    heard: int
    believers: int


class Rumour(Shape):
    claim: str
    truth: bool | None
    hearers: list[Hearer]
    """In the order in which they heard it, each with their latest judgement."""
    series: list[Spread]


class Stance(Shape):
    resident: str
    value: float
    began: float


class Attitude(Shape):
    name: str
    statement: str
    stances: list[Stance]
    mean: float
    firstMean: float


class Item(Shape):
    question: str
    condition: str | None
    """The message that these residents read first."""
    asked: int
    byChance: int
    """How many answers no model or formula bore on."""
    answered: int
    mean: float | None
    counts: list[tuple[str, int]]
    words: list[tuple[str, str]]


class Survey(Shape):
    title: str
    tick: int
    items: list[Item]


class Opinions(Shape):
    attitudes: list[Attitude]
    surveys: list[Survey]


class GameMove(Shape):
    move: str
    why: DecisionKey | None


class GamePlayer(Shape):
    name: str
    confederate: bool
    roles: dict[str, list[GameMove]]
    payoff: float


class Game(Shape):
    tick: int
    name: str
    groups: list[list[GamePlayer]]


class Post(Shape):
    id: int
    tick: int
    feed: str
    author: str
    text: str
    """Empty when the model gave no words. `gist` then says what the post was to say."""
    gist: str
    readers: int
    likes: int


class Heatmap(Shape):
    id: str
    scale: Literal["amount", "signed"]
    cells: list[tuple[int, int, float]]
