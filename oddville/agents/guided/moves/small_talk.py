"""Moves about one's own life: greeting, asking, answering, telling, recalling, remarking and leaving."""

from collections.abc import Iterator

from oddville.agents.body import routine
from oddville.agents.body.repertoire import SEEK_COMPANY
from oddville.agents.guided.moves.options import (
    Move,
    clause,
    move,
    one_of,
    place_words,
    staleness,
    time_words,
)
from oddville.agents.memory import goals
from oddville.agents.memory.episodes import PLAIN_REASONS, as_told
from oddville.agents.memory.records import Memory
from oddville.agents.mind import Talk, Utterance, View
from oddville.agents.social import intentions, meetings, relationships
from oddville.agents.social.pronouns import about_listener, in_view
from oddville.agents.social.talk import Companion
from oddville.common.phrases import with_article
from oddville.world.clock import DAY, HOUR

STORIES_IN_MIND = 4
_STRANGERS = "we have hardly met"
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
    "people": (0.3, ("who have you seen lately", "who else have you talked with")),
}
_FOLLOW_UPS = {
    "why": ("why was that", "what made you do that"),
    "outcome": ("how did it turn out", "how did it go", "how did that go"),
}


def greeting(me: View, other: Companion) -> Move:
    tie, name = me.resident.tie(other.name), other.name
    notices = [f"we meet {place_words(me, me.around.place_of(me.resident))} {_this_part_of_day(me)}"]
    if other.doing and other.kind not in ("chat", "think", "event"):
        notices += [f"you are here to {_turned(other.doing, me.name)}"] * 3
    if me.now - tie.last_met < 30 * DAY:
        notices.append(f"we last talked {time_words(me, tie.last_met)}")
    elif tie.closeness < 2:
        notices = [_introduction(me)]
    if me.around.commons.weather == "rain":
        notices.append("it is raining")
    parts = {"habit": 2.0 - relationships.familiarity(me.resident, name)}
    return move("greet", name, {"notice": one_of(me, notices, "notice")}, parts)


def openings(me: View, talk: Talk, other: Companion) -> Iterator[Move]:
    resident, name = me.resident, other.name
    familiar = relationships.familiarity(resident, name)
    for topic, (needed, wordings) in _QUESTIONS.items():
        if topic == "work" and other.job.startswith("retired"):
            continue
        if familiar >= needed and not any(line.subject == topic for line in talk.lines):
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
    for errand in intentions.held(me.around, resident, "visit", name):
        if errand.subject and not staleness(me, name, errand.cause):
            facts = {"fact": f"I want to {in_view(errand.subject, me.name, name)}"}
            yield move("tell", name, facts, {"aim": 6.0}, subject=errand.cause, cause=errand.cause)


def replies(me: View, talk: Talk, heard: Utterance) -> Iterator[Move]:
    name = heard.speaker
    if heard.move == "ask" and heard.to == me.name:
        yield _answer(me, talk, heard)
    elif (
        heard.move == "greet"
        and len(talk.lines) == 1
        and heard.facts.get("notice", "").startswith(_STRANGERS)
    ):
        yield move("greet", name, {"notice": _introduction(me)}, {"reply": 2.5})
    elif heard.move in ("tell", "answer", "recall") and (fact := heard.facts.get("fact")):
        curious = 0.8 * me.resident.lean("openness")
        for asked in heard.invites:
            yield move(
                "ask",
                name,
                {"question": one_of(me, _FOLLOW_UPS[asked], "wording", asked)},
                {"reply": 2.6, "trait": curious},
                subject=f"{asked} of {heard.subject}",
            )
        parts = {
            "reply": (1.2 if heard.move == "answer" else 2.4) + 2 * abs(heard.valence),
            "trait": 0.5 * me.resident.lean("agreeableness"),
        }
        yield move("remark", name, {"feeling": _feeling_about(heard), "on": _turned(fact, me.name)}, parts)
    elif heard.move == "campaign":
        who = (
            "you are"
            if heard.candidate == name
            else "I am"
            if heard.candidate == me.name
            else f"{heard.candidate} is"
        )
        liking = me.resident.tie(heard.candidate).liking
        feeling = "glad" if liking > 0.3 else "surprised" if liking < 0 else "interested"
        yield move(
            "remark",
            name,
            {"feeling": feeling, "on": f"{who} standing for {heard.facts.get('office', 'office')}"},
            {"reply": 3.0},
        )


def leaving(me: View, talk: Talk, name: str) -> Move:
    resident, last = me.resident, talk.last
    doing, block = resident.doing, routine.planned(resident, me.now)
    at_gathering = doing is not None and meetings.TAG in doing.activity.tags
    is_due = doing is None or doing.until <= me.now or doing.activity.kind == "chat"
    activity = block.activity if is_due or doing is None else doing.activity
    if at_gathering and not is_due:
        following = "go and talk with the others" if activity.kind == "event" else activity.label
    else:
        following = "be on my way" if activity.label == SEEK_COMPANY else activity.label
    parts = {
        "length": 0.9 * len(talk.lines) - 1.2 + 20 * (talk.turns_left == 1),
        "plan": 0.6 * (block.activity.kind == "work") + 2.5 * resident.interrupted,
        "tie": -0.8 * resident.tie(name).liking,
        "trait": -0.5 * resident.lean("extraversion"),
        "mood": 3.5 if last and last.move == "insult" else 0.0,
    }
    return move("leave", name, {"next": in_view(following, me.name, name)}, parts)


def _introduction(me: View) -> str:
    return f"{_STRANGERS}; I am the {me.resident.persona.job}"


def _feeling_about(heard: Utterance) -> str:
    """A story's valence is that of its outcome, which the hearer may not have been told."""
    if abs(heard.valence) > 0.2 and "outcome" not in heard.invites:
        return "glad" if heard.valence > 0 else "sorry"
    is_anecdote = heard.move == "tell" and "when" not in heard.facts and not heard.cause
    return "surprised" if is_anecdote else "interested"


def _this_part_of_day(me: View) -> str:
    return time_words(me, me.now - HOUR) if me.now % DAY > HOUR else "tonight"


def _turned(fact: str, speaker: str) -> str:
    """What was just said, in the view of the one who heard it."""
    return in_view(about_listener(fact.partition(". ")[0]), speaker)


def _stories(me: View, talk: Talk, name: str) -> list[Memory]:
    """The events that they could tell now. Claims are not among them: those are told as gossip."""
    resident = me.resident
    tellable = {
        memory.text: memory
        for memory in resident.long_term + resident.short_term
        if memory.kind == "event" and memory.source != "model" and memory.impact >= 0.15
        # What they read or were told is kept after a colon, and is not theirs to tell as their own.
        if ":" not in memory.text and memory.topic != SEEK_COMPANY
        if name not in memory.who or me.now - memory.at > 2 * HOUR
        if not staleness(me, name, _subject(memory)) and _subject(memory) not in resident.raised
        # What passed between these two calls for a complaint or an apology, and not a story.
        if not (memory.valence < 0 and memory.about in talk.names)
    }
    claims = [
        *resident.beliefs,
        *(in_view(deed.text, me.name) for deed in resident.deeds if deed.valence < 0),
    ]
    stories = [one for text, one in tellable.items() if not any(clause(claim) in text for claim in claims)]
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
    lately = [one for one in lately if one.text.startswith("I ") and ". " not in one.text]
    if lately and (asked.subject == "day" or asked.subject not in _QUESTIONS):
        return _story(me, "answer", name, lately[0], parts)
    return move("answer", name, {"fact": in_view(_own_fact(me, asked.subject, talk), me.name, name)}, parts)


def _own_fact(me: View, topic: str, talk: Talk) -> str:
    resident, persona = me.resident, me.resident.persona
    if topic == "pastime" and persona.pastimes:
        return f"I like to {clause(one_of(me, [one.activity for one in persona.pastimes], topic))}"
    if topic == "goal" and persona.goals:
        goal = persona.goals[int(me.draw(topic) * len(persona.goals))]
        hopes = "I hope" if goal in goals.open_goals(resident) else "I had hoped"
        return f"{hopes} to {goals.aim(goal)}, and {goals.how_far(resident, goal)}"
    if topic == "people":
        return _last_met(me, talk)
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


def _last_met(me: View, talk: Talk) -> str:
    ties = me.resident.ties
    met = {name: tie.last_met for name, tie in ties.items() if name not in talk.names}
    latest = max(met, key=met.__getitem__, default="")
    if not latest or me.now - met[latest] >= 2 * DAY:
        return "I have not talked with anyone but you"
    return f"I talked with {latest} {time_words(me, met[latest])}"


def _work(me: View) -> str:
    if routine.is_day_off(me.around, me.resident):
        return "I have the day off"
    blocks = [block for block in me.resident.plan if block.activity.kind == "work"]
    if not blocks:
        return "I have no work to do today"
    task = clause(one_of(me, [block.activity.label for block in blocks], "work"))
    is_over = me.now >= blocks[-1].start and routine.planned(me.resident, me.now).activity.kind != "work"
    return f"today I had to {task}" if is_over else f"my job today is to {task}"
