"""Beginning, reaching and ending an activity, and what each leaves behind."""

from oddville.agents.body import habits, routine
from oddville.agents.body.activities import Activity, Doing
from oddville.agents.memory import episodes, goals
from oddville.agents.memory.forming import remember
from oddville.agents.open.inventions import INVENTED
from oddville.agents.resident import Resident
from oddville.agents.social import meetings
from oddville.society import movement, seeking
from oddville.society.context import Context
from oddville.world.clock import DAY

SHORTEST = 10


def begin(ctx: Context, resident: Resident, activity: Activity, latest: int, system: int) -> None:
    finish(ctx, resident)
    spot, fixture = movement.spot_for(ctx, resident, activity)
    arrival = ctx.now + movement.set_off(ctx, resident, spot, activity.place)
    if activity.kind == "sleep":
        until = routine.rising(ctx, resident, resident.wakes_at + DAY)
    else:
        # A planned block's length already allows for the walk.
        until = (ctx.now if activity.minutes > 60 else arrival) + activity.minutes
        until = max(
            min(until, latest, _closing_time(ctx, activity)), arrival + (0 if activity.person else SHORTEST)
        )
    if activity.person:
        resident.last_done[f"sought {activity.person}"] = ctx.now
    resident.doing = Doing(activity, spot, arrival, until, system, fixture=fixture)
    movement.occupy(ctx, spot, +1)
    ctx.changed.add(resident.name)
    if not resident.path:
        arrive(ctx, resident)


def arrive(ctx: Context, resident: Resident) -> None:
    assert resident.doing is not None
    resident.doing.arrived = True
    activity = resident.doing.activity
    if activity.nature.broadening and activity.label not in resident.last_done:
        resident.live("new_thing")
    resident.last_done[activity.label] = ctx.now
    habits.reinforce(ctx, resident, activity)
    ctx.changed.add(resident.name)
    for mechanism in ctx.mechanisms:
        mechanism.arrived(ctx, resident, activity)


def finish(ctx: Context, resident: Resident) -> None:
    doing, resident.doing = resident.doing, None
    if doing is None:
        return
    movement.occupy(ctx, doing.spot, -1)
    if not doing.arrived:
        return
    activity = doing.activity
    if INVENTED in activity.tags:
        text = f"I passed some time on an idea of mine (“{activity.label}”), and had no dealings with anyone."
        remember(
            ctx,
            resident,
            "event",
            text,
            activity.nature.impact,
            activity.nature.valence,
            topic=activity.label,
        )
    # A gathering is remembered when it ends, and a favour by whether it was done.
    elif not meetings.is_hosted(activity) or goals.served_by(resident, activity.label):
        company = [other.name for other in seeking.nearby(ctx, resident) if not other.asleep]
        episodes.record(ctx, resident, activity, ctx.now - doing.began, company)
    for mechanism in ctx.mechanisms:
        mechanism.finished(ctx, resident, activity, ctx.now - doing.began)


def _closing_time(ctx: Context, activity: Activity) -> int:
    place = ctx.town.places.get(activity.place)
    if place is None or place.is_open(place.closes % DAY) or meetings.is_hosted(activity):
        return ctx.now + DAY
    return ctx.now + (place.closes - ctx.now) % DAY
