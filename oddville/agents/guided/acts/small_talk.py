"""Acts about one's own life: greeting, asking, answering, telling, recalling, remarking and leaving."""

from collections.abc import Iterator

from oddville.agents.body import routine
from oddville.agents.body.repertoire import SEEK_COMPANY
from oddville.agents.guided.acts.options import (
    Move,
    clause,
    move,
    one_of,
    staleness,
    time_words,
)
from oddville.agents.memory import goals
from oddville.agents.memory.episodes import PLAIN_REASONS, as_told
from oddville.agents.memory.records import Memory
from oddville.agents.mind import Talk, Utterance, View
from oddville.agents.social import deeds, intentions, relationships
from oddville.agents.social.pronouns import in_view
from oddville.agents.social.talk import Companion
from oddville.common.phrases import with_article
from oddville.world.clock import DAY, HOUR

STORIES_IN_MIND = 4
# What they read or were told is not theirs to tell as a story.
_THEIR_OWN = ("experience", "persona")
_INTRODUCTION = "introduction"
# How the one who raised a matter feels about each way of answering it.
_LAST_WORD = {
    "accept": "pleased",
    "decline": "let down",
    "doubt": "doubted",
    "forgive": "relieved",
}
# Each question's wordings, and how well one must know someone to ask it, from 0 to 1.
_QUESTIONS = {
    "work": (
        0.0,
        ("how is your work going", "what is keeping you busy at work", "how is your work as {job} going"),
    ),
    "day": (
        0.2,
        (
            "how has your day been",
            "what have you been up to",
            "what is new with you",
            "what have you been doing today",
        ),
    ),
    "later": (
        0.2,
        (
            "what will you do later",
            "what are your plans for the rest of the day",
            "what are you doing later on",
        ),
    ),
    "pastime": (
        0.0,
        ("what do you do in your free time", "what do you do for fun", "what do you like to do"),
    ),
    "goal": (0.6, ("what are you hoping for these days", "what are you working towards")),
}
_FOLLOW_UPS = {
    "why": ("why was that", "what made you do that"),
    "outcome": ("how did it turn out", "how did it go", "how did that go"),
}


def greeting(me: View, other: Companion) -> Move:
    job = with_article(me.resident.persona.job)
    return move("greet", other.name, {"job": job}, {"habit": 1.0}, subject=_INTRODUCTION)


def openings(me: View, talk: Talk, other: Companion) -> Iterator[Move]:
    resident, name = me.resident, other.name
    for errand in intentions.held(me.around, resident, "visit", name):
        if errand.subject and not staleness(me, name, errand.cause):
            facts = {"fact": f"I want to {in_view(errand.subject, me.name, name)}"}
            yield move("tell", name, facts, {"aim": 6.0}, subject=errand.cause, cause=errand.cause)
    tie = resident.tie(name)
    if not talk.lines and tie.closeness < 2 and me.now - tie.last_met >= 30 * DAY:
        yield greeting(me, other)
    # Only real business may change the subject.
    if all(line.move == "greet" for line in talk.lines):
        yield from _subjects(me, talk, other)


def _subjects(me: View, talk: Talk, other: Companion) -> Iterator[Move]:
    resident, name = me.resident, other.name
    familiar = relationships.familiarity(resident, name)
    for topic, (needed, wordings) in _QUESTIONS.items():
        if topic == "work" and other.job.startswith("retired"):
            continue
        if familiar >= needed:
            question = one_of(me, wordings, "wording", topic).replace("{job}", with_article(other.job))
            parts = {
                "habit": -0.5,
                "trait": 0.5 * resident.lean("openness"),
                "said_before": staleness(me, name, topic),
            }
            yield move("ask", name, {"question": question}, parts, subject=topic)
    for memory in _stories(me, talk, name):
        shared = name in memory.who and not memory.topic
        if memory.topic and not memory.outcome:
            continue  # The daily round is no story unless something came of it.
        parts = {
            "memory": 3 * memory.impact * (0.3 + 0.7 * 0.5 ** ((me.now - memory.at) / DAY))
            - 0.9
            + 0.7 * shared,
            "trait": 0.5 * resident.lean("extraversion"),
        }
        yield _story(me, "recall" if shared else "tell", name, memory, parts)


def replies(me: View, talk: Talk, heard: Utterance) -> Iterator[Move]:
    name = heard.speaker
    if heard.move == "ask" and heard.to == me.name:
        yield _answer(me, talk, heard)
    elif heard.subject == _INTRODUCTION and len(talk.lines) == 1:
        yield greeting(me, next(one for one in talk.company if one.name == name))
    elif heard.move in _LAST_WORD and heard.to == me.name:
        yield move("remark", name, {"feeling": _LAST_WORD[heard.move]}, {"reply": 3.0})
    elif heard.move in ("tell", "answer", "recall"):
        curious = 0.8 * me.resident.lean("openness")
        for asked in heard.invites:
            yield move(
                "ask",
                name,
                {"question": one_of(me, _FOLLOW_UPS[asked], "wording", asked)},
                {"reply": 3.7, "trait": curious},
                subject=f"{asked} of {heard.subject}",
            )
        parts = {
            "reply": 3.5 + 2 * abs(heard.valence),
            "trait": 0.5 * me.resident.lean("agreeableness"),
        }
        yield move("remark", name, {"feeling": _feeling_about(heard)}, parts)
    elif heard.move == "campaign":
        liking = me.resident.tie(heard.candidate).liking
        feeling = "glad" if liking > 0.3 else "surprised" if liking < 0 else "interested"
        yield move("remark", name, {"feeling": feeling}, {"reply": 6.0})


def leaving(me: View, talk: Talk, name: str) -> Move:
    resident, last = me.resident, talk.last
    block = routine.planned(resident, me.now)
    parts = {
        "length": 0.9 * len(talk.lines) - 1.2 + 20 * (talk.turns_left == 1),
        "plan": 0.6 * (block.activity.kind == "work") + 2.5 * resident.interrupted,
        "tie": -0.8 * resident.tie(name).liking,
        "trait": -0.5 * resident.lean("extraversion"),
        "mood": 3.5 if last and last.move == "insult" else 0.0,
    }
    return move("leave", name, {}, parts)


def _feeling_about(heard: Utterance) -> str:
    """A story's valence is that of its outcome, which the hearer may not have been told."""
    if abs(heard.valence) > 0.2 and "outcome" not in heard.invites:
        return "glad" if heard.valence > 0 else "sorry"
    is_anecdote = heard.move == "tell" and "when" not in heard.facts and not heard.cause
    return "surprised" if is_anecdote else "interested"


def _stories(me: View, talk: Talk, name: str) -> list[Memory]:
    """The events that they could tell now. Claims are not among them: those are told as gossip."""
    resident = me.resident
    tellable = {
        memory.text: memory
        for memory in resident.long_term + resident.short_term
        if memory.kind == "event" and memory.source in _THEIR_OWN and memory.impact >= 0.15
        if memory.topic != SEEK_COMPANY
        and (memory.source == "persona" or me.now - memory.at < deeds.KEPT_FOR)
        if name not in memory.who or me.now - memory.at > 2 * HOUR
        if not staleness(me, name, _subject(memory)) and _subject(memory) not in resident.raised
        # What passed between these two calls for a complaint or an apology, and not a story.
        if not (memory.valence < 0 and memory.about in talk.names)
    }
    gossip = {deed.cause for deed in resident.deeds if deed.valence < 0 or deed.text in resident.beliefs}
    stories = [one for one in tellable.values() if one.cause not in gossip]
    stories.sort(
        key=lambda one: (
            -one.impact * (0.3 + 0.5 ** ((me.now - one.at) / DAY)) - 0.3 * me.draw("story", one.id)
        )
    )
    return stories[:STORIES_IN_MIND]


def _subject(memory: Memory) -> str:
    return memory.text[:60]


def _story(me: View, kind: str, name: str, memory: Memory, parts: dict[str, float]) -> Move:
    facts = as_told(me.around, me.resident, memory, name)
    if kind == "answer":
        facts = {"fact": " ".join(facts[part] for part in ("fact", "place", "when") if part in facts)}
    elif kind == "recall":
        facts.setdefault("when", time_words(me, memory.at))
    invites = tuple(part for part in _FOLLOW_UPS if getattr(memory, part) not in ("", *PLAIN_REASONS))
    return move(
        kind,
        name,
        facts,
        parts,
        subject=_subject(memory),
        valence=memory.valence,
        invites=invites,
        cause=memory.cause,
    )


def _answer(me: View, talk: Talk, asked: Utterance) -> Move:
    resident, name, parts = me.resident, asked.speaker, {"reply": 10.0}
    part, _, story = asked.subject.partition(" of ")
    # They may have done the same thing twice, with something to say of it only once.
    alike = (one for one in resident.short_term + resident.long_term if _subject(one) == story)
    if part in _FOLLOW_UPS and (told := next((one for one in alike if getattr(one, part)), None)):
        facts = {"fact": in_view(getattr(told, part), me.name, name)}
        return move(
            "answer", name, facts, parts, valence=told.valence * (part == "outcome"), cause=told.cause
        )
    lately = [one for one in _stories(me, talk, name) if me.now - one.at < DAY and one.source != "persona"]
    lately = [one for one in lately if one.topic]
    if lately and (asked.subject == "day" or asked.subject not in _QUESTIONS):
        return _story(me, "answer", name, lately[0], parts)
    return move("answer", name, {"fact": in_view(_own_fact(me, asked.subject), me.name, name)}, parts)


def _own_fact(me: View, topic: str) -> str:
    resident, persona = me.resident, me.resident.persona
    if topic == "pastime" and persona.pastimes:
        return f"I like to {clause(one_of(me, [one.activity for one in persona.pastimes], topic))}"
    if topic == "goal" and persona.goals:
        goal = persona.goals[int(me.draw(topic) * len(persona.goals))]
        hopes = "I hope" if goal in goals.open_goals(resident) else "I had hoped"
        return f"{hopes} to {goals.aim(goal)}, and {goals.how_far(resident, goal)}"
    if topic == "work":
        return _work(me)
    ahead = [one.activity for one in resident.commitments if me.now < one.start < resident.bedtime]
    ahead += [
        block.activity
        for block in resident.plan
        if block.start > me.now and block.activity.nature.free_time
        if block.activity.label != SEEK_COMPANY
    ]
    if topic == "later":
        return f"later I will {clause(ahead[0].label)}" if ahead else "I have no plans for later"
    if resident.doing is None or resident.doing.activity.kind == "chat":
        return "I have not been doing much"
    return f"I have not been doing much, and I came here to {clause(resident.doing.activity.label)}"


def _work(me: View) -> str:
    if routine.is_day_off(me.around, me.resident):
        return "I have the day off"
    blocks = [block for block in me.resident.plan if block.activity.kind == "work"]
    if not blocks:
        return "I have no work to do today"
    task = clause(one_of(me, [block.activity.label for block in blocks], "work"))
    is_over = me.now >= blocks[-1].start and routine.planned(me.resident, me.now).activity.kind != "work"
    return f"today I had to {task}" if is_over else f"my job today is to {task}"
