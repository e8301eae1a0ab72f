"""Each game by its name, and the figures that it gives a study."""

from collections.abc import Callable, Iterable, Mapping
from statistics import fmean
from typing import Any

from oddville.models.rounds import Task
from oddville.simulation.games import guessing, pairs
from oddville.simulation.games.public_goods import public_goods
from oddville.simulation.games.table import Table

_GAMES: dict[str, Callable[[Table], Task[None]]] = {
    "dictator": pairs.dictator,
    "ultimatum": pairs.ultimatum,
    "trust": pairs.trust,
    "public_goods": public_goods,
    "estimate": guessing.estimate,
    "urn": guessing.in_turn,
    "asch": guessing.in_turn,
}
_IN_TURN = {
    "correct": "The share of guesses that were right.",
    "conformed": "The share who followed the earlier guesses, where most went against their evidence.",
}
_MEASURES = {
    "dictator": {"given": "The mean share that dictators gave."},
    "ultimatum": {"offered": "The mean share offered.", "accepted": "The share of offers accepted."},
    "trust": {"sent": "The mean share sent.", "returned": "The mean share of the grown sum sent back."},
    "public_goods": {
        "contribution": "The mean tokens put in the pool, over all rounds.",
        "first": "The mean tokens put in the pool in the first round.",
        "last": "The mean tokens put in the pool in the last round.",
        "fined": "With punishment, the mean tokens that a player lost to it in a round.",
    },
    "estimate": {
        "first_error": "The mean error of first estimates, as a share of the truth.",
        "error": "The mean error of last estimates, as a share of the truth.",
        "first_spread": "The mean distance of first estimates from the group's mean, relative to the truth.",
        "spread": "The mean distance of last estimates from the group's mean, relative to the truth.",
    },
    "urn": _IN_TURN,
    "asch": _IN_TURN,
}


def play(table: Table) -> Task[None]:
    return _GAMES[table.rules.game](table)


def outcome_meanings(game: str, name: str) -> dict[str, str]:
    measures = {**_MEASURES[game], "payoff": "The mean tokens that a resident earned in the whole game."}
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
