"""What each move does to the one who makes it, and to those who hear it."""

from collections.abc import Callable
from dataclasses import dataclass

from oddville.agents.body import emotions, needs
from oddville.agents.memory.forming import remember
from oddville.agents.resident import Resident
from oddville.agents.social import attitudes, deeds, intentions, meetings, relationships
from oddville.agents.social.records import FAVOUR, Deed
from oddville.agents.social.talk import Utterance
from oddville.society import gatherings, ties, voting
from oddville.society.context import Context

# The share of the liking that a wrong took away which forgiving it gives back.
MENDED = 0.8


@dataclass(frozen=True)
class Spoken:
    ctx: Context
    line: Utterance
    speaker: Resident
    listener: Resident
    # The listener and the rest of the conversation; and those who only overhear it.
    company: list[Resident]
    bystanders: list[Resident]

    @property
    def hearers(self) -> list[Resident]:
        return [*self.company, *self.bystanders]


def _invite(said: Spoken) -> None:
    ctx, meeting = said.ctx, said.ctx.commons.meetings[said.line.meeting]
    cause = said.speaker.invitations[meeting.id].cause
    # A favour is asked of one person. Anyone may take up word of a gathering.
    reached = [said.listener] if meeting.kind == FAVOUR else said.hearers if meeting.public else said.company
    for hearer in reached:
        gatherings.hear_of(ctx, hearer, meeting, said.speaker.name, cause, hearer in said.bystanders)
    told = [one for one in reached if one in said.company]
    for resident in (said.speaker, *reached):
        aware = resident.invitations[meeting.id].aware
        aware += [one.name for one in (said.speaker, *told) if one.name not in aware]


def _accept(said: Spoken) -> None:
    meeting = said.ctx.commons.meetings[said.line.meeting]
    gatherings.promise(said.ctx, said.speaker, meeting, said.listener.name)
    if invitation := said.listener.invitations.get(meeting.id):
        invitation.coming = list(dict.fromkeys([*invitation.coming, said.speaker.name]))
    emotions.feel(said.listener, happiness=0.1)


def _decline(said: Spoken) -> None:
    emotions.feel(said.listener, sadness=0.08)
    if meeting := said.ctx.commons.meetings.get(said.line.meeting):
        gatherings.decline(
            said.ctx, said.speaker, meeting, said.listener.name, said.line.facts.get("why", "")
        )
        if invitation := said.listener.invitations.get(meeting.id):
            invitation.coming = [name for name in invitation.coming if name != said.speaker.name]
    elif wrong := deeds.grudge(said.speaker, said.listener.name):
        text = f"{said.speaker.name} will not forgive {said.listener.name}."
        said.ctx.note("apology_refused", said.speaker, text, said.listener.name, True, wrong.cause)


def _remind(said: Spoken) -> None:
    _invite(said)
    meeting = said.ctx.commons.meetings[said.line.meeting]
    said.speaker.invitations[meeting.id].reminded += [one.name for one in said.company]
    for hearer in said.hearers:
        if held := meetings.commitment_to(hearer, meeting):
            held.in_mind_at, held.remembered = said.ctx.now, held.remembered or None


def _argue(said: Spoken) -> None:
    name = said.line.attitude
    position = said.speaker.attitudes[name]
    for hearer in said.hearers:
        attention = 1.0 if hearer in said.company else 0.3
        attitudes.hear_argument(said.ctx, hearer, name, position, said.speaker.name, attention)
    side, statement = "for" if position >= 0 else "against", said.ctx.commons.statements[name]
    text = f"{said.speaker.name} argued {side} this: {statement}"
    for hearer in said.company:
        remember(said.ctx, hearer, "chat", text, 0.25, about=said.speaker.name, topic=name, stance=position)
        relationships.tie_with(hearer, said.speaker.name).positions[name] = position


def _campaign(said: Spoken) -> None:
    election, candidate = said.ctx.commons.elections[said.line.election], said.line.candidate
    for hearer in said.hearers:
        voting.hear_campaign(said.ctx, hearer, election, candidate, said.speaker.name)
        if candidate == said.speaker.name:
            relationships.tie_with(hearer, candidate).positions.update(said.speaker.attitudes)
    for hearer in said.company:
        relationships.tie_with(said.speaker, hearer.name).subjects[f"{election.id} {candidate}"] = (
            said.ctx.now
        )


def _praise(said: Spoken) -> None:
    emotions.feel_valence(said.listener, 0.25)
    cause = "was praised" if said.line.move == "praise" else "was thanked"
    relationships.shift(said.ctx, said.listener, said.speaker.name, 0.05, 0.04, cause, said.line.cause)
    if kindness := deeds.debt(said.speaker, said.listener.name):
        kindness.settled = True


def _comfort(said: Spoken) -> None:
    needs.comfort(said.listener, 0.3)
    emotions.feel_valence(said.listener, 0.2)
    said.listener.live("support")
    _do(said, "comfort", f"{said.speaker.name} comforted {said.listener.name}", 0.3, "was comforted", False)
    if kindness := deeds.debt(said.listener, said.speaker.name):
        kindness.raised = True


def _complain(said: Spoken) -> None:
    wrong = deeds.grudge(said.speaker, said.listener.name)
    text = f"{said.speaker.name} complains to {said.listener.name}" + (f": {wrong.text}." if wrong else ".")
    event = said.ctx.note(
        "complaint", said.speaker, text, said.listener.name, True, wrong.cause if wrong else ""
    )
    emotions.feel(said.listener, sadness=0.12, anger=0.12)
    relationships.shift(said.ctx, said.listener, said.speaker.name, 0.0, -0.03, "was complained to", event)
    if wrong:
        wrong.raised = True
        # They may not have known that they had given offence.
        if all(deed.cause != wrong.cause for deed in said.listener.deeds):
            said.listener.deeds.append(
                Deed(wrong.actor, wrong.target, wrong.text, wrong.valence, wrong.at, wrong.cause)
            )


def _insult(said: Spoken) -> None:
    for resident in (said.speaker, said.listener):
        emotions.feel(resident, anger=0.2, disgust=0.1)
        needs.add_stress(resident, 0.08)
        resident.live("quarrel")
    if wrong := deeds.grudge(said.speaker, said.listener.name):
        wrong.raised = True
    _do(said, "quarrel", f"{said.speaker.name} insulted {said.listener.name}", -0.7, "quarrel", True)


def _apologise(said: Spoken) -> None:
    wrong = deeds.guilt(said.speaker, said.listener.name)
    aim = intentions.held(said.ctx, said.speaker, "make_up", said.listener.name)
    cause = aim[0].cause if aim else wrong.cause if wrong else ""
    text = f"{said.speaker.name} apologises to {said.listener.name}."
    event = said.ctx.note("apology", said.speaker, text, said.listener.name, True, cause)
    if wrong:
        wrong.raised = True
    intentions.fulfil(said.speaker, "make_up", said.listener.name)
    emotions.feel(said.listener, anger=-0.4)
    relationships.shift(said.ctx, said.listener, said.speaker.name, 0.0, 0.04, "had an apology", event)


def _forgive(said: Spoken) -> None:
    speaker, listener = said.speaker, said.listener
    wrong = deeds.grudge(speaker, listener.name) or deeds.guilt(speaker, listener.name)
    text = f"{speaker.name} forgives {listener.name}" + (f", after this: {wrong.text}." if wrong else ".")
    event = said.ctx.note(
        "reconciliation", speaker, text, listener.name, True, wrong.cause if wrong else said.line.cause
    )
    for resident, other in ((speaker, listener), (listener, speaker)):
        wrongs = [
            deed for deed in deeds.between(resident, other.name) if deed.valence < 0 and not deed.settled
        ]
        lost = sum(-deeds.LIKING * deed.valence for deed in wrongs if deed.target == resident.name)
        for deed in wrongs:
            deed.settled = True
        intentions.fulfil(resident, "make_up", other.name)
        emotions.feel(resident, anger=-0.6, happiness=0.2)
        relationships.shift(
            said.ctx, resident, other.name, 0.3, max(MENDED * lost, 0.15), "made up", event, trust=0.1
        )
    made_up = Deed(
        speaker.name,
        listener.name,
        f"{speaker.name} made up with {listener.name}",
        0.35,
        said.ctx.now,
        event,
        settled=True,
    )
    for resident in (speaker, listener):
        deeds.keep_in_mind(said.ctx, resident, made_up)


def _do(said: Spoken, kind: str, text: str, valence: float, cause: str, notable: bool) -> None:
    event = said.ctx.note(kind, said.speaker, f"{text}.", said.listener.name, notable, said.line.cause)
    deed = Deed(said.speaker.name, said.listener.name, text, valence, said.ctx.now, event)
    ties.take_to_heart(said.ctx, deed, (said.speaker, *(said.hearers if notable else [said.listener])), cause)


# Claims and moods travel as tile events, and small talk makes acquaintance when the conversation ends.
EFFECTS: dict[str, Callable[[Spoken], None]] = {
    "invite": _invite,
    "ask_favour": _invite,
    "accept": _accept,
    "promise": _accept,
    "decline": _decline,
    "remind": _remind,
    "argue": _argue,
    "campaign": _campaign,
    "praise": _praise,
    "thank": _praise,
    "comfort": _comfort,
    "complain": _complain,
    "insult": _insult,
    "apologise": _apologise,
    "forgive": _forgive,
}
