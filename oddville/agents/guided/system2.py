"""Slow thinking: recall, look ahead, and have the model weigh a few candidates."""

from dataclasses import dataclass, replace
from typing import Any

from oddville.agents import asking
from oddville.agents.body import needs
from oddville.agents.body.activities import Block
from oddville.agents.briefing import GLANCE
from oddville.agents.guided import system1
from oddville.agents.memory.recall import RELEVANT, Recalled
from oddville.agents.mind import Action, Question, View
from oddville.agents.resident import Resident
from oddville.agents.surroundings import Surroundings
from oddville.common.numbers import clamp
from oddville.models.rounds import Task
from oddville.world.clock import HOUR

ASKED = "What will you do now?"
MOST_CANDIDATES = 6
# All in log-odds.
LOOKAHEAD = 3.5
MEMORY = 8.0
# Deliberation loosens the plan's hold.
PLAN_SHARE = 0.65
LOOKAHEAD_MINUTES = 60


@dataclass
class Appraisal:
    candidates: list[Action]
    parts: list[dict[str, float]]
    recalled: list[Recalled]
    question: dict[str, Any] | None


def shortlist(candidates: list[Action], appeal: list[float]) -> list[Action]:
    """The plan, the most appealing of each type, and then the next most appealing."""
    ranked = [
        candidates[i]
        for i in sorted(range(len(candidates)), key=lambda i: (not candidates[i].planned, -appeal[i]))
    ]
    best_of_type = list({candidate.activity.type: candidate for candidate in reversed(ranked)}.values())
    others = [candidate for candidate in ranked if candidate not in best_of_type]
    kept = best_of_type + others[: MOST_CANDIDATES - len(best_of_type)]
    return [candidate for candidate in ranked if candidate in kept]


def deliberate(
    ctx: Surroundings,
    resident: Resident,
    candidates: list[Action],
    block: Block,
    worth_asking: tuple[float, float] = (0.0, 1.0),
) -> Task[Appraisal | None]:
    """None when the model call fails.

    The model is asked only about candidates whose chance without it lies within `worth_asking`, and
    not at all if one lies above.
    """
    me, labels = View(resident, ctx), tuple(candidate.label for candidate in candidates)
    seed = ctx.request_seed(resident, "decide")
    question = Question(ASKED, labels, steering=ctx.steering(resident), seed=seed, kind="activity")
    told = asking.briefed(me, question, labels, GLANCE)
    parts = [
        {
            "lookahead": _look_ahead(resident, candidate, block),
            "plan": PLAN_SHARE * system1.pull_of_plan(resident, candidate, block),
            "memory": sum(_colouring(found, number) for found in told.recalled),
            **system1.circumstances(ctx, resident, candidate),
        }
        for number, candidate in enumerate(candidates)
    ]
    chances = system1.weigh_actions(me, candidates, parts).probabilities
    least, most = worth_asking
    asked = [number for number, chance in enumerate(chances) if chance >= least]
    if len(asked) < 2 or max(chances) > most:
        return Appraisal(candidates, parts, told.recalled, None)
    question = replace(question, options=tuple(labels[number] for number in asked))
    if (slow := (yield from asking.leaning(me, question, asking.WEIGHT_BESIDE_FORMULAS, told))) is None:
        return None
    weighed = [{"model": score, **parts[number]} for number, score in zip(asked, slow.scores, strict=True)]
    return Appraisal([candidates[number] for number in asked], weighed, told.recalled, slow.record)


def _look_ahead(resident: Resident, candidate: Action, block: Block) -> float:
    """How much better off they expect to be in an hour than if they idled: in body, purse and goals."""
    kind = candidate.activity.kind
    minutes = min(candidate.activity.minutes, LOOKAHEAD_MINUTES)
    idle = needs.discomfort(needs.needs_after(resident, "", minutes))
    body = idle - needs.discomfort(needs.needs_after(resident, kind, minutes))
    calm = resident.stress**2 * min(needs.stress_relief(resident, kind), 0.9)
    wages = (
        clamp(resident.wage * minutes / HOUR / max(resident.money, 1.0), 0, 0.2) if kind == "work" else 0.0
    )
    progress = 0.15 if kind == "goal" else _unsettled(resident, candidate) if kind == "think" else 0.0
    shirking = -0.25 if block.activity.kind == "work" and not candidate.planned else 0.0
    return LOOKAHEAD * (body + calm + wages + progress + shirking)


def _unsettled(resident: Resident, thinking: Action) -> float:
    """How much there is to think over: their strongest dealing with someone since they last did."""
    since = resident.last_done.get(thinking.activity.label, -1)
    fresh = [one.impact for one in resident.short_term if one.at > since and one.about]
    return 1.5 * max(fresh, default=0.0)


def _colouring(found: Recalled, candidate: int) -> float:
    # A model is drawn to whatever a memory names, even a bad one, so the memory's feeling counts here.
    closeness = max(found.similarities[candidate] - RELEVANT / 2, 0.0)
    return MEMORY * found.memory.valence * found.memory.impact * closeness
