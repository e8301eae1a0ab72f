"""One group at play. The town and the scorecard both seat their players here."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, field, replace
from typing import Any

from oddville.agents.impression import in_digits
from oddville.agents.questions import Answer, Position, Quantity, Question
from oddville.common.seeds import derive_seed, keyed_uniform
from oddville.models.rounds import Task
from oddville.simulation.games.rules import Rules

# Gives an answer that is one of those asked for.
Ask = Callable[[Question], Task[Answer]]
UNIT = "tokens"


@dataclass(frozen=True)
class Player:
    name: str
    # None for a confederate, who follows the script.
    ask: Ask | None = None
    # Whom they are tied to, and a first estimate that they bring with them.
    knows: Collection[str] = ()
    first_estimate: float | None = None


@dataclass
class Play:
    player: Player
    turn: int
    role: str
    answer: Answer
    # What they were asked; empty for a move that was no choice.
    question: str = ""
    other: str = ""
    seen: dict[str, Any] = field(default_factory=dict)
    payoff: float = 0.0
    # The figures whose means are a study's outcomes.
    measures: dict[str, float] = field(default_factory=dict)

    @property
    def amount(self) -> float:
        assert self.answer.number is not None
        return self.answer.number


@dataclass(frozen=True)
class Story:
    """What a player takes away from a game."""

    text: str
    # From -1 to 1: how it felt, which is also how they now feel about the player named.
    valence: float = 0.0
    about: str = ""


@dataclass
class Table:
    rules: Rules
    players: list[Player]
    seed: int
    plays: list[Play] = field(default_factory=list)
    stories: dict[str, Story] = field(default_factory=dict)

    def draw(self, *purpose: object) -> float:
        return keyed_uniform(self.seed, *purpose)

    def record(self, player: Player, turn: int, role: str, answer: Answer, **rest: Any) -> Play:
        self.plays.append(play := Play(player, turn, role, answer, **rest))
        return play

    def move(
        self, player: Player, turn: int, role: str, question: Question, other: str = "", **seen: Any
    ) -> Task[Play]:
        """A resident's answer, or a confederate's number."""
        if player.ask is None:
            return self.record(player, turn, role, as_answer(self.rules.scripted_number(turn)), other=other)
        seed = derive_seed(self.seed, player.name, turn, role, other) % 2**31
        # Little rides on any one move, so most are left to System 1.
        answer = yield from player.ask(replace(question, seed=seed, stakes=0.0, kind=self.rules.game))
        return self.record(player, turn, role, answer, question=question.text, other=other, seen=seen)

    def plays_of(self, player: Player, role: str) -> list[Play]:
        return [play for play in self.plays if play.player is player and play.role == role]


def as_answer(number: float) -> Answer:
    return Answer(in_digits(number), number=number)


def how_many(text: str, position: Position, most: float | None = None, unit: str = UNIT) -> Question:
    high = position.endowment if most is None else most
    return Question(text, number=Quantity(0, high, unit, whole=True), position=position)
