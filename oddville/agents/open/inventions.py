"""What a model may make up, as schemas, and what the town makes of it: a place, a length and effects."""

import re
from typing import Any

from oddville.agents.body import repertoire
from oddville.agents.body.activities import Activity
from oddville.agents.mind import View
from oddville.agents.open.schemas import PHRASE, Schema, case, one_of, phrase_of, text
from oddville.agents.social.records import FAVOUR, GATHERING
from oddville.agents.social.talk import Proposal
from oddville.world.clock import DAY, HOUR

HOME = "home"
# An invented activity has the effects of the kind that the model files it under. For each: the kind in
# `activities.KINDS`, the sort of object that it uses, and its length in minutes.
_KINDS = {
    "pastime": ("leisure", "relax", 60),
    "outing": ("walk", "exercise", 40),
    "rest": ("rest", "relax", 40),
}
_DAYS = ("today", "tomorrow", "in two days")
_MINUTES = {GATHERING: 2 * HOUR, FAVOUR: HOUR}
_TIME = {"type": "string", "pattern": "^([01][0-9]|2[0-3]):[0-5][0-9]$"}
_MOST_PLACES = 24


def places(me: View) -> dict[str, str]:
    """Where they may go, by the word that the model uses for each."""
    public = [name for name, place in me.around.town.places.items() if place.kind != HOME]
    return {name: name for name in public[:_MOST_PLACES]} | {HOME: me.resident.home}


def activity_form(me: View) -> Schema:
    return case(" ".join(_KINDS), what=text(PHRASE), place=one_of(places(me)))


def activity(me: View, written: dict[str, Any], start: int) -> Activity | None:
    """None when it has no name, or its place is shut then."""
    kind, use, minutes = _KINDS[written["kind"]]
    label = re.sub(r"(?i)^(?:i will|i'll|to) ", "", phrase_of(written["what"]))
    # Where the words name one place and the field another, the words are what everyone will read.
    named = [name for name in places(me).values() if me.around.where(me.resident, name) in label]
    made = Activity(
        label[:1].lower() + label[1:], kind, named[0] if named else places(me)[written["place"]], minutes, use
    )
    return made if label and repertoire.is_open(me.around, made, start) else None


def meeting_forms(me: View) -> list[Schema]:
    """Someone who is already arranging a gathering, or a favour, arranges no second one."""
    busy = {one.kind for one in me.resident.intentions if one.until > me.now}
    details = {"what": text(PHRASE), "place": one_of(places(me)), "day": one_of(_DAYS), "time": _TIME}
    offered = {"host": "host", "favour": "ask_favour"}
    return [case(kind, **details) for intention, kind in offered.items() if intention not in busy]


def proposal(me: View, written: dict[str, Any]) -> Proposal | None:
    """None when it has no name. Whether it can be held then is for the town to say."""
    kind = GATHERING if written["kind"] == "host" else FAVOUR
    hours, minutes = map(int, written["time"].split(":"))
    start = (me.now // DAY + _DAYS.index(written["day"])) * DAY + hours * HOUR + minutes
    name = re.sub(r"(?i)^(?:to )?help (?:me )?(?:to )?", "", phrase_of(written["what"]))
    return Proposal(name, places(me)[written["place"]], start, _MINUTES[kind], kind) if name else None
