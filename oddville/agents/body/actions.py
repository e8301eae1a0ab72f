"""What a resident could do next. The world offers only what is feasible."""

from dataclasses import replace

from oddville.agents.body import habits, repertoire, routine
from oddville.agents.body.activities import Activity, Block
from oddville.agents.context import Context
from oddville.agents.mind import Action
from oddville.agents.resident import Resident
from oddville.agents.weighing import Option
from oddville.world.clock import HOUR, TALKING_BEAT
from oddville.world.events import SIGHT

PEOPLE_NOTICED = 6


def gather(ctx: Context, resident: Resident, block: Block) -> list[Action]:
    now = ctx.now
    found: dict[str, Action] = {}

    def offer(activity: Activity, latest: int = now + 24 * HOUR) -> Action | None:
        if not repertoire.is_open(ctx, activity, now + routine.LEAD):
            return None
        label = repertoire.in_words(ctx, resident, activity)
        return found.setdefault(label, Action(activity, _as_option(ctx, resident, activity, label), latest))

    is_meal = block.activity.kind == "eat"
    intended = block.activity if is_meal else replace(block.activity, minutes=max(block.end - now, 0))
    if action := offer(intended):
        action.planned = True
    resident.opportunities = [chance for chance in resident.opportunities if chance.end > now + routine.LEAD]
    for chance in resident.opportunities:
        if chance.start <= now + routine.LEAD:
            offer(chance.activity, chance.end)
    for habit in habits.cued(resident, now):
        if action := offer(habit.activity):
            action.habit = habit.strength
    for activity in _everyday(ctx, resident):
        offer(activity)
    return list(found.values())


def _as_option(ctx: Context, resident: Resident, activity: Activity, label: str) -> Option:
    doing = resident.doing
    carries_on = doing is not None and (doing.activity.kind, doing.activity.place) == (
        activity.kind,
        activity.place,
    )
    option = Option(label, activity.type, is_status_quo=carries_on)
    for mechanism in ctx.mechanisms:
        option = mechanism.add_terms(ctx, resident, activity, option)
    return option


def _everyday(ctx: Context, resident: Resident) -> list[Activity]:
    now, here = ctx.now, ctx.place_of(resident)
    activities = [repertoire.rest(resident), *repertoire.pastimes(ctx, resident)[:4]]
    if resident.needs["fullness"] < 0.45:
        activities += repertoire.meals(ctx, resident, now)
    if now >= resident.bedtime - HOUR or (
        resident.needs["energy"] < 0.15 and now >= resident.bedtime - 4 * HOUR
    ):
        activities.append(repertoire.sleep(resident))
    if now < resident.bedtime - HOUR:
        activities += [*repertoire.goal_steps(ctx, resident)[:2], *repertoire.outings(ctx)]
    activities += repertoire.clinic_visits(ctx, resident)
    activities.append(Activity("stop and think things over", "think", here, 15))
    nearby = [ctx.residents[name] for name in ctx.sights.around(resident.tile, SIGHT)[:PEOPLE_NOTICED]]
    company = [
        other
        for other in nearby
        if other is not resident and not other.asleep and not other.path
        if now - resident.tie(other.name).last_met > 2 * HOUR
    ]
    if company:
        friend = max(company, key=lambda other: resident.tie(other.name).liking)
        minutes = ctx.clock.until_beat(TALKING_BEAT) + 5
        activities.append(Activity(f"talk with {friend.name}", "chat", here, minutes, person=friend.name))
    return activities
