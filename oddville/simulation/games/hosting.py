"""The `game` event: seats residents in groups, and logs, pays and remembers what they play."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, Annotated, Any, Literal

from pydantic import AfterValidator, Field

from oddville.agents.body import emotions, life_stage
from oddville.agents.consulting import firm_answer
from oddville.agents.memory.forming import remember
from oddville.agents.resident import Resident
from oddville.agents.social import relationships
from oddville.common.errors import InputError
from oddville.common.seeds import derive_seed, keyed_uniform
from oddville.common.validation import Number, Text
from oddville.common.words import normalise_key
from oddville.models.rounds import Task, together
from oddville.simulation.events.base import Event, Schedule
from oddville.simulation.events.stage import Stage
from oddville.simulation.games.game import GAMES
from oddville.simulation.games.playing import outcome_meanings, play
from oddville.simulation.games.rules import Rules
from oddville.simulation.games.table import Play, Player, Table
from oddville.simulation.stakes.hours import night_cautions
from oddville.society.context import Context, Mechanism
from oddville.society.money import transfer

if TYPE_CHECKING:
    from oddville.world.town import Town

# The change in liking for a partner after the best or the worst of games.
_LIKING = 0.15
# Less likely numbers are left out of the log.
_WORTH_LOGGING = 0.001


class GameEvent(Rules, Event):
    kind: Literal["game"] = "game"
    # It opens the names of the game's outcomes, and is the game's own name when left out.
    name: Annotated[Text, Field(max_length=60), AfterValidator(normalise_key)] | None = None
    coins_per_token: Annotated[Number, Field(ge=0, le=1000)] = 0.1

    @property
    def title(self) -> str:
        return self.name or self.game

    @property
    def seats(self) -> int:
        """For residents, in each group."""
        return (self.players or 0) - self.scripted

    def outcomes(self) -> dict[str, str]:
        return outcome_meanings(self.game, self.title)

    def resolve(self, names: Sequence[str], town: "Town", source: str) -> None:
        super().resolve(names, town, source)
        if GAMES[self.game].full_groups and (invited := len(self.to or names)) < self.seats:
            raise InputError(f"{source}: {self.game} needs {self.seats} residents, and has {invited}.")

    def cautions(self, scenario: Schedule, town: "Town") -> list[str]:
        return night_cautions(self, scenario, 1)

    def apply(self, town: Stage) -> None:
        games = next(each for each in town.ctx.mechanisms if isinstance(each, Games))
        games.waiting.append(self.model_dump(mode="json", exclude={"at", "day", "repeat"}))


class Games(Mechanism):
    """A whole game is played at the end of its minute, by those who are then awake."""

    def __init__(self) -> None:
        self.waiting: list[dict[str, Any]] = []

    def save(self) -> Any:
        return list(self.waiting)

    def restore(self, saved: Any) -> None:
        self.waiting = list(saved or [])

    def observe(self, ctx: Context) -> Task[None]:
        games, self.waiting = [GameEvent.model_validate(each) for each in self.waiting], []
        if games:
            yield from together([task for game in games for task in _begin(ctx, game)])


def _begin(ctx: Context, game: GameEvent) -> list[Task[None]]:
    # Keyed by the name and not by the rules, so that the arms of a study seat the same groups.
    seed = derive_seed(ctx.commons.seed, ctx.now, game.title)
    adults = [name for name, one in ctx.residents.items() if life_stage.is_adult(one.persona)]
    invited = [ctx.residents[name] for name in game.to or adults]
    awake = sorted((one for one in invited if not one.asleep), key=lambda one: keyed_uniform(seed, one.name))
    groups = [awake[start : start + game.seats] for start in range(0, len(awake), game.seats)]
    groups = [group for group in groups if len(group) == game.seats or not GAMES[game.game].full_groups]
    playing = {resident.name for group in groups for resident in group}
    left_out = [resident.name for resident in invited if resident.name not in playing]
    who = "1 resident plays" if len(playing) == 1 else f"{len(playing)} residents play"
    text = f"{who} the {game.game.replace('_', ' ')} game."
    text += f" {len(left_out)} sat out, asleep or with no group to join." * bool(left_out)
    event = ctx.note("game", None, text, notable=True, game=game.game, name=game.title, left_out=left_out)
    return [_host(ctx, game, group, number, seed, event) for number, group in enumerate(groups, 1)]


def _host(
    ctx: Context, game: GameEvent, group: list[Resident], number: int, seed: int, event: str
) -> Task[None]:
    players = [Player(f"Visitor {count + 1}") for count in range(game.scripted)]
    players += [
        Player(one.name, partial(firm_answer, ctx.minds[one.name], ctx.view(one)), one.ties) for one in group
    ]
    table = Table(game, players, derive_seed(seed, number))
    yield from play(table)
    for move in table.plays:
        resident = ctx.residents[move.player.name] if move.player.ask else None
        ctx.log("plays", resident, game=game.game, name=game.title, group_number=number, **_row(move))
    for resident, player in zip(group, players[game.scripted :], strict=True):
        story = table.stories[resident.name]
        about = story.about if story.about in ctx.residents else ""
        earned = sum(move.payoff for move in table.plays if move.player is player)
        transfer(ctx, resident, earned * game.coins_per_token, "in a game", cause=event)
        emotions.feel_valence(resident, 0.3 * story.valence)
        remember(ctx, resident, "event", story.text, 0.4, story.valence, about, cause=event)
        if about:
            relationships.shift(ctx, resident, about, 0.1, _LIKING * story.valence, "played a game", event)


def _row(move: Play) -> dict[str, Any]:
    weighing, details = move.answer.weighing, move.answer.details
    candidates = weighing.candidates() if weighing else []
    return {
        "round": move.turn,
        "player": move.player.name,
        "confederate": move.player.ask is None,
        "role": move.role,
        "other": move.other,
        "situation": move.question,
        "seen": move.seen,
        "move": move.answer.text,
        "amount": move.answer.number,
        "payoff": round(move.payoff, 4),
        "measures": {name: round(value, 4) for name, value in move.measures.items()},
        "candidates": [each for each in candidates if each["probability"] >= _WORTH_LOGGING],
        **{key: details.get(key) for key in ("system", "reason", "steered", "fallback")},
    }
