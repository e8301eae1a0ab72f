"""What a page needs once for each run: the cast, the map, and what its forms may offer."""

from typing import Any, Literal

from pydantic import Field

from oddville.server.shapes.base import Shape


class Traits(Shape):
    openness: float
    conscientiousness: float
    extraversion: float
    agreeableness: float
    neuroticism: float


class Goal(Shape):
    text: str


class Resident(Shape):
    name: str
    age: int | None
    job: str
    description: str
    traits: Traits
    goals: list[Goal]
    attributes: dict[str, str] = Field(default_factory=dict)
    """No guest is sent this, or what follows."""
    secrets: list[str] = Field(default_factory=list)
    things: list[str] = Field(default_factory=list)


class Place(Shape):
    name: str
    kind: str
    label: str
    x: int
    y: int
    width: int
    height: int
    outdoors: bool


class Bias(Shape):
    name: str
    mechanism: Literal["steered", "formula"]
    unit: str
    low: float
    high: float
    typical: float
    acts_on: str
    drawn: bool
    """A population like people has a fitted disposition in its place."""
    description: str


class Act(Shape):
    words: str
    """What the speaker does, in the narrator's words."""
    charged: bool
    """More than small talk."""


class FormField(Shape):
    name: str
    type: str
    choices: list[str] | None
    default: Any
    required: bool
    low: float | None
    high: float | None
    longest: int | None
    label: str
    help: str
    hidden: bool
    example: str = ""
    more: bool = False
    """It is folded away at first."""
    input: Literal[
        "resident", "place", "attitude", "sentence", "lines", "records", "which", "named", "facts"
    ] = "sentence"
    words: dict[str, str] = Field(default_factory=dict)
    """For each of `choices`."""
    when: list[str] = Field(default_factory=list)
    """A field's name, and the values of it (or with none, any value) for which this one applies."""
    fields: list["FormField"] = Field(default_factory=list)
    """Of each record."""
    one: str = ""


class EventWords(Shape):
    title: str
    meaning: str
    to: str | None
    """The label of "to", or null for a kind that concerns the whole town."""
    startsWithOne: bool


class RunInfo(Shape):
    id: str
    name: str
    folder: str | None
    model: str
    baseline: bool
    """No language model drives this run."""
    seed: int
    start: int
    """The minute of the day at tick 0."""
    weekday: int
    """Of day 1, with Monday as 0."""
    forkedAt: int | None
    tilesPerTick: int
    personas: list[Resident]
    places: list[Place]
    map: dict[str, Any]
    biases: list[Bias]
    acts: dict[str, Act]
    attitudes: dict[str, str]
    """Each attitude's statement."""
    reach: dict[str, tuple[float, float] | None]
    """The targets that each dial was measured to reach on this model."""
    eventKinds: dict[str, list[FormField]]
    eventWords: dict[str, EventWords]
