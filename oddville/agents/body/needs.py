"""Needs and stress: the bookkeeping of the body."""

from oddville.agents.body import emotions
from oddville.agents.body.activities import IDLE, KINDS
from oddville.agents.inner import moods, weighty
from oddville.agents.resident import Resident
from oddville.common.numbers import clamp
from oddville.world.clock import HOUR

STARTING_NEEDS = {"fullness": 0.45, "energy": 0.9, "social": 0.6, "fun": 0.6, "health": 0.9}
_DRAIN_PER_HOUR = {"fullness": 0.105, "energy": 0.045, "social": 0.05, "fun": 0.05, "health": 0.002}
_IMPORTANCE = {"fullness": 1.5, "energy": 1.4, "social": 0.8, "fun": 0.8, "health": 1.6}
WORK_STRESS_PER_HOUR = 0.018
PRESSING = 0.2


def needs_after(resident: Resident, kind: str, minutes: int) -> dict[str, float]:
    effects = KINDS.get(kind, IDLE).effects
    drain = {
        **_DRAIN_PER_HOUR,
        "social": _DRAIN_PER_HOUR["social"]
        * (1 + 0.5 * resident.lean("extraversion"))
        * (1 - moods.heaviness(resident)),
    }
    return {
        need: clamp(level + (effects.get(need, 0.0) - drain[need]) * minutes / HOUR)
        for need, level in resident.needs.items()
    }


def discomfort(needs: dict[str, float]) -> float:
    """Convex, so that an empty need matters far more than a half-met one."""
    return sum(_IMPORTANCE[need] * (1 - level) ** 3 for need, level in needs.items())


def urge(resident: Resident, kind: str) -> float:
    """How strongly the needs of this moment call for a kind of activity."""
    return sum(
        _IMPORTANCE[need] * (1 - resident.needs[need]) ** 3 * min(1.0, 4 * gain)
        for need, gain in KINDS[kind].effects.items()
        if gain > 0.1
    )


def stress_relief(resident: Resident, kind: str) -> float:
    nature = KINDS.get(kind, IDLE)
    return nature.relief * getattr(resident.wellbeing, nature.relieved_by)


def add_stress(resident: Resident, amount: float) -> None:
    sensitivity = resident.wellbeing.sensitivity * (1 + 0.5 * resident.lean("neuroticism"))
    resident.stress = clamp(resident.stress + amount * sensitivity)


def comfort(resident: Resident, share: float) -> None:
    """Another's support takes away a share of stress, and helps them to bear what weighs on them."""
    resident.stress *= clamp(1 - share * resident.wellbeing.support)
    weighty.take_support(resident, share * resident.wellbeing.support)


def pass_time(resident: Resident, now: int, minutes: int) -> None:
    doing = resident.doing
    kind = doing.activity.kind if doing and doing.arrived else ""
    hours = minutes / HOUR
    resident.needs = needs_after(resident, kind, minutes)
    resident.stressors = [stressor for stressor in resident.stressors if stressor[1] > now]
    if kind != "sleep":
        unmet = sum(level < PRESSING for level in resident.needs.values())
        outside = sum(rate for rate, _ in resident.stressors)
        add_stress(resident, hours * (outside + 0.03 * unmet + WORK_STRESS_PER_HOUR * (kind == "work")))
    resident.stress *= clamp(1 - hours * stress_relief(resident, kind))
    if resident.stress > 0.6:
        resident.needs["health"] = clamp(resident.needs["health"] - 0.03 * hours)
        emotions.feel(resident, fear=0.1 * hours, anger=0.05 * hours, happiness=-0.1 * hours)
    if kind == "work":
        resident.money += resident.wage * hours
    elif KINDS.get(kind, IDLE).cheering:
        emotions.feel(resident, happiness=0.1 * hours)
    resident.novelty *= 0.5 ** (minutes / 45)
    resident.load *= 0.5 ** (minutes / 60)
    emotions.fade(resident, minutes)
