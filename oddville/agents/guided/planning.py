"""The model fills the day's free time."""

import json
from copy import deepcopy

from oddville.agents.body import repertoire
from oddville.agents.body.activities import Activity, Block
from oddville.agents.body.routine import SHORTEST_FREE_TIME, free_time, settle_plan
from oddville.agents.memory.episodes import in_words
from oddville.agents.memory.goals import open_goals
from oddville.agents.resident import Resident
from oddville.agents.surroundings import Surroundings
from oddville.models.interface import GenerateRequest
from oddville.models.prompting import prompt
from oddville.models.rounds import Task, generate
from oddville.prompts import schema
from oddville.world.clock import hhmm


def shape(ctx: Surroundings, resident: Resident) -> Task[None]:
    assert ctx.index is not None
    slots = {
        hhmm(block.start): (block, {option.label: option for option in options})
        for block in resident.plan
        if block.start >= ctx.now and len(options := _alternatives(ctx, resident, block)) > 1
    }
    if not slots:
        return settle_plan(ctx, resident, "routine", [])
    goals = [goal.text for goal in open_goals(resident)[:2]]
    ideas = list(dict.fromkeys(label for _, options in slots.values() for label in options))
    recalled = ctx.index.recall(resident, [*goals, *ideas], ctx.now, limit=2)
    form = deepcopy(schema("town/plan"))
    form["properties"] = {time: {"enum": list(options)} for time, (_, options) in slots.items()}
    form["required"] = list(slots)
    reply = yield from generate(
        GenerateRequest(
            **prompt(
                "town/plan",
                who=resident.who,
                goals=goals,
                memories=[in_words(ctx, resident, found.memory) for found in recalled],
                ideas=ideas,
                times=list(slots),
                weather=ctx.commons.weather,
            ),
            schema=form,
            max_tokens=20
            + sum(16 + max(len(json.dumps(label)) for label in options) for _, options in slots.values()),
            temperature=0.9,
            steering=ctx.steering(resident),
            seed=ctx.request_seed(resident, "plan"),
            resident=resident.name,
        )
    )
    if reply.error:
        return settle_plan(ctx, resident, "routine", recalled)
    for time, label in json.loads(reply.text).items():
        block, by_label = slots[time]
        block.activity, block.source = by_label[label], "model"
    settle_plan(ctx, resident, "model", recalled)


def _alternatives(ctx: Surroundings, resident: Resident, block: Block) -> list[Activity]:
    """What could fill a block of free time, in a drawn order, as small models favour what comes first."""
    if not block.activity.nature.free_time:
        return []
    options = sorted(free_time(ctx, resident), key=lambda option: ctx.draw(resident, option.label))
    return [option for option in options if repertoire.is_open(ctx, option, block.start, SHORTEST_FREE_TIME)]
