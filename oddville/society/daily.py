"""The world's side of a resident's day: when their mind is asked to plan, decide and reflect."""

from typing import Any

from oddville.agents.body import habits, repertoire, routine
from oddville.agents.body.activities import Block
from oddville.agents.memory import goals
from oddville.agents.memory.forming import consolidate
from oddville.agents.mind import MORNING, PAUSE, Action, Percept
from oddville.agents.resident import Resident
from oddville.agents.situation import situation
from oddville.agents.social import deeds, news
from oddville.common.errors import InputError
from oddville.models.rounds import Task
from oddville.society import activities, bills, changes, feasible, secrets, ties
from oddville.society.context import Context
from oddville.world.clock import DAY, THINKING_BEAT

# What they have not done for this long is as good as new to them.
NEW_AGAIN = 14 * DAY


def must_decide(ctx: Context, resident: Resident) -> bool:
    doing = resident.doing
    if resident.conversation:
        return False
    if resident.undecided:
        return ctx.clock.on_beat(THINKING_BEAT)
    return doing is None or ctx.now >= doing.until or (resident.interrupted and not resident.asleep)


def decide(ctx: Context, resident: Resident) -> Task[None]:
    if resident.asleep and not resident.undecided:
        resident.wakes_at += DAY
        routine.begin_day(ctx, resident)
    resident.interrupted = False
    block = routine.planned(resident, ctx.now)
    offered = feasible.gather(ctx, resident, block)
    mind = ctx.minds[resident.name]
    chosen = yield from ctx.consult(resident, "decide", offered)
    if chosen is None and resident.doing is None:
        chosen = offered[0]
    resident.undecided = chosen is None
    if chosen is None:
        return
    if not isinstance(chosen, Action):
        raise InputError(f"{type(mind).__name__}.decide must return one of the actions that it is offered.")
    _commit(ctx, resident, block, offered, chosen)
    if chosen.activity.kind == "think" and chosen.reasons.get("system") == 2:
        yield from changes.perceive(ctx, resident, Percept(PAUSE))


def plan(ctx: Context, resident: Resident) -> Task[None]:
    if resident.morning_due:
        bills.bring(ctx, resident)
    yield from changes.perceive(ctx, resident, Percept(MORNING))
    resident.morning_due = False
    if not resident.plan_shaped:
        routine.settle_plan(ctx, resident, "routine", [])


def end_day(ctx: Context, resident: Resident) -> Task[None]:
    """The night's work: reflect on the day, consolidate its memories, and change a little."""
    resident.reflected = True
    if "reflection" not in resident.without:
        yield from changes.reflect(ctx, resident)
    consolidate(ctx, resident)
    deeds.forget_old(resident, ctx.now)
    news.forget_old(ctx, resident)
    secrets.forget_old(ctx, resident)
    resident.intentions = [one for one in resident.intentions if one.until > ctx.now]
    resident.last_done = {what: at for what, at in resident.last_done.items() if ctx.now - at < NEW_AGAIN}
    goals.renew(ctx, resident)
    ties.fade(ctx, resident)
    habits.fade(resident, ctx.now)


def _commit(ctx: Context, resident: Resident, block: Block, offered: list[Action], chosen: Action) -> None:
    activity, intended = chosen.activity, block.activity
    keeps_plan = chosen.planned or activity.kind == intended.kind == "eat"
    contradicts = not keeps_plan and any(action.planned for action in offered)
    reasons = {**_unexplained(offered, chosen), **chosen.reasons}
    ctx.log(
        "decisions",
        resident,
        **reasons,
        situation=situation(ctx, resident),
        kind=activity.kind,
        place=activity.place,
        planned=repertoire.in_words(ctx, resident, intended),
        contradicts_plan=contradicts,
    )
    resident.live("broke_plan" if contradicts else "kept_plan")
    if chosen.habit:
        resident.live("habit")
    stays_near = activity.place == intended.place or activity.nature.anywhere or activity.kind == "eat"
    if contradicts and intended.kind == "work" and not stays_near:
        text = f"{resident.name} skips work: “I will {chosen.label}.”"
        ctx.note("plan_abandoned", resident, text, notable=True)
    resident.opportunities = [chance for chance in resident.opportunities if chance.activity is not activity]
    activities.begin(ctx, resident, activity, chosen.latest, reasons["system"])


def _unexplained(offered: list[Action], chosen: Action) -> dict[str, Any]:
    """The row of a mind that gives no reasons."""
    candidates = [
        {
            "label": one.label,
            "type": one.activity.type,
            "probability": float(one.label == chosen.label),
            "parts": {},
        }
        for one in ([] if chosen.reasons else offered)
    ]
    blank = {"recalled": [], "router": {}, "bias_contributions": {}, "steered": {}, "fallback": False}
    return {
        "system": 1,
        "reason": "no reason given",
        "candidates": candidates,
        "chosen": chosen.label,
        **blank,
    }
