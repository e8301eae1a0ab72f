"""Each night the Big Five move a little towards what the day was like."""

import math

from oddville.agents.resident import BIG_FIVE, Resident
from oddville.agents.surroundings import Surroundings
from oddville.common.numbers import clamp

# A trait closes this share of the gap to its starting value ± 1, so it never moves a full point.
NIGHTLY_RATE = 0.08


def lessons(lived: dict[str, float]) -> dict[str, float]:
    """Which way the day pushed each trait, from -1 to 1. An ordinary day is near 0."""

    def count(experience: str) -> float:
        return lived.get(experience, 0.0)

    stress = count("stress_hours") / max(count("hours_awake"), 1.0)
    raw = {
        "openness": 0.3 * (count("new_thing") - 1) - 0.2 * count("habit"),
        "conscientiousness": 0.06 * count("kept_plan")
        + 0.15 * count("goal_step")
        - 0.3 * count("broke_plan"),
        "extraversion": 0.2 * (count("good_talk") - 2) - 0.4 * (count("snubbed") + count("withdrew")),
        "agreeableness": 0.1 * count("good_talk")
        + 0.3 * count("support")
        - 0.5 * count("quarrel")
        - 1.5 * stress,
        "neuroticism": 4 * (stress - 0.2),
    }
    return {trait: math.tanh(push) for trait, push in raw.items()}


def grow(ctx: Surroundings, resident: Resident) -> None:
    pushes = lessons(resident.lived)
    for trait in BIG_FIVE:
        target = clamp(getattr(resident.persona.traits, trait) + pushes[trait], 0, 10)
        resident.traits[trait] += NIGHTLY_RATE * (target - resident.traits[trait])
    ctx.log("traits", resident, **resident.traits, cause={"lived": resident.lived, "push": pushes})
    resident.lived = {}
