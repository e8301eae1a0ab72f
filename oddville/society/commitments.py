"""Keeping a commitment, or not: remembering it in time, turning up, and what is made of that afterwards."""

from typing import Any

from oddville.agents import choosing
from oddville.agents.body import emotions
from oddville.agents.body.activities import Activity
from oddville.agents.body.routine import SETTING_OFF
from oddville.agents.memory.forming import remember
from oddville.agents.resident import Resident, Route
from oddville.agents.social import meetings, relationships
from oddville.agents.social.records import FAVOUR, GATHERING, OUTING, Commitment, Deed, Meeting
from oddville.agents.weighing import Option, weigh
from oddville.common.phrases import listed
from oddville.society import gatherings, ties
from oddville.society.context import Context
from oddville.world.clock import HOUR


def keep_time(ctx: Context) -> None:
    """Called on each thinking beat."""
    for resident in ctx.residents.values():
        for commitment in resident.commitments:
            if commitment.remembered is None and ctx.now >= commitment.start - SETTING_OFF:
                _come_due(ctx, resident, commitment)
    for meeting in [one for one in ctx.commons.meetings.values() if one.end <= ctx.now]:
        _settle(ctx, meeting)


def arrive(ctx: Context, resident: Resident, activity: Activity) -> None:
    """Only those who set out for a meeting count as being at it."""
    meeting = ctx.commons.meetings.get(activity.tags.get(meetings.TAG, ""))
    if meeting is None or resident.name in meeting.attended:
        return
    if resident.name == meeting.host:
        meeting.host_came = True
        return
    meeting.attended.append(resident.name)
    if meeting.kind == OUTING:
        return
    cause = held.cause if (held := meetings.commitment_to(resident, meeting)) else meeting.cause
    text = f"{resident.name} comes to {meetings.title(meeting)}."
    ctx.note(f"{meeting.kind}_arrival", resident, text, meeting.host, False, cause, meeting=meeting.id)


def _chance_of_remembering(resident: Resident, hours: float) -> dict[str, float]:
    """In log-odds."""
    return {
        "memory": 2.4,
        "trait": 1.5 * resident.lean("conscientiousness"),
        "stress": -3 * resident.stress,
        "time_passed": -0.06 * hours,
    }


def _come_due(ctx: Context, resident: Resident, commitment: Commitment) -> None:
    if resident.asleep:
        return
    meeting = ctx.commons.meetings[commitment.meeting]
    commitment.remembered = True
    if commitment.firm:
        commitment.activity.appeal = gatherings.RESOLVED
    elif resident.name != meeting.host:
        hours, label = (ctx.now - commitment.in_mind_at) / HOUR, commitment.activity.label
        options = [
            Option(f"remember to {label}", "MOVE", _chance_of_remembering(resident, hours)),
            Option("forget it", "THINK"),
        ]
        draw = ctx.draw(resident, "remember", meeting.name)
        choice = choosing.choose_fast(
            weigh(options, resident.biases), Route(1, "a matter of memory", {}), draw
        )
        commitment.remembered = choice.index == 0
        terms, outcome = (
            {"meeting": meeting.id, "hours_ahead": round(hours, 2)},
            {"remembered": commitment.remembered},
        )
        situation = f"It is nearly time to {label}."
        commitment.choice = ctx.log(
            "choices",
            resident,
            kind="appointment" if meeting.kind == OUTING else "commitment",
            situation=situation,
            **choice.row(),
            terms=terms,
            outcome=outcome,
            cause=commitment.cause,
        )
    resident.interrupted |= commitment.remembered


def _settle(ctx: Context, meeting: Meeting) -> None:
    ended = _note_end(ctx, meeting)
    present = [ctx.residents[name] for name in (*meeting.attended, *[meeting.host] * meeting.host_came)]
    for name in (meeting.host, *meeting.heard):
        if resident := ctx.residents.get(name):
            if held := meetings.commitment_to(resident, meeting):
                if held.to:
                    _settle_promise(ctx, resident, meeting, held, present)
                elif meeting.kind == OUTING:
                    for mechanism in ctx.mechanisms:
                        mechanism.outing_over(ctx, resident, meeting, held)
                resident.commitments.remove(held)
            del resident.invitations[meeting.id]
    if meeting.kind == GATHERING:
        for resident in present:
            _look_back(ctx, resident, meeting, ended)
    del ctx.commons.meetings[meeting.id]


def _note_end(ctx: Context, meeting: Meeting) -> str:
    if meeting.kind != GATHERING:
        return meeting.cause
    guests = listed(meeting.attended) if 0 < len(meeting.attended) <= 4 else len(meeting.attended) or "Nobody"
    text = f"{guests} came to {meetings.title(meeting)}."
    counts = {"heard": meeting.heard, "accepted": meeting.accepted, "attended": meeting.attended}
    details: dict[str, Any] = {"meeting": meeting.id, "name": meeting.name, "place": meeting.place, **counts}
    return ctx.note(
        "gathering_held", ctx.residents.get(meeting.host), text, "", True, meeting.cause, **details
    )


def _settle_promise(
    ctx: Context, resident: Resident, meeting: Meeting, commitment: Commitment, present: list[Resident]
) -> None:
    kept, is_favour = resident.name in meeting.attended, meeting.kind == FAVOUR
    reason = "" if kept else _excuse(resident, commitment)
    what = meetings.title(meeting)
    if kept:
        text = (
            f"{resident.name} helped {what.removeprefix('help ')}"
            if is_favour
            else f"{resident.name} came to {what}"
        )
    else:
        text = f"{resident.name} broke a promise to {'' if is_favour else 'come to '}{what}"
    status, notable = "kept" if kept else "broken", is_favour or not kept
    event = ctx.note(
        f"promise_{status}",
        resident,
        f"{text}.",
        commitment.to,
        notable,
        commitment.cause,
        commitment.choice,
        meeting=meeting.id,
        reason=reason,
    )
    gatherings.log_commitment(ctx, resident, commitment, status, event, reason)
    # Only someone who was there can know that they were let down.
    promised = next((one for one in present if one.name == commitment.to), None)
    if not kept:
        resident.live("broke_plan")
    if promised is None:
        return
    if kept and not is_favour:
        relationships.shift(ctx, promised, resident.name, 0.3, 0.04, "kept a promise", event, trust=0.1)
        return
    valence = 0.6 if kept else -0.7 if is_favour else -0.45
    deed = Deed(resident.name, promised.name, text, valence, ctx.now, event, excusable=not kept)
    cause = "did a favour" if kept else "broke a promise"
    ties.take_to_heart(ctx, deed, (promised, resident), cause, trust=0.25 if kept else -0.35)


def _excuse(resident: Resident, commitment: Commitment) -> str:
    if commitment.remembered is None:
        return "was asleep"
    if not commitment.remembered:
        return "forgot"
    other = meetings.clash(resident, commitment.start, commitment.end, but=commitment.meeting)
    return "had another commitment" if other else "chose something else"


def _look_back(ctx: Context, resident: Resident, meeting: Meeting, ended: str) -> None:
    what = meetings.title_in_view(meeting, resident.name)
    others = [name for name in (meeting.host, *meeting.attended) if name != resident.name]
    guests = [name for name in others if name != meeting.host]
    if resident.name == meeting.host:
        text, valence = (f"I held {what}.", 0.7) if guests else (f"Nobody came to {what}.", -0.7)
    else:
        text, valence = f"I went to {what}.", 0.5
        if meeting.host_came:
            relationships.shift(ctx, resident, meeting.host, 0.3, 0.05, "was their guest", ended)
    outcome = "" if not guests else f"{listed(guests) if len(guests) <= 3 else f'{len(guests)} people'} came"
    emotions.feel_valence(resident, 0.4 * valence)
    about = meeting.host if resident.name != meeting.host else ""
    remember(
        ctx,
        resident,
        "event",
        text,
        0.45,
        valence,
        about,
        who=others,
        place=meeting.place,
        outcome=outcome,
        cause=ended,
    )
