"""What residents mean to do, and whom that gives them business with."""

from oddville.agents.resident import Resident
from oddville.agents.social import deeds, meetings, news, relationships
from oddville.agents.social.records import FAVOUR, OUTING, Intention, Meeting
from oddville.agents.surroundings import Surroundings
from oddville.world.clock import DAY, HOUR

# A host with this many promises stops asking, unless the whole town is welcome.
ENOUGH_GUESTS = 4
_ERRANDS = {"make_up": "make up", "visit": "have a word", "borrow": "ask for a loan"}


def held(ctx: Surroundings, resident: Resident, kind: str, person: str | None = None) -> list[Intention]:
    return [
        one
        for one in resident.intentions
        if one.kind == kind and one.until > ctx.now and person in (None, one.person)
    ]


def fulfil(ctx: Surroundings, resident: Resident, kind: str, person: str) -> None:
    for done in held(ctx, resident, kind, person):
        text = f"{resident.name} has done what they meant to: {done.text}."
        ctx.note("intention_done", resident, text, person, cause=done.cause)
    resident.intentions = [one for one in resident.intentions if (one.kind, one.person) != (kind, person)]


def wish_to_invite(ctx: Surroundings, resident: Resident, meeting: Meeting, name: str) -> float:
    """From 0 to 1."""
    invitation, tie = resident.invitations[meeting.id], resident.tie(name)
    if (
        meeting.kind == OUTING
        or name in invitation.aware
        or name == meeting.host
        or tie.liking < relationships.DISLIKE
    ):
        return 0.0
    familiar = relationships.familiarity(resident, name)
    if resident.name != meeting.host:
        return 0.35 + 0.45 * familiar if invitation.wants_to_go and meeting.public else 0.0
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
        if intention.kind in _ERRANDS and intention.person == name:
            found.append((1.0, _ERRANDS[intention.kind]))
        elif intention.kind == "stand" and f"{intention.subject} {resident.name}" not in tie.subjects:
            found.append((0.7 + 0.2 * familiar, "ask for a vote"))
        elif (
            intention.kind == "warn"
            and intention.person != name
            and f"warn {intention.person}" not in tie.subjects
        ):
            found.append((0.8 * familiar, "give a warning"))
    for debt in resident.debts.values():
        if debt.creditor == name and debt.due is not None and debt.due - ctx.now < 2 * DAY:
            urge = 0.75 + 0.25 * resident.lean("conscientiousness")
            found.append((urge, "pay a debt") if resident.money >= debt.coins else (0.25, "speak of a debt"))
        elif debt.debtor == name and debt.overdue and ctx.now - tie.subjects.get("demand", -DAY) > DAY:
            found.append((0.8, "ask for what I am owed"))
    if (wrong := deeds.grudge(resident, name)) and not wrong.raised:
        found.append((0.4, "have it out"))
    if tie.liking > 0 and news.stories_for(ctx, resident, name):
        found.append((0.35 + 0.35 * familiar, "tell them what people say"))
    seen = {deed.text: 0.7 * abs(deed.valence) for deed in news.untold_deeds(ctx, resident, [name])}
    if fresh := news.worth_telling(ctx, resident, name) | seen:
        found.append((max(fresh.values()) * (0.05 + 0.75 * familiar), "share some news"))
    return max(found)
