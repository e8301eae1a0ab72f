"""A pause for thought, and the night's reflection. The model's words are logged, and never remembered."""

import re

from oddville.agents.changes import Change, Diary
from oddville.agents.memory import episodes, forming, goals, insights
from oddville.agents.memory.records import Memory
from oddville.agents.mind import View
from oddville.agents.resident import Resident
from oddville.agents.social.content import Content
from oddville.agents.social.pronouns import mid_sentence
from oddville.agents.surroundings import Surroundings
from oddville.agents.voice.speaking import say
from oddville.models.rounds import Task
from oddville.world.clock import DAY


def think(ctx: Surroundings, resident: Resident) -> Task[None]:
    lately = [one for one in forming.highlights(resident, 3) if "“" not in one.text][-1:]
    hopes = goals.open_goals(resident)
    facts = {"fact": _clause(ctx, resident, lately[0])} if lately else {}
    if hopes and (not facts or ctx.draw(resident, "hope") < 0.3):
        facts = {"hope": goals.aim(hopes[ctx.clock.day % len(hopes)])}
    if facts and (words := (yield from say(View(resident, ctx), Content("think", facts)))):
        ctx.note("thought", resident, words)


def reflect(ctx: Surroundings, resident: Resident) -> Task[list[Change]]:
    insight = insights.draw(ctx, resident)
    changes: list[Change] = [insight] if insight else []
    memories = insight.memories if insight else forming.highlights(resident, 2)
    if clauses := list(dict.fromkeys(_clause(ctx, resident, memory) for memory in memories))[:2]:
        facts = {"fact": ". ".join(clauses)} | ({"insight": insight.text} if insight else {})
        if words := (yield from say(View(resident, ctx), Content("diary", facts))):
            changes.append(Diary(words))
    return changes


def _clause(ctx: Surroundings, resident: Resident, memory: Memory) -> str:
    told = episodes.as_told(ctx, resident, memory)
    parts = [re.sub(r" this: (.+)", lambda claim: f" that {mid_sentence(claim[1])}", told["fact"])]
    if memory.talked_with and "“" not in memory.text and ":" not in memory.text:
        parts.append(told.get("place", ""))
    if memory.at // DAY < resident.wakes_at // DAY:
        parts.append(told.get("when", ""))
    return episodes.with_outcome(" ".join(filter(None, parts)), memory)
