"""Choosing the next activity: route, weigh, sample, log."""

from typing import Any

from oddville.agents import router
from oddville.agents.body import acting, repertoire
from oddville.agents.body.activities import Block
from oddville.agents.context import Context, dials_in
from oddville.agents.guided import candidates, planning, system1, system2
from oddville.agents.guided.candidates import Candidate
from oddville.agents.guided.thinking import think
from oddville.agents.resident import Resident, Route
from oddville.agents.weighing import Weighing, weigh
from oddville.common.numbers import pick
from oddville.models.rounds import Task
from oddville.world.clock import DAY, THINKING_BEAT

LOAD_PER_DELIBERATION = 0.5
NOVELTY_OF_THE_UNTRIED = 0.5
_OPEN_ENDED = ("leisure", "goal", "walk", "event", "chat", "care")


def is_due(ctx: Context, resident: Resident) -> bool:
    doing = resident.doing
    if resident.conversation:
        return False
    if resident.mulling:
        return ctx.clock.on_beat(THINKING_BEAT)
    return doing is None or ctx.now >= doing.until or (resident.interrupted and not resident.asleep)


def decide(ctx: Context, resident: Resident) -> Task[None]:
    if resident.asleep:
        resident.wakes_at += DAY
        planning.begin_day(ctx, resident)
    resident.interrupted = False
    block = planning.planned(resident, ctx.now)
    offered = candidates.gather(ctx, resident, block)
    fast = _weigh(ctx, resident, offered, [system1.impulses(ctx, resident, one, block) for one in offered])
    route = resident.mulling or _route(ctx, resident, offered, fast)
    resident.mulling = None
    if route.system == 1:
        return _commit(ctx, resident, block, offered, fast, route)
    if not ctx.clock.on_beat(THINKING_BEAT):
        resident.mulling = route
        return None
    resident.load += LOAD_PER_DELIBERATION
    slow = yield from system2.deliberate(ctx, resident, system2.shortlist(offered, fast.probabilities), block)
    if slow is None:
        failed = Route(1, "the model call failed", route.pressures)
        return _commit(ctx, resident, block, offered, fast, failed, fallback=True)
    weighing = _weigh(ctx, resident, slow.candidates, slow.parts)
    recalled = [found.row() for found in slow.recalled]
    details = {"recalled": recalled, "steered": dials_in(resident.biases), "question": slow.question}
    _commit(ctx, resident, block, slow.candidates, weighing, route, **details)
    if resident.doing and resident.doing.activity.kind == "think":
        yield from think(ctx, resident)


def _weigh(
    ctx: Context, resident: Resident, offered: list[Candidate], parts: list[dict[str, float]]
) -> Weighing:
    options = [candidates.as_option(ctx, resident, *pair) for pair in zip(offered, parts, strict=True)]
    return weigh(options, resident.biases)


def _route(ctx: Context, resident: Resident, offered: list[Candidate], fast: Weighing) -> Route:
    """Judges the moment by System 1's first impression of it."""
    ranked = sorted(zip(fast.probabilities, offered, strict=True), key=lambda pair: -pair[0])
    tempting = [candidate.activity for chance, candidate in ranked if chance > 0.1] or [ranked[0][1].activity]
    untried = any(one.kind in _OPEN_ENDED and one.label not in resident.last_done for one in tempting)
    pressures = router.pressures_on(
        resident,
        stakes=max(activity.stakes for activity in tempting),
        conflict=ranked[1][0] / ranked[0][0] if len(ranked) > 1 else 0.0,
        novelty=NOVELTY_OF_THE_UNTRIED * untried,
    )
    if resident.asleep or resident.doing is None:
        return Route(1, "just got up" if ctx.has_model else "no model", pressures)
    return router.route(resident, pressures, ctx.draw(resident, "route"), ctx.has_model)


def _commit(
    ctx: Context,
    resident: Resident,
    block: Block,
    offered: list[Candidate],
    weighing: Weighing,
    route: Route,
    **details: Any,
) -> None:
    chosen = offered[pick(weighing.probabilities, ctx.draw(resident, "choose"))]
    activity, intended = chosen.activity, block.activity
    keeps_plan = chosen.planned or activity.kind == intended.kind == "eat"
    contradicts = not keeps_plan and any(candidate.planned for candidate in offered)
    ctx.log(
        "decisions",
        resident,
        system=route.system,
        reason=route.reason,
        router=route.pressures,
        situation=system2.situation(ctx, resident),
        candidates=weighing.candidates(),
        chosen=chosen.label,
        bias_contributions=weighing.contributions,
        kind=activity.kind,
        place=activity.place,
        planned=repertoire.in_words(ctx, resident, intended),
        contradicts_plan=contradicts,
        **{"recalled": [], "steered": {}, "fallback": False, **details},
    )
    resident.live("broke_plan" if contradicts else "kept_plan")
    if chosen.habit:
        resident.live("habit")
    if (
        contradicts
        and intended.kind == "work"
        and activity.place != intended.place
        and activity.kind not in ("eat", "chat", "think")
    ):
        text = f"{resident.name} skips work: “I will {chosen.label}.”"
        ctx.note("plan_abandoned", resident, text, notable=True)
    resident.opportunities = [chance for chance in resident.opportunities if chance.activity is not activity]
    acting.begin(ctx, resident, activity, chosen.latest, route.system)
