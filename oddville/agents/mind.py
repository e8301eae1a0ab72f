"""What a mind is. It proposes, and the world applies. Everything here is public."""

from collections.abc import Generator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol, TypeVar

from pydantic import BaseModel

from oddville.agents.body.activities import Activity
from oddville.agents.changes import Changes
from oddville.agents.questions import Answer, Question
from oddville.agents.resident import Resident
from oddville.agents.social.records import Meeting
from oddville.agents.social.talk import Talk, Utterance
from oddville.agents.surroundings import Surroundings
from oddville.agents.weighing import Option
from oddville.models.rounds import Task
from oddville.world.events import TileEvent

__all__ = ["Action", "Answer", "Mind", "Percept", "Question", "Talk", "Task", "Utterance", "View"]

T = TypeVar("T")
# The percepts that come from a resident's own day, and not from a tile.
MORNING, PAUSE, TALK_ENDED = "morning", "pause", "talk_ended"


@dataclass(frozen=True)
class View:
    """One resident, and what is around them."""

    resident: Resident
    around: Surroundings

    @property
    def name(self) -> str:
        return self.resident.name

    @property
    def now(self) -> int:
        """Minutes since the midnight before the run began."""
        return self.around.now

    @property
    def meetings(self) -> list[Meeting]:
        """The gatherings, favours and outings that they know of."""
        return list(self.around.commons.meetings.values())

    def draw(self, *purpose: object) -> float:
        """A number from 0 to 1. A mind that uses no other randomness resumes and forks exactly."""
        return self.around.draw(self.resident, *purpose)


@dataclass(frozen=True)
class Percept:
    """Something that reached the resident: a tile event, the morning, a pause for thought or a talk's end."""

    kind: str
    event: TileEvent | None = None
    # The event brings a new voice for or against `event.claim`, which they have just been asked about.
    is_news: bool = False
    # The talk that they have just left.
    talk: Talk | None = None


@dataclass
class Action:
    """An activity that is feasible now."""

    activity: Activity
    # What bias modules read. Its label is the activity in words, and its parts hold any price.
    option: Option
    # The minute by which it has to end.
    latest: int
    planned: bool = False
    habit: float = 0.0
    # How the mind came to choose it, as columns of the `decisions` table.
    reasons: Mapping[str, Any] = field(default_factory=dict)

    @property
    def label(self) -> str:
        return self.option.label


class Mind(Protocol):
    """Each resident has an instance, made with no arguments. Its `state` goes into keyframes.

    A method that asks the model is a generator of requests (see `models/rounds.py`). One that does not may
    simply return its value.
    """

    state: Any

    def perceive(self, me: View, percept: Percept) -> Task[Changes]: ...

    def decide(self, me: View, offered: Sequence[Action]) -> Task[Action | None]:
        """None puts the choice off until the next thinking beat, where model requests are batched."""

    def speak(self, me: View, talk: Talk) -> Task[Utterance]: ...

    def answer(self, me: View, question: Question) -> Task[Answer]: ...

    def reflect(self, me: View) -> Task[Changes]: ...


def as_task(result: Task[T]) -> Task[T]:
    """What a mind's method gave. A user's method may return its value without being a generator."""
    if isinstance(result, Generator):
        return (yield from result)
    return result


def saved_state(mind: Mind) -> Any:
    state = getattr(mind, "state", None)
    return state.model_dump(mode="json") if isinstance(state, BaseModel) else None


def restore_state(mind: Mind, saved: Any) -> None:
    if saved is not None:
        mind.state = type(mind.state).model_validate(saved)
