"""What a game is, and every game by its name. The built-in ones are added just as a user's are."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, ClassVar

from oddville.agents.impression import in_digits
from oddville.common.errors import InputError
from oddville.common.limits import MAX_OPTIONS
from oddville.common.registry import Registry
from oddville.common.words import normalise_key
from oddville.simulation.surveys.items import joined

Move = str | float


def label(move: Move) -> str:
    return move if isinstance(move, str) else in_digits(move)


@dataclass(frozen=True)
class Seat:
    """What a player could be told before a move. Lists go by seat."""

    seat: int
    round: int
    names: tuple[str, ...]
    # Everyone's moves, and their payoffs, in each round so far.
    history: tuple[tuple[Move, ...], ...] = ()
    earned: tuple[tuple[float, ...], ...] = ()
    # In a game played in turn, this round's moves so far.
    earlier: tuple[Move, ...] = ()

    @property
    def name(self) -> str:
        return self.names[self.seat]


class Game:
    """A game has `choices`, `sees` and `payoffs`. Each group plays an instance of its own.

    An attribute that is a number, a flag or text is a setting, which a scenario may change. A game whose
    stages or roles those three cannot give has a method `play(table)` in their place.
    """

    players: int = 2
    rounds: int = 1
    confederates: int = 0
    # Words or numbers.
    choices: Sequence[Move] = ()
    # Players move one after another, and not at once.
    in_turn: bool = False
    # If not, those who are left over play in a smaller group.
    full_groups: ClassVar[bool] = True
    # For whatever the game draws. It is seeded for each group.
    random: Random

    def sees(self, me: Seat) -> str:
        """All that a player is told, with the question."""
        raise NotImplementedError

    def payoffs(self, moves: Sequence[Any]) -> Sequence[float]:
        """A round's tokens for each seat."""
        raise NotImplementedError

    @classmethod
    def measures(cls) -> dict[str, str]:
        """The figures that it gives a study, with their meanings. The first is its main one."""
        if not any(isinstance(choice, str) for choice in cls.choices):
            return {"move": "The mean move."}
        return {joined(choice): f"The share of moves that were '{choice}'." for choice in cls.choices}


def settings_of(game: type[Game]) -> dict[str, Any]:
    named = (name for name in dir(game) if name[0] != "_" and name not in ("in_turn", "full_groups"))
    return {name: value for name in named if isinstance(value := getattr(game, name), int | float | str)}


def _check(name: str, game: Any) -> None:
    if not (isinstance(game, type) and issubclass(game, Game)):
        raise InputError(f"The game '{name}' must be a class.")
    if name != joined(name):
        raise InputError(f"The game '{name}' needs a name of small letters, digits and underscores.")
    if hasattr(game, "play"):
        return
    if missing := [part for part in ("sees", "payoffs") if getattr(game, part) is getattr(Game, part)]:
        raise InputError(f"The game '{name}' needs the method {' and '.join(missing)}.")
    choices = [] if isinstance(game.choices, str) or callable(game.choices) else list(game.choices)
    words = [joined(choice) if isinstance(choice, str) else choice for choice in choices]
    if not 2 <= len(set(words)) == len(choices) <= MAX_OPTIONS + 1 or "payoff" in words:
        raise InputError(
            f"The game '{name}' needs `choices`: 2 to {MAX_OPTIONS + 1} different words or numbers, of which "
            "none is 'payoff'."
        )


GAMES: Registry[type[Game]] = Registry("game", {}, _check)


def is_standard(game: type[Game]) -> bool:
    return game.__module__.startswith(f"{__package__}.")


def origin_of(name: str) -> str | None:
    return None if is_standard(GAMES[name]) else GAMES.origin(name)


def game(given: Any = None, /, *, name: str | None = None) -> Any:
    """A decorator that adds a game, used bare or with a name. The class needs no base."""
    if given is None or isinstance(given, str):
        return lambda decorated: game(decorated, name=name or given)
    name = name or normalise_key(getattr(given, "__name__", given))
    whole = given
    if isinstance(given, type) and not issubclass(given, Game):
        whole = type(given.__name__, (given, Game), {"__module__": given.__module__})
    if name in GAMES and is_standard(GAMES[name]):
        raise InputError(f"Oddville has its own game called '{name}'. Choose another name.")
    GAMES.add(name, whole)
    return given
