"""The open mind's answer to each thing that the world asks of a mind."""

from collections.abc import Sequence
from dataclasses import replace

from oddville.agents.changes import Changes
from oddville.agents.guided import believing
from oddville.agents.guided import deciding as guided_deciding
from oddville.agents.guided.mind import GuidedMind
from oddville.agents.mind import MORNING, PAUSE, Action, Answer, Percept, Question, Talk, Utterance, View
from oddville.agents.open import deciding, planning, speaking, thinking
from oddville.agents.social.beliefs import ClaimQuestion
from oddville.agents.social.records import FAVOUR, GATHERING
from oddville.agents.weighing import Option
from oddville.models.rounds import Task
from oddville.world.clock import THINKING_BEAT

# What someone puts to them is never left to System 1.
_PERSONAL = (GATHERING, FAVOUR, "party", "invitation", "purchase")


def _writes(me: View) -> bool:
    return me.around.has_model and me.around.speech


class OpenMind(GuidedMind):
    """Keeps the guided mind's System 1, router and judgements, and is that mind where there is no model."""

    def perceive(self, me: View, percept: Percept) -> Task[Changes]:
        if me.around.has_model and percept.kind == MORNING and not me.resident.plan_shaped:
            return planning.plan(me)
        if _writes(me) and percept.kind == PAUSE:
            return thinking.think(me)
        if _writes(me) and percept.talk and len(percept.talk.lines) > 1:
            return speaking.recollect(me, percept.talk)
        if _writes(me) and percept.event and percept.kind == "speech":
            speaking.note_line(self.state.lines_heard, percept.event.text)
        return super().perceive(me, percept)

    def decide(self, me: View, offered: Sequence[Action]) -> Task[Action | None]:
        if me.around.has_model and me.around.clock.on_beat(THINKING_BEAT):
            fast = guided_deciding.first_impression(me, offered)
            route = self.state.pending_route or guided_deciding.route(me, offered, fast)
            if route.system == 2:
                self.state.pending_route = None
                return deciding.think_it_through(me, offered, fast, route)
        return super().decide(me, offered)

    def speak(self, me: View, talk: Talk) -> Task[Utterance]:
        return speaking.speak(me, talk, self.state.lines_heard) if _writes(me) else super().speak(me, talk)

    def answer(self, me: View, question: Question) -> Task[Answer]:
        if isinstance(question, ClaimQuestion):
            # A strong model's doubt of a story is its own judgement, and is not made up for.
            return believing.answer(me, question, hearsay=0.0)
        if me.around.has_model and question.kind in _PERSONAL:
            # The formulas cannot know what a thing is worth.
            terms = tuple(map(Option, question.options)) if question.kind == "purchase" else question.terms
            question = replace(question, system=2, terms=terms)
        if not me.around.has_model or question.options or question.number or question.opening:
            return super().answer(me, question)
        return thinking.answer_in_words(me, question)

    def reflect(self, me: View) -> Task[Changes]:
        return thinking.reflect(me) if _writes(me) else super().reflect(me)
