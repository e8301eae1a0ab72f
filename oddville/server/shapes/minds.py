"""Inside one resident's mind."""

from typing import Literal

from oddville.server.shapes.base import DecisionKey, Shape, Term
from oddville.server.shapes.run import Traits
from oddville.server.shapes.stories import Talk
from oddville.server.shapes.town import Belief, StateRow


class State(StateRow):
    place: str | None
    fullness: float
    energy: float
    social: float
    fun: float
    health: float
    happiness: float
    sadness: float
    anger: float
    fear: float
    surprise: float
    disgust: float
    stress: float
    money: float


class PlanBlock(Shape):
    start: int
    end: int
    label: str
    kind: str
    place: str
    source: str


class Plan(Shape):
    blocks: list[PlanBlock]
    source: str


class Deed(DecisionKey):
    tick: int
    system: int | None
    chosen: str
    kind: str
    situation: str = ""
    planned: str | None = None
    contradicts_plan: bool = False


class Relationship(Shape):
    other: str
    relation: str | None
    closeness: float
    liking: float
    trust: float | None
    cause: str | None


class Commitment(Shape):
    id: str
    to: str
    what: str
    place: str
    due: int
    status: Literal["made", "kept", "broken", "withdrawn"]
    reason: str
    story: str | None


class Intention(Shape):
    id: str
    tick: int
    text: str
    story: str | None


class GoalStanding(Shape):
    goal: str
    progress: float
    status: Literal["open", "met", "given_up"]


class Opinion(Shape):
    attitude: str
    statement: str
    value: float
    other: str | None


class Debt(Shape):
    id: str
    text: str
    due: int | None
    overdue: bool
    story: str | None


class Lie(Intention):
    exposed: bool


class Mind(Shape):
    debts: list[Debt]
    lies: list[Lie]
    state: State | None
    plan: Plan | None
    deeds: list[Deed]
    talk: Talk | None
    beliefs: list[Belief]
    relationships: list[Relationship]
    traits: list[Traits]
    commitments: list[Commitment]
    intentions: list[Intention]
    goals: list[GoalStanding]
    attitudes: list[Opinion]
    biases: dict[str, float]


class MoodPoint(Shape):
    tick: int
    low: float
    anxiety: float


class MoodMark(Shape):
    tick: int
    text: str
    bad: bool
    weight: float | None
    """Only an appraised event has one."""


class Coping(Shape):
    label: str
    days: int


class Moods(Shape):
    points: list[MoodPoint]
    events: list[MoodMark]
    coping: list[Coping]


class Memory(Shape):
    id: int
    tick: int
    term: str
    kind: str
    text: str
    impact: float
    source: str
    cited: list[str]
    """For an insight, the memories that it was drawn from."""


class Memories(Shape):
    total: int
    memories: list[Memory]


class Candidate(Shape):
    label: str
    probability: float
    terms: list[Term]


class Decision(DecisionKey):
    tick: int
    resident: str
    motive: str
    system: int | None
    reason: str | None
    situation: str | None
    chosen: str
    planned: str | None
    offPlan: bool
    router: dict[str, float] | None
    candidates: list[Candidate]
    recalled: list[str]
    formulas: dict[str, list[float]]
    """For each formula bias that acted, its addition to each option's score."""
    steered: dict[str, float]
    fallback: bool
    offer: list[tuple[str, str]]
    outcome: list[tuple[str, str]]
