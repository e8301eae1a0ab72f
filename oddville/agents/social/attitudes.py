"""Where residents stand on a statement, from -1 to 1, and how an argument moves them."""

from oddville.agents.resident import Resident
from oddville.agents.surroundings import Surroundings
from oddville.common.numbers import clamp

# The share of the gap that a trusted speaker's argument closes, within the listener's latitude.
ASSIMILATION = 0.25
# A view this far from one's own, or further, pushes the other way. Openness and liking widen it.
LATITUDE = 0.9
REPULSION = 0.15
# Hearing one's own side argued makes one surer of it.
REINFORCEMENT = 0.06


def shift(
    ctx: Surroundings, resident: Resident, name: str, change: float, cause: str, other: str = ""
) -> None:
    value = resident.attitudes[name] = clamp(resident.attitudes.get(name, 0.0) + change, -1, 1)
    statement = ctx.commons.statements[name]
    ctx.log("attitudes", resident, attitude=name, statement=statement, value=value, other=other, cause=cause)


def hear_argument(
    ctx: Surroundings, resident: Resident, name: str, position: float, speaker: str, attention: float = 1.0
) -> None:
    """Social judgement: a near view draws the listener in, and a far one drives them off."""
    own, liking = resident.attitudes.get(name, 0.0), resident.tie(speaker).liking
    gap = position - own
    latitude = LATITUDE + 0.3 * resident.lean("openness") + 0.4 * liking
    if abs(gap) <= latitude:
        change = ASSIMILATION * gap * (0.7 + 0.3 * resident.lean("agreeableness") + 0.3 * liking)
        change += REINFORCEMENT * position * (position * own > 0)
    else:
        change = -REPULSION * gap / abs(gap) * (abs(gap) - latitude + 0.3)
    shift(ctx, resident, name, attention * change * (1 - 0.6 * abs(own)), "argument", speaker)
