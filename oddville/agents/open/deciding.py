"""System 2 with ideas of the model's own, which are weighed beside what the town offers."""

from collections.abc import Sequence
from dataclasses import replace

from oddville.agents import choosing
from oddville.agents.body import repertoire, routine
from oddville.agents.dials import steered
from oddville.agents.guided import deciding, system1, system2
from oddville.agents.mind import Action, View
from oddville.agents.open import briefing, inventions
from oddville.agents.open.schemas import SENTENCE, record, text, words_of
from oddville.agents.resident import Route
from oddville.agents.weighing import Option, Weighing
from oddville.models.rounds import Task
from oddville.world.clock import DAY

MOST_IDEAS = 2
# In log-odds. An idea has no habit or plan behind it, but it did come from their whole situation.
OWN_IDEA = 1.5
# The model's leaning counts this many times as much as in the guided mind, so that it can outweigh the plan.
SAY = 3.0


def think_it_through(me: View, offered: Sequence[Action], fast: Weighing, route: Route) -> Task[Action]:
    ctx, resident = me.around, me.resident
    ideas: list[Action] = []

    def deliberate() -> Task[choosing.Deliberation | None]:
        shortlist = system2.shortlist(list(offered), fast.probabilities)
        ideas.extend((yield from _ideas(me, shortlist, {action.label for action in offered})))
        candidates = [*shortlist, *ideas]
        if (
            slow := (
                yield from system2.deliberate(ctx, resident, candidates, routine.planned(resident, me.now))
            )
        ) is None:
            return None
        recalled = [found.row() for found in slow.recalled]
        question = slow.question and {**slow.question, "weight": SAY * slow.question["weight"]}
        details = {"recalled": recalled, "steered": steered(ctx, resident), "question": question}
        parts = [{**terms, "model": SAY * terms.get("model", 0.0)} for terms in slow.parts]
        return choosing.Deliberation(system1.weigh_actions(me, candidates, parts), details)

    choice = yield from choosing.choose(
        me, fast, route, me.draw("choose"), deliberate, deciding.LOAD_PER_DELIBERATION
    )
    chosen = next(action for action in (*offered, *ideas) if action.label == choice.label)
    return replace(chosen, reasons={**choice.row(), "router": route.pressures})


def _ideas(me: View, shortlist: Sequence[Action], taken: set[str]) -> Task[list[Action]]:
    labels = [action.label for action in shortlist]
    told = briefing.brief(me, labels)
    ideas = {"type": "array", "items": inventions.activity_form(me, told.labels), "maxItems": MOST_IDEAS}
    planned = next((action.label for action in shortlist if action.planned), "")
    schema = record(thought=text(SENTENCE), ideas=ideas)
    reply = yield from told.ask("ideas", schema, options=labels, planned=planned)
    if reply is None:
        return []
    if thought := words_of(reply["thought"], me.name, SENTENCE):
        me.around.note("thought", me.resident, thought)
    found: dict[str, Action] = {}
    for written in reply["ideas"]:
        if activity := inventions.activity(me, told.labels, written, me.now + routine.LEAD):
            label = repertoire.in_words(me.around, me.resident, activity)
            found[label] = Action(
                activity, Option(label, activity.type, {"own_idea": OWN_IDEA}), me.now + DAY
            )
    return [action for label, action in found.items() if label not in taken]
