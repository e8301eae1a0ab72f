"""Everything that one resident is and knows. Plain data, so that a keyframe can hold it."""

from dataclasses import dataclass, field
from typing import Annotated

from pydantic import Field

from oddville.agents.body import life_stage
from oddville.agents.body.activities import Activity, Block, Doing, Opportunity
from oddville.agents.inner.state import Inner
from oddville.agents.memory.records import GoalProgress, Memory
from oddville.agents.social.belief_record import Belief
from oddville.agents.social.records import (
    Bill,
    Commitment,
    Debt,
    Deed,
    Intention,
    Invitation,
    Lie,
    News,
    Secret,
    Tie,
)
from oddville.personas.persona import Goal, Persona
from oddville.world.town import Tile

BIG_FIVE = ("openness", "conscientiousness", "extraversion", "agreeableness", "neuroticism")


@dataclass
class Habit:
    activity: Activity
    # The usual minute of the day.
    minute: int
    strength: float = 0.0
    last_done: int = -1_000_000


@dataclass
class Wellbeing:
    """Multipliers on how stress builds and how each kind of care relieves it. Fiction, not clinical."""

    sensitivity: float = 1.0
    rest: float = 1.0
    support: float = 1.0
    clinic: float = 1.0
    worry: float = 0.0
    gloom: float = 0.0


@dataclass
class Route:
    system: int
    reason: str
    pressures: dict[str, float]


@dataclass
class Resident:
    # The run's setup holds the persona, so keyframes leave it out.
    persona: Annotated[Persona, Field(exclude=True)]
    traits: dict[str, float]
    home: str = ""
    workplace: str = ""
    bed: Tile = (0, 0)
    tile: Tile = (0, 0)
    # The tiles still to walk.
    path: list[Tile] = field(default_factory=list)
    biases: dict[str, float | None] = field(default_factory=dict)
    wellbeing: Wellbeing = field(default_factory=Wellbeing)
    needs: dict[str, float] = field(default_factory=dict)
    emotions: dict[str, float] = field(default_factory=dict)
    stress: float = 0.15
    inner: Inner = field(default_factory=Inner)
    # Outside pressure on them, as (stress per hour, the minute it ends).
    stressors: list[tuple[float, int]] = field(default_factory=list)
    # Both fade: how unexpected the last while has been, and how much thinking it took.
    novelty: float = 0.0
    load: float = 0.0
    money: float = 0.0
    # A multiple of the persona's wage.
    wage_level: float = 1.0
    things: list[str] = field(default_factory=list)
    # By id: what they owe and what they are owed.
    debts: dict[str, Debt] = field(default_factory=dict)
    # One that they have not been able to pay.
    bill: Bill | None = None
    secrets: list[Secret] = field(default_factory=list)
    # By the claim that each made.
    lies: dict[str, Lie] = field(default_factory=dict)
    doing: Doing | None = None
    interrupted: bool = False
    # Set while they wait for the next beat to think a choice through.
    undecided: bool = False
    conversation: str = ""
    last_talked: int = -1_000_000
    plan: list[Block] = field(default_factory=list)
    plan_shaped: bool = False
    # They have got up, and their mind has not yet been asked about the day.
    morning_due: bool = False
    # When they last got up, and the bedtime that follows it.
    wakes_at: int = 0
    bedtime: int = 0
    reflected: bool = False
    opportunities: list[Opportunity] = field(default_factory=list)
    # The last time that each activity was begun.
    last_done: dict[str, int] = field(default_factory=dict)
    habits: list[Habit] = field(default_factory=list)
    # Today's tally of the experiences that shape traits.
    lived: dict[str, float] = field(default_factory=dict)
    short_term: list[Memory] = field(default_factory=list)
    long_term: list[Memory] = field(default_factory=list)
    memories_formed: int = 0
    ties: dict[str, Tie] = field(default_factory=dict)
    beliefs: dict[str, Belief] = field(default_factory=dict)
    # The claims that they would pass on, and what they have seen people do.
    news: dict[str, News] = field(default_factory=dict)
    deeds: list[Deed] = field(default_factory=list)
    intentions: list[Intention] = field(default_factory=list)
    # By each meeting's id.
    invitations: dict[str, Invitation] = field(default_factory=dict)
    commitments: list[Commitment] = field(default_factory=list)
    # By each election's id: the candidates whom they have heard of, and who spoke for each.
    campaigns: dict[str, dict[str, list[str]]] = field(default_factory=dict)
    # By the scenario's name for each, from -1 to 1.
    attitudes: dict[str, float] = field(default_factory=dict)
    # By the text of the persona's goal. One that is missing has not been begun.
    goals: dict[str, GoalProgress] = field(default_factory=dict)
    # Those that they have taken up since.
    new_goals: list[Goal] = field(default_factory=list)
    # What they mean to give more time to tomorrow: activities' labels, with a pull in log-odds.
    resolutions: dict[str, float] = field(default_factory=dict)
    # Their own parameters in the models fitted to people; empty unless the population is `people`.
    dispositions: dict[str, float] = field(default_factory=dict)
    # The parts of the mind that a study has switched off.
    without: list[str] = field(default_factory=list)
    # Their latest subjects of talk, so as not to repeat themselves.
    raised: list[str] = field(default_factory=list)

    @property
    def name(self) -> str:
        return self.persona.name

    @property
    def wage(self) -> float:
        return self.persona.wage * self.wage_level * life_stage.has_job(self.persona)

    @property
    def asleep(self) -> bool:
        return self.doing is not None and self.doing.arrived and self.doing.activity.kind == "sleep"

    @property
    def who(self) -> str:
        """The sentence that opens their prompts."""
        age = self.persona.age
        article = "an" if str(age).startswith("8") or age in (11, 18) else "a"
        return f"You are {self.name}, {article} {age}-year-old {self.persona.job}."

    def lean(self, trait: str) -> float:
        """A Big Five trait from -1 to 1."""
        return self.traits[trait] / 5 - 1

    def tie(self, other: str) -> Tie:
        """How they stand towards someone; a stranger's tie is not kept."""
        return self.ties.get(other) or Tie()

    def live(self, experience: str, amount: float = 1.0) -> None:
        self.lived[experience] = self.lived.get(experience, 0.0) + amount
