"""Each night the Big Five move a little, by how the day differed from the resident's usual one."""

import math
from collections.abc import Collection
from statistics import fmean

from oddville.agents.body import routine
from oddville.agents.resident import BIG_FIVE, Resident
from oddville.agents.surroundings import Surroundings
from oddville.common.numbers import clamp

# A trait moves at most this far in a night, and falls back towards its start by this share of the way.
# So it takes months to move a point, and never moves two.
NIGHTLY_STEP, NIGHTLY_RETURN = 0.03, 0.015
# What is usual follows about this many days.
USUAL_DAYS = 14
# How far one more of an experience than is usual for them pushes each trait.
_LESSONS = {
    "openness": {"varied": 0.3},
    "conscientiousness": {"goal_step": 0.2, "broke_plan": -0.12},
    "extraversion": {"good_talk": 0.12, "snubbed": -0.3, "withdrew": -0.3},
    "agreeableness": {"good_talk": 0.05, "support": 0.3, "quarrel": -0.2},
    "neuroticism": {},
}
_EXPERIENCES = tuple(dict.fromkeys(name for lessons in _LESSONS.values() for name in lessons))
# How far a swing of 1 in low mood, and in anxiety, pushes it. A swing is already a change from the usual.
_MOODS = {
    "openness": (-0.1, -0.1),
    "conscientiousness": (-0.15, 0.0),
    "extraversion": (-0.3, 0.0),
    "agreeableness": (-0.1, -0.2),
    "neuroticism": (0.4, 0.4),
}


def end_day(ctx: Surroundings, residents: Collection[Resident]) -> None:
    """What the whole town did more of changes nobody. Hard times for all act through moods."""
    surprises = {one.name: _surprises(ctx, one) for one in residents}
    common = {name: fmean(own[name] for own in surprises.values()) for name in _EXPERIENCES}
    for resident in residents:
        pushes = dict.fromkeys(BIG_FIVE, 0.0)
        if "learning" not in resident.without:
            pushes = _pushes(
                resident, {name: surprises[resident.name][name] - common[name] for name in common}
            )
            for trait, push in pushes.items():
                moved = resident.traits[trait] - getattr(resident.persona.traits, trait)
                change = NIGHTLY_STEP * push - NIGHTLY_RETURN * moved
                resident.traits[trait] = clamp(resident.traits[trait] + change, 0, 10)
        ctx.log("traits", resident, **resident.traits, cause={"lived": resident.lived, "push": pushes})
        resident.lived = {}


def _surprises(ctx: Surroundings, resident: Resident) -> dict[str, float]:
    """How much more of each experience the day held than usual. It then counts towards what is usual."""
    usual = resident.inner.usual.setdefault("off" if routine.is_day_off(ctx, resident) else "working", {})
    days = usual["days"] = usual.get("days", 0) + 1
    found = {}
    for experience in _EXPERIENCES:
        more = resident.lived.get(experience, 0.0) - usual.get(experience, 0.0)
        usual[experience] = usual.get(experience, 0.0) + more / min(days, USUAL_DAYS)
        found[experience] = more if days > 1 else 0.0
    return found


def _pushes(resident: Resident, surprises: dict[str, float]) -> dict[str, float]:
    low, anxious = resident.inner.low_swing, resident.inner.anxious_swing
    if "emotions" in resident.without:
        low = anxious = 0.0
    return {
        trait: math.tanh(
            sum(weight * surprises[experience] for experience, weight in _LESSONS[trait].items())
            + _MOODS[trait][0] * low
            + _MOODS[trait][1] * anxious
        )
        for trait in BIG_FIVE
    }
