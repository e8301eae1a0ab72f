"""Low mood and anxiety, which build and ease over days and weeks."""

import math
from statistics import NormalDist

from oddville.agents.inner import equations as eq
from oddville.agents.resident import Resident
from oddville.common.numbers import clamp
from oddville.common.seeds import keyed_uniform
from oddville.world.clock import DAY, HOUR

# In log-odds: where a weight of -1 takes each mood, while all of it is felt.
BLOW_TO_LOW, BLOW_TO_ANXIETY = 2.2, 1.6
# It also takes this share of the way to the lowest mood, so that the sunniest resident feels it too.
GRIEF = 0.4
# Glad news lifts a mood less than a blow lowers it.
GLADNESS = 0.5
# Up to here a mood is an ordinary up or down, and changes nothing that they do.
ORDINARY = 0.25
# From here others can see it, and they would say so themselves.
MARKED = 0.4
LONGEST_LIE_IN, EARLIEST_WAKING = 150, 90

_NORMAL = NormalDist()


def normal(*keys: object) -> float:
    return _NORMAL.inv_cdf(clamp(keyed_uniform(*keys), 1e-6, 1 - 1e-6))


def chance(*keys: object) -> tuple[float, float]:
    """Standard normal steps for low mood and anxiety, which partly go together."""
    first = normal(*keys, "low")
    return first, eq.alike(first, normal(*keys, "anxious"))


def heaviness(resident: Resident) -> float:
    """Low mood beyond the ordinary, from 0 to 1."""
    return max(0.0, resident.inner.low_mood - ORDINARY) / (1 - ORDINARY)


def unease(resident: Resident) -> float:
    """Anxiety beyond the ordinary, from 0 to 1."""
    return max(0.0, resident.inner.anxiety - ORDINARY) / (1 - ORDINARY)


def _together(resident: Resident, sign: int) -> float:
    """What is still felt of their blows (-1) or of their glad news (1), from 0 to 1."""
    return 1 - math.prod(1 - max(sign * event.felt, 0.0) for event in resident.inner.weighty)


def burden(resident: Resident) -> float:
    """What their weighty events come to now, up to 1. Below 0, glad news outweighs the blows."""
    return _together(resident, -1) - GLADNESS * _together(resident, 1)


def draw_temperament(resident: Resident, seed: int) -> None:
    """Gives them a bent of their own, and starts them on an up or a down, as anyone would be found."""
    inner, wander = resident.inner, eq.shipped().wander
    bent, other_bent, swing, other_swing = (normal(seed, resident.name, "temperament", n) for n in range(4))
    inner.low_bent, inner.anxious_bent = bent, eq.alike(bent, other_bent)
    inner.low_swing, inner.anxious_swing = wander * swing, wander * eq.alike(swing, other_swing)


def settle(resident: Resident) -> None:
    """Works out the two moods from their parts."""
    inner, fitted, neuroticism = resident.inner, eq.shipped(), resident.lean("neuroticism")
    low = eq.resting(fitted, neuroticism, inner.low_bent) + eq.PRESET * resident.wellbeing.gloom
    anxious = eq.resting(fitted, neuroticism, inner.anxious_bent) + eq.PRESET * resident.wellbeing.worry
    unburdened = 1 - GRIEF * _together(resident, -1)
    inner.low_mood = 1 - unburdened * (1 - eq.level(low + inner.low_swing - fitted.therapy_low * inner.skill))
    inner.anxiety = eq.level(anxious + inner.anxious_swing - fitted.therapy_anxiety * inner.skill)


def pass_time(resident: Resident, minutes: int, *keys: object) -> None:
    """Moves the moods on. `keys` name the moment, for what comes by chance."""
    inner, fitted, load = resident.inner, eq.shipped(), burden(resident)
    low, anxious = eq.strain(fitted, resident.stress)
    pushed, inner.pushed = inner.pushed - fitted.ordinary_push * minutes / DAY, 0.0
    step = eq.wandering(fitted.wander, minutes, eq.SWING_HALF_LIFE)
    first, second = chance(*keys)
    low = eq.relax(inner.low_swing, low + BLOW_TO_LOW * load, minutes, eq.SWING_HALF_LIFE)
    anxious = eq.relax(inner.anxious_swing, anxious + BLOW_TO_ANXIETY * load, minutes, eq.SWING_HALF_LIFE)
    inner.low_swing = low + pushed + step * first
    inner.anxious_swing = anxious + eq.SHARED * pushed + step * second
    settle(resident)
    if not resident.asleep:
        inner.lie_in = 5 * round(
            (LONGEST_LIE_IN * heaviness(resident) - EARLIEST_WAKING * unease(resident)) / 5
        )


def jolt(resident: Resident, minutes: int, *keys: object) -> None:
    """Now and then, something too small for the town to simulate goes well or badly."""
    if keyed_uniform(*keys, "jolt") < eq.JOLT_CHANCE * minutes / (HOUR / 6):
        for emotion, change in eq.jolts(eq.shipped(), normal(*keys, "down"), normal(*keys, "other")).items():
            resident.emotions[emotion] = clamp(resident.emotions[emotion] + change)


def end_day(resident: Resident) -> None:
    inner = resident.inner
    inner.days_low = inner.days_low + 1 if inner.low_mood >= MARKED else 0
