"""Acts about what is to come: invitations, favours, reminders and campaigns."""

from dataclasses import replace
from typing import ClassVar

from oddville.agents.body import emotions, life_stage
from oddville.agents.social import deeds, meetings, relationships
from oddville.agents.social.act import Act
from oddville.agents.social.records import FAVOUR, GATHERING, OUTING, Meeting
from oddville.agents.social.talk import Utterance
from oddville.society import gatherings, intents, voting
from oddville.society.acts.said import Said

ASKING = ("invite", "ask_favour", "remind")
UNKNOWN = "they know of no such meeting, and none can be held then and there"


def meeting_of(said: Said) -> Meeting:
    return said.ctx.commons.meetings[said.line.meeting]


def _unknown(said: Said) -> str | None:
    """An outing has no host, so nobody is asked to it or promises to come."""
    return (
        None if said.line.meeting in said.speaker.invitations and meeting_of(said).kind != OUTING else UNKNOWN
    )


def answering(said: Said) -> Utterance:
    """An answer that names no meeting is to the last that they were asked to."""
    asked = said.heard(*ASKING)
    return replace(said.line, meeting=said.line.meeting or (asked.meeting if asked else ""))


class Invite(Act):
    """Ask them to meet at a time and place: a meeting that you know of, or a new one, such as "a supper"."""

    fields: ClassVar[tuple[str, ...]] = ("meeting?", "proposal?")
    tone: ClassVar[float | None] = 0.4
    memory, importance, binding = "{speaker} asked {to} to {meeting}", 0.25, True
    kind = GATHERING

    def complete(self, said: Said) -> Utterance:
        line = said.line
        if line.proposal:
            return replace(line, meeting="", proposal=replace(line.proposal, kind=self.kind))
        known = [one for one in meetings.upcoming(said.ctx, said.speaker) if one.kind == self.kind]
        soonest = min(known, key=lambda one: one.start, default=None)
        return replace(line, meeting=line.meeting or (soonest.id if soonest else ""))

    def check(self, said: Said) -> str | None:
        if said.line.proposal:
            return None if intents.can_hold(said.ctx, said.line.proposal) else UNKNOWN
        return _unknown(said)

    def apply(self, said: Said) -> None:
        ctx, speaker = said.ctx, said.speaker
        if proposal := said.line.proposal:
            helper = said.listener.name if proposal.kind == FAVOUR else ""
            own = (one for one in meetings.upcoming(ctx, speaker) if one.host == speaker.name)
            same = (one for one in own if (one.place, one.start) == (proposal.place, proposal.start))
            hosted = next(same, None) or intents.host(ctx, speaker, proposal, said.began, helper)
            said.line = replace(said.line, meeting=hosted.id)
        meeting = meeting_of(said)
        # Anyone may take up word of a public gathering. To any other, only the one addressed is asked.
        reached = said.hearers if meeting.public else [said.listener]
        reached = [one for one in reached if not life_stage.is_infant(one.persona)]
        cause = said.event = speaker.invitations[meeting.id].cause
        for hearer in reached:
            gatherings.hear_of(ctx, hearer, meeting, speaker.name, cause, hearer in said.bystanders)
        told = [one for one in reached if one in said.company]
        for resident in (speaker, *reached):
            aware = resident.invitations[meeting.id].aware
            aware += [one.name for one in (speaker, *told) if one.name not in aware]


class AskFavour(Invite):
    """Ask them to come and help you with a task, such as "mend my gate"."""

    tone, kind = None, FAVOUR


class Remind(Invite):
    """Remind them of a meeting."""

    fields = ("meeting",)
    memory, importance, tone, binding = "{speaker} reminded {to} to {meeting}", 0.1, None, False

    def apply(self, said: Said) -> None:
        super().apply(said)
        meeting = meeting_of(said)
        said.speaker.invitations[meeting.id].reminded += [one.name for one in said.company]
        for hearer in said.hearers:
            if held := meetings.commitment_to(hearer, meeting):
                held.in_mind_at, held.remembered = said.now, held.remembered or None


class Accept(Act):
    """Promise to come to a meeting that you were asked to."""

    fields: ClassVar[tuple[str, ...]] = ("meeting",)
    tone: ClassVar[float | None] = 0.4
    memory, importance = "{speaker} agreed to {meeting}", 0.25
    wants_reply, binding = False, True

    def complete(self, said: Said) -> Utterance:
        return answering(said)

    def check(self, said: Said) -> str | None:
        return _unknown(said)

    def apply(self, said: Said) -> None:
        meeting = meeting_of(said)
        commitment = gatherings.promise(said.ctx, said.speaker, meeting, said.listener.name)
        said.event, commitment.firm = commitment.cause, said.in_own_words
        if invitation := said.listener.invitations.get(meeting.id):
            invitation.coming = list(dict.fromkeys([*invitation.coming, said.speaker.name]))
        emotions.feel(said.listener, happiness=0.1)


class Decline(Act):
    """Say no to a meeting, a request or an apology, or take back a promise to come."""

    fields = ("meeting?",)
    memory, importance, wants_reply, binding = "{speaker} said no to {to}", 0.25, False, True

    def complete(self, said: Said) -> Utterance:
        asked = said.heard(*ASKING, "ask_loan", "apologise", "confess")
        line = answering(said) if asked and asked.move in ASKING else said.line
        return line if line.meeting in said.speaker.invitations else replace(line, meeting="")

    def remembered(self, said: Said, terms: dict[str, str]) -> str:
        text = super().remembered(said, terms)
        return f"{text}, and would not {terms['meeting']}" if said.line.meeting else text

    def apply(self, said: Said) -> None:
        speaker, listener = said.speaker, said.listener
        emotions.feel(listener, sadness=0.08)
        asked = said.heard("ask_loan", "apologise", "confess")
        if said.line.meeting:
            reason = said.line.facts.get("why", "")
            said.event = gatherings.decline(said.ctx, speaker, meeting_of(said), listener.name, reason)
            if invitation := listener.invitations.get(said.line.meeting):
                invitation.coming = [name for name in invitation.coming if name != speaker.name]
        elif asked and asked.move == "ask_loan":
            said.note("loan_refused", f"{speaker.name} will not lend to {listener.name}.", cause=asked.cause)
            said.move_tie(-0.05, why="would not lend")
        elif asked and (wrong := deeds.grudge(speaker, listener.name)):
            said.note(
                "apology_refused", f"{speaker.name} will not forgive {listener.name}.", cause=wrong.cause
            )


class Campaign(Act):
    """Speak for a candidate."""

    fields, wants_reply = ("candidate",), False

    def complete(self, said: Said) -> Utterance:
        running = (id for id, known in said.speaker.campaigns.items() if said.line.candidate in known)
        return replace(said.line, election=said.line.election or next(running, ""))

    def check(self, said: Said) -> str | None:
        knows = said.line.candidate in said.speaker.campaigns.get(said.line.election, {})
        return None if knows else "they know of no such candidate"

    def apply(self, said: Said) -> None:
        election, candidate = said.ctx.commons.elections[said.line.election], said.line.candidate
        said.event = election.candidates[candidate]
        for hearer in said.hearers:
            if life_stage.is_adult(hearer.persona):
                voting.hear_campaign(said.ctx, hearer, election, candidate, said.speaker.name)
            if candidate == said.speaker.name:
                relationships.tie_with(hearer, candidate).positions.update(said.speaker.attitudes)
        for hearer in said.company:
            relationships.tie_with(said.speaker, hearer.name).subjects[f"{election.id} {candidate}"] = (
                said.now
            )


ACTS = (Invite, AskFavour, Remind, Accept, Decline, Campaign)
