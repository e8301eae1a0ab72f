"""What a resident can be asked, and what they answer.

A question asks for one of its `options`, for a `number`, or else for words. Its text should say all that
matters, since a mind may read nothing else. Other fields declare the same facts as data, for the formulas.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from oddville.agents.biases.types import Estimate, Option
from oddville.agents.weighing import Weighing
from oddville.common.errors import InputError
from oddville.models.interface import UNSTEERED, Steering

Role = Literal["dictator", "proposer", "responder", "investor", "trustee", "contributor", "punisher"]
# In the public goods game to which System 1 was fitted, a token in the pool paid each player this much.
USUAL_RATE = 0.4


@dataclass(frozen=True)
class Quantity:
    """The number that a question asks for."""

    low: float | None = None
    high: float | None = None
    unit: str = ""
    whole: bool = False
    # The resident's own estimate so far, and other people's that they have been shown.
    own: float | None = None
    others: tuple[float, ...] = ()
    # A number that was seen just before.
    anchor: float | None = None

    def allows(self, value: float) -> bool:
        within = (self.low is None or value >= self.low) and (self.high is None or value <= self.high)
        return math.isfinite(value) and within

    def in_words(self) -> str:
        """What to answer with, for a prompt."""
        ends = (("at least", self.low), ("at most", self.high))
        limits = [f"{words} {end:.12g}" for words, end in ends if end is not None]
        parts = [f"in {self.unit}" if self.unit else "", " and ".join(limits)]
        return ", ".join(filter(None, [f"Answer with one {'whole ' * self.whole}number", *parts])) + "."

    def nearest(self, value: float) -> float:
        value = round(value, 0 if self.whole else 4)
        value = value if self.low is None else max(value, self.low)
        return value if self.high is None else min(value, self.high)


@dataclass(frozen=True)
class Crowd:
    """What others chose. Options are given by their index."""

    # Each choice that was seen, in the order seen.
    choices: tuple[int, ...] = ()
    # What "most people" are said to choose, where no single choice was seen.
    majority: int | None = None
    # The resident's own earlier answer, or else the option that their private evidence favours.
    held: int | None = None
    signal: int | None = None
    # How often that evidence is right.
    reliability: float = 2 / 3


@dataclass(frozen=True)
class Advice:
    """Someone in authority recommends the option at this index."""

    adviser: str
    option: int


@dataclass(frozen=True)
class Frame:
    """The option at index `gain` is worded as a gain. `otherwise` words the options the other way round."""

    gain: int
    otherwise: tuple[str, ...]


@dataclass(frozen=True)
class Guess:
    """A choice that rests on an estimate, such as a risk. `terms_at` gives the terms at any value."""

    estimate: Estimate
    terms_at: Callable[[float], Sequence[Option]]


@dataclass(frozen=True)
class Position:
    """Where a player stands in a game about money. Sums are in the game's own unit.

    A responder's first option accepts. Every other role is asked for a number.
    """

    role: Role
    # What there is to divide, send or contribute.
    endowment: float
    # What the other player offered, sent or, for a punisher, contributed.
    theirs: float | None = None
    # The player's own latest contribution, and the mean of the others'.
    own_last: float | None = None
    others_last: float | None = None
    # Whether players can punish, and what this one lost to it in the last round.
    punishment: bool = False
    punished: float = 0.0
    rounds_left: int = 0
    # What each token that they put in pays back to them.
    rate: float = USUAL_RATE


@dataclass(frozen=True)
class Question:
    text: str
    options: tuple[str, ...] = ()
    # What the resident has in mind: recalled memories, or whatever an experiment tells them.
    memories: tuple[str, ...] = ()
    # Left unsteered, the resident's own dials apply.
    steering: Steering = UNSTEERED
    # All of an answer's randomness comes from here, so the same seed and mind give the same answer.
    seed: int = 0
    # An extra sentence for the system message, and the first words of an answer in words.
    note: str = ""
    opening: str = ""
    number: Quantity | None = None
    # The options are the steps of a rating scale, from one end to the other.
    ordered: bool = False
    # A text that they have just read, as many others may have: a message, or the brief of a case.
    shown: str = ""
    # The residents whom it concerns, besides those that its text names.
    about: tuple[str, ...] = ()

    # One for each option: its outcomes, a sum already paid, whether it is the default. With none, the
    # sums, chances and delays are read from the words.
    terms: tuple[Option, ...] = ()
    guess: Guess | None = None
    crowd: Crowd | None = None
    advice: Advice | None = None
    frame: Frame | None = None
    position: Position | None = None
    # Below 1, the formulas decide more sharply. Left out, it falls only where every option seldom pays.
    temperature: float | None = None

    # With `stakes` (0 to 1) the router picks the system, and thinking tires the resident. With `system`
    # that one answers. With neither the model is asked, if there is one, and the resident is left unchanged.
    stakes: float | None = None
    system: Literal[1, 2] | None = None
    # The kind of town offer or game that asks, and the moment in words for a judgement under the dials.
    kind: str = ""
    situation: str = ""

    def __post_init__(self) -> None:
        if self.options and self.number:
            raise InputError("A question asks for one of its options or for a number, and not for both.")
        if self.terms and len(self.terms) != len(self.options):
            raise InputError(f"A question with {len(self.options)} options needs as many terms, or none.")


@dataclass(frozen=True)
class Answer:
    # The option chosen, the number written out, or the resident's own words. None when no answer came.
    text: str | None
    # How the options were weighed, where the mind can say.
    weighing: Weighing | None = None
    number: float | None = None
    # For the log: `system`, `reason`, `recalled`, `steered`, `fallback` and the model's `question`.
    details: dict[str, Any] = field(default_factory=dict)
