"""Thoughts in the model's words: a pause by day, and the reflection that ends it."""

from oddville.agents.body import emotions
from oddville.agents.guided.wording import strays, tidy_line
from oddville.agents.memory import forming
from oddville.agents.memory.records import Memory
from oddville.agents.resident import Resident
from oddville.agents.surroundings import Surroundings
from oddville.models.interface import GenerateRequest
from oddville.models.prompting import prompt
from oddville.models.rounds import Task, generate


def think(ctx: Surroundings, resident: Resident) -> Task[None]:
    if text := (yield from _thought(ctx, resident, forming.highlights(resident, 1), "now")):
        forming.remember(ctx, resident, "thought", text, 0.3, emotions.valence(resident), source="model")
        ctx.note("thought", resident, text)


def reflect(ctx: Surroundings, resident: Resident) -> Task[None]:
    if text := (yield from _thought(ctx, resident, forming.highlights(resident, 2), "night")):
        thought = Memory(0, ctx.now, "thought", text, 0.45, emotions.valence(resident), source="model")
        forming.keep(ctx, resident, thought)
        ctx.note("reflection", resident, text)


def _as_event(kept: Memory) -> str:
    # Shown someone's words, a small model answers them instead of reflecting.
    return f"I had a talk with {kept.about}." if kept.kind == "chat" and kept.about else kept.text


def _thought(ctx: Surroundings, resident: Resident, memories: list[Memory], when: str) -> Task[str]:
    if not (ctx.has_model and ctx.speech):
        return ""
    goals = resident.persona.goals
    request = GenerateRequest(
        **prompt(
            "town/think" if when == "now" else "town/reflect",
            who=resident.who,
            quirks=resident.persona.character_biases,
            mood=emotions.mood(resident),
            goal=goals[ctx.clock.day % len(goals)].text if goals else "",
            memories=[_as_event(kept) if when == "night" else kept.text for kept in memories],
        ),
        max_tokens=40,
        max_sentences=1,
        stop=('"', "\n"),
        steering=ctx.steering(resident),
        seed=ctx.request_seed(resident, "thought"),
        resident=resident.name,
    )
    reply = yield from generate(request)
    text = "" if reply.error else tidy_line(reply.text, reply.truncated)
    known = [resident.who, *(goal.text for goal in goals), *(kept.text for kept in memories)]
    return "" if strays(text, " ".join(known)) else text
