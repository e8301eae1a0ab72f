"""The gatherings and favours that a resident knows of, and their words for them."""

import re

from oddville.agents.body.activities import Activity
from oddville.agents.memory.timing import when
from oddville.agents.resident import Resident
from oddville.agents.social.pronouns import about_listener, in_view
from oddville.agents.social.records import FAVOUR, OUTING, Commitment, Meeting
from oddville.agents.surroundings import Surroundings

# In an activity's tags: its meeting's id, and whether a host has seen to it that the place is open.
TAG, UNHOSTED = "meeting", "unhosted"
# Nobody takes on a meeting that is this near its end.
TOO_LATE = 45


def title(meeting: Meeting) -> str:
    """ "Ida's picnic", or for a favour "help Ida draw plans for a shed"."""
    if meeting.kind == OUTING:
        return meeting.name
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
    if meeting.kind == OUTING:
        return meeting.name
    if meeting.kind == FAVOUR:
        return meeting.name if name == meeting.host else title(meeting)
    return f"host {title_in_view(meeting, name)}" if name == meeting.host else f"go to {title(meeting)}"


def is_hosted(activity: Activity) -> bool:
    return TAG in activity.tags and UNHOSTED not in activity.tags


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
