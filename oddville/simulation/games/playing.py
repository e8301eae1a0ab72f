"""Plays any game by its name, and gives a study its figures."""

from collections.abc import Iterable, Mapping
from statistics import fmean
from typing import Any

from oddville.common.seeds import keyed_random
from oddville.models.rounds import Task
from oddville.simulation.games import by_choices, standard  # noqa: F401  Importing `standard` adds its games.
from oddville.simulation.games.game import GAMES, settings_of
from oddville.simulation.games.table import Table


def play(table: Table) -> Task[None]:
    rules = table.rules
    game = GAMES[GAMES.name_for(rules.game)]()
    for key, default in settings_of(type(game)).items():
        setattr(game, key, rules.setting(key, default))
    game.random = keyed_random(table.seed, "game")
    return game.play(table) if hasattr(game, "play") else by_choices.play(game, table)


def outcome_meanings(game: str, name: str) -> dict[str, str]:
    measures = GAMES[game].measures() if game in GAMES else {}
    measures["payoff"] = "The mean tokens that a resident earned in the whole game."
    return {f"{name}_{measure}": meaning for measure, meaning in measures.items()}


def outcomes(rows: Iterable[Mapping[str, Any]]) -> dict[str, float]:
    """From the rows of `plays`. Confederates are left out."""
    figures: dict[str, list[float]] = {}
    earned: dict[tuple[str, int, str], float] = {}
    for row in rows:
        if not row["confederate"]:
            for measure, value in row["measures"].items():
                figures.setdefault(f"{row['name']}_{measure}", []).append(value)
            sitting = row["name"], row["tick"], row["resident"]
            earned[sitting] = earned.get(sitting, 0.0) + row["payoff"]
    for (name, _, _), total in earned.items():
        figures.setdefault(f"{name}_payoff", []).append(total)
    return {name: fmean(values) for name, values in figures.items()}
