"""Acts about what is to come: invitations, favours, reminders and campaigns."""

from collections.abc import Iterator

from oddville.agents.guided.acts.options import Move, clause, move, place_words, time_words
from oddville.agents.mind import Talk, Utterance, View
from oddville.agents.social import elections, intentions, meetings, reputation
from oddville.agents.social.invitations import why_not
from oddville.agents.social.pronouns import in_view
from oddville.agents.social.records import FAVOUR, Election, Meeting

_ASKING = ("invite", "ask_favour", "remind")


def openings(me: View, talk: Talk, name: str) -> Iterator[Move]:
    ctx, resident = me.around, me.resident
    for meeting in meetings.upcoming(ctx, resident):
        if resident.doing and resident.doing.activity.tags.get(meetings.TAG) == meeting.id:
            continue
        what, subject = meetings.title_in_view(meeting, me.name, name), meeting.id
        facts = {"place": place_words(me, meeting.place, name), "when": meetings.time_of(ctx, meeting)}
        if wish := intentions.wish_to_invite(ctx, resident, meeting, name):
            asking, key = ("ask_favour", "deed") if meeting.kind == FAVOUR else ("invite", "what")
            yield move(
                asking, name, {key: what, **facts}, {"aim": 8 * wish - 1}, meeting=meeting.id, subject=subject
            )
        elif wish := intentions.wish_to_remind(ctx, resident, meeting, name):
            what = f"your promise to {what}" if meeting.kind == FAVOUR else what
            yield move(
                "remind",
                name,
                {"what": what, **facts},
                {"aim": 7 * wish - 1},
                meeting=meeting.id,
                subject=subject,
            )
    for election in elections.pending(ctx, resident):
        yield from _campaigns(me, election, name)


def replies(me: View, talk: Talk) -> Iterator[Move]:
    """Whoever was asked, alone or with the rest of a group, still owes an answer."""
    for index, asked in enumerate(talk.lines):
        meeting = me.around.commons.meetings.get(asked.meeting)
        if meeting is None or asked.move not in _ASKING or meeting.id not in me.resident.invitations:
            continue
        answered = any(line.speaker == me.name and line.meeting == meeting.id for line in talk.lines[index:])
        held = meetings.commitment_to(me.resident, meeting)
        owed = asked.to == me.name or (meeting.public and not (held and held.to))
        if owed and not answered and meeting.host != me.name and asked.speaker in talk.names:
            yield _answer(me, meeting, asked)


def _answer(me: View, meeting: Meeting, asked: Utterance) -> Move:
    name, parts = asked.speaker, {"reply": 10.0 if asked.to == me.name else 5.0}
    what, when = meetings.title_in_view(meeting, me.name, name), meetings.time_of(me.around, meeting)
    if not me.resident.invitations[meeting.id].wants_to_go:
        facts = {"what": "the favour" if meeting.kind == FAVOUR else what, "why": why_not(me, meeting)}
        return move("decline", name, facts, parts, meeting=meeting.id)
    if meeting.kind == FAVOUR:
        return move("promise", name, {"deed": what, "when": when}, parts, meeting=meeting.id)
    return move("accept", name, {"what": what, "when": when}, parts, meeting=meeting.id)


def _campaigns(me: View, election: Election, name: str) -> Iterator[Move]:
    ctx, resident = me.around, me.resident
    known = resident.campaigns[election.id]

    def regard(candidate: str) -> float:
        return (
            2.0
            if candidate == me.name
            else resident.tie(candidate).liking + reputation.standing(ctx, resident, candidate)
        )

    favourite = max(known, key=regard)
    subject = f"{election.id} {favourite}"
    if (
        name in known
        or name in known[favourite]
        or subject in resident.tie(name).subjects
        or regard(favourite) < 0.25
    ):
        return
    if favourite == me.name:
        hopes = [goal.text for goal in resident.persona.goals]
        why, parts = f"I want to {clause(hopes[0])}" if hopes else "", {"aim": 6.0}
    else:
        merits = [
            one
            for one in reputation.claims_about(ctx, resident, favourite)
            if ctx.commons.claims[one].valence > 0
        ]
        relation = resident.tie(favourite).relation
        why = (
            in_view(clause(merits[0]), me.name, name)
            if merits
            else ""
            if relation == "neighbour"
            else f"{favourite} is my {relation}"
        )
        parts = {"tie": 3.5 * regard(favourite) - 0.5, "trait": 0.6 * resident.lean("extraversion")}
    facts = {
        "candidate": "me" if favourite == me.name else favourite,
        "office": election.office,
        "when": time_words(me, election.at),
        "why": why,
    }
    yield move(
        "campaign",
        name,
        facts,
        parts,
        election=election.id,
        candidate=favourite,
        cause=election.candidates[favourite],
    )
