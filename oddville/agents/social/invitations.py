"""Whether to go to something that one has been asked to, or has heard of."""

from oddville.agents.body import emotions, routine
from oddville.agents.inner.moods import heaviness, unease
from oddville.agents.mind import Question, View
from oddville.agents.social import deeds, meetings, relationships, reputation
from oddville.agents.social.records import FAVOUR, OUTING, Meeting
from oddville.agents.weighing import Option
from oddville.world.clock import DAY

_STAKES = 0.1
_EXCUSES = {
    "work": "I have to work then",
    "bedtime": "I will be in bed by then",
    "trait": "I do not feel up to company",
    "mood": "I am not in the mood",
    "low_mood": "I have been feeling too low",
    "anxiety": "I have too much on my mind",
    "tie": "I hardly know {host}",
    "grudge": "I am still cross with {host}",
    "reputation": "I have heard bad things of {host}",
}


def question(me: View, meeting: Meeting) -> Question:
    """Its first option is to go."""
    ctx, resident = me.around, me.resident
    teller, label = resident.invitations[meeting.id].told_by, meetings.going(meeting, me.name)
    where = ctx.where(resident, meeting.place)
    asks = f"{teller} asks you" if teller else "You are welcome"
    situation = f"{asks} to {label} {where}, {meetings.time_of(ctx, meeting)}."
    return Question(
        f"{situation} What do you do?",
        (label, "stay away"),
        seed=ctx.request_seed(resident, "go", meeting.name),
        terms=(Option(label, "MOVE", _terms(me, meeting)), Option("stay away", "MOVE")),
        stakes=_STAKES,
        kind="party" if meeting.kind == OUTING else meeting.kind,
        situation=situation,
        about=tuple(filter(None, dict.fromkeys((meeting.host, teller)))),
    )


def why_not(me: View, meeting: Meeting) -> str:
    """The weightiest of their real reasons."""
    if other := meetings.clash(me.resident, meeting.start, meeting.end, but=meeting.id):
        return f"I will {other.activity.label} then"
    against = {
        name: value for name, value in _terms(me, meeting).items() if name in _EXCUSES and value < -0.3
    }
    if not against:
        hobbies = [pastime.activity for pastime in me.resident.persona.pastimes]
        return (
            f"I would rather {hobbies[int(me.draw('excuse') * len(hobbies))]}"
            if hobbies
            else "I would rather stay at home"
        )
    reason, told_by = min(against, key=against.__getitem__), me.resident.invitations[meeting.id].told_by
    if reason == "tie" and me.resident.tie(meeting.host).liking < 0:
        return f"{'you' if told_by == meeting.host else meeting.host} and I do not get on"
    return _EXCUSES[reason].format(host="you" if told_by == meeting.host else meeting.host)


def _terms(me: View, meeting: Meeting) -> dict[str, float]:
    ctx, resident, host = me.around, me.resident, meeting.host
    tie, wrong = resident.tie(host), deeds.grudge(resident, host)
    told_by = resident.invitations[meeting.id].told_by
    is_favour = meeting.kind == FAVOUR
    awake_for = (meeting.start - resident.persona.routine.wake) % DAY
    terms = {
        "appeal": 0.7 if meeting.public else 0.3,
        "tie": 2 * tie.liking + 0.8 * relationships.familiarity(resident, host) + tie.trust - 0.5,
        "teller": 0.0 if told_by == host else resident.tie(told_by).liking,
        "reputation": 2 * reputation.standing(ctx, resident, host),
        "grudge": 2.5 * wrong.valence if wrong else 0.0,
        "trait": 1.2 * resident.lean("agreeableness" if is_favour else "extraversion"),
        "mood": 0.6 * emotions.valence(resident) - 1.5 * resident.stress**2,
        "low_mood": -2.5 * heaviness(resident),
        "anxiety": -2 * unease(resident),
        "work": -2.8 * routine.share_at_work(ctx, resident, meeting.start, meeting.end),
        "bedtime": -4.0 * (awake_for > routine.waking_minutes(resident) - 45),
        "other_plans": -2.5 * bool(meetings.clash(resident, meeting.start, meeting.end, but=meeting.id)),
    }
    if meeting.kind == OUTING:
        is_wet = ctx.commons.weather == "rain" and ctx.town.places[meeting.place].outdoors
        terms |= {"appeal": meeting.appeal, "tie": 0.0, "weather": -3.5 * is_wet}
    return {name: value for name, value in terms.items() if value}
