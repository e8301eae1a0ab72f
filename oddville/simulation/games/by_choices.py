"""Plays a game that is given by its choices, what each player sees, and its payoffs."""

import math
from collections.abc import Callable, Sequence
from copy import deepcopy
from dataclasses import replace
from numbers import Real
from statistics import fmean
from typing import Any

from oddville.agents.questions import Answer, Question
from oddville.agents.weighing import Option
from oddville.common.errors import InputError
from oddville.common.numbers import clamp
from oddville.common.seeds import keyed_random
from oddville.models.rounds import Task, together
from oddville.simulation.games.game import Game, Move, Seat, label
from oddville.simulation.games.table import Play, Story, Table
from oddville.simulation.surveys.items import joined

# In log-odds, for a move that is better by the whole range of the payoffs.
_PAYOFF = 4.0
_GUESSES = 64


def play(game: Game, table: Table) -> Task[None]:
    moves = {label(choice): choice for choice in game.choices}
    known = Seat(0, 1, tuple(player.name for player in table.players))
    for turn in table.rules.turns:
        seats, plays = (
            [replace(known, seat=seat, round=turn) for seat in range(len(known.names))],
            list[Play](),
        )
        for me in seats if game.in_turn else ():
            earlier = tuple(moves[one.answer.text or ""] for one in plays)
            plays.append((yield from _move(game, table, replace(me, earlier=earlier))))
        plays = plays or (yield from together(_move(game, table, seat) for seat in seats))
        made = tuple(moves[one.answer.text or ""] for one in plays)
        paid = _payoffs(game, made)
        for one, move, payoff in zip(plays, made, paid, strict=True):
            one.payoff = payoff
            if "move" in game.measures() and not isinstance(move, str):
                one.answer, one.measures = replace(one.answer, number=move), {"move": move}
            else:
                one.measures = {joined(choice): float(choice == move) for choice in game.choices}
        known = replace(known, history=(*known.history, made), earned=(*known.earned, paid))
    totals = [sum(each) for each in zip(*known.earned, strict=True)]
    title = table.rules.game.replace("_", " ")
    for seat, name in enumerate(known.names):
        text = (
            f"In the {title} game my last move was {label(known.history[-1][seat])}. "
            f"I earned {totals[seat]:g} tokens, and the players {fmean(totals):g} on average."
        )
        ahead = (totals[seat] - fmean(totals)) / (max(map(abs, totals)) or 1)
        table.stories[name] = Story(text, clamp(ahead, -0.5, 0.5))


def _move(game: Game, table: Table, me: Seat) -> Task[Play]:
    player, labels = table.players[me.seat], tuple(map(label, game.choices))
    if player.ask is None:
        return table.record(player, me.round, "player", Answer(table.rules.scripted_choice(me.round)))
    if not isinstance(text := _called(game.sees, me), str) or not text.strip():
        raise InputError(f"{type(game).__name__}.sees must return text, and not {text!r}.")
    worth = _worth(game, me, table.seed)
    terms = tuple(Option(one, parts={"payoff": value}) for one, value in zip(labels, worth, strict=True))
    # No data says how people play it, so the model is asked for every move.
    asked = Question(text, labels, terms=terms, system=2)
    return (yield from table.move(player, me.round, "player", asked, earlier=list(me.earlier)))


def _worth(game: Game, me: Seat, seed: int) -> list[float]:
    """Each choice's mean payoff in this round, if the others play as they have, or at random."""
    random, trial, choices = keyed_random(seed, me.seat, me.round), deepcopy(game), list(game.choices)
    paid: list[list[float]] = []
    for _ in range(_GUESSES):
        others = [
            random.choice([*(past[seat] for past in me.history), random.choice(choices)])
            for seat in range(len(me.names))
        ]
        others[: len(me.earlier)] = me.earlier
        paid.append(
            [_payoffs(trial, (*others[: me.seat], own, *others[me.seat + 1 :]))[me.seat] for own in choices]
        )
    span = max(map(max, paid)) - min(map(min, paid))
    means = [fmean(each) for each in zip(*paid, strict=True)]
    return [round(_PAYOFF * (mean - fmean(means)) / span, 4) if span else 0.0 for mean in means]


def _payoffs(game: Game, moves: Sequence[Move]) -> tuple[float, ...]:
    given = _called(game.payoffs, list(moves))
    paid = tuple(given) if hasattr(given, "__iter__") else ()
    if len(paid) != len(moves) or not all(isinstance(one, Real) and math.isfinite(one) for one in paid):
        raise InputError(
            f"{type(game).__name__}.payoffs must return a number for each of {len(moves)} seats: {given!r}"
        )
    return tuple(map(float, paid))


def _called(method: Callable[[Any], Any], argument: Any) -> Any:
    try:
        return method(argument)
    except Exception as error:
        raise InputError(
            f"{method.__qualname__} failed on {argument}: {type(error).__name__}: {error}"
        ) from error
