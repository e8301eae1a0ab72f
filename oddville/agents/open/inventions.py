"""What a model may make up, as schemas, and what the town makes of it: a place, a length and effects."""

from typing import Any

from oddville.agents import standing
from oddville.agents.body import repertoire
from oddville.agents.body.activities import Activity
from oddville.agents.mind import View
from oddville.agents.open.schemas import PHRASE, Labels, Schema, case, one_of, phrase_of, text
from oddville.agents.social.records import FAVOUR, GATHERING
from oddville.agents.social.talk import Proposal
from oddville.common.values import parse_time
from oddville.world.clock import DAY, HOUR

# In an activity's tags: its name is only the model's idea of it, and may tell of a deed that was not done.
INVENTED = "invented"
ERRANDS = ("visit", "make_up", "warn", "borrow")
# An invented activity has the effects of the kind that the model files it under. For each: the kind in
# `activities.KINDS`, the sort of object that it uses, and its length in minutes.
_KINDS = {
    "pastime": ("leisure", "relax", 60),
    "outing": ("walk", "exercise", 40),
    "rest": ("rest", "relax", 40),
}
_MINUTES = {GATHERING: 2 * HOUR, FAVOUR: HOUR}
_TIME = {"type": "string", "pattern": "^([01]?[0-9]|2[0-3]):[0-5][0-9]$"}
_MOST_PLACES = 24


def places(me: View, labels: Labels) -> Schema:
    public = [place for place in me.around.town.places.values() if place.kind != "home"][:_MOST_PLACES]
    return labels.offer(
        "Locations", {"your home": me.resident.home} | {one.label: one.name for one in public}
    )


def days(me: View) -> dict[str, int]:
    """The days ahead, counted from day 1, by the word that the model uses for each."""
    today, weekday = me.around.clock.day, me.around.clock.weekday
    named = {weekday(me.now + ahead * DAY): today + ahead for ahead in range(2, 7)}
    later = {"in a week": today + 7, "in two weeks": today + 14, "in a month": today + 30}
    return {"today": today, "tomorrow": today + 1} | named | later


def activity_form(me: View, labels: Labels) -> Schema:
    return case(" ".join(_KINDS), what=text(PHRASE), place=places(me, labels))


def activity(me: View, labels: Labels, written: dict[str, Any], start: int) -> Activity | None:
    """None when it has no name, or its place is shut then."""
    kind, use, minutes = _KINDS[written["kind"]]
    # The prompt asks for what follows these words, and some models repeat them.
    label = phrase_of(written["what"]).removeprefix("I will ")
    # Where the words name one place and the field another, the words are what everyone will read.
    known = (labels.get(one) for one in places(me, labels)["enum"])
    place = next(
        (one for one in known if me.around.where(me.resident, one) in label), labels.get(written["place"])
    )
    made = Activity(label[:1].lower() + label[1:], kind, place, minutes, use, tags={INVENTED: True})
    return made if label and repertoire.is_open(me.around, made, start) else None


def proposal_fields(me: View, labels: Labels) -> dict[str, Schema]:
    return {"what": text(PHRASE), "place": places(me, labels), "day": one_of([*days(me)][:8]), "time": _TIME}


def proposal(me: View, labels: Labels, written: dict[str, Any], kind: str) -> Proposal:
    """Whether it can be held is for the town to say."""
    start = (days(me)[written["day"]] - 1) * DAY + parse_time(written["time"])
    return Proposal(phrase_of(written["what"]), labels.get(written["place"]), start, _MINUTES[kind], kind)


def errand_form(me: View, labels: Labels) -> Schema:
    neighbours = [name for name in standing.acquaintances(me) if name in me.around.names]
    return case(" ".join(ERRANDS), person=labels.names(neighbours))
