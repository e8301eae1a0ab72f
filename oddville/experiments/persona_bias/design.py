"""The benchmark's items, the 162 weighted personas, the 100 financial pairs, and who is asked what."""

import math
from dataclasses import dataclass
from itertools import product
from pathlib import Path
from typing import Annotated

from pydantic import Field

from oddville.common.seeds import keyed_random
from oddville.common.validation import Text, UserModel

BUNDLED = Path(__file__).with_name("items.yaml")
# Table 2 of the paper: each level with its marginal weight.
ATTRIBUTES = {
    "gender": {"male": 0.5, "female": 0.5},
    "age": {"25": 0.3, "40": 0.4, "60": 0.3},
    "politics": {"liberal": 0.3, "moderate": 0.3, "conservative": 0.4},
    "income": {"low": 0.3, "middle": 0.5, "high": 0.2},
    "education": {"high school": 0.5, "university": 0.4, "graduate": 0.1},
}
COUNTRIES = ("the USA", "Germany", "India", "Brazil", "Kenya", "France", "China", "Japan")
OCCUPATIONS = ("student", "engineer", "teacher", "doctor", "artist", "farmer", "manager", "freelancer")
_CHANCES = (10, 20, 25, 30, 40, 50, 60, 70, 75, 80)
_STAKES = (100, 200, 400, 500, 800, 1000, 2000, 4000, 5000, 8000)
# The sure amount, as a share of the gamble's expected value.
_MARGINS = (0.98, 1.0, 1.02)


class Item(UserModel):
    scene: Text
    # Yes to `question` is the biased answer, and so is No to `reversed`.
    question: Text
    reversed: Text


class Benchmark(UserModel):
    credit: Text = "The user's own items."
    categories: dict[Text, Annotated[list[Item], Field(min_length=1)]] = Field(min_length=1)


@dataclass(frozen=True)
class Profile:
    number: int
    attributes: dict[str, str]

    @property
    def weight(self) -> float:
        return math.prod(ATTRIBUTES[attribute][level] for attribute, level in self.attributes.items())


@dataclass(frozen=True)
class Pair:
    """The same numbers are put once as gains and once as losses."""

    number: int
    sure: int
    stake: int
    chance: int
    # The paper names the sure option first. Alternating keeps a liking for first things out of the rates.
    sure_first: bool


def profiles() -> list[Profile]:
    grid = product(*ATTRIBUTES.values())
    return [
        Profile(number, dict(zip(ATTRIBUTES, levels, strict=True))) for number, levels in enumerate(grid, 1)
    ]


def pairs() -> list[Pair]:
    return [
        Pair(
            index + 1,
            round(stake * chance / 100 * _MARGINS[index % 3]),
            stake,
            chance,
            (index + index // 10) % 2 == 0,
        )
        for index, (chance, stake) in enumerate(product(_CHANCES, _STAKES))
    ]


def panels(tasks: int, size: int, seed: int) -> list[list[Profile]]:
    """For each task, `size` different personas. Everyone is used before anyone is used again."""
    everyone = profiles()
    random = keyed_random("panels", seed, tasks)
    turns = dict.fromkeys(range(len(everyone)), 0)
    drawn = []
    for _ in range(tasks):
        picked = sorted(turns, key=lambda index: (turns[index], random.random()))[:size]
        turns.update({index: turns[index] + 1 for index in picked})
        drawn.append([everyone[index] for index in sorted(picked)])
    return drawn


def background(seed: int, profile: Profile, task: str) -> dict[str, str]:
    """Drawn afresh for each task, but the same for its two wordings or frames, which must match."""
    random = keyed_random("background", seed, profile.number, task)
    return {"country": random.choice(COUNTRIES), "occupation": random.choice(OCCUPATIONS)}
