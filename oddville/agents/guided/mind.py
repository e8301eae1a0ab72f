"""The guided mind's answer to each thing that the world asks of a mind."""

from collections.abc import Sequence

from pydantic import BaseModel

from oddville.agents.changes import Changes
from oddville.agents.guided import answering, believing, deciding, intending, planning, thinking
from oddville.agents.guided.acts import speaking
from oddville.agents.mind import MORNING, PAUSE, Action, Answer, Percept, Question, Talk, Utterance, View
from oddville.agents.resident import Route
from oddville.agents.social import beliefs, elections
from oddville.models.rounds import Task
from oddville.world.clock import THINKING_BEAT


class GuidedState(BaseModel):
    """A subclass of the mind that keeps state of its own extends this."""

    # Set while they wait for the next beat to think a choice through.
    pending_route: Route | None = None
    # The elections in which they have already thought of standing.
    elections_considered: list[str] = []
    # A checksum of each line lately said or heard, where the model writes them.
    lines_heard: list[int] = []


class GuidedMind:
    def __init__(self) -> None:
        self.state = GuidedState()

    def perceive(self, me: View, percept: Percept) -> Task[Changes]:
        if percept.kind == MORNING:
            intents = intending.form_intentions(me)
            if not me.resident.plan_shaped:
                yield from planning.shape(me.around, me.resident)
            return intents
        if percept.kind == PAUSE:
            yield from thinking.think(me.around, me.resident)
        elif percept.event and percept.kind == "speech":
            return self._think_of_standing(me)
        return None

    def decide(self, me: View, offered: Sequence[Action]) -> Task[Action | None]:
        fast = deciding.first_impression(me, offered)
        route = self.state.pending_route or deciding.route(me, offered, fast)
        waits = route.system == 2 and not me.around.clock.on_beat(THINKING_BEAT)
        self.state.pending_route = route if waits else None
        return None if waits else (yield from deciding.decide(me, offered, fast, route))

    def speak(self, me: View, talk: Talk) -> Task[Utterance]:
        return speaking.speak(me, talk)

    def answer(self, me: View, question: Question) -> Task[Answer]:
        if isinstance(question, beliefs.ClaimQuestion):
            return believing.answer(me, question)
        return answering.answer(me, question)

    def reflect(self, me: View) -> Task[Changes]:
        return thinking.reflect(me.around, me.resident)

    def _think_of_standing(self, me: View) -> Changes:
        intents = []
        for election in elections.pending(me.around, me.resident):
            if me.name not in election.candidates and election.id not in self.state.elections_considered:
                self.state.elections_considered.append(election.id)
                intents += intending.consider_standing(me, election)
        return intents
