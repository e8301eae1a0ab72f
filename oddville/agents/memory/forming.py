"""Forming short-term memories, and consolidating them into long-term ones at night."""

import re
from collections import Counter
from dataclasses import replace
from typing import Any

from oddville.agents.inner import conduct, weighty
from oddville.agents.memory.records import Memory
from oddville.agents.resident import Resident
from oddville.agents.surroundings import Surroundings
from oddville.common.numbers import clamp
from oddville.common.phrases import listed
from oddville.world.clock import DAY

SHORT_TERM_CAPACITY = 60
LONG_TERM_CAPACITY = 80
KEPT_EACH_NIGHT = 8
WORTH_KEEPING = 0.15
FORMATIVE_IMPACT = 0.7
_FILLER_WORDS = """
    about after again also always and are been before but can could did does doing for from going had has
    have her him his how into its just like more much not now our out really said she some still than that
    the their them then there they this time today told too took very want was went were what when while
    who why will with would you your
"""
_FILLER = frozenset(_FILLER_WORDS.split())


def keywords(text: str, limit: int = 5) -> list[str]:
    words = [word for word in re.findall(r"[^\W\d_]{3,}", text.lower()) if word not in _FILLER]
    return [word for word, _ in Counter(words).most_common(limit)]


def remember(
    ctx: Surroundings,
    resident: Resident,
    kind: str,
    text: str,
    impact: float,
    valence: float = 0.0,
    about: str = "",
    source: str = "experience",
    *,
    appraised: bool = False,
    **details: Any,
) -> Memory | None:
    """Forms a short-term memory. Feeling adds to its impact, and bad things weigh more on the neurotic.

    `details` are an episode's: who, place, why, outcome, cause, topic and stance. A weighty event is set
    aside for appraisal, unless it has been `appraised`.
    """
    sting = 1 + 0.4 * resident.lean("neuroticism") if valence < 0 else 1
    impact = clamp(impact + 0.3 * abs(conduct.taken_as(resident, valence)) * sting)
    if kind == "event" and not appraised:
        weighty.notice(resident, ctx.now, text, impact, valence, details.get("cause", ""))
    if "memory" in resident.without:
        return None
    memory = Memory(
        0, ctx.now, kind, text, impact, valence, about, source, **{"place": ctx.place_of(resident), **details}
    )
    resident.short_term.append(_register(ctx, resident, memory, "short"))
    if len(resident.short_term) > SHORT_TERM_CAPACITY:
        resident.short_term.remove(min(resident.short_term, key=lambda weakest: weakest.impact))
    return memory


def formative_memories(resident: Resident) -> list[Memory]:
    return [
        Memory(number, -365 * DAY, "event", text, FORMATIVE_IMPACT, source="persona", keywords=keywords(text))
        for number, text in enumerate(resident.persona.memories, 1)
    ]


def keep(ctx: Surroundings, resident: Resident, memory: Memory) -> None:
    """Adds a long-term memory. Past the capacity, the faintest is forgotten; formative ones never are."""
    resident.long_term.append(
        _register(ctx, resident, replace(memory, keywords=keywords(memory.text)), "long")
    )
    lived = [kept for kept in resident.long_term if kept.source != "persona"]
    if len(lived) > LONG_TERM_CAPACITY:
        faintest = min(lived, key=lambda kept: kept.impact * 0.5 ** ((ctx.now - kept.at) / (7 * DAY)))
        resident.long_term.remove(faintest)


def highlights(resident: Resident, limit: int) -> list[Memory]:
    """The day's strongest memories, with each person's talk gathered into one, in the order they happened."""
    groups: dict[tuple[str, str, bool], list[Memory]] = {}
    for memory in resident.short_term:
        key = (memory.kind, memory.about if memory.kind == "chat" else memory.text, bool(memory.who))
        groups.setdefault(key, []).append(memory)
    merged = [
        replace(max(group, key=lambda memory: memory.impact), impact=_combined_impact(group))
        for group in groups.values()
    ]
    strongest = sorted(merged, key=lambda memory: (-memory.impact, memory.id))[:limit]
    return sorted((memory for memory in strongest if memory.impact >= WORTH_KEEPING), key=lambda m: m.id)


def consolidate(ctx: Surroundings, resident: Resident) -> None:
    kept = highlights(resident, KEPT_EACH_NIGHT)
    for memory in kept:
        keep(ctx, resident, memory)
    # Of the other talks, they keep only whom they were with.
    named = {name for memory in kept for name in memory.talked_with}
    talks = [memory for memory in resident.short_term if set(memory.talked_with) - named]
    if others := list(dict.fromkeys(name for one in talks for name in one.talked_with if name not in named)):
        text = f"I talked with {listed(others)}."
        keep(ctx, resident, Memory(0, talks[0].at, "chat", text, WORTH_KEEPING, who=others))
    resident.short_term = []


def _combined_impact(group: list[Memory]) -> float:
    return clamp(max(memory.impact for memory in group) + 0.02 * min(len(group) - 1, 5))


def _register(ctx: Surroundings, resident: Resident, memory: Memory, term: str) -> Memory:
    resident.memories_formed += 1
    memory.id = resident.memories_formed
    ctx.log("memories", resident, term=term, **memory.row())
    return memory
