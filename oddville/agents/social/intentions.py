"""What residents mean to do, and whom that gives them business with."""

from oddville.agents.resident import Resident
from oddville.agents.social import deeds, meetings, news, relationships
from oddville.agents.social.records import FAVOUR, Intention, Meeting
from oddville.agents.surroundings import Surroundings
from oddville.world.clock import DAY, HOUR

# A host with this many promises stops asking, unless the whole town is welcome.
ENOUGH_GUESTS = 4


def held(ctx: Surroundings, resident: Resident, kind: str, person: str | None = None) -> list[Intention]:
    return [
        one
        for one in resident.intentions
        if one.kind == kind and one.until > ctx.now and person in (None, one.person)
    ]


def fulfil(resident: Resident, kind: str, person: str) -> None:
    resident.intentions = [one for one in resident.intentions if (one.kind, one.person) != (kind, person)]


def wish_to_invite(ctx: Surroundings, resident: Resident, meeting: Meeting, name: str) -> float:
    """From 0 to 1."""
    invitation, tie = resident.invitations[meeting.id], resident.tie(name)
    if name in invitation.aware or name == meeting.host or tie.liking < relationships.DISLIKE:
        return 0.0
    familiar = relationships.familiarity(resident, name)
    if resident.name != meeting.host:
        keen = invitation.wants_to_go and meeting.kind != FAVOUR
        return 0.0 if not keen else (0.35 + 0.45 * familiar if meeting.public else 0.25 * familiar)
    if meeting.kind == FAVOUR:
        asked = next((one.person for one in resident.intentions if one.subject == meeting.id), "")
        turned_down = not asked or asked in invitation.aware
        return 0.0 if invitation.coming else 1.0 if name == asked else 0.7 * familiar * turned_down
    if meeting.public:
        return 0.8 + 0.2 * familiar
    return 0.2 * familiar if len(invitation.coming) >= ENOUGH_GUESTS else 0.2 + 0.7 * familiar


def wish_to_remind(ctx: Surroundings, resident: Resident, meeting: Meeting, name: str) -> float:
    invitation = resident.invitations[meeting.id]
    due = (
        name in invitation.coming
        and name not in invitation.reminded
        and 0 < meeting.start - ctx.now < 9 * HOUR
    )
    lately = ctx.now - resident.tie(name).subjects.get(meeting.id, -DAY) < 5 * HOUR
    return 0.35 + 0.2 * resident.lean("conscientiousness") if due and not lately else 0.0


def business_with(ctx: Surroundings, resident: Resident, name: str) -> tuple[float, str]:
    """How much they have to say to someone, from 0 to 1, and what it is, to follow "to"."""
    familiar, tie = relationships.familiarity(resident, name), resident.tie(name)
    found = [(0.0, "")]
    for meeting in meetings.upcoming(ctx, resident):
        errand = "ask a favour" if meeting.kind == FAVOUR else "bring an invitation"
        found.append((wish_to_invite(ctx, resident, meeting, name), errand))
    for intention in resident.intentions:
        if intention.until <= ctx.now:
            continue
        if intention.kind in ("make_up", "visit") and intention.person == name:
            found.append((1.0, "make up" if intention.kind == "make_up" else "have a word"))
        elif intention.kind == "stand" and f"{intention.subject} {resident.name}" not in tie.subjects:
            found.append((0.7 + 0.2 * familiar, "ask for a vote"))
        elif (
            intention.kind == "warn"
            and intention.person != name
            and f"warn {intention.person}" not in tie.subjects
        ):
            found.append((0.8 * familiar, "give a warning"))
    if (wrong := deeds.grudge(resident, name)) and not wrong.raised:
        found.append((0.4, "have it out"))
    seen = {deed.text: 0.7 * abs(deed.valence) for deed in news.untold_deeds(ctx, resident, [name])}
    if fresh := news.worth_telling(ctx, resident, name) | seen:
        found.append((max(fresh.values()) * (0.05 + 0.75 * familiar), "share some news"))
    return max(found)
