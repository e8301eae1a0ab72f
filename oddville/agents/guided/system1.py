"""Fast thinking: needs, habits, mood, traits and the plan, with no model call."""

from collections.abc import Sequence
from dataclasses import replace

from oddville.agents.body import emotions, needs
from oddville.agents.body.activities import Block
from oddville.agents.inner import conduct
from oddville.agents.mind import Action, View
from oddville.agents.resident import Resident
from oddville.agents.surroundings import Surroundings
from oddville.agents.weighing import Weighing, weigh
from oddville.world.clock import HOUR

# All in log-odds.
PLAN = 3.6
NEED = 4.5
HABIT = 6.5


def pull_of_plan(resident: Resident, candidate: Action, block: Block) -> float:
    kind = candidate.activity.kind
    pull = PLAN + candidate.activity.nature.duty + 0.9 * resident.lean("conscientiousness")
    if candidate.planned:
        return pull
    # The same meal somewhere else keeps most of the plan.
    return pull - 2.5 if kind == block.activity.kind == "eat" else 0.0


def circumstances(ctx: Surroundings, resident: Resident, candidate: Action) -> dict[str, float]:
    """What both systems take into account."""
    activity = candidate.activity
    place = ctx.town.places.get(activity.place)
    tiles_away = (
        abs(place.x + place.width // 2 - resident.tile[0])
        + abs(place.y + place.height // 2 - resident.tile[1])
        if place
        else 0
    )
    done_lately = ctx.now - resident.last_done.get(activity.label, -24 * HOUR) < 3 * HOUR
    return {
        "appeal": activity.appeal + (resident.tie(activity.person).liking if activity.person else 0.0),
        "resolve": resident.resolutions.get(activity.label, 0.0),
        "effort": 0.0 if place is None or place.contains(resident.tile) else -0.3 - tiles_away / 100,
        "weather": -3.5 if ctx.commons.weather == "rain" and place and place.outdoors else 0.0,
        "boredom": -1.2 if done_lately and activity.nature.palls else 0.0,
        **conduct.pulls(resident, activity),
    }


def impulses(ctx: Surroundings, resident: Resident, candidate: Action, block: Block) -> dict[str, float]:
    kind, nature = candidate.activity.kind, candidate.activity.nature
    soothing = min(needs.stress_relief(resident, kind), 0.5) if kind != "sleep" else 0.0
    return {
        "plan": pull_of_plan(resident, candidate, block),
        "need": NEED * needs.urge(resident, kind),
        "habit": HABIT * candidate.habit,
        "mood": 10 * resident.stress**2 * soothing + (emotions.valence(resident) if nature.sociable else 0.0),
        "trait": 0.7 * resident.lean(nature.trait) if nature.trait else 0.0,
        **circumstances(ctx, resident, candidate),
    }


def weigh_actions(me: View, actions: Sequence[Action], parts: Sequence[dict[str, float]]) -> Weighing:
    options = [
        replace(action.option, parts={**{k: v for k, v in terms.items() if v}, **action.option.parts})
        for action, terms in zip(actions, parts, strict=True)
    ]
    return weigh(options, me.resident.biases)
