"""The settings of a game, as a scenario gives them."""

from typing import Annotated, Any, ClassVar, Literal

from pydantic import Field, model_validator

from oddville.common.limits import MAX_PASSAGE
from oddville.common.validation import Flag, Listed, Number, Text, UserModel, Whole
from oddville.common.values import parse_number
from oddville.common.words import normalise_key

Name = Literal["dictator", "ultimatum", "trust", "public_goods", "estimate", "urn", "asch"]
PAIRS = ("dictator", "ultimatum", "trust")
MONEY = (*PAIRS, "public_goods")
MOST_PLAYERS = 200
# Each player rules on every other in each round.
MOST_PUNISHERS = 12

_DEFAULTS: dict[str, dict[str, Any]] = {
    "dictator": {"players": 2, "endowment": 100},
    "ultimatum": {"players": 2, "endowment": 100},
    "trust": {"players": 2, "endowment": 10, "multiplier": 3.0},
    "public_goods": {"players": 4, "rounds": 10, "endowment": 20, "multiplier": 1.6, "punishment": False},
    "estimate": {
        **{"players": MOST_PLAYERS, "rounds": 3, "prize": 10.0, "network": "ties"},
        **{"question": "How many beans are in the jar?", "truth": 500.0, "noise": 0.5},
    },
    "urn": {"players": 6, "prize": 10.0, "reliability": 2 / 3},
    "asch": {"prize": 1.0, "rounds": 6, "confederates": 3},
}
_SHARED = {"players": 0, "rounds": 1, "confederates": 0}


class Rules(UserModel):
    """Once checked, every key that the game uses has a value."""

    synonyms: ClassVar[dict[str, str]] = {"group_size": "players", "periods": "rounds", "tokens": "endowment"}

    game: Name
    # In each group, with its confederates.
    players: Annotated[Whole, Field(ge=1, le=MOST_PLAYERS)] | None = None
    rounds: Annotated[Whole, Field(ge=1, le=100)] | None = None
    # They take the first seats, and so move first.
    confederates: Annotated[Whole, Field(ge=0, le=MOST_PLAYERS)] | None = None
    # The confederates' move in each round, of which the last repeats: a number, or "wrong" or "right".
    script: Listed[Text] = Field(default_factory=list, max_length=100)
    endowment: Annotated[Whole, Field(ge=2, le=100_000)] | None = None
    multiplier: Annotated[Number, Field(gt=0, le=100)] | None = None
    punishment: Flag | None = None
    prize: Annotated[Number, Field(ge=0, le=100_000)] | None = None
    question: Annotated[Text, Field(max_length=MAX_PASSAGE)] | None = None
    truth: Annotated[Number, Field(ge=0.01, le=1e12)] | None = None
    # The standard deviation of the logarithm of first estimates.
    noise: Annotated[Number, Field(ge=0, le=3)] | None = None
    network: Literal["ties", "random", "star", "complete", "none"] | None = None
    reliability: Annotated[Number, Field(gt=0.5, lt=1)] | None = None

    @model_validator(mode="after")
    def _complete(self) -> "Rules":
        defaults = _SHARED | _DEFAULTS[self.game]
        for key in Rules.model_fields.keys() - {"game", "script"}:
            if getattr(self, key) is None:
                setattr(self, key, defaults.get(key))
            elif key not in defaults:
                users = [game for game, keys in _DEFAULTS.items() if key in keys]
                raise ValueError(f"'{key}' is for {' and '.join(users)}, and not for {self.game}.")
        self.players = self.players or self.scripted + 1
        if self.game in PAIRS and self.players != 2:
            raise ValueError(f"{self.game} is played in pairs. Use 'to' to say who plays.")
        if self.game == "public_goods" and self.players < 2:
            raise ValueError("public_goods needs at least 2 players in a group.")
        if self.punishment and self.players > MOST_PUNISHERS:
            raise ValueError(f"with punishment, a group has at most {MOST_PUNISHERS} players.")
        if self.scripted >= self.players:
            raise ValueError(f"'players' counts the confederates, so it must be more than {self.scripted}.")
        self._check_script()
        return self

    def _check_script(self) -> None:
        if self.script and not self.scripted:
            raise ValueError("a script is for confederates. Say how many there are.")
        if self.game in ("urn", "asch"):
            if not {normalise_key(move) for move in self.script} <= {"wrong", "right"}:
                raise ValueError(f"in {self.game}, each entry of the script is 'wrong' or 'right'.")
        elif self.scripted and not self.script:
            raise ValueError("give the confederates a script: the number that they play in each round.")
        elif not all(0 <= parse_number(move) <= (self.endowment or 1e12) for move in self.script):
            raise ValueError(f"the script's numbers must be from 0 to {self.endowment or 1e12:,.0f}.")

    @property
    def scripted(self) -> int:
        return self.confederates or 0

    @property
    def turns(self) -> range:
        return range(1, (self.rounds or 1) + 1)

    def scripted_number(self, turn: int) -> float:
        return parse_number(self.script[min(turn, len(self.script)) - 1])

    def scripted_wrong(self, turn: int) -> bool:
        return not self.script or normalise_key(self.script[min(turn, len(self.script)) - 1]) == "wrong"
