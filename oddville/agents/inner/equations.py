"""The arithmetic of moods. It takes numbers or arrays, so that the town and the fit share one copy."""

import json
import math
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from oddville.world.clock import DAY

SHIPPED = Path(__file__).with_name("fitted.json")

# A number, or an array with one for each resident.
Level = Any

# In log-odds: where an average resident's low mood and anxiety rest, and how far a bent of 1 moves that.
# They are not fitted: the figures are all ratios, so these set the scale.
RESTING, BENT = -2.1, 0.5
# A gloom or a worry of 1, from a preset.
PRESET = 8.5
SWING_HALF_LIFE = 2 * DAY
# What stress of 1 adds to anxiety, and to low mood once it is past the threshold.
STRESS_TO_ANXIETY, STRESS_TO_LOW, STRAINED = 4.0, 3.0, 0.3
# The chance in ten waking minutes of a small up or down, of the kind that the town does not simulate.
JOLT_CHANCE = 0.15
# How far chance moves sadness and fear together: over days and between people, and at once.
SHARED, SHARED_JOLT = 0.6, 0.7


@dataclass(frozen=True)
class Fitted:
    """Made by `oddville fit --moods`."""

    # Log-odds of low mood and anxiety, at the top of the neuroticism scale.
    neuroticism: float
    # The standard deviation of a swing that nothing in the town causes.
    wander: float
    # In minutes: of sadness, fear and happiness.
    half_life: float
    # The standard deviation of a small up or down in sadness, and how far happiness and fear go with it.
    jolt: float
    jolt_happiness: float
    jolt_fear: float
    # What a whole course of therapy takes off the two resting levels, and the share it adds to happiness.
    therapy_low: float
    therapy_anxiety: float
    therapy_happiness: float
    # What an ordinary town gives, which so moves no mood: the push on low mood in a day, and the mean stress.
    ordinary_push: float
    ordinary_stress: float


@cache
def shipped() -> Fitted:
    return Fitted(**json.loads(SHIPPED.read_text(encoding="utf-8")))


def level(log_odds: Level) -> Level:
    return 1 / (1 + math.e**-log_odds)


def relax(value: Level, target: Level, minutes: float, half_life: Level) -> Level:
    return target + (value - target) * 0.5 ** (minutes / half_life)


def wandering(spread: float, minutes: float, half_life: float) -> float:
    """The size of the random steps that keep a relaxing value at this standard deviation."""
    return spread * math.sqrt(1 - 0.25 ** (minutes / half_life))


def alike(first: Level, second: Level, correlation: float = SHARED) -> Level:
    """A standard normal number that correlates so with `first`, from two that are independent."""
    return correlation * first + math.sqrt(1 - correlation**2) * second


def resting(fitted: Fitted, neuroticism: Level, bent: Level) -> Level:
    return RESTING + fitted.neuroticism * neuroticism + BENT * bent


def strain(fitted: Fitted, stress: Level) -> tuple[Level, Level]:
    """The swings of low mood and of anxiety to which this stress would lead."""
    excess = (stress - STRAINED) * (stress > STRAINED)
    return STRESS_TO_LOW * excess, STRESS_TO_ANXIETY * (stress - fitted.ordinary_stress)


def resting_feelings(fitted: Fitted, low_mood: Level, anxiety: Level, skill: Level) -> dict[str, Level]:
    """Where the moods put sadness and fear, and what they multiply happiness by."""
    happiness = 1.15 * (1 - low_mood) * (1 + fitted.therapy_happiness * skill)
    return {"happiness": happiness, "sadness": 0.03 + 0.55 * low_mood, "fear": 0.02 + 0.5 * anxiety}


def jolts(fitted: Fitted, down: Level, other: Level) -> dict[str, Level]:
    """What a small up or down adds to each emotion, from two standard normal numbers."""
    return {
        "happiness": -fitted.jolt * fitted.jolt_happiness * down,
        "sadness": fitted.jolt * down,
        "fear": fitted.jolt * fitted.jolt_fear * alike(down, other, SHARED_JOLT),
    }
