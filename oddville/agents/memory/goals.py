"""Goals advance by steps that go well, until they are met or given up."""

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


def aim(goal: Goal) -> str:
    """It fits after "I want to"."""
    return goal.text.rstrip(".")


def step_of(goal: Goal) -> str:
    """The label of the activity that serves it."""
    return goal.step or f"work towards my goal ({aim(goal)})"


def standing(resident: Resident, goal: Goal) -> GoalProgress:
    return resident.goals.get(goal.text) or GoalProgress()


def open_goals(resident: Resident) -> list[Goal]:
    return [goal for goal in resident.persona.goals if standing(resident, goal).status == "open"]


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


def _log(ctx: Surroundings, resident: Resident, goal: Goal, cause: str = "") -> None:
    ctx.log("goals", resident, goal=goal.text, **vars(standing(resident, goal)), cause=cause)
