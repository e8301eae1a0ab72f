"""The day as routine lays it out: meals, work, free time and bedtime. A mind may reshape it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from oddville.agents.body import life_stage, repertoire
from oddville.agents.body.activities import Activity, Block
from oddville.agents.memory.recall import Recalled
from oddville.agents.resident import Resident
from oddville.agents.surroundings import Surroundings
from oddville.common.seeds import derive_seed
from oddville.world.clock import DAY, HOUR

MEAL_MINUTES = 45
LONGEST_TASK = 100
SHORTEST_FREE_TIME = 45
LONGEST_FREE_TIME = 150
WINDING_DOWN = 30
LIE_IN = 2 * HOUR
# People set off a little before a block begins.
LEAD = 10
# For a meeting they allow longer, as it may be across town.
SETTING_OFF = 20
# These places stay open all week, so their staff take turns to have days off.
_OPEN_ALL_WEEK = ("cafe", "bakery", "market", "clinic")
_TURNS_OFF = (("wednesday", "sunday"), ("thursday", "saturday"), ("friday", "sunday"))
_WEEKEND = ("saturday", "sunday")


def waking_minutes(resident: Resident) -> int:
    routine = resident.persona.routine
    return (routine.sleep - routine.wake) % DAY


def is_day_off(ctx: Surroundings, resident: Resident, at: int | None = None) -> bool:
    """On the day of the minute `at`, or on the day that they are living."""
    days_off: Sequence[str] | None = resident.persona.routine.days_off
    if days_off is None:
        takes_turns = ctx.town.places[resident.workplace].kind in _OPEN_ALL_WEEK
        days_off = _TURNS_OFF[derive_seed(resident.name) % len(_TURNS_OFF)] if takes_turns else _WEEKEND
    return ctx.clock.weekday(resident.wakes_at if at is None else at) in days_off


def rising(ctx: Surroundings, resident: Resident, usual: int) -> int:
    """When they get up on the morning of the minute `usual`. A day off or a low mood puts it off."""
    lie_in = is_day_off(ctx, resident, usual) * LIE_IN + resident.inner.lie_in
    return usual + min(lie_in, waking_minutes(resident) // 4)


def share_at_work(ctx: Surroundings, resident: Resident, start: int, end: int) -> float:
    """How much of a stretch of time falls in their working hours."""
    routine = resident.persona.routine
    if not life_stage.is_occupied(resident.persona):
        return 0.0
    shift = (routine.work_end - routine.work_start) % DAY
    moments = range(start, end, 15)
    into_shift = ((moment, (moment - routine.work_start) % DAY) for moment in moments)
    return sum(
        into < shift and not is_day_off(ctx, resident, moment - into) for moment, into in into_shift
    ) / len(moments)


def begin_day(ctx: Surroundings, resident: Resident) -> None:
    """Lays out the day from routine. The model reshapes it on the next beat, so nobody waits to get up."""
    resident.bedtime = resident.wakes_at + waking_minutes(resident)
    resident.plan = list(_routine_blocks(ctx, resident))
    resident.plan_shaped = resident.reflected = False
    resident.morning_due = True
    if not ctx.has_model:
        settle_plan(ctx, resident, "routine", [])


def commitments_due(resident: Resident, now: int) -> list[Block]:
    """Those that they have remembered and can still keep, the most pressing first."""
    due = [one for one in resident.commitments if one.remembered and now + 2 * LEAD < one.end]
    due.sort(key=lambda one: -one.activity.appeal)
    return [Block(one.start, one.end, one.activity, "commitment") for one in due]


def planned(resident: Resident, now: int) -> Block:
    return next(iter(commitments_due(resident, now)), None) or usual(resident, now)


def usual(resident: Resident, now: int) -> Block:
    """What the day holds apart from commitments."""
    for block in resident.plan:
        already_eaten = block.activity.kind == "eat" and resident.needs["fullness"] > 0.72
        if block.end > now + LEAD and not already_eaten:
            return block
    return Block(resident.bedtime, resident.wakes_at + DAY, repertoire.sleep(resident))


def settle_plan(ctx: Surroundings, resident: Resident, source: str, recalled: list[Recalled]) -> None:
    resident.plan_shaped = True
    midnight = resident.wakes_at // DAY * DAY
    night = Block(
        resident.bedtime, rising(ctx, resident, resident.wakes_at + DAY), repertoire.sleep(resident)
    )
    blocks = [
        {
            "start": block.start - midnight,
            "end": block.end - midnight,
            "label": repertoire.in_words(ctx, resident, block.activity),
            "kind": block.activity.kind,
            "place": block.activity.place,
            "source": block.source,
        }
        for block in _with_commitments(resident, [*resident.plan, night])
    ]
    rows = [found.row() for found in recalled]
    ctx.log("plans", resident, day=ctx.clock.day, blocks=blocks, source=source, recalled=rows)


def _with_commitments(resident: Resident, blocks: list[Block]) -> list[Block]:
    for one in resident.commitments:
        if one.start < resident.bedtime:
            before = [
                replace(block, end=min(block.end, one.start)) for block in blocks if block.start < one.start
            ]
            after = [
                replace(block, start=max(block.start, one.end)) for block in blocks if block.end > one.end
            ]
            blocks = [*before, Block(one.start, one.end, one.activity, "commitment"), *after]
    return blocks


def free_time(ctx: Surroundings, resident: Resident) -> list[Activity]:
    if life_stage.is_infant(resident.persona):
        return [Activity("play", "leisure", resident.home, 60, "relax")]
    return [
        *repertoire.goal_steps(ctx, resident)[:2],
        *repertoire.pastimes(ctx, resident)[:4],
        *repertoire.outings(ctx),
    ]


def _routine_blocks(ctx: Surroundings, resident: Resident) -> Iterator[Block]:
    wake = rising(ctx, resident, resident.wakes_at)
    turn_in = max(wake, resident.bedtime - WINDING_DOWN)
    lunch = wake + 5 * HOUR + 10 * int(ctx.draw(resident, "lunch") * 6)
    if 3 * HOUR <= wake % DAY <= 10 * HOUR:
        noon = wake // DAY * DAY + 12 * HOUR
        lunch = min(max(lunch, noon - 20), noon + 90)
    meal_times = [time for time in (wake, lunch, lunch + 6 * HOUR + 10) if time + MEAL_MINUTES <= turn_in]
    is_free = is_day_off(ctx, resident) or not life_stage.is_occupied(resident.persona)
    shift_start, shift_end = (wake, wake) if is_free else _shift(resident)
    tasks_done = ctx.clock.day
    for meal_time, next_meal in zip(meal_times, [*meal_times[1:], turn_in], strict=False):
        meals = [
            meal
            for meal in repertoire.meals(ctx, resident, meal_time)
            if repertoire.is_open(ctx, meal, meal_time)
        ]
        eats_out = shift_start < meal_time < shift_end and resident.workplace != resident.home
        free_from = meal_time + MEAL_MINUTES
        yield Block(
            meal_time, free_from, meals[int(ctx.draw(resident, "meal") * len(meals)) if eats_out else 0]
        )
        work_from = min(max(shift_start, free_from), next_meal)
        work_until = min(max(shift_end, work_from), next_meal)
        yield from _free_blocks(ctx, resident, free_from, work_from)
        for start, end in _split(work_from, work_until, LONGEST_TASK):
            tasks_done += 1
            yield Block(start, end, _duty(ctx, resident, tasks_done))
        yield from _free_blocks(ctx, resident, work_until, next_meal)
    yield Block(turn_in, resident.bedtime, repertoire.rest(resident))


def _duty(ctx: Surroundings, resident: Resident, number: int) -> Activity:
    if life_stage.has_job(resident.persona):
        return repertoire.work(resident, number)
    schools = (name for name, place in ctx.town.places.items() if place.kind == "school")
    school = resident.workplace if resident.workplace != resident.home else next(schools, resident.home)
    lessons = Activity("do my lessons", "study", school, 80, "read")
    return (
        lessons
        if repertoire.is_open(ctx, lessons, _shift(resident)[0])
        else replace(lessons, place=resident.home)
    )


def _shift(resident: Resident) -> tuple[int, int]:
    routine = resident.persona.routine
    after_waking = (routine.work_start - routine.wake) % DAY
    if after_waking > waking_minutes(resident):
        after_waking -= DAY
    start = resident.wakes_at + after_waking
    return start, start + (routine.work_end - routine.work_start) % DAY


def _free_blocks(ctx: Surroundings, resident: Resident, start: int, end: int) -> Iterator[Block]:
    if 0 < end - start < SHORTEST_FREE_TIME:
        yield Block(start, end, repertoire.rest(resident))
        return
    for begins, ends in _split(start, end, LONGEST_FREE_TIME):
        options = [
            option
            for option in free_time(ctx, resident)
            if repertoire.is_open(ctx, option, begins, SHORTEST_FREE_TIME)
        ] or [repertoire.rest(resident)]
        yield Block(begins, ends, options[int(ctx.draw(resident, "free time", begins) * len(options))])


def _split(start: int, end: int, longest: int) -> list[tuple[int, int]]:
    pieces = -((start - end) // longest)
    edges = [start + (end - start) * piece // pieces // 5 * 5 for piece in range(pieces)]
    return list(zip(edges, [*edges[1:], end], strict=False))
