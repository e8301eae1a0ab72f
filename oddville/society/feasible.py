"""What a resident could do next. The world offers only what is feasible."""

from dataclasses import replace

from oddville.agents.body import habits, life_stage, repertoire, routine
from oddville.agents.body.activities import Activity, Block
from oddville.agents.mind import Action
from oddville.agents.resident import Resident
from oddville.agents.social import meetings
from oddville.agents.weighing import Option
from oddville.society import seeking
from oddville.society.context import Context
from oddville.world.clock import HOUR

# In log-odds: the hold of a shift on someone who has promised to be elsewhere.
WORK_UNDONE = 5.0


def gather(ctx: Context, resident: Resident, block: Block) -> list[Action]:
    now = ctx.now
    found: dict[str, Action] = {}

    def offer(activity: Activity, latest: int = now + 24 * HOUR) -> Action | None:
        if life_stage.is_infant(resident.persona) and (activity.place != resident.home or activity.person):
            return None
        if not meetings.is_hosted(activity) and not repertoire.is_open(ctx, activity, now + routine.LEAD):
            return None
        label = repertoire.in_words(ctx, resident, activity)
        return found.setdefault(label, Action(activity, _as_option(ctx, resident, activity, label), latest))

    is_meal = block.activity.kind == "eat"
    intended = block.activity if is_meal else replace(block.activity, minutes=max(block.end - now, 0))
    if action := offer(intended, block.end if block.source == "commitment" else now + 24 * HOUR):
        action.planned = True
    for rival in routine.commitments_due(resident, now)[1:]:
        offer(replace(rival.activity, appeal=rival.activity.appeal + WORK_UNDONE / 2), rival.end)
    if block.source == "commitment" and (shift := routine.usual(resident, now)).activity.kind == "work":
        offer(replace(shift.activity, minutes=max(shift.end - now, 0), appeal=WORK_UNDONE))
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
    if now < resident.bedtime - HOUR:
        activities += seeking.visits(ctx, resident)
    return activities
