"""A conversation of several turns. Each turn reaches its listener, and anyone near, as a tile event."""

import math
from dataclasses import dataclass, field

from oddville.agents.body import emotions, needs
from oddville.agents.context import Context
from oddville.agents.memory.forming import remember
from oddville.agents.mind import Talk, as_task
from oddville.agents.resident import Resident
from oddville.agents.social import beliefs, relationships, subjects
from oddville.agents.social.perception import audience
from oddville.agents.social.subjects import SCRIPTS, Subject
from oddville.common.numbers import clamp
from oddville.models.rounds import Task
from oddville.world.events import EARSHOT, TileEvent

TICKS_PER_TURN = 4
_TONE = {
    "cheer": 0.6,
    "comfort": 0.5,
    "sympathise": 0.2,
    "thank": 0.4,
    "snap": -0.7,
    "bristle": -0.6,
    "storm_off": -0.6,
}
_ABOUT_THE_SUBJECT = ("tell", "report", "confide", "answer")
_SMALL_TALK = ("leave", "storm_off", "probe", "ask_work", "ask_pastime", "ask_goal")


@dataclass
class Line:
    speaker: str
    act: str
    words: str


@dataclass
class Conversation:
    id: str
    opener: str
    other: str
    subject: Subject
    # Whether the listener had a view of the claim before this.
    already_knew: bool = False
    lines: list[Line] = field(default_factory=list)
    over: bool = False


def open_conversation(ctx: Context, opener: Resident, other: Resident) -> Conversation:
    subject = subjects.choose(ctx, opener, other)
    talk = Conversation(
        f"{ctx.clock.tick}-{opener.name}", opener.name, other.name, subject, subject.claim in other.beliefs
    )
    opener.conversation = other.conversation = talk.id
    return talk


def take_turn(ctx: Context, talk: Conversation) -> Task[None]:
    script, turn = SCRIPTS[talk.subject.script], len(talk.lines)
    pair = (ctx.residents[talk.opener], ctx.residents[talk.other])
    speaker, listener = pair[turn % 2], pair[1 - turn % 2]
    act, affirms = _act(talk, script[turn], speaker)
    words = ""
    if ctx.has_model and ctx.speech:
        subject, lines = talk.subject, [(line.speaker, line.act, line.words) for line in talk.lines]
        seen = Talk(
            [one.persona for one in pair],
            subject.script,
            subject.example,
            subject.owner,
            subject.notes,
            lines,
            act,
        )
        words = (yield from as_task(ctx.minds[speaker.name].speak(ctx.view(speaker), seen))).words
        if not words:
            return _close(ctx, talk)
    if not talk.lines:
        text = f"{talk.opener} and {talk.other} talk."
        ctx.note(
            "conversation", speaker, text, listener.name, conversation=talk.id, script=talk.subject.script
        )
    talk.lines.append(Line(speaker.name, act, words))
    _say(ctx, talk, speaker, listener, affirms)
    if len(talk.lines) == len(script):
        _close(ctx, talk)


def _act(talk: Conversation, scripted: str, speaker: Resident) -> tuple[str, bool | None]:
    """The turn's purpose, and the stance on the claim that it passes on, if any."""
    belief = speaker.beliefs.get(talk.subject.claim)
    if scripted == "claim" and belief:
        return ("gossip" if belief.believes else "debunk"), bool(belief.believes)
    if scripted != "judge" or belief is None:
        return ("doubt" if scripted == "judge" else scripted), None
    agrees = belief.believes == (talk.lines[0].act == "gossip")
    # Agreeing with what one has only just been told is no second witness.
    side = beliefs.stance(belief) if talk.already_knew else None
    if side is None:
        return ("accept" if agrees else "doubt"), None
    return ("confirm" if agrees else "contradict"), side


def _say(
    ctx: Context, talk: Conversation, speaker: Resident, listener: Resident, affirms: bool | None
) -> None:
    line, subject = talk.lines[-1], talk.subject
    tone = _TONE.get(line.act, subject.valence if line.act in _ABOUT_THE_SUBJECT else 0.0)
    claim = "" if affirms is None else subject.claim
    event = TileEvent(
        "speech",
        speaker.tile,
        # People raise their voices enough to reach whoever they are talking to.
        max(EARSHOT, round(math.dist(speaker.tile, listener.tile))),
        line.words,
        source=speaker.name,
        target=listener.name,
        valence=clamp(tone + 0.6 * emotions.valence(speaker), -1, 1),
        claim=claim,
        affirms=bool(affirms),
        authority=speaker.persona.authority or "",
        data={
            "impact": 0.55
            if claim
            else 0.05
            if line.act in _SMALL_TALK
            else 0.3
            if line.act in ("tell", "report")
            else 0.15
        },
    )
    ctx.post(event)
    if affirms is not None:
        speaker.beliefs[claim].told[listener.name] = affirms
    if line.words:
        ctx.log(
            "utterances",
            speaker,
            listener=listener.name,
            conversation=talk.id,
            turn=len(talk.lines),
            act=line.act,
            text=line.words,
            claim=claim,
            affirms=affirms,
            place=ctx.place_of(speaker),
            overheard_by=[hearer.name for hearer in audience(ctx, event) if hearer is not listener],
        )


def _close(ctx: Context, talk: Conversation) -> None:
    talk.over = True
    pair = (ctx.residents[talk.opener], ctx.residents[talk.other])
    acts = {line.act for line in talk.lines}
    for resident, other in (pair, pair[::-1]):
        resident.conversation, resident.last_talked = "", ctx.now
        if "snap" in acts:
            _after_quarrel(ctx, resident, other)
        elif talk.lines:
            supported = resident.name == talk.opener and bool(acts & {"comfort", "sympathise"})
            _after_chat(ctx, resident, other, supported, disagreed=bool(acts & {"doubt", "contradict"}))
    if "snap" in acts:
        ctx.note("quarrel", pair[1], f"{talk.other} snaps at {talk.opener}.", talk.opener, notable=True)


def _after_quarrel(ctx: Context, resident: Resident, other: Resident) -> None:
    emotions.feel(resident, anger=0.4, disgust=0.15, happiness=-0.3)
    needs.add_stress(resident, 0.1)
    resident.live("quarrel")
    remember(ctx, resident, "event", f"I had a quarrel with {other.name}.", 0.4, -0.6, other.name)
    relationships.shift(ctx, resident, other.name, -0.1, -0.15, "quarrel")


def _after_chat(ctx: Context, resident: Resident, other: Resident, supported: bool, disagreed: bool) -> None:
    warmth = (
        0.5
        + 0.3 * other.lean("agreeableness")
        + 0.4 * emotions.valence(other)
        - 0.6 * disagreed
        + 0.5 * supported
    )
    resident.needs["social"] = clamp(resident.needs["social"] + 0.3)
    resident.needs["fun"] = clamp(resident.needs["fun"] + 0.08)
    emotions.feel_valence(resident, 0.15 * warmth)
    needs.comfort(resident, 0.3 if supported else 0.04)
    if supported:
        resident.live("support")
    if warmth > 0.2:
        resident.live("good_talk")
    relationships.shift(
        ctx, resident, other.name, 0.2, 0.06 * warmth, "disagreement" if disagreed else "conversation"
    )
