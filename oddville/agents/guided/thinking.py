"""A pause for thought, and the night's reflection. The wording pass may later have a model say them."""

from oddville.agents.changes import Change, Diary
from oddville.agents.memory import episodes, forming, goals, insights
from oddville.agents.memory.records import Memory
from oddville.agents.resident import Resident
from oddville.agents.surroundings import Surroundings
from oddville.agents.voice import phrasebook
from oddville.models.rounds import Task


def think(ctx: Surroundings, resident: Resident) -> Task[None]:
    yield from ()
    lately = [one for one in forming.highlights(resident, 3) if one.kind == "event"][-1:]
    hopes = goals.open_goals(resident)
    facts = {"fact": _clause(lately[0])} if lately else {}
    if hopes and (not facts or ctx.draw(resident, "hope") < 0.3):
        facts = {"hope": goals.aim(hopes[ctx.clock.day % len(hopes)])}
    if facts:
        log_plain(ctx, resident, "think", phrasebook.line("think", facts))


def reflect(ctx: Surroundings, resident: Resident) -> Task[list[Change]]:
    yield from ()
    insight = insights.draw(ctx, resident)
    changes: list[Change] = [insight] if insight else []
    memories = insight.memories if insight else forming.highlights(resident, 2)
    if clauses := list({memory.text: _clause(memory) for memory in memories}.values())[:2]:
        facts = {"fact": ". ".join(clauses)} | ({"insight": insight.text} if insight else {})
        changes.append(Diary(phrasebook.line("diary", facts), plain=True))
    return changes


def log_plain(ctx: Surroundings, resident: Resident, act: str, text: str, cause: str = "") -> None:
    kind, source = "thought" if act == "think" else "reflection", phrasebook.PHRASEBOOK
    event = ctx.note(kind, resident, text, cause=cause, source=source)
    ctx.log("thoughts", resident, event=event, act=act, text=text, source=source, tries=0)


def _clause(memory: Memory) -> str:
    return episodes.with_outcome(memory.text.rstrip("."), memory)
