"""The one description of a resident and their moment, for every prompt of both minds.

What is the same from one question to the next comes first, so that a local model reads it once.
"""

import textwrap
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from oddville.agents import standing
from oddville.agents.character import character
from oddville.agents.inner.summary import recent_life
from oddville.agents.memory import episodes, forming, goals
from oddville.agents.memory.recall import RELEVANT, Recalled
from oddville.agents.memory.records import Memory
from oddville.agents.memory.timing import part_of_day
from oddville.agents.mind import View
from oddville.agents.resident import Resident
from oddville.agents.situation import feelings, situation
from oddville.agents.social import dealings
from oddville.common.words import mentions
from oddville.world.clock import hhmm

LONGEST_MEMORY = 400
# Of today's memories, only one that weighs this much is in mind whatever the matter.
WEIGHTY = 0.35


@dataclass(frozen=True)
class Depth:
    """How many of each thing a briefing holds. Every token costs a local model time."""

    recalled: int
    recent: int
    facts: int
    # Their aims, nearest people, plans and beliefs are there even when they do not bear on the matter.
    everything: bool = False
    # A recalled memory is told only if it is near the matter in meaning.
    only_near: bool = False
    # Otherwise they are told only the part of the day.
    has_clock: bool = True
    # For a talk, in which each line changes today's memories and little else.
    recent_last: bool = False


# For a routine choice, for talk, for the day's plan, for a question, and for the open mind or a visitor.
GLANCE, SPOKEN = Depth(2, 0, 0, only_near=True), Depth(1, 0, 0, only_near=True, has_clock=False)
PLANNED = Depth(1, 1, 2, has_clock=False)
POINTED, WHOLE = Depth(2, 2, 3), Depth(4, 3, 8, everything=True)


@dataclass(frozen=True)
class Briefing:
    # Who they are: the system message.
    person: str
    # Their state, recent history, and what bears on the matter, a sentence or two each.
    lines: tuple[str, ...]
    recalled: list[Recalled]

    @property
    def moment(self) -> str:
        return "\n".join(self.lines)

    def before(self, text: str) -> str:
        """The user message that ends in `text`."""
        return "\n".join((*self.lines, text))


def describe(resident: Resident) -> str:
    persona = resident.persona
    quirks = (f"You are known for: {quirk}." for quirk in persona.character_biases)
    parts = (resident.who, persona.description, persona.background(), character(resident), *quirks)
    return " ".join(filter(None, parts))


def brief(
    me: View,
    cues: Sequence[str] = (),
    company: Sequence[str] = (),
    depth: Depth = POINTED,
    setting: bool = True,
    without: str = "",
    recalls: Callable[[Memory], bool] = bool,
) -> Briefing:
    """`cues` are the matter in hand, and call memories, beliefs and views to mind.

    Those in `company`, and anyone whom the cues name, are described whether or not they are close. The
    `setting` is the time and place. It leaves out a claim given as `without`, and memories that `recalls`
    does not pass.
    """
    ctx, resident, cues = me.around, me.resident, [cue for cue in cues if cue]
    recalled = ctx.index.recall(resident, cues, me.now, depth.recalled) if ctx.index else []
    recent = forming.highlights(resident, depth.recent)
    recent = [one for one in recent if depth.everything or one.impact >= WEIGHTY]

    def kept(memory: Memory) -> bool:
        return recalls(memory) and not (without and without in memory.text)

    recalled, recent = [found for found in recalled if kept(found.memory)], list(filter(kept, recent))
    near = (one for one in recalled if not depth.only_near or max(one.similarities, default=0) >= RELEVANT)
    earlier = sorted((found.memory for found in near), key=lambda memory: memory.at)
    matter = " ".join(cues)
    people = list(dict.fromkeys([*company, *(name for name in resident.ties if mentions(matter, name))]))

    def remembered(memories: Iterable[Memory]) -> list[str]:
        told = (episodes.in_words(ctx, resident, one, depth.everything) for one in memories)
        return [f"You remember: {textwrap.shorten(words, LONGEST_MEMORY)}" for words in told]

    lines = (
        " ".join(recent_life(resident, me.now)),
        *(() if depth.recent_last else remembered(recent)),
        *(line for line in _bearing(me, cues, people, depth) if not (without and without in line)),
        # In company, only what lies between them is in mind, so that no other secret slips out.
        *(() if company else _books(me, cues, depth.facts)),
        *remembered(earlier),
        *(remembered(recent) if depth.recent_last else ()),
        *_state(me, setting, depth.has_clock),
    )
    return Briefing(describe(resident), tuple(dict.fromkeys(filter(None, lines))), recalled)


def _books(me: View, cues: Sequence[str], most: int) -> list[str]:
    return _related(me, cues, dealings.sentences(me, everything=True))[:most] if most else []


def _state(me: View, setting: bool, has_clock: bool) -> list[str]:
    ctx, resident = me.around, me.resident
    if not (setting and ctx.town.places):
        return [] if (felt := feelings(resident)) == "calm" else [f"You feel {felt}."]
    time = hhmm(me.now) if has_clock else part_of_day(me.now)
    return [situation(ctx, resident, f"{ctx.clock.weekday(me.now).capitalize()} {time}")]


def _bearing(me: View, cues: Sequence[str], people: Sequence[str], depth: Depth) -> list[str]:
    if not depth.facts:
        return _between(me, people, depth)
    resident, commons = me.resident, me.around.commons
    aims = {goal.text: goal for goal in goals.open_goals(resident)}
    views = {commons.statements[name]: name for name in resident.attitudes if name in commons.statements}
    of_people = [
        claim
        for claim in resident.beliefs
        if claim in commons.claims and commons.claims[claim].about in people
    ]
    claims = [*_related(me, cues, resident.beliefs), *of_people]
    plans = standing.plans_in_words(me)
    if depth.everything:
        people, claims = standing.acquaintances(me, people), [*claims, *standing.known_claims(me)]
    else:
        with_people = [plan for plan in plans if any(mentions(plan, name) for name in people)]
        plans = list(dict.fromkeys([*with_people, *_related(me, cues, plans)]))
    # A view may bear on a question in words that share nothing with it, and a scenario has few.
    in_view = list(dict.fromkeys([*_related(me, cues, views), *views]))

    return [
        *(
            f'You want to {goals.aim(aims[text])} ("{goals.how_far(resident, aims[text])}").'
            for text in (list(aims) if depth.everything else _related(me, cues, aims))[: min(depth.facts, 3)]
        ),
        *_between(me, people, depth),
        *plans[: depth.facts],
        *(standing.belief_in_words(me, claim) for claim in list(dict.fromkeys(claims))[: depth.facts]),
        *(standing.view_in_words(me, views[statement]) for statement in in_view[: depth.facts]),
    ]


def _between(me: View, people: Sequence[str], depth: Depth) -> list[str]:
    ties = (standing.tie_in_words(me, name) for name in people)
    return [*ties, *dealings.sentences(me, people, depth.everything)]


def _related(me: View, cues: Sequence[str], texts: Iterable[str]) -> list[str]:
    """Those that are near any cue in meaning, the nearest first."""
    index, texts = me.around.index, list(texts)
    if not (index and cues and texts):
        return []
    nearness = map(max, zip(*(index.similarities(cue, texts) for cue in cues), strict=True))
    ranked = sorted(zip(nearness, texts, strict=True), key=lambda pair: -pair[0])
    return [text for near, text in ranked if near >= RELEVANT]
