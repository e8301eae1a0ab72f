"""Setting a resident's mind on something, and arranging the meeting or election that it calls for."""

from typing import Any

from oddville.agents.resident import Resident
from oddville.agents.social import meetings
from oddville.agents.social.records import FAVOUR, Intention, Meeting
from oddville.agents.social.talk import Proposal
from oddville.society import gatherings, voting
from oddville.society.context import Context
from oddville.world.clock import DAY, HOUR

LASTS = 2 * DAY
FURTHEST_AHEAD = 14 * DAY


def adopt(
    ctx: Context,
    resident: Resident,
    kind: str,
    text: str,
    cause: str = "",
    person: str = "",
    subject: str = "",
    why: str = "",
) -> Intention:
    details: dict[str, Any] = {"intention": kind, "subject": subject}
    formed = ctx.note(
        "intention",
        resident,
        f"{resident.name} means to {text}.",
        person,
        kind not in ("host", "favour", "stand"),
        cause,
        why,
        **details,
    )
    resident.intentions.append(Intention(kind, text, ctx.now + LASTS, formed, person, subject))
    return resident.intentions[-1]


def host(
    ctx: Context,
    resident: Resident,
    proposal: Proposal,
    cause: str = "",
    helper: str = "",
    public: bool = False,
    why: str = "",
) -> Meeting:
    """To hold a gathering, or to ask `helper` (or any friend) for a favour."""
    if proposal.kind == FAVOUR:
        intention = adopt(
            ctx, resident, "favour", f"ask {helper or 'a friend'} for a favour", cause, helper, why=why
        )
    else:
        intention = adopt(ctx, resident, "host", f"host {proposal.name}", cause, why=why)
    meeting = gatherings.arrange(ctx, resident, proposal, intention.cause, public)
    intention.subject, intention.until = meeting.id, meeting.end - meetings.TOO_LATE
    return meeting


def stand(ctx: Context, resident: Resident, office: str, at: int, cause: str = "", why: str = "") -> None:
    intention = adopt(ctx, resident, "stand", f"stand for {office}", cause, why=why)
    election = voting.stand(ctx, resident, office, at, intention.cause)
    intention.subject, intention.until = election.id, election.at


def can_hold(ctx: Context, proposal: Proposal) -> bool:
    soon_enough = 0 <= proposal.start - ctx.now <= FURTHEST_AHEAD
    return (
        bool(proposal.name)
        and proposal.place in ctx.town.places
        and soon_enough
        and meetings.TOO_LATE <= proposal.minutes <= 12 * HOUR
    )
