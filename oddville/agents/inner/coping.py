"""Choosing how to cope with a bad day, and learning from what followed."""

from oddville.agents.inner import moods, weighty
from oddville.agents.inner.state import Coping
from oddville.agents.inner.ways import BROOD, CONFIDE, WAYS, pull
from oddville.agents.resident import Resident
from oddville.agents.social import relationships
from oddville.agents.weighing import Estimate, Option, judge
from oddville.common.numbers import clamp

# Distress from which a day has to be coped with.
TROUBLED = 0.6
LEARNING_RATE = 0.25
# In log-odds, for a way that has been worth 1 in distress a day; and the most that experience can add.
LEARNT, MOST_LEARNT = 5.0, 1.5
# What a whole course of therapy takes off the pull of brooding and withdrawal.
TAUGHT = 1.0
# How likely a trouble had seemed beforehand, and the pull of brooding if it now seems to have been sure.
FORESEEN, SELF_BLAME = 0.2, 4.0


def distress(resident: Resident) -> float:
    """How much worse than usual they feel, in the moods' log-odds."""
    inner = resident.inner
    return 0.7 * inner.low_swing + 0.3 * inner.anxious_swing + 2 * max(0.0, resident.stress - 0.2)


def is_troubled(resident: Resident) -> bool:
    inner = resident.inner
    return distress(resident) >= TROUBLED or max(inner.low_mood, inner.anxiety) >= moods.MARKED


def options(resident: Resident) -> dict[str, Option]:
    """By each way's name. Confiding takes a friend."""
    inner, found = resident.inner, {}
    for name, way in WAYS.items():
        if name == CONFIDE and not relationships.friends(resident):
            continue
        parts = {
            "trait": sum(weight * resident.lean(trait) for trait, weight in way.traits.items()),
            "low_mood": way.when_low * moods.heaviness(resident),
            "learnt": clamp(LEARNT * inner.worth.get(name, 0.0), -MOST_LEARNT, MOST_LEARNT),
            "therapy": 0.0 if way.mature else -TAUGHT * inner.skill,
        }
        if name == BROOD:
            # "I should have seen it coming."
            recalled = judge(Estimate(FORESEEN, happened=True), resident.biases)
            parts |= {bias: SELF_BLAME * shift for bias, shift in recalled.contributions.items()}
        found[name] = Option(way.label, "THINK", {key: term for key, term in parts.items() if term})
    return found


def begin(resident: Resident, way: str, now: int) -> None:
    resident.inner.coping = Coping(way, now, distress(resident))


def spend(resident: Resident, kind: str, minutes: int) -> None:
    if resident.inner.coping and pull(resident, kind) > 0:
        resident.inner.coping.minutes += minutes


def review(resident: Resident) -> None:
    """A day on: the way has its effect, as far as they followed it, and they learn from how they now feel."""
    inner = resident.inner
    assert inner.coping
    coping, way, inner.coping = inner.coping, WAYS[inner.coping.way], None
    if coping.way == CONFIDE:
        done = float(
            any(resident.tie(name).last_met > coping.since for name in relationships.friends(resident))
        )
    else:
        done = clamp(coping.minutes / way.minutes) if way.minutes else 1.0
    inner.pushed += done * way.mood
    weighty.work_through(resident, done * way.heals)
    if "learning" not in resident.without:
        relief = coping.distress - (distress(resident) + inner.pushed)
        worth = inner.worth.get(coping.way, 0.0)
        inner.worth[coping.way] = worth + LEARNING_RATE * (relief - worth)
