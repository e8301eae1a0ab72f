"""The model fills the day's free time."""

from oddville.agents import asking
from oddville.agents.body import repertoire
from oddville.agents.body.activities import Activity, Block
from oddville.agents.body.routine import SHORTEST_FREE_TIME, free_time, settle_plan
from oddville.agents.briefing import PLANNED
from oddville.agents.memory.goals import open_goals
from oddville.agents.mind import Question, View
from oddville.agents.resident import Resident
from oddville.agents.surroundings import Surroundings
from oddville.common.numbers import pick, softmax
from oddville.models.rounds import Task

ASKED = "What would you most like to do with your free time today?"
# In log-odds, against planning the same thing twice in a day.
REPEAT = -3.0


def shape(ctx: Surroundings, resident: Resident) -> Task[None]:
    """One question ranks the ideas, and each free time draws from those that are open then."""
    slots = [
        (block, options)
        for block in resident.plan
        if block.start >= ctx.now and len(options := _alternatives(ctx, resident, block)) > 1
    ]
    if not slots:
        return settle_plan(ctx, resident, "routine", [])
    me, ideas = View(resident, ctx), tuple(dict.fromkeys(one.label for _, each in slots for one in each))
    seed = ctx.request_seed(resident, "plan")
    question = Question(ASKED, ideas, steering=ctx.steering(resident), seed=seed, kind="plan")
    told = asking.briefed(me, question, [*(goal.text for goal in open_goals(resident)[:2]), *ideas], PLANNED)
    if (slow := (yield from asking.leaning(me, question, asking.WEIGHT_BESIDE_FORMULAS, told))) is None:
        return settle_plan(ctx, resident, "routine", told.recalled)
    wishes = dict(zip(ideas, slow.scores, strict=True))
    for block, options in slots:
        chances = softmax([wishes[option.label] for option in options])
        block.activity, block.source = options[pick(chances, me.draw("plan", block.start))], "model"
        wishes[block.activity.label] += REPEAT
    settle_plan(ctx, resident, "model", told.recalled)


def _alternatives(ctx: Surroundings, resident: Resident, block: Block) -> list[Activity]:
    if not block.activity.nature.free_time:
        return []
    options = free_time(ctx, resident)
    return [option for option in options if repertoire.is_open(ctx, option, block.start, SHORTEST_FREE_TIME)]
