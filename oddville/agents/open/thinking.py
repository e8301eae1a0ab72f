"""Thoughts, answers and the night's reflection. An insight must cite memories, and may change one thing."""

from dataclasses import replace
from functools import partial
from typing import Any

from oddville.agents import asking
from oddville.agents.briefing import WHOLE
from oddville.agents.memory import episodes, forming, goals, insights
from oddville.agents.mind import Answer, Question, View
from oddville.agents.open import briefing
from oddville.agents.open.schemas import (
    PARAGRAPH,
    PHRASE,
    SENTENCE,
    Schema,
    any_of,
    case,
    one_of,
    phrase_of,
    record,
    text,
    words_of,
)
from oddville.agents.social import attitudes, relationships
from oddville.models.rounds import Task

MEMORIES_WEIGHED = 8
# What one night can do to closeness and liking, and to an attitude.
_TIE_CHANGES = {"warm_to": (0.2, 0.05), "cool_towards": (-0.2, -0.08)}
_VIEW_CHANGES = {"lean_for": 0.1, "lean_against": -0.1}


def think(me: View) -> Task[None]:
    told = briefing.brief(me, [memory.text for memory in me.resident.short_term[-2:]])
    reply = yield from told.ask("think", record(thought=text(SENTENCE)))
    if reply and (words := words_of(reply["thought"], me.name, SENTENCE)):
        me.around.note("thought", me.resident, words)


def answer_in_words(me: View, question: Question) -> Task[Answer]:
    told, own = briefing.brief(me, []), asking.briefed(me, question, depth=WHOLE)
    shown = {"person": own.person, "moment": own.moment}
    schema = record(answer=text(PARAGRAPH))
    reply = yield from told.ask(
        "answer", schema, question.seed, question.steering, question=question.text, **shown
    )
    return Answer((reply and words_of(reply["answer"], me.name, PARAGRAPH)) or None)


def reflect(me: View) -> Task[None]:
    ctx, resident = me.around, me.resident
    resident.resolutions = {}
    if not (memories := forming.highlights(resident, MEMORIES_WEIGHED)):
        return
    numbered = {str(number): memory for number, memory in enumerate(memories, 1)}
    fields = {"diary": text(PARAGRAPH)}
    if len(memories) >= insights.FEWEST_CITED:
        cites = {
            "type": "array",
            "items": one_of(numbered),
            "minItems": insights.FEWEST_CITED,
            "maxItems": insights.MOST_CITED,
        }
        people = [
            name for memory in memories for name in (memory.about, *memory.who) if name in resident.ties
        ]
        fields |= {"cites": cites, "insight": text(SENTENCE), "change": _changes(me, people)}
    today = [
        (number, episodes.in_words(ctx, resident, one, details=True)) for number, one in numbered.items()
    ]
    told = briefing.brief(me, [])
    reply = yield from told.ask("reflect", record(**fields), today=today, concludes="cites" in fields)
    if reply is None:
        return
    cause = ""
    cited = [numbered[number] for number in dict.fromkeys(reply.get("cites", ()))]
    conclusion = words_of(reply.get("insight", ""), me.name, SENTENCE).rstrip(".")
    if conclusion and len(cited) >= insights.FEWEST_CITED:
        insight = replace(_change(me, reply["change"]), text=conclusion, memories=cited)
        cause = insights.take_to_heart(ctx, resident, insight)
    if words := words_of(reply["diary"], me.name, PARAGRAPH):
        ctx.note("reflection", resident, words, cause=cause)


def _changes(me: View, people: list[str]) -> Schema:
    return any_of(
        case("resolve", what=text(PHRASE)),
        case(" ".join(_TIE_CHANGES), person=one_of(people)),
        case(" ".join(_VIEW_CHANGES), view=one_of(me.resident.attitudes)),
        case("give_up", goal=one_of(goal.text for goal in goals.open_goals(me.resident))),
    )


def _change(me: View, written: dict[str, Any]) -> insights.Insight:
    """An insight with its effect, and as yet no words."""
    ctx, resident, kind = me.around, me.resident, written["kind"]
    blank = partial(insights.Insight, "", (), weight=0.0)
    if kind in _TIE_CHANGES:
        person = written["person"]
        return blank(
            "tie",
            person,
            apply=partial(relationships.shift, ctx, resident, person, *_TIE_CHANGES[kind], "reflection"),
        )
    if kind in _VIEW_CHANGES:
        view = written["view"]
        return blank(
            "attitude",
            view,
            apply=lambda _: attitudes.shift(ctx, resident, view, _VIEW_CHANGES[kind], "reflection"),
        )
    if kind == "give_up":
        goal = next(goal for goal in resident.persona.goals if goal.text == written["goal"])
        return blank("goal", goal.text, apply=partial(goals.give_up, ctx, resident, goal))
    what = phrase_of(written["what"])
    return blank("plan", what, apply=lambda _: resident.resolutions.update({what: insights.RESOLVE}))
