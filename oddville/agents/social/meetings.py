"""Gatherings and favours: arranging one, hearing of it, and promising to come."""

import re

from oddville.agents.body.activities import Activity
from oddville.agents.memory.forming import remember
from oddville.agents.memory.timing import when
from oddville.agents.resident import Resident
from oddville.agents.social.pronouns import about_listener, about_them, in_view, sentence
from oddville.agents.social.records import FAVOUR, Commitment, Invitation, Meeting
from oddville.agents.social.talk import Proposal
from oddville.agents.surroundings import Surroundings
from oddville.world.clock import day_and_time

TAG = "meeting"
# Nobody takes on a meeting that is this near its end.
TOO_LATE = 45
# In log-odds, on top of the plan's own pull.
HOSTING, PROMISED, MEANT = 9.0, 2.0, 0.3


def title(meeting: Meeting) -> str:
    """ "Ida's picnic", or for a favour "help Ida draw plans for a shed"."""
    if meeting.kind == FAVOUR:
        task = re.sub(r"\bmy\b", "the", meeting.name)
        return f"help {meeting.host} {task}"
    return f"{meeting.host}'s {re.sub(r'(?i)^(an?|the|my|her|his|their) ', '', meeting.name)}"


def title_in_view(meeting: Meeting, speaker: str, listener: str = "") -> str:
    if meeting.kind == FAVOUR and meeting.host in (speaker, listener):
        return (
            f"help me {meeting.name}"
            if meeting.host == speaker
            else f"help you {about_listener(meeting.name)}"
        )
    return in_view(title(meeting), speaker, listener)


def going(meeting: Meeting, name: str) -> str:
    """What someone does by being there, to follow "I will"."""
    if meeting.kind == FAVOUR:
        return meeting.name if name == meeting.host else title(meeting)
    return f"host {title_in_view(meeting, name)}" if name == meeting.host else f"go to {title(meeting)}"


def time_of(ctx: Surroundings, meeting: Meeting) -> str:
    return "now" if meeting.start <= ctx.now else when(ctx.now, meeting.start, ctx.clock.first_weekday)


def upcoming(ctx: Surroundings, resident: Resident) -> list[Meeting]:
    """Those that they know of, and could still go to."""
    known = (ctx.commons.meetings[id] for id in resident.invitations)
    return [meeting for meeting in known if meeting.end - TOO_LATE >= ctx.now]


def commitment_to(resident: Resident, meeting: Meeting) -> Commitment | None:
    return next((one for one in resident.commitments if one.meeting == meeting.id), None)


def clash(resident: Resident, start: int, end: int, but: str = "") -> Commitment | None:
    return next(
        (one for one in resident.commitments if one.meeting != but and one.start < end and start < one.end),
        None,
    )


def arrange(
    ctx: Surroundings, host: Resident | str, proposal: Proposal, cause: str = "", public: bool = False
) -> Meeting:
    """Nobody but the host knows of it yet. A host who is only a name is a visitor."""
    resident, name = (None, host) if isinstance(host, str) else (host, host.name)
    end = proposal.start + proposal.minutes
    meeting = Meeting("", proposal.kind, proposal.name, name, proposal.place, proposal.start, end, "", public)
    what = f"{'needs help to' if proposal.kind == FAVOUR else 'plans'} {about_them(proposal.name)}"
    text = f"{name} {what} at {ctx.town.places[proposal.place].label} on {day_and_time(proposal.start)}."
    details = {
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
    ctx: Surroundings, resident: Resident, meeting: Meeting, teller: str, cause: str, overheard: bool = False
) -> None:
    if meeting.id in resident.invitations:
        return
    verb = "overhears" if overheard else "hears"
    text = f"{resident.name} {verb} from {teller} of {_subject(meeting)}."
    details = {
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


def plan_to_go(ctx: Surroundings, resident: Resident, meeting: Meeting) -> Commitment:
    if (held := commitment_to(resident, meeting)) is None:
        appeal = HOSTING if resident.name == meeting.host else MEANT
        kind, use = ("goal", "create") if meeting.kind == FAVOUR else ("event", "meet")
        activity = Activity(
            going(meeting, resident.name),
            kind,
            meeting.place,
            meeting.end - meeting.start,
            use,
            "",
            0.2,
            appeal,
            {TAG: meeting.id},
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


def promise(ctx: Surroundings, resident: Resident, meeting: Meeting, to: str) -> None:
    commitment = plan_to_go(ctx, resident, meeting)
    resident.invitations[meeting.id].wants_to_go = True
    commitment.in_mind_at = ctx.now
    if commitment.to or resident.name == meeting.host:
        return
    text = f"{resident.name} promises {to} to {going(meeting, resident.name)}."
    commitment.to = to
    commitment.cause = ctx.note(
        "promise", resident, text, to, meeting.kind == FAVOUR, commitment.cause, meeting=meeting.id
    )
    commitment.activity.appeal = PROMISED + 1.5 * resident.tie(to).liking
    meeting.accepted.append(resident.name)
    memory = sentence(f"I promised {to} to {going(meeting, resident.name)}")
    remember(ctx, resident, "chat", memory, 0.35, 0.2, to, who=[to], cause=commitment.cause)
    log_commitment(ctx, resident, commitment, "made", commitment.cause)


def decline(ctx: Surroundings, resident: Resident, meeting: Meeting, to: str, why: str) -> None:
    if resident.name == meeting.host:
        return
    invitation = resident.invitations[meeting.id]
    invitation.wants_to_go = False
    text = f"{resident.name} tells {to} that they will not {going(meeting, resident.name)}."
    declined = ctx.note("declined", resident, text, to, False, invitation.cause, meeting=meeting.id, why=why)
    if held := commitment_to(resident, meeting):
        resident.commitments.remove(held)
        if held.to:
            meeting.accepted.remove(resident.name)
            log_commitment(ctx, resident, held, "withdrawn", declined, why)


def log_commitment(
    ctx: Surroundings, resident: Resident, commitment: Commitment, status: str, cause: str, reason: str = ""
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
