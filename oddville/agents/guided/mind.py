"""The guided mind's answer to each thing that the world asks of a mind."""

from collections.abc import Sequence

from pydantic import BaseModel

from oddville.agents.guided import answering, deciding, planning, speech, thinking
from oddville.agents.mind import MORNING, PAUSE, Action, Answer, Percept, Question, Talk, Utterance, View
from oddville.agents.resident import Route
from oddville.agents.social import beliefs
from oddville.models.rounds import Task
from oddville.world.clock import THINKING_BEAT


class GuidedState(BaseModel):
    """A subclass of the mind that keeps state of its own extends this."""

    # Set while they wait for the next beat to think a choice through.
    pending_route: Route | None = None


class GuidedMind:
    def __init__(self) -> None:
        self.state = GuidedState()

    def perceive(self, me: View, percept: Percept) -> Task[None]:
        if percept.kind == MORNING:
            yield from planning.shape(me.around, me.resident)
        elif percept.kind == PAUSE:
            yield from thinking.think(me.around, me.resident)
        elif percept.event and percept.is_news:
            yield from beliefs.judge(me.around, me.resident, percept.event)

    def decide(self, me: View, offered: Sequence[Action]) -> Task[Action | None]:
        fast = deciding.first_impression(me, offered)
        route = self.state.pending_route or deciding.route(me, offered, fast)
        waits = route.system == 2 and not me.around.clock.on_beat(THINKING_BEAT)
        self.state.pending_route = route if waits else None
        return None if waits else (yield from deciding.decide(me, offered, fast, route))

    def speak(self, me: View, talk: Talk) -> Task[Utterance]:
        return Utterance(talk.act, (yield from speech.find_words(me.around, me.resident, talk)))

    def answer(self, me: View, question: Question) -> Task[Answer]:
        return answering.answer(me, question)

    def reflect(self, me: View) -> Task[None]:
        return thinking.reflect(me.around, me.resident)
