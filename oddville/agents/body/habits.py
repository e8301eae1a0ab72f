"""Habits: doing a thing at the same time of day makes it likelier then, whether or not it still pays."""

from dataclasses import replace

from oddville.agents.body.activities import Activity
from oddville.agents.resident import Habit, Resident
from oddville.agents.surroundings import Surroundings
from oddville.world.clock import DAY, HOUR

LEARNING_RATE = 0.25
NIGHTLY_DECAY = 0.08
FORMED = 0.4
FORGOTTEN = 0.15
WINDOW_MINUTES = 50


def cued(resident: Resident, now: int) -> list[Habit]:
    """The formed habits whose time has come round, and which have not been acted on yet today."""
    return [
        habit
        for habit in resident.habits
        if habit.strength >= FORMED and _near(habit, now) and now - habit.last_done > 12 * HOUR
    ]


def reinforce(ctx: Surroundings, resident: Resident, activity: Activity) -> None:
    if not activity.nature.habit_forming or (activity.kind == "goal" and activity.tags):
        return
    if activity.kind == "event":
        # The occasion passes; what stays is the pull of the place.
        label = f"drop by {ctx.town.places[activity.place].label}"
        activity = Activity(label, "walk", activity.place, 30, "meet")
    habit = next(
        (h for h in resident.habits if h.activity.label == activity.label and _near(h, ctx.now)), None
    )
    if habit is None:
        habit = Habit(replace(activity, appeal=0.0, stakes=0.0, tags={}), ctx.clock.minute)
        resident.habits.append(habit)
    elif ctx.now - habit.last_done < 12 * HOUR:
        return
    before = habit.strength
    habit.strength += LEARNING_RATE * (1 - before)
    habit.last_done = ctx.now
    if before < FORMED <= habit.strength:
        text = f"{resident.name} has formed a habit: {activity.label}."
        ctx.note("habit", resident, text, notable=True, label=activity.label, minute=habit.minute)


def fade(resident: Resident, now: int) -> None:
    for habit in resident.habits:
        if now - habit.last_done > DAY:
            habit.strength *= 1 - NIGHTLY_DECAY
    resident.habits = [habit for habit in resident.habits if habit.strength >= FORGOTTEN]


def _near(habit: Habit, now: int) -> bool:
    return abs((now - habit.minute + DAY // 2) % DAY - DAY // 2) <= WINDOW_MINUTES
