"""Each morning a resident may set their mind on something, from their goals, needs and ties."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from oddville.agents import choosing
from oddville.agents.body import emotions, life_stage, repertoire, routine
from oddville.agents.changes import Intent
from oddville.agents.inner.moods import heaviness
from oddville.agents.mind import View
from oddville.agents.resident import Route
from oddville.agents.social import dealings, deeds, elections, intentions, meetings, relationships, reputation
from oddville.agents.social.records import FAVOUR, Election
from oddville.agents.social.talk import Proposal
from oddville.agents.weighing import Option, weigh
from oddville.world.clock import DAY, HOUR

# What people hold at each kind of place.
_GATHERINGS = {
    "home": ("a supper", "a games night"),
    "cafe": ("a tea party", "a quiz"),
    "park": ("a picnic", "a ramble"),
    "library": ("a book circle",),
    "studio": ("a sketching club",),
    "town_hall": ("a sing-along",),
}
GATHERING_MINUTES, FAVOUR_MINUTES = 120, 60
# It takes this long to ask people.
NOTICE = 7 * HOUR


@dataclass(frozen=True)
class _Idea:
    label: str
    # In log-odds, against 0 for an ordinary day.
    parts: dict[str, float]
    intent: Intent


def form_intentions(me: View) -> list[Intent]:
    """A choice each about plans, people and money, since none rules out another."""
    if not life_stage.is_adult(me.resident.persona):
        return []
    matters = {
        "plans": [*_hosting(me), *_favours(me)],
        "people": [*_mending(me), *_warnings(me)],
        "money": [*_borrowing(me)],
    }
    return [intent for matter, ideas in matters.items() if ideas for intent in _consider(me, matter, ideas)]


def consider_standing(me: View, election: Election) -> list[Intent]:
    """On first hearing of an election: its holder defends the office, and a candidate's foe may run."""
    resident, known = me.resident, me.resident.campaigns[election.id]
    parts = {
        "habit": -6.0,
        "office": 12.0 * elections.holds(resident, election.office),
        "trait": resident.lean("extraversion") + 0.5 * resident.lean("conscientiousness"),
        "tie": -4 * max(resident.tie(name).liking for name in known),
    }
    cause = election.candidates[next(iter(known))]
    stand = Intent("stand", office=election.office, at=election.at, cause=cause)
    return _consider(me, election.id, [_Idea(f"stand for {election.office}", parts, stand)])


def _consider(me: View, matter: str, ideas: list[_Idea]) -> list[Intent]:
    options = [Option(idea.label, "THINK", {k: v for k, v in idea.parts.items() if v}) for idea in ideas]
    weighing = weigh([*options, Option("carry on as usual", "THINK")], me.resident.biases)
    choice = choosing.choose_fast(weighing, Route(1, "a wish that arose", {}), me.draw("intend", matter))
    formed = choice.index < len(ideas)
    situation = (
        f"Is there anything that you mean to do about {matter if matter.isalpha() else 'the election'}?"
    )
    why = me.around.log(
        "choices",
        me.resident,
        kind="intention",
        situation=situation,
        **choice.row(),
        terms={},
        outcome={"formed": formed},
    )
    return [replace(ideas[choice.index].intent, why=why)] if formed else []


def _free_slot(me: View, place: str, minutes: int, purpose: str) -> int | None:
    """A start after work, or in the afternoon of a day off, today or tomorrow."""
    ctx, resident = me.around, me.resident
    site, today = ctx.town.places[place], me.now // DAY * DAY
    hours = sorted((14, 15, 16, 17, 18, 19), key=lambda hour: me.draw(purpose, hour) - 0.2 * hour)
    days = (today, today + DAY) if me.draw(purpose, "day") < 0.6 else (today + DAY,)
    for start in (day + hour * HOUR for day in days for hour in hours):
        end = start + minutes
        awake = (end - resident.persona.routine.wake) % DAY <= routine.waking_minutes(resident) - 30
        is_open = site.is_open(start % DAY) and site.is_open((end - 1) % DAY)
        taken = any(one.start < end and start < one.end for one in meetings.upcoming(ctx, resident))
        if (
            start - me.now >= NOTICE
            and awake
            and is_open
            and not taken
            and not routine.share_at_work(ctx, resident, start, end)
        ):
            return start
    return None


def _hosting(me: View) -> Iterator[_Idea]:
    ctx, resident = me.around, me.resident
    if not relationships.friends(resident) or intentions.held(ctx, resident, "host"):
        return
    haunts = [resident.home, *(activity.place for activity in repertoire.pastimes(ctx, resident))]
    venues = [place for place in haunts if ctx.town.places[place].kind in _GATHERINGS]
    place = venues[int(me.draw("venue") * len(venues))]
    if (start := _free_slot(me, place, GATHERING_MINUTES, "gathering")) is None:
        return
    names = _GATHERINGS[ctx.town.places[place].kind]
    name = names[int(me.draw("occasion") * len(names))]
    outings = [at for label, at in resident.last_done.items() if label.startswith(("host ", "go to "))]
    last_outing = max(outings, default=ctx.clock.start)
    triumphs = [
        one for one in resident.long_term if one.valence > 0.6 and me.now - one.at < DAY and not one.who
    ]
    parts = {
        "habit": -2.6,
        "quiet_days": 0.9 * min((me.now - last_outing) / DAY, 2),
        "trait": 1.2 * resident.lean("extraversion"),
        "need": 1.5 * (0.6 - min(resident.needs["social"], resident.needs["fun"])),
        "mood": 0.8 * emotions.valence(resident) - 2 * resident.stress**2,
        "low_mood": -6 * heaviness(resident),
        "memory": 0.8 * bool(triumphs),
        "day_off": 0.5 * routine.is_day_off(ctx, resident, start),
        "other_plans": -0.8 * len(meetings.upcoming(ctx, resident)),
        "hosted_lately": -2.0
        * any(
            label.startswith("host ") and me.now - at < 3 * DAY for label, at in resident.last_done.items()
        ),
    }
    cause = triumphs[0].cause if triumphs else ""
    yield _Idea(f"host {name}", parts, Intent("host", proposal=Proposal(name, place, start), cause=cause))


def _favours(me: View) -> Iterator[_Idea]:
    ctx, resident = me.around, me.resident
    friends, steps = relationships.friends(resident)[:3], repertoire.goal_steps(ctx, resident)
    if not friends or not steps or intentions.held(ctx, resident, "favour"):
        return
    friend, step = friends[int(me.draw("helper") * len(friends))], steps[int(me.draw("step") * len(steps))]
    if (start := _free_slot(me, step.place, FAVOUR_MINUTES, "favour")) is None:
        return
    tie = resident.tie(friend)
    parts = {
        "habit": -2.6,
        "goal": 0.6 * resident.lean("conscientiousness"),
        "tie": 0.6 * tie.liking + tie.trust,
        "mood": resident.stress,
    }
    proposal = Proposal(step.label, step.place, start, FAVOUR_MINUTES, FAVOUR)
    yield _Idea(f"ask {friend} to help me {step.label}", parts, Intent("favour", friend, proposal))


def _mending(me: View) -> Iterator[_Idea]:
    ctx, resident = me.around, me.resident
    for name in dict.fromkeys(deed.target for deed in resident.deeds if deed.actor == me.name):
        if (wrong := deeds.guilt(resident, name)) and not intentions.held(ctx, resident, "make_up", name):
            tie = resident.tie(name)
            parts = {
                "memory": -2.5 * wrong.valence - 1.5 * wrong.raised,
                "trait": 1.5 * resident.lean("agreeableness"),
                "tie": 1.2 * tie.liking + 0.5 * relationships.familiarity(resident, name),
            }
            text = f"make up with {name}"
            yield _Idea(text, parts, Intent("make_up", name, cause=wrong.cause))


def _warnings(me: View) -> Iterator[_Idea]:
    ctx, resident = me.around, me.resident
    suspects = {
        deed.actor: (deed.valence, deed.cause)
        for deed in resident.deeds
        if deed.target == me.name and not deed.settled
    }
    for claim, held in resident.news.items():
        if (known := ctx.commons.claims.get(claim)) and known.about and me.now - held.since < DAY:
            suspects.setdefault(known.about, (reputation.weight(ctx, resident, claim), known.cause))
    for name, (valence, cause) in suspects.items():
        if valence <= -0.45 and name != me.name and not intentions.held(ctx, resident, "warn", name):
            parts = {
                "habit": -3.5,
                "memory": -3 * valence,
                "trait": -resident.lean("agreeableness"),
                "tie": -1.5 * resident.tie(name).liking,
            }
            text = f"warn people of {name}"
            yield _Idea(text, parts, Intent("warn", name, cause=cause))


def _borrowing(me: View) -> Iterator[_Idea]:
    ctx, resident = me.around, me.resident
    if not dealings.shortfall(resident, me.now) or intentions.held(ctx, resident, "borrow"):
        return
    owing = [debt for debt in resident.debts.values() if debt.debtor == me.name]
    cause = dealings.cause_of_shortfall(resident)
    for name in relationships.friends(resident)[:3]:
        tie = resident.tie(name)
        if me.now - tie.subjects.get("loan", -7 * DAY) > 3 * DAY and all(
            one.creditor != name for one in owing
        ):
            parts = {"need": 1.5, "tie": tie.liking + tie.trust, "trait": 0.5 * resident.lean("extraversion")}
            yield _Idea(f"borrow from {name}", parts, Intent("borrow", name, cause=cause))
