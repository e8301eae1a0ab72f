"""Meetings: arranging one, hearing of it, and promising to come."""

from typing import Any

from oddville.agents.body.activities import Activity
from oddville.agents.body.routine import SETTING_OFF
from oddville.agents.consulting import firm_answer, log_choice
from oddville.agents.memory.forming import remember
from oddville.agents.resident import Resident
from oddville.agents.social import invitations
from oddville.agents.social.meetings import TAG, UNHOSTED, commitment_to, going, title
from oddville.agents.social.pronouns import about_them, sentence
from oddville.agents.social.records import FAVOUR, OUTING, Commitment, Invitation, Meeting
from oddville.agents.social.talk import Proposal
from oddville.models.rounds import Task
from oddville.society.context import Context
from oddville.world.clock import day_and_time

# In log-odds, on top of the plan's own pull.
RESOLVED, PROMISED, MEANT = 9.0, 2.0, 0.3
_USES = {"event": "meet", "care": "care"}


def arrange(
    ctx: Context, host: Resident | str, proposal: Proposal, cause: str = "", public: bool = False
) -> Meeting:
    """Nobody but the host knows of it yet. A host who is only a name is a visitor."""
    resident, name = (None, host) if isinstance(host, str) else (host, host.name)
    end = proposal.start + proposal.minutes
    meeting = Meeting("", proposal.kind, proposal.name, name, proposal.place, proposal.start, end, "", public)
    what = f"{'needs help to' if proposal.kind == FAVOUR else 'plans'} {about_them(proposal.name)}"
    text = f"{name} {what} at {ctx.town.places[proposal.place].label} on {day_and_time(proposal.start)}."
    details: dict[str, Any] = {
        "name": proposal.name,
        "host": name,
        "place": proposal.place,
        "starts": proposal.start - ctx.clock.start,
    }
    meeting.id = meeting.cause = ctx.note(
        f"{proposal.kind}_planned", resident, text, "", True, cause, **details, minutes=proposal.minutes
    )
    ctx.commons.meetings[meeting.id] = meeting
    if resident:
        resident.invitations[meeting.id] = Invitation("", meeting.cause, wants_to_go=True)
        plan_to_go(ctx, resident, meeting)
    return meeting


def hear_of(
    ctx: Context, resident: Resident, meeting: Meeting, teller: str, cause: str, overheard: bool = False
) -> None:
    if meeting.id in resident.invitations:
        return
    verb = "overhears" if overheard else "hears"
    text = f"{resident.name} {verb} from {teller} of {_subject(meeting)}."
    details: dict[str, Any] = {
        "meeting": meeting.id,
        "host": meeting.host,
        "second_hand": teller != meeting.host,
        "overheard": overheard,
    }
    heard = ctx.note(f"{meeting.kind}_heard", resident, text, teller, False, cause, **details)
    meeting.heard.append(resident.name)
    resident.invitations[meeting.id] = Invitation(teller, heard, aware=[teller, meeting.host])
    memory = f"I heard from {teller} about {_subject(meeting)}."
    remember(ctx, resident, "chat", memory, 0.3, 0.2, teller, who=[teller], cause=meeting.cause)


def admit(ctx: Context, resident: Resident, outing: Meeting) -> Meeting:
    """They know of an outing. It is the one that the town already has under that id, if there is one."""
    outing = ctx.commons.meetings.setdefault(outing.id, outing)
    if outing.id not in resident.invitations:
        outing.heard.append(resident.name)
        resident.invitations[outing.id] = Invitation("", outing.cause)
    return outing


def book(ctx: Context, resident: Resident, outing: Meeting, firm: bool, why: str = "") -> Commitment:
    """They mean to go to an outing. Unless that is `firm`, they may yet forget."""
    commitment = plan_to_go(ctx, resident, admit(ctx, resident, outing))
    resident.invitations[outing.id].wants_to_go = True
    commitment.firm, commitment.choice = firm, why
    if firm and ctx.now >= outing.start - SETTING_OFF:
        commitment.remembered = resident.interrupted = True
    return commitment


def ask_if_going(ctx: Context, resident: Resident, id: str) -> Task[None]:
    """They decide on hearing of it. Saying so is an act of its own, and has the last word."""
    invitation = resident.invitations.get(id)
    if invitation is None or invitation.asked or invitation.wants_to_go is not None:
        return
    invitation.asked = True
    meeting, me = ctx.commons.meetings[id], ctx.view(resident)
    question = invitations.question(me, meeting)
    answer = yield from firm_answer(ctx.minds[resident.name], me, question)
    goes = invitation.wants_to_go = answer.text == question.options[0]
    terms = {"meeting": id, "host": meeting.host, "told_by": invitation.told_by, "cause": invitation.cause}
    invitation.choice = log_choice(me, question, answer, invitation.cause, terms, accepted=goes)
    if goes and meeting.kind == OUTING:
        book(ctx, resident, meeting, True, invitation.choice)
    elif goes and meeting.kind != FAVOUR:
        plan_to_go(ctx, resident, meeting)


def plan_to_go(ctx: Context, resident: Resident, meeting: Meeting) -> Commitment:
    if (held := commitment_to(resident, meeting)) is None:
        appeal = RESOLVED if resident.name == meeting.host or meeting.kind == OUTING else MEANT
        kind, use = (
            ("goal", "create") if meeting.kind == FAVOUR else (meeting.activity, _USES[meeting.activity])
        )
        activity = Activity(
            going(meeting, resident.name),
            kind,
            meeting.place,
            meeting.end - meeting.start,
            use,
            "",
            0.2,
            appeal,
            {TAG: meeting.id} | ({UNHOSTED: True} if meeting.kind == OUTING else {}),
        )
        held = Commitment(
            meeting.id,
            activity,
            meeting.start,
            meeting.end,
            "",
            ctx.now,
            resident.invitations[meeting.id].cause,
        )
        resident.commitments.append(held)
    return held


def promise(ctx: Context, resident: Resident, meeting: Meeting, to: str) -> Commitment:
    commitment = plan_to_go(ctx, resident, meeting)
    invitation = resident.invitations[meeting.id]
    invitation.wants_to_go, invitation.declined = True, False
    commitment.in_mind_at = ctx.now
    if commitment.to or resident.name == meeting.host:
        return commitment
    text = f"{resident.name} promises {to} to {going(meeting, resident.name)}."
    commitment.to = to
    commitment.cause = ctx.note(
        "promise",
        resident,
        text,
        to,
        meeting.kind == FAVOUR,
        commitment.cause,
        invitation.choice,
        meeting=meeting.id,
    )
    commitment.activity.appeal = PROMISED + 1.5 * resident.tie(to).liking
    meeting.accepted.append(resident.name)
    memory = sentence(f"I promised {to} to {going(meeting, resident.name)}")
    remember(ctx, resident, "chat", memory, 0.35, 0.2, to, who=[to], cause=commitment.cause)
    log_commitment(ctx, resident, commitment, "made", commitment.cause)
    return commitment


def decline(ctx: Context, resident: Resident, meeting: Meeting, to: str, why: str) -> str:
    """Returns the id of its event."""
    if resident.name == meeting.host:
        return ""
    invitation = resident.invitations[meeting.id]
    invitation.wants_to_go, invitation.declined = False, True
    text = f"{resident.name} tells {to} that they will not {going(meeting, resident.name)}."
    declined = ctx.note(
        "declined",
        resident,
        text,
        to,
        False,
        invitation.cause,
        invitation.choice,
        meeting=meeting.id,
        reason=why,
    )
    if held := commitment_to(resident, meeting):
        resident.commitments.remove(held)
        if held.to:
            meeting.accepted.remove(resident.name)
            log_commitment(ctx, resident, held, "withdrawn", declined, why)
    return declined


def log_commitment(
    ctx: Context, resident: Resident, commitment: Commitment, status: str, cause: str, reason: str = ""
) -> None:
    meeting = ctx.commons.meetings[commitment.meeting]
    ctx.log(
        "commitments",
        resident,
        id=commitment.cause,
        to=commitment.to,
        kind=meeting.kind,
        what=commitment.activity.label,
        place=meeting.place,
        due=meeting.start - ctx.clock.start,
        status=status,
        kept={"kept": True, "broken": False}.get(status),
        reason=reason,
        cause=cause,
    )


def _subject(meeting: Meeting) -> str:
    return f"a chance to {title(meeting)}" if meeting.kind == FAVOUR else title(meeting)
