"""How residents take care that is offered, and go through a course of therapy."""

from typing import Any

from oddville.agents.body import emotions, needs
from oddville.agents.body.activities import Activity, Opportunity
from oddville.agents.inner import moods
from oddville.agents.inner.state import Course
from oddville.agents.resident import Resident
from oddville.society.context import Context
from oddville.world.clock import DAY, HOUR

TAG = "therapy"
# The intensity of the therapy that people had.
USUAL_INTENSITY = 0.5
# Each session teaches this share of what is left to learn, so eight teach nearly all.
TAUGHT_A_SESSION = 0.35
# In log-odds, against about 5 for going to work.
SESSION_APPEAL = 7.5


def receive(ctx: Context, resident: Resident, care: dict[str, Any]) -> None:
    kind, intensity, clinic = care["value"], care["intensity"], _clinic(ctx)
    appeal = 4 + 6 * intensity
    if kind == "support":
        needs.comfort(resident, 0.7 * intensity)
        emotions.feel_valence(resident, 0.4 * intensity)
        resident.live("support")
    elif kind == "therapy":
        strength = intensity / USUAL_INTENSITY * resident.wellbeing.clinic
        resident.inner.course = Course(
            care["sessions"], ctx.now, care["days_apart"] * DAY, strength, care["cause"]
        )
    elif kind == "rest" or clinic is None:
        urge(ctx, resident, Activity("take a proper rest", "rest", resident.home, 60, "relax", appeal=appeal))
    else:
        urge(ctx, resident, Activity("see the doctor", "care", clinic, 40, "care", stakes=0.4, appeal=appeal))


def urge(ctx: Context, resident: Resident, activity: Activity, minutes: int = 4 * HOUR) -> None:
    resident.opportunities.append(Opportunity(ctx.now, ctx.now + minutes, activity))
    resident.interrupted = True


def offer_session(ctx: Context, resident: Resident) -> None:
    """A session that falls due can be had at any time in the next day. One that is missed is lost."""
    course = resident.inner.course
    if course is None or ctx.now < course.next_at:
        return
    if not course.sessions_left:
        resident.inner.course = None
        return
    course.sessions_left -= 1
    course.next_at += course.every if course.sessions_left else DAY
    tags = {TAG: {"strength": course.strength, "cause": course.cause}}
    place = _clinic(ctx) or resident.home
    urge(
        ctx,
        resident,
        Activity("see my therapist", "care", place, 50, "care", appeal=SESSION_APPEAL, tags=tags),
        DAY,
    )


def attend(ctx: Context, resident: Resident, session: dict[str, Any]) -> None:
    inner = resident.inner
    inner.skill += TAUGHT_A_SESSION * max(0.0, session["strength"] - inner.skill)
    moods.settle(resident)
    text = f"{resident.name} has a session of therapy."
    ctx.note("therapy_session", resident, text, cause=session["cause"], skill=round(inner.skill, 3))


def _clinic(ctx: Context) -> str | None:
    return next((name for name, place in ctx.town.places.items() if place.kind == "clinic"), None)
