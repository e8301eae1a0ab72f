"""The games that ship with Oddville, with their settings and measures."""

from typing import ClassVar

from oddville.models.rounds import Task
from oddville.simulation.games import guessing, pairs
from oddville.simulation.games.game import Game, game
from oddville.simulation.games.public_goods import public_goods
from oddville.simulation.games.rules import MOST_PLAYERS
from oddville.simulation.games.table import Table


@game
class Dictator(Game):
    endowment = 100

    def play(self, table: Table) -> Task[None]:
        return pairs.dictator(table)

    @classmethod
    def measures(cls) -> dict[str, str]:
        return {"given": "The mean share that dictators gave."}


@game
class Ultimatum(Game):
    endowment = 100

    def play(self, table: Table) -> Task[None]:
        return pairs.ultimatum(table)

    @classmethod
    def measures(cls) -> dict[str, str]:
        return {"offered": "The mean share offered.", "accepted": "The share of offers accepted."}


@game
class Trust(Game):
    endowment, multiplier = 10, 3.0

    def play(self, table: Table) -> Task[None]:
        return pairs.trust(table)

    @classmethod
    def measures(cls) -> dict[str, str]:
        return {"sent": "The mean share sent.", "returned": "The mean share of the grown sum sent back."}


@game
class PublicGoods(Game):
    players, rounds, endowment, multiplier, punishment = 4, 10, 20, 1.6, False

    def play(self, table: Table) -> Task[None]:
        return public_goods(table)

    @classmethod
    def measures(cls) -> dict[str, str]:
        return {
            "contribution": "The mean tokens put in the pool, over all rounds.",
            "first": "The mean tokens put in the pool in the first round.",
            "last": "The mean tokens put in the pool in the last round.",
            "fined": "With punishment, the mean tokens that a player lost to it in a round.",
        }


@game
class Estimate(Game):
    players, rounds, prize, network = MOST_PLAYERS, 3, 10.0, "ties"
    question, truth, noise = "How many beans are in the jar?", 500.0, 0.5
    full_groups: ClassVar[bool] = False

    def play(self, table: Table) -> Task[None]:
        return guessing.estimate(table)

    @classmethod
    def measures(cls) -> dict[str, str]:
        return {
            "error": "The mean error of last estimates, as a share of the truth.",
            "first_error": "The mean error of first estimates, as a share of the truth.",
            "spread": "The mean distance of last estimates from the group's mean, relative to the truth.",
            "first_spread": "The same for first estimates.",
        }


class InTurn(Game):
    full_groups: ClassVar[bool] = False

    def play(self, table: Table) -> Task[None]:
        return guessing.in_turn(table)

    @classmethod
    def measures(cls) -> dict[str, str]:
        return {
            "conformed": "The share who followed the earlier guesses where most were against their evidence.",
            "correct": "The share of guesses that were right.",
        }


@game
class Urn(InTurn):
    players, prize, reliability = 6, 10.0, 2 / 3


@game
class Asch(InTurn):
    # With no number of players, one resident follows the confederates.
    players, prize, rounds, confederates = 0, 1.0, 6, 3
