"""Goals advance by steps that go well, until they are met or given up. Then others take their place."""

from oddville.agents.body import emotions
from oddville.agents.memory.forming import remember
from oddville.agents.memory.records import GoalProgress
from oddville.agents.resident import Resident
from oddville.agents.surroundings import Surroundings
from oddville.common.numbers import clamp
from oddville.personas.persona import Goal
from oddville.world.clock import HOUR

# What an hour's step that goes well adds, and the most hours of one sitting that count.
PROGRESS_AN_HOUR = 0.12
LONGEST_STEP = 1.5
MOST_AT_ONCE = 3
# The chance each night that someone with no goal finds one.
FINDING_ONE = 0.6


def aim(goal: Goal) -> str:
    """It fits after "I want to"."""
    return goal.text.rstrip(".")


def step_of(goal: Goal) -> str:
    """The label of the activity that serves it."""
    return goal.step or f"work towards my goal ({aim(goal)})"


def standing(resident: Resident, goal: Goal) -> GoalProgress:
    return resident.goals.get(goal.text) or GoalProgress()


def open_goals(resident: Resident) -> list[Goal]:
    return [
        goal
        for goal in (*resident.persona.goals, *resident.new_goals)
        if standing(resident, goal).status == "open"
    ]


def served_by(resident: Resident, label: str) -> Goal | None:
    return next((goal for goal in open_goals(resident) if step_of(goal) == label), None)


def how_far(resident: Resident, goal: Goal) -> str:
    """A clause that answers "how is it going"."""
    state = standing(resident, goal)
    if state.status != "open":
        return "I have done it" if state.status == "met" else "I have given up on it"
    if not state.progress:
        return "I have made no headway yet" if state.setbacks else "I have not begun yet"
    return ("I have made a start", "I am about halfway there", "I am nearly there")[int(state.progress * 3)]


def take_step(ctx: Surroundings, resident: Resident, goal: Goal, minutes: int, went_well: bool) -> None:
    state = resident.goals.setdefault(goal.text, GoalProgress())
    state.setbacks = 0 if went_well else state.setbacks + 1
    state.progress = clamp(state.progress + went_well * PROGRESS_AN_HOUR * min(minutes / HOUR, LONGEST_STEP))
    if state.progress < 1:
        return _log(ctx, resident, goal)
    state.status = "met"
    met = ctx.note("goal_met", resident, f"{resident.name} reaches a goal: “{aim(goal)}”.", notable=True)
    emotions.feel(resident, happiness=0.6)
    remember(
        ctx, resident, "event", f"I reached my goal to {aim(goal)}.", 0.7, 0.9, cause=met, topic=goal.text
    )
    _log(ctx, resident, goal, met)


def give_up(ctx: Surroundings, resident: Resident, goal: Goal, cause: str = "") -> None:
    resident.goals.setdefault(goal.text, GoalProgress()).status = "given_up"
    text = f"{resident.name} gives up a goal: “{aim(goal)}”."
    emotions.feel(resident, sadness=0.3)
    _log(ctx, resident, goal, ctx.note("goal_given_up", resident, text, notable=True, cause=cause))


def take_up(ctx: Surroundings, resident: Resident, goal: Goal, cause: str = "") -> None:
    if any(goal.text == held.text for held in open_goals(resident)):
        return
    for done in [one for one in resident.new_goals if one not in open_goals(resident)]:
        resident.new_goals.remove(done)
        del resident.goals[done.text]
    if all(goal.text != own.text for own in resident.persona.goals):
        resident.new_goals.append(goal)
    resident.goals[goal.text] = GoalProgress()
    text = f"{resident.name} takes up a goal: “{aim(goal)}”."
    taken = ctx.note("goal_taken_up", resident, text, notable=True, cause=cause)
    remember(ctx, resident, "event", f"I made up my mind to {aim(goal)}.", 0.4, 0.3, cause=taken)
    _log(ctx, resident, goal, taken)


def renew(ctx: Surroundings, resident: Resident) -> None:
    """Called each night. Whoever has had goals, and has none left, finds one in their own life."""
    if open_goals(resident) or not resident.goals or ctx.draw(resident, "new goal") >= FINDING_ONE:
        return
    persona = resident.persona
    ideas = [
        *(Goal(text=f"get better at {skill}", step=f"work on my {skill}") for skill in persona.skills),
        *(
            Goal(text=f"find a better way to {task}", step=f"try out a new way to {task}")
            for task in persona.tasks
        ),
        *(
            Goal(
                text=f"make more time to {one.activity}",
                step=f"set an hour aside to {one.activity}",
                place=one.place,
            )
            for one in persona.pastimes
        ),
        Goal(text="put my home in order", step="clear out a cupboard"),
    ]
    ideas = [idea for idea in ideas if idea.text not in resident.goals] or ideas
    reached = [one.cause for one in resident.long_term if one.topic in resident.goals and one.cause]
    take_up(ctx, resident, ideas[int(ctx.draw(resident, "which goal") * len(ideas))], "".join(reached[-1:]))


def _log(ctx: Surroundings, resident: Resident, goal: Goal, cause: str = "") -> None:
    ctx.log("goals", resident, goal=goal.text, **vars(standing(resident, goal)), cause=cause)
