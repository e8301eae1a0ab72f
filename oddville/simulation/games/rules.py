"""The settings of a game, as a scenario gives them."""

from collections.abc import Callable, Mapping
from typing import Annotated, Any, ClassVar, Literal

from pydantic import Field, ValidationInfo, ValidatorFunctionWrapHandler, model_validator

from oddville.common.errors import InputError
from oddville.common.limits import MAX_PASSAGE
from oddville.common.validation import STORED, Flag, Listed, Number, Text, UserModel, Whole, normalise_keys
from oddville.common.values import parse_flag, parse_number, parse_text
from oddville.common.words import fold, normalise_key
from oddville.simulation.games.game import GAMES, label, settings_of

PAIRS = ("dictator", "ultimatum", "trust")
MOST_PLAYERS = 200
# Each player rules on every other in each round.
MOST_PUNISHERS = 12
_PARSERS: dict[type, Callable[[Any], Any]] = {
    bool: parse_flag,
    int: parse_number,
    float: parse_number,
    str: parse_text,
}


class Rules(UserModel):
    """Once checked, every key that the game uses has a value."""

    synonyms: ClassVar[dict[str, str]] = {"group_size": "players", "periods": "rounds", "tokens": "endowment"}

    game: Text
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

    # Those of a user's game that are not among the keys above.
    settings: dict[str, Any] = Field(default_factory=dict)

    @model_validator(mode="wrap")
    @classmethod
    def _gather_settings(cls, data: Any, handler: ValidatorFunctionWrapHandler, info: ValidationInfo) -> Any:
        if not isinstance(data, Mapping) or info.context == STORED:
            return handler(data)
        data = normalise_keys(data)
        if isinstance(data.get("game"), str):
            try:
                data["game"] = GAMES.name_for(data["game"])
            except InputError as error:
                raise ValueError(str(error)) from None
            own = {
                key: value
                for key, value in settings_of(GAMES[data["game"]]).items()
                if not cls.field_for(key)
            }
            given = normalise_keys(data.get("settings") or {})
            if not isinstance(given, dict) or given.keys() - own.keys():
                raise ValueError(
                    f"the settings of {data['game']} are {', '.join(own) or 'all keys of the event'}."
                )
            given |= {key: data.pop(key) for key in own if key in data}
            if given:
                data["settings"] = {key: _PARSERS[type(own[key])](value) for key, value in given.items()}
        return handler(data)

    def setting(self, key: str, default: Any) -> Any:
        return getattr(self, key) if key in Rules.model_fields else self.settings.get(key, default)

    @model_validator(mode="after")
    def _complete(self) -> "Rules":
        # A stored run opens without its plug-in.
        if self.game not in GAMES:
            return self
        defaults = settings_of(GAMES[self.game])
        for key in Rules.model_fields.keys() - {"game", "script", "settings"}:
            if getattr(self, key) is None:
                setattr(self, key, defaults.get(key))
            elif key not in defaults:
                users = [game for game, kind in GAMES.items() if key in settings_of(kind)]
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
        if GAMES[self.game].choices:
            if (self.scripted and not self.script) or None in map(self._choice, self.script):
                choices = ", ".join(map(str, GAMES[self.game].choices))
                raise ValueError(f"give the confederates a script, of the choices {choices}.")
        elif self.game in ("urn", "asch"):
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

    def scripted_choice(self, turn: int) -> str | None:
        return self._choice(self.script[min(turn, len(self.script)) - 1])

    def _choice(self, typed: str) -> str | None:
        return next((one for one in map(label, GAMES[self.game].choices) if fold(one) == fold(typed)), None)

    def scripted_wrong(self, turn: int) -> bool:
        return not self.script or normalise_key(self.script[min(turn, len(self.script)) - 1]) == "wrong"
