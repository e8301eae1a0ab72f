"""A conversation between two or more. Each turn reaches the others, and anyone near, as a tile event."""

import math
from dataclasses import dataclass, field, replace
from typing import Any

from oddville.agents.body import emotions, needs
from oddville.agents.memory.forming import remember
from oddville.agents.mind import as_task
from oddville.agents.resident import Resident
from oddville.agents.social import beliefs, intentions, relationships
from oddville.agents.social.pronouns import sentence
from oddville.agents.social.talk import MOST_TURNS, Companion, Talk, Utterance
from oddville.common.numbers import clamp
from oddville.common.phrases import listed
from oddville.models.rounds import Task
from oddville.society import feasibility
from oddville.society.context import Context
from oddville.society.effects import EFFECTS, Spoken
from oddville.society.perception import audience
from oddville.world.events import EARSHOT, TileEvent

TICKS_PER_TURN = 4
# Once a group has talked for this many turns, the first to leave breaks it up.
BREAKS_UP_AFTER = 4
_TONE = {"praise": 0.6, "comfort": 0.5, "forgive": 0.5, "thank": 0.4, "invite": 0.4, "accept": 0.4}
_TONE |= {"confide": -0.5, "complain": -0.5, "insult": -0.8}
# After these, the one who was addressed speaks next. After any other, anyone may.
_CALLS_FOR_A_REPLY = (
    *("greet", "ask", "tell", "recall", "invite", "ask_favour", "remind", "gossip", "deny", "argue"),
    *("confide", "praise", "complain", "insult", "apologise"),
)


@dataclass
class Conversation:
    id: str
    # Those who are still in it; the first opens it.
    members: list[str]
    lines: list[Utterance] = field(default_factory=list)
    # Everyone who has been in it.
    joined: list[str] = field(default_factory=list)
    # The id of the event with which it began.
    began: str = ""

    @property
    def over(self) -> bool:
        return not self.members


def open_conversation(ctx: Context, *people: Resident) -> Conversation:
    talk = Conversation(f"{ctx.clock.tick}-{people[0].name}", [])
    for resident in people:
        join(talk, resident)
    return talk


def join(talk: Conversation, resident: Resident) -> None:
    talk.members.append(resident.name)
    talk.joined = list(dict.fromkeys([*talk.joined, resident.name]))
    resident.conversation = talk.id


def take_turn(ctx: Context, talk: Conversation) -> Task[None]:
    speaker = ctx.residents[_next_speaker(ctx, talk)]
    company = [ctx.residents[name] for name in talk.members if name != speaker.name]
    if not talk.lines:
        text = f"{listed(talk.members)} talk."
        talk.began = ctx.note(
            "conversation", speaker, text, company[0].name, conversation=talk.id, members=list(talk.members)
        )
    seen = Talk(talk.id, tuple(map(_as_seen, company)), tuple(talk.lines))
    proposed = yield from as_task(ctx.minds[speaker.name].speak(ctx.view(speaker), seen))
    line = feasibility.checked(ctx, speaker, seen, proposed)
    talk.lines.append(replace(line, reasons={}))
    _say(ctx, talk, line, speaker, company)
    if len(talk.lines) >= MOST_TURNS or (
        line.move == "leave" and (len(company) == 1 or len(talk.lines) > BREAKS_UP_AFTER)
    ):
        leaving = list(talk.members) if len(talk.lines) > 1 else []
    else:
        leaving = [speaker.name] if line.move == "leave" else []
    for name in leaving:
        _leave(ctx, talk, ctx.residents[name])


def _as_seen(other: Resident) -> Companion:
    doing = other.doing.activity if other.doing else None
    return Companion(
        other.name,
        other.persona.job,
        doing.label if doing else "",
        doing.kind if doing else "",
        emotions.mood(other),
    )


def _next_speaker(ctx: Context, talk: Conversation) -> str:
    if not talk.lines:
        return talk.members[0]
    last = talk.lines[-1]
    if last.move in _CALLS_FOR_A_REPLY and last.to in talk.members:
        return last.to

    def eagerness(name: str) -> float:
        resident = ctx.residents[name]
        turns = sum(line.speaker == name for line in talk.lines)
        return 0.4 * resident.lean("extraversion") - 0.5 * turns + ctx.draw(resident, "floor")

    return max((name for name in talk.members if name != last.speaker), key=eagerness)


def _stance(line: Utterance, speaker: Resident) -> bool | None:
    """The side of a claim that a line passes on. Merely agreeing with its teller adds no voice."""
    if line.move in ("gossip", "deny"):
        return line.move == "gossip"
    belief = speaker.beliefs.get(line.claim)
    if line.move == "agree" and belief and "source" in line.facts:
        return beliefs.stance(belief)
    return None


def _say(
    ctx: Context, talk: Conversation, line: Utterance, speaker: Resident, company: list[Resident]
) -> None:
    affirms = _stance(line, speaker)
    claim = "" if affirms is None else line.claim
    names = [one.name for one in company]
    event = TileEvent(
        "speech",
        speaker.tile,
        # People raise their voices enough to reach whoever they are talking to.
        max(EARSHOT, *(round(math.dist(speaker.tile, one.tile)) for one in company)),
        line.words,
        source=speaker.name,
        target=line.to,
        valence=clamp(
            _TONE.get(line.move, 0.0 if claim else line.valence) + 0.6 * emotions.valence(speaker), -1, 1
        ),
        claim=claim,
        affirms=bool(affirms),
        authority=speaker.persona.authority or "",
        data={"move": line.move, "company": names, "meeting": line.meeting, **_memorable(line, claim)},
    )
    ctx.post(event)
    hearers = audience(ctx, event)
    # The line is taken in a tick later, by those who were there when it was said.
    event.data["hearers"] = [one.name for one in hearers]
    if claim:
        speaker.beliefs[claim].told.update(dict.fromkeys(names, bool(affirms)))
        if held := speaker.news.get(claim):
            held.tellings += 1
    if line.subject:
        for one, other in ((speaker, line.to), (ctx.residents[line.to], speaker.name)):
            if one is speaker or line.move not in ("ask", "answer"):
                relationships.tie_with(one, other).subjects[line.subject] = ctx.now
    _log(ctx, talk, line, speaker, affirms, names, [one.name for one in hearers if one.name != line.to])
    if effect := EFFECTS.get(line.move):
        bystanders = [one for one in hearers if one.name not in names]
        effect(Spoken(ctx, line, speaker, ctx.residents[line.to], company, bystanders))


def _memorable(line: Utterance, claim: str) -> dict[str, Any]:
    """What hearers keep of it. Where a line has content, that is kept, since a model's words may stray."""
    if claim:
        return {"impact": 0.55, "gist": ""}
    if not line.facts:
        return {"impact": 0.2}
    fact = line.facts.get("fact") if line.move in ("tell", "answer") else None
    return {"impact": 0.25 if line.move == "tell" else 0.12, "gist": sentence(fact) if fact else ""}


def _log(
    ctx: Context,
    talk: Conversation,
    line: Utterance,
    speaker: Resident,
    affirms: bool | None,
    company: list[str],
    others: list[str],
) -> None:
    known = ctx.commons.claims.get(line.claim)
    row = {
        "listener": line.to,
        "conversation": talk.id,
        "turn": len(talk.lines),
        "act": line.move,
        "text": line.words,
        "claim": "" if affirms is None else line.claim,
        "affirms": affirms,
        "place": ctx.place_of(speaker),
        "overheard_by": others,
        "company": [speaker.name, *company],
        "content": line.facts,
        "cause": line.cause or line.meeting or (known.cause if known else ""),
    }
    unspoken = ctx.has_model and ctx.speech and not line.words
    ctx.log("turns", speaker, **{**line.reasons, **row}, unspoken=unspoken)
    if line.words:
        ctx.log("utterances", speaker, **row)


def _leave(ctx: Context, talk: Conversation, resident: Resident) -> None:
    talk.members.remove(resident.name)
    resident.conversation, resident.last_talked = "", ctx.now
    others = [name for name in talk.joined if name != resident.name]
    warmth = {name: _warmth(ctx, talk, resident.name, name) for name in others}
    mean = sum(warmth.values()) / len(others)
    resident.needs["social"] = clamp(resident.needs["social"] + 0.3)
    resident.needs["fun"] = clamp(resident.needs["fun"] + 0.08)
    emotions.feel_valence(resident, 0.15 * mean)
    if mean > 0.2:
        needs.comfort(resident, 0.04)
        resident.live("good_talk")
    text = f"I talked with {listed(others)}."
    remember(ctx, resident, "chat", text, 0.2, 0.3 * mean, others[0], who=others, cause=talk.began)
    for name, warm in warmth.items():
        relationships.tie_with(resident, name).last_met = ctx.now
        intentions.fulfil(resident, "visit", name)
        if warm:
            cause = "conversation" if warm > 0.15 else "disagreement"
            relationships.shift(
                ctx, resident, name, 0.2 / len(others), 0.06 * warm / len(others), cause, talk.began
            )


def _warmth(ctx: Context, talk: Conversation, name: str, other: str) -> float:
    """How the talk with one person felt. An insult has had its effect already."""
    moves = {line.move for line in talk.lines if {line.speaker, line.to} == {name, other}}
    if "insult" in moves:
        return 0.0
    them = ctx.residents[other]
    disagreed = bool(moves & {"doubt", "complain"}) or {"gossip", "deny"} <= moves
    return 0.5 + 0.3 * them.lean("agreeableness") + 0.4 * emotions.valence(them) - 0.6 * disagreed
