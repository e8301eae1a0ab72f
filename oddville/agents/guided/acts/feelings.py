"""Acts between two people: praise and comfort, complaint and insult, apology and forgiveness."""

from collections.abc import Iterator

from oddville.agents.body import emotions
from oddville.agents.guided.acts.options import Move, clause, deed_words, move, staleness, temper
from oddville.agents.memory.records import Memory
from oddville.agents.mind import Utterance, View
from oddville.agents.social import deeds, intentions, relationships, reputation
from oddville.agents.social.pronouns import in_view
from oddville.agents.social.talk import Companion

_LOW_MOODS = ("sad", "anxious", "stressed", "angry", "tired")
# What dislike finds to say when nothing in particular is held against someone.
_FAULTS = ("you never listen to anyone", "you think too much of yourself", "you get on my nerves")


def openings(me: View, other: Companion) -> Iterator[Move]:
    resident, name = me.resident, other.name
    tie, kind = resident.tie(name), resident.lean("agreeableness")
    if (wrong := deeds.grudge(resident, name)) and not wrong.raised:
        parts = {
            "memory": 0.5 - 4.5 * wrong.valence,
            "trait": -0.8 * kind + 0.5 * resident.lean("extraversion"),
        }
        yield move("complain", name, {"why": deed_words(me, wrong, name)}, parts, cause=wrong.cause)
    if tie.liking < 0 or wrong or emotions.mood(resident) in ("angry", "stressed"):
        yield insult(me, name)
    if intentions.held(me.around, resident, "make_up", name) or deeds.guilt(resident, name):
        yield apology(me, name)
    if kindness := deeds.debt(resident, name):
        parts = {"memory": 3 * kindness.valence, "trait": kind}
        yield move("thank", name, {"why": deed_words(me, kindness, name)}, parts, cause=kindness.cause)
    elif tie.liking > 0.2:
        yield _praise(me, other)
    if other.mood in ("sad", "anxious", "stressed") and tie.liking > 0:
        parts = {"trait": 1.5 * kind, "tie": tie.liking, "said_before": staleness(me, name, "comfort")}
        yield move("comfort", name, {"looks": other.mood}, parts, subject="comfort")
    if resident.stress > 0.45 or emotions.valence(resident) < -0.15:
        yield _confidence(me, name)


def replies(me: View, heard: Utterance) -> Iterator[Move]:
    resident, name = me.resident, heard.speaker
    tie, kind = resident.tie(name), resident.lean("agreeableness")
    if heard.move == "confide":
        parts = {"reply": 5.0, "trait": 1.5 * kind, "tie": tie.liking}
        facts = {"trouble": "secret"} if "secret" in heard.facts else {}
        yield move("comfort", name, facts, parts, subject="comfort")
    elif heard.move in ("praise", "comfort") or (heard.move == "promise" and heard.meeting):
        yield move("thank", name, {}, {"reply": 4.0, "trait": kind})
    elif heard.move == "accuse":
        belief = resident.beliefs.get(heard.claim)
        if belief and belief.believes:
            yield apology(me, name, reply=6.0)
        yield insult(me, name, reply=6.0)
    elif heard.move == "complain":
        yield apology(me, name, reply=2.5)
        yield insult(me, name, reply=5.2)
    elif heard.move == "insult":
        yield insult(me, name, reply=2.5)
        if (wrong := deeds.grudge(resident, name)) and not deeds.guilt(resident, name):
            yield move(
                "complain", name, {"why": deed_words(me, wrong, name)}, {"reply": 2.5}, cause=wrong.cause
            )
    elif heard.move in ("apologise", "confess"):
        yield from _verdicts(me, heard)


def insult(me: View, name: str, reply: float = 0.0) -> Move:
    resident, wrong = me.resident, deeds.grudge(me.resident, name)
    ctx = me.around
    faults = [
        one for one in reputation.claims_about(ctx, resident, name) if ctx.commons.claims[one].valence < 0
    ]
    # To give an insult as the reason for the next one would go round in circles.
    if wrong and not wrong.raised and not deeds.guilt(resident, name):
        why, cause = deed_words(me, wrong, name), wrong.cause
    elif faults:
        why, cause = in_view(clause(faults[0]), me.name, name), ctx.commons.claims[faults[0]].cause
    else:
        why, cause = _FAULTS[int(me.draw("fault") * len(_FAULTS))], wrong.cause if wrong else ""
    done = deeds.guilt(resident, name)
    parts = {
        **temper(me, name),
        "reply": reply,
        "said_before": -2.5 if done and me.now - done.at < 60 else 0.0,
    }
    return move("insult", name, {"why": why}, parts, cause=cause)


def apology(me: View, name: str, reply: float = 0.0) -> Move:
    resident, wrong = me.resident, deeds.guilt(me.resident, name)
    means_to = bool(intentions.held(me.around, resident, "make_up", name))
    parts = {
        "reply": reply,
        "aim": 7.0 * means_to,
        "trait": 1.5 * resident.lean("agreeableness"),
        "tie": 1.5 * resident.tie(name).liking,
        "mood": -4 * resident.emotions["anger"] + 1,
        "said_before": -5.0 if wrong and wrong.raised and not means_to else 0.0,
    }
    why = deed_words(me, wrong, name) if wrong else "I have been unfair to you"
    return move("apologise", name, {"why": why}, parts, cause=wrong.cause if wrong else "")


def _verdicts(me: View, heard: Utterance) -> Iterator[Move]:
    resident, name = me.resident, heard.speaker
    wrong = deeds.grudge(resident, name)
    why = deed_words(me, wrong, name) if wrong else "you said sorry"
    parts = {
        "reply": 9.5,
        "trait": 1.3 * resident.lean("agreeableness"),
        "tie": 1.5 * resident.tie(name).liking,
    }
    yield move("forgive", name, {"why": why}, parts, cause=heard.cause)
    hurt = {"reply": 6.5, "mood": 3 * resident.emotions["anger"], "memory": -wrong.valence if wrong else 0.0}
    facts = {"what": "your apology", "why": why if wrong else "I do not trust you yet"}
    yield move("decline", name, facts, hurt, cause=heard.cause)


def _praise(me: View, other: Companion) -> Move:
    ctx, resident, name = me.around, me.resident, other.name
    merits = [
        one for one in reputation.claims_about(ctx, resident, name) if ctx.commons.claims[one].valence > 0
    ]
    why = in_view(clause(merits[0]), me.name, name) if merits else f"you are a good {other.job}"
    parts = {
        "habit": -2.2 + 1.5 * bool(merits) + (other.kind == "work"),
        "trait": resident.lean("agreeableness"),
        "mood": emotions.valence(resident),
        "said_before": staleness(me, name, "praise"),
    }
    return move(
        "praise",
        name,
        {"why": why},
        parts,
        subject="praise",
        cause=ctx.commons.claims[merits[0]].cause if merits else "",
    )


def _trouble(memory: Memory) -> str:
    return f"{clause(memory.text)}, but {memory.outcome}" if memory.outcome else clause(memory.text)


def _confidence(me: View, name: str) -> Move:
    resident, mood = me.resident, emotions.mood(me.resident)
    troubles = [
        one for one in resident.short_term if one.kind == "event" and one.valence < -0.2 and one.about != name
    ]
    worst = min(troubles, key=lambda one: one.valence * one.impact, default=None)
    facts = {
        "feeling": mood if mood in _LOW_MOODS else "stressed",
        "why": _trouble(worst) if worst else "",
    }
    parts = {
        "mood": 3 * resident.stress - 2 * emotions.valence(resident) - 1,
        "tie": 3 * relationships.familiarity(resident, name) - 2,
        "said_before": staleness(me, name, "confide"),
    }
    return move("confide", name, facts, parts, subject="confide", cause=worst.cause if worst else "")
