"""Where a resident stands with people, plans, claims and views, in the sentences of their briefing."""

from collections.abc import Sequence

from oddville.agents.mind import View
from oddville.agents.social import deeds, elections, meetings, news, relationships
from oddville.agents.social.records import FAVOUR, OUTING, Meeting
from oddville.common.phrases import listed

MOST_TIES, MOST_CLAIMS, MOST_MEETINGS = 5, 6, 5
_UNDECIDED, _FIRM = 0.15, 0.6


def acquaintances(me: View, company: Sequence[str] = ()) -> list[str]:
    """Those who are present, and then those who matter most to them, for good or ill."""
    ties = me.resident.ties
    dearest = sorted(ties, key=lambda name: -ties[name].closeness / 10 - abs(ties[name].liking))
    return list(dict.fromkeys([*company, *dearest[:MOST_TIES]]))


def known_meetings(me: View) -> dict[str, Meeting]:
    """By the title under which the model sees each."""
    soonest = sorted(meetings.upcoming(me.around, me.resident), key=lambda meeting: meeting.start)
    titled: dict[str, Meeting] = {}
    for meeting in soonest[:MOST_MEETINGS]:
        titled.setdefault(meetings.title(meeting), meeting)
    return titled


def known_claims(me: View) -> list[str]:
    beliefs = me.resident.beliefs
    return sorted(beliefs, key=lambda claim: -beliefs[claim].last_heard)[:MOST_CLAIMS]


def tie_in_words(me: View, name: str) -> str:
    tie = me.resident.tie(name)
    known = "know well" if tie.closeness >= relationships.FRIEND else "hardly know"
    feeling = (
        " and like" if tie.liking > 0.3 else " and dislike" if tie.liking < relationships.DISLIKE else ""
    )
    trust = " You trust them." if tie.trust > 0.2 else " You distrust them." if tie.trust < -0.2 else ""
    unsettled = [f" {deed.text}." for deed in deeds.between(me.resident, name) if not deed.settled][-2:]
    return f"{name} is your {tie.relation}, whom you {known}{feeling}.{trust}{''.join(unsettled)}"


def meeting_in_words(me: View, meeting: Meeting) -> str:
    ctx, invitation = me.around, me.resident.invitations[meeting.id]
    held = meetings.commitment_to(me.resident, meeting)
    if meeting.host == me.name:
        asked = ", ".join(name for name in invitation.aware if name != me.name) or "nobody yet"
        stand = f"It is yours. You have asked {asked}."
    elif held and held.to:
        stand = f"You have promised {held.to} to come."
    elif invitation.wants_to_go is None:
        stand = "You have not decided."
    elif invitation.declined:
        stand = "You have said no."
    else:
        stand = f"You {'would like' if invitation.wants_to_go else 'do not want'} to go."
    when_and_where = f"{ctx.where(me.resident, meeting.place)}, {meetings.time_of(ctx, meeting)}"
    kind = {FAVOUR: "A favour", OUTING: "An outing"}.get(meeting.kind, "A gathering")
    return f"{kind}: {meetings.title(meeting)}, {when_and_where}. {stand}"


def belief_in_words(me: View, claim: str) -> str:
    belief = me.resident.beliefs[claim]
    teller = news.teller_of(me.resident, claim, True)
    told = f" You have told {', '.join(list(belief.told)[-4:])}." if belief.told else ""
    if lie := me.resident.lies.get(claim):
        found = f" {listed(lie.found_out_by)} found you out." if lie.found_out_by else ""
        return f"You lied when you said this, and know it to be false: “{claim}”{told}{found}"
    if belief.is_source:
        return f"You hold this to be {'true' if belief.believes else 'false'}: “{claim}”{told}"
    if belief.first_hand and not belief.heard:
        return f"You know this to be true: “{claim}”"
    source = f"You heard from {teller}" if teller else "You heard"
    verdict = "" if belief.believes is None else " You believe it." if belief.believes else " You doubt it."
    return f"{source}: “{claim}”{verdict}{told}"


def view_in_words(me: View, attitude: str) -> str:
    side, statement = me.resident.attitudes[attitude], me.around.commons.statements[attitude]
    stance = f"{'strongly ' * (abs(side) > _FIRM)}{'agree' if side > 0 else 'disagree'} with"
    return f"You {'are undecided on' if abs(side) < _UNDECIDED else stance} this view: “{statement}”"


def plans_in_words(me: View) -> list[str]:
    """The meetings that they know of, what they mean to do, and who stands for office."""
    resident = me.resident
    return [
        *(meeting_in_words(me, meeting) for meeting in known_meetings(me).values()),
        *(
            f"You mean to {one.text}."
            for one in resident.intentions
            if one.until > me.now and one.kind not in ("host", "favour")
        ),
        *(
            f"Standing for {election.office}: {', '.join(resident.campaigns[election.id])}."
            for election in elections.pending(me.around, resident)
        ),
    ]
