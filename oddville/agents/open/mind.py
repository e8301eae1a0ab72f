"""The open mind's answer to each thing that the world asks of a mind."""

from collections.abc import Sequence

from oddville.agents.changes import Changes
from oddville.agents.guided import deciding as guided_deciding
from oddville.agents.guided.mind import GuidedMind
from oddville.agents.mind import MORNING, PAUSE, Action, Answer, Percept, Question, Talk, Utterance, View
from oddville.agents.open import deciding, planning, speaking, thinking
from oddville.models.rounds import Task
from oddville.world.clock import THINKING_BEAT


class OpenMind(GuidedMind):
    """Keeps the guided mind's System 1, router and judgements, and is that mind where there is no model."""

    def perceive(self, me: View, percept: Percept) -> Task[Changes]:
        if me.around.has_model and percept.kind == MORNING and not me.resident.plan_shaped:
            return planning.plan(me)
        if me.around.has_model and me.around.speech and percept.kind == PAUSE:
            return thinking.think(me)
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
        return (
            speaking.speak(me, talk) if me.around.has_model and me.around.speech else super().speak(me, talk)
        )

    def answer(self, me: View, question: Question) -> Task[Answer]:
        if not me.around.has_model or question.options or question.number or question.opening:
            return super().answer(me, question)
        return thinking.answer_in_words(me, question)

    def reflect(self, me: View) -> Task[Changes]:
        return thinking.reflect(me) if me.around.has_model and me.around.speech else super().reflect(me)
