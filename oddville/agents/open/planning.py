"""The morning: the model fills the day's free time, and may set the resident's mind on something."""

from typing import Any

from oddville.agents import standing
from oddville.agents.body import repertoire, routine
from oddville.agents.body.activities import Activity, Block
from oddville.agents.changes import Intent
from oddville.agents.guided import intending
from oddville.agents.memory import goals
from oddville.agents.mind import View
from oddville.agents.open import briefing, inventions
from oddville.agents.open.schemas import Schema, any_of, case, one_of, record
from oddville.models.rounds import Task
from oddville.world.clock import hhmm

MOST_SLOTS = 5
_ERRANDS = ("visit", "make_up", "warn")


def plan(me: View) -> Task[list[Intent]]:
    ctx, resident = me.around, me.resident
    resolve = "; ".join(what for what, pull in resident.resolutions.items() if pull > 0)
    ahead = [block for block in resident.plan if block.end > me.now]
    free = [block for block in ahead if block.start >= me.now and block.activity.nature.free_time]
    slots = {hhmm(block.start): block for block in free[:MOST_SLOTS]}
    forms = {
        time: any_of(case("usual", what=one_of(_usual(me, block))), inventions.activity_form(me))
        for time, block in slots.items()
    }
    told = briefing.brief(me, [resolve, *(goal.text for goal in goals.open_goals(resident)[:2])])
    day = [
        (
            hhmm(block.start),
            "" if hhmm(block.start) in slots else repertoire.in_words(ctx, resident, block.activity),
        )
        for block in ahead
    ]
    usual = [activity.label for activity in routine.free_time(ctx, resident)]
    schema = record(**forms, intention=_intentions(me))
    reply = yield from told.ask("plan", schema, day=day, usual=usual, resolve=resolve)
    if reply is None:
        routine.settle_plan(ctx, resident, "routine", told.recalled)
        return intending.form_intentions(me)
    for time, block in slots.items():
        written = reply[time]
        is_usual = written["kind"] == "usual"
        chosen = (
            _usual(me, block)[written["what"]] if is_usual else inventions.activity(me, written, block.start)
        )
        if chosen:
            block.activity, block.source = chosen, "model"
        else:
            _turn_down(me, f"{written['what']} at {time}", "it has no name, or the place is shut then")
    routine.settle_plan(ctx, resident, "model", told.recalled)
    return _intents(me, reply["intention"])


def _usual(me: View, block: Block) -> dict[str, Activity]:
    return {
        option.label: option
        for option in routine.free_time(me.around, me.resident)
        if repertoire.is_open(me.around, option, block.start, routine.SHORTEST_FREE_TIME)
    }


def _intentions(me: View) -> Schema:
    people = one_of(standing.acquaintances(me))
    return any_of(case("none"), *inventions.meeting_forms(me), case(" ".join(_ERRANDS), person=people))


def _turn_down(me: View, what: str, why: str) -> None:
    me.around.note("infeasible_plan", me.resident, f"{me.name} cannot plan “{what}”: {why}.")


def _intents(me: View, written: dict[str, Any]) -> list[Intent]:
    kind = written["kind"]
    if kind in _ERRANDS:
        return [Intent(kind, written["person"])]
    if kind == "none":
        return []
    return [Intent("host" if kind == "host" else "favour", proposal=inventions.proposal(me, written))]
