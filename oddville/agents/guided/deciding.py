"""Choosing the next activity, fast or slowly."""

from collections.abc import Sequence
from dataclasses import replace

from oddville.agents import choosing
from oddville.agents.body import routine
from oddville.agents.choosing import Deliberation
from oddville.agents.dials import steered
from oddville.agents.guided import system1, system2
from oddville.agents.mind import Action, View
from oddville.agents.resident import Route
from oddville.agents.weighing import Weighing
from oddville.models.rounds import Task

LOAD_PER_DELIBERATION = 0.5
NOVELTY_OF_THE_UNTRIED = 0.5
# The chances without the model between which it is worth its time. It seldom makes a likely choice of a
# candidate below them, or unseats one above them.
WORTH_ASKING = (0.08, 0.7)


def first_impression(me: View, offered: Sequence[Action]) -> Weighing:
    block = routine.planned(me.resident, me.now)
    return system1.weigh_actions(
        me, offered, [system1.impulses(me.around, me.resident, one, block) for one in offered]
    )


def route(me: View, offered: Sequence[Action], fast: Weighing) -> Route:
    resident = me.resident
    ranked = sorted(zip(fast.probabilities, offered, strict=True), key=lambda pair: -pair[0])
    tempting = [action.activity for chance, action in ranked if chance > 0.1] or [ranked[0][1].activity]
    untried = any(one.nature.open_ended and one.label not in resident.last_done for one in tempting)
    stakes, novelty = max(activity.stakes for activity in tempting), NOVELTY_OF_THE_UNTRIED * untried
    if resident.asleep or resident.doing is None:
        reason = "just got up" if me.around.has_model else "no model"
        return Route(1, reason, choosing.pressures(me, fast, stakes, novelty))
    return choosing.route(me, fast, me.draw("route"), stakes, novelty)


def decide(me: View, offered: Sequence[Action], fast: Weighing, route: Route) -> Task[Action]:
    def deliberate() -> Task[Deliberation | None]:
        shortlist, block = (
            system2.shortlist(list(offered), fast.probabilities),
            routine.planned(me.resident, me.now),
        )
        slow = yield from system2.deliberate(me.around, me.resident, shortlist, block, WORTH_ASKING)
        if slow is None:
            return None
        recalled = [found.row() for found in slow.recalled]
        details = {
            "recalled": recalled,
            "steered": steered(me.around, me.resident) if slow.question else {},
            "question": slow.question,
        }
        return Deliberation(system1.weigh_actions(me, slow.candidates, slow.parts), details)

    choice = yield from choosing.choose(me, fast, route, me.draw("choose"), deliberate, LOAD_PER_DELIBERATION)
    chosen = next(action for action in offered if action.label == choice.label)
    return replace(chosen, reasons={**choice.row(), "router": route.pressures})
