"""Acts between two people: praise and comfort, complaint and insult, apology and forgiveness."""

from oddville.agents.body import emotions, needs
from oddville.agents.social import deeds, intentions, relationships
from oddville.agents.social.act import Act
from oddville.agents.social.records import Deed
from oddville.society.acts.said import Said


class Praise(Act):
    """Say something kind or loving of them."""

    memory, importance, tone = "{speaker} praised {to}", 0.15, 0.6
    why = "was praised"

    def apply(self, said: Said) -> None:
        said.feel(said.listener, 0.25)
        said.move_tie(0.04, closeness=0.05, why=self.why)
        if kindness := deeds.debt(said.speaker, said.listener.name):
            kindness.settled = True


class Thank(Praise):
    """Thank them."""

    memory, importance, tone, wants_reply = "{speaker} thanked {to}", 0.1, 0.4, False
    why = "was thanked"


class Comfort(Act):
    """Comfort them."""

    memory, importance, tone, wants_reply = "{speaker} comforted {to}", 0.25, 0.5, False

    def apply(self, said: Said) -> None:
        needs.comfort(said.listener, 0.3)
        said.feel(said.listener, 0.2)
        said.listener.live("support")
        text = f"{said.speaker.name} comforted {said.listener.name}"
        said.note("comfort", f"{text}.", notable=False)
        said.deed(text, 0.3, public=False, why="was comforted")
        if kindness := deeds.debt(said.listener, said.speaker.name):
            kindness.raised = True


class Complain(Act):
    """Complain of how they have treated you."""

    memory, importance, tone = "{speaker} complained to {to}", 0.3, -0.5

    def apply(self, said: Said) -> None:
        wrong = deeds.grudge(said.speaker, said.listener.name)
        text = f"{said.speaker.name} complains to {said.listener.name}"
        said.note(
            "complaint", text + (f": {wrong.text}." if wrong else "."), cause=wrong.cause if wrong else ""
        )
        emotions.feel(said.listener, sadness=0.12, anger=0.12)
        said.move_tie(-0.03, why="was complained to")
        if wrong:
            deeds.bring_up(wrong, said.listener)


class Insult(Act):
    """Say something hurtful."""

    memory, importance, tone = "{speaker} insulted {to}", 0.25, -0.8

    def apply(self, said: Said) -> None:
        for resident in (said.speaker, said.listener):
            emotions.feel(resident, anger=0.2, disgust=0.1)
            needs.add_stress(resident, 0.08)
            resident.live("quarrel")
        if wrong := deeds.grudge(said.speaker, said.listener.name):
            wrong.raised = True
        text = f"{said.speaker.name} insulted {said.listener.name}"
        said.note("quarrel", f"{text}.")
        said.deed(text, -0.7, why="quarrel")


class Apologise(Act):
    """Say sorry."""

    memory, importance = "{speaker} apologised to {to}", 0.35

    def apply(self, said: Said) -> None:
        wrong = deeds.guilt(said.speaker, said.listener.name)
        aim = intentions.held(said.ctx, said.speaker, "make_up", said.listener.name)
        cause = aim[0].cause if aim else wrong.cause if wrong else ""
        said.note("apology", f"{said.speaker.name} apologises to {said.listener.name}.", cause=cause)
        if wrong:
            wrong.raised = True
        intentions.fulfil(said.ctx, said.speaker, "make_up", said.listener.name)
        emotions.feel(said.listener, anger=-0.4)
        said.move_tie(0.04, why="had an apology")


class Forgive(Act):
    """Forgive them a wrong."""

    memory, importance, tone, wants_reply = "{speaker} forgave {to}", 0.35, 0.5, False

    def apply(self, said: Said) -> None:
        ctx, speaker, listener = said.ctx, said.speaker, said.listener
        wrong = deeds.grudge(speaker, listener.name) or deeds.guilt(speaker, listener.name)
        text = f"{speaker.name} forgives {listener.name}" + (f", after this: {wrong.text}." if wrong else ".")
        event = said.note("reconciliation", text, cause=wrong.cause if wrong else "")
        text = f"{speaker.name} made up with {listener.name}"
        for resident, other in ((speaker, listener), (listener, speaker)):
            wrongs = [
                one for one in deeds.between(resident, other.name) if one.valence < 0 and not one.settled
            ]
            lost = sum(-ctx.weights.deed * one.valence for one in wrongs if one.target == resident.name)
            for deed in wrongs:
                deed.settled = True
            intentions.fulfil(said.ctx, resident, "make_up", other.name)
            emotions.feel(resident, anger=-0.6, happiness=0.2)
            mended = max(ctx.weights.forgiveness * lost, 0.15)
            relationships.shift(ctx, resident, other.name, 0.3, mended, "made up", event, trust=0.1)
            made_up = Deed(speaker.name, listener.name, text, 0.35, ctx.now, event, settled=True)
            deeds.keep_in_mind(ctx, resident, made_up)


ACTS = (Praise, Thank, Comfort, Complain, Insult, Apologise, Forgive)
