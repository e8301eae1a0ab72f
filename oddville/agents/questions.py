"""What a resident can be asked, and what they answer."""

from dataclasses import dataclass

from oddville.agents.weighing import Weighing
from oddville.models.interface import UNSTEERED, Steering


@dataclass(frozen=True)
class Question:
    text: str
    options: tuple[str, ...] = ()
    # What the resident has in mind: recalled memories, or whatever an experiment tells them.
    memories: tuple[str, ...] = ()
    steering: Steering = UNSTEERED
    seed: int = 0
    # An extra sentence for the system message, and the first words of an answer in words.
    note: str = ""
    opening: str = ""


@dataclass(frozen=True)
class Answer:
    # The option chosen, or the resident's own words. None when the model call failed.
    text: str | None
    # How the options were weighed, where the mind can say.
    weighing: Weighing | None = None
