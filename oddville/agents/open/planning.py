"""The morning: the model fills the day's free time, and may set the resident's mind on something."""

from typing import Any

from oddville.agents.body import repertoire, routine
from oddville.agents.body.activities import Activity, Block
from oddville.agents.changes import Intent
from oddville.agents.guided import intending
from oddville.agents.memory import goals
from oddville.agents.mind import View
from oddville.agents.open import briefing, inventions
from oddville.agents.open.schemas import Labels, Schema, any_of, case, record
from oddville.agents.social.records import FAVOUR, GATHERING
from oddville.models.rounds import Task
from oddville.world.clock import hhmm

MOST_SLOTS = 5
_MEETINGS = {"host": ("host", GATHERING), "ask_favour": ("favour", FAVOUR)}


def plan(me: View) -> Task[list[Intent]]:
    ctx, resident = me.around, me.resident
    resolve = "; ".join(what for what, pull in resident.resolutions.items() if pull > 0)
    ahead = [block for block in resident.plan if block.end > me.now]
    free = [block for block in ahead if block.start >= me.now and block.activity.nature.free_time]
    slots = {hhmm(block.start): block for block in free[:MOST_SLOTS]}
    told = briefing.brief(me, [resolve, *(goal.text for goal in goals.open_goals(resident)[:2])])
    labels = told.labels
    forms = {
        time: any_of(
            case("usual", what=labels.offer("Usual activities", _usual(me, block))),
            inventions.activity_form(me, labels),
        )
        for time, block in slots.items()
    }
    day = [
        (
            hhmm(block.start),
            "" if hhmm(block.start) in slots else repertoire.in_words(ctx, resident, block.activity),
        )
        for block in ahead
    ]
    schema = record(**forms, intention=_intentions(me, labels))
    reply = yield from told.ask("plan", schema, day=day, resolve=resolve)
    if reply is None:
        routine.settle_plan(ctx, resident, "routine", told.recalled)
        return intending.form_intentions(me)
    for time, block in slots.items():
        written = reply[time]
        is_usual = written["kind"] == "usual"
        chosen = (
            labels.get(written["what"]) if is_usual else inventions.activity(me, labels, written, block.start)
        )
        if chosen:
            block.activity, block.source = chosen, "model"
        else:
            _turn_down(me, f"{written['what']} at {time}", "it has no name, or the place is shut then")
    routine.settle_plan(ctx, resident, "model", told.recalled)
    return _intents(me, labels, reply["intention"])


def _turn_down(me: View, what: str, why: str) -> None:
    me.around.note("infeasible_plan", me.resident, f"{me.name} cannot plan “{what}”: {why}.")


def _usual(me: View, block: Block) -> dict[str, Activity]:
    return {
        repertoire.in_words(me.around, me.resident, option): option
        for option in routine.free_time(me.around, me.resident)
        if repertoire.is_open(me.around, option, block.start, routine.SHORTEST_FREE_TIME)
    }


def _intentions(me: View, labels: Labels) -> Schema:
    """Someone who is already arranging a gathering, or a favour, arranges no second one."""
    busy = {one.kind for one in me.resident.intentions if one.until > me.now}
    free = " ".join(word for word, (kind, _) in _MEETINGS.items() if kind not in busy)
    meeting = case(free, **inventions.proposal_fields(me, labels))
    return any_of(case("none"), meeting, inventions.errand_form(me, labels))


def _intents(me: View, labels: Labels, written: dict[str, Any]) -> list[Intent]:
    if written["kind"] in _MEETINGS:
        intention, kind = _MEETINGS[written["kind"]]
        return [Intent(intention, proposal=inventions.proposal(me, labels, written, kind))]
    return [Intent(written["kind"], labels.get(written["person"]))] if "person" in written else []
