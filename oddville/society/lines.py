"""A line of talk: each of its acts is checked and applied, and the words reach whoever is in earshot."""

import math
from dataclasses import replace
from numbers import Real
from typing import Any

from oddville.agents.body import emotions
from oddville.agents.consulting import firm_answer, log_choice
from oddville.agents.memory.forming import remember
from oddville.agents.resident import Resident
from oddville.agents.social import meetings, relationships
from oddville.agents.social.act import Act
from oddville.agents.social.pronouns import in_view, sentence
from oddville.agents.social.talk import Talk, Utterance
from oddville.agents.voice import phrasebook
from oddville.common.errors import InputError
from oddville.common.numbers import clamp
from oddville.common.phrases import coins
from oddville.common.words import quote, suggest
from oddville.models.rounds import Task
from oddville.society.acts.said import Said
from oddville.society.context import Context
from oddville.society.perception import audience
from oddville.world.clock import DAY
from oddville.world.events import EARSHOT, TileEvent

LATEST_DAY = 100_000


def say(
    ctx: Context, speaker: Resident, talk: Talk, proposed: Utterance, began: str, overheard: bool = True
) -> Task[Utterance]:
    """Returns the line as it turned out. An act that cannot be done becomes a remark."""
    for line in getattr(proposed, "acts", [proposed]):
        if not isinstance(line, Utterance) or line.move not in ctx.acts:
            move = getattr(line, "move", line)
            hint = suggest(move, ctx.acts)
            raise InputError(f"A mind must speak an Utterance with a known act, not {quote(move)}.{hint}")
    company, number = [ctx.residents[name] for name in talk.names], talk.missed + len(talk.lines) + 1
    bystanders = in_earshot(ctx, speaker, company) if overheard else []
    if any(ctx.acts[line.move].hushed for line in proposed.acts):
        bystanders = [one for one in bystanders if ctx.draw(one, "overhear") < ctx.weights.overhearing]
    usual = (proposed.to, *(one.speaker for one in talk.lines[::-1]), *talk.names)
    own_words, turn, done = bool(proposed.words) and not proposed.facts, f"{talk.id}#{number}", []
    for line in proposed.acts:
        to = next(name for name in (line.to, *usual) if name in talk.names)
        spoken = replace(line, speaker=speaker.name, to=to, also=(), outcome="")
        said = Said(ctx, spoken, speaker, ctx.residents[to], company, bystanders, talk.lines, began)
        said.in_own_words = own_words
        yield from _perform(said, line.to, talk.id, turn)
        done.append(said)
    first = done[0]
    source = phrasebook.MODEL if ctx.has_model else "mind"
    if not proposed.words:
        # The wording pass may later have a model say it better. No rule reads those words.
        words = " ".join(filter(None, map(_phrase, done)))
        first.line, source = replace(first.line, words=words), phrasebook.PHRASEBOOK
    for said in done:
        _post(said, turn, said is first)
    _log(first, talk.id, number, source)
    if own_words:
        text = f"I said to {first.listener.name}: “{first.line.words}”"
        remember(ctx, speaker, "chat", text, 0.15, about=first.listener.name, source="model", who=talk.names)
    return replace(first.line, reasons={}, also=tuple(replace(one.line, reasons={}) for one in done[1:]))


def in_earshot(ctx: Context, speaker: Resident, company: list[Resident]) -> list[Resident]:
    """Those outside the talk who would hear the speaker."""
    names = [one.name for one in company]
    event = TileEvent(
        "speech", speaker.tile, _reach(speaker, company), source=speaker.name, data={"company": names}
    )
    return [one for one in audience(ctx, event) if one.name not in names]


def _reach(speaker: Resident, company: list[Resident]) -> int:
    """People raise their voices enough to reach whoever they are talking to."""
    return max(EARSHOT, *(round(math.dist(speaker.tile, one.tile)) for one in company))


def _perform(said: Said, meant_for: str, conversation: str, turn: str) -> Task[None]:
    if _is_feasible(said, meant_for, conversation, turn) and (yield from _has_consent(said, turn)):
        _apply(said, turn)


def perform_at_once(said: Said) -> None:
    """For an act outside any conversation, which asks nobody's consent."""
    if _is_feasible(said, "", "", ""):
        _apply(said, "")


def _is_feasible(said: Said, meant_for: str, conversation: str, turn: str) -> bool:
    """Gives the line its facts, or else turns it into a remark."""
    ctx, line, act = said.ctx, said.line, said.ctx.acts[said.line.move]
    if lack := _lack(said, act, meant_for):
        text = f"{line.speaker} cannot {act.name.replace('_', ' ')}: {lack}."
        with ctx.during(turn):
            said.note("infeasible_move", text, False, move=act.name, conversation=conversation)
        said.line = Utterance(
            "remark", line.words, line.to, reasons=line.reasons, speaker=line.speaker, outcome=text
        )
        return False
    terms = _terms(said)
    facts = {key: terms[key] for key in ("what", "thing", "price", "due", "claim") if terms[key]}
    if "claim" in facts:
        facts["claim"] = in_view(facts["claim"].rstrip("."), line.speaker, line.to)
    said.line = replace(said.line, facts=facts | said.line.facts)
    return True


def _has_consent(said: Said, turn: str) -> Task[bool]:
    ctx, line = said.ctx, said.line
    if (question := ctx.acts[line.move].consent(said)) is None:
        return True
    me = ctx.view(said.listener)
    answer = yield from firm_answer(ctx.minds[line.to], me, question)
    agrees = answer.text == question.options[0]
    terms = {"from": line.speaker, "coins": line.coins, "thing": line.thing}
    log_choice(me, question, answer, said.began, terms, accepted=agrees)
    if not agrees:
        said.line = replace(line, outcome=f"{line.to} turned down what {line.speaker} offered")
        with ctx.during(turn):
            said.note("offer_refused", f"{said.line.outcome}.", False, act=line.move)
    return agrees


def _apply(said: Said, turn: str) -> None:
    ctx, speaker, listener, act = said.ctx, said.speaker, said.listener, said.ctx.acts[said.line.move]
    with ctx.during(turn):
        act.apply(said)
    line = said.line = replace(said.line, outcome=act.remembered(said, _terms(said)))
    if act.has_effect:
        known = ctx.commons.claims.get(line.claim)
        ctx.log(
            "acts",
            speaker,
            act=act.name,
            to=listener.name,
            coins=line.coins or None,
            thing=line.thing,
            claim=line.claim,
            due=None if said.due is None else said.due - ctx.clock.start,
            cause=said.event or line.cause or (known.cause if known else "") or said.began,
            turn=turn,
        )


def _lack(said: Said, act: Act, meant_for: str) -> str | None:
    """Completes the line, and says why it cannot be done, if it cannot."""
    line = said.line
    if act.binding and meant_for not in ("", line.to):
        return f"{meant_for} is not in the conversation"
    if not (isinstance(line.coins, Real) and 0 <= line.coins < math.inf):
        return "the coins are no sum"
    if line.due_day is not None and not (isinstance(line.due_day, int) and abs(line.due_day) < LATEST_DAY):
        return f"{quote(line.due_day)} is no day"
    # A sum that the act does not read must not be logged as if it had changed hands.
    read = {field.rstrip("?") for field in act.fields}
    unread: dict[str, Any] = {
        key: blank for key, blank in (("thing", ""), ("due_day", None)) if key not in read
    }
    said.line = replace(line, coins=round(float(line.coins), 2) if "coins" in read else 0.0, **unread)
    said.line = act.complete(said)
    return act.check(said)


def _terms(said: Said) -> dict[str, str]:
    ctx, line = said.ctx, said.line
    meeting = ctx.commons.meetings.get(line.meeting)
    return {
        "speaker": line.speaker,
        "to": line.to,
        "what": said.goods,
        "thing": line.thing,
        "price": coins(line.coins) if line.coins and line.thing else "",
        "due": _day(ctx, said.due),
        "claim": line.claim,
        "about": line.about,
        "meeting": meetings.going(meeting, "") if meeting else "",
    }


def _day(ctx: Context, due: int | None) -> str:
    if due is None:
        return ""
    ahead = due // DAY - ctx.now // DAY
    return ctx.clock.weekday(due).capitalize() if ahead < 7 else f"day {due // DAY + 1}"


def _phrase(said: Said) -> str:
    line, draw = said.line, said.ctx.draw(said.speaker, "phrase")
    return phrasebook.line(
        line.move, line.facts, draw, line.speaker, line.to, said.ctx.acts[line.move].phrases
    )


def _post(said: Said, turn: str, carries_words: bool) -> None:
    """It is taken in a tick later, by those who were there when it was said."""
    ctx, line, speaker, act = said.ctx, said.line, said.speaker, said.ctx.acts[said.line.move]
    affirms, names = act.stance(said), [one.name for one in said.company]
    claim = "" if affirms is None else line.claim
    if claim:
        speaker.beliefs[claim].told.update(dict.fromkeys(names, bool(affirms)))
        if held := speaker.news.get(claim):
            held.tellings += 1
    if line.subject:
        relationships.tie_with(speaker, line.to).subjects[line.subject] = ctx.now
        if line.move not in ("ask", "answer"):
            relationships.tie_with(said.listener, speaker.name).subjects[line.subject] = ctx.now
    if not (carries_words or claim or line.meeting):
        return
    tone = act.tone if act.tone is not None else 0.0 if claim else line.valence
    data = {"move": act.heard_as or line.move, "company": names, "meeting": line.meeting, "turn": turn}
    data |= {"hearers": [one.name for one in said.hearers], **_memorable(said, claim)}
    event = TileEvent(
        "speech",
        speaker.tile,
        _reach(speaker, said.company),
        line.words,
        source=speaker.name,
        target=line.to,
        valence=clamp(tone + 0.6 * emotions.valence(speaker), -1, 1),
        claim=claim,
        affirms=bool(affirms),
        authority=speaker.persona.authority or "",
        data=data if carries_words else data | {"gist": "", "further": True},
    )
    ctx.post(event)


def _memorable(said: Said, claim: str) -> dict[str, Any]:
    """What hearers keep of it. Where a line has facts, those are kept, since a model's words may stray."""
    line = said.line
    if claim:
        return {"impact": 0.55, "gist": ""}
    if said.in_own_words:
        return {"impact": 0.2}
    fact = line.facts.get("fact") if line.move in ("tell", "answer") else None
    return {"impact": 0.25 if line.move == "tell" else 0.12, "gist": sentence(fact) if fact else ""}


def _log(said: Said, conversation: str, number: int, source: str) -> None:
    ctx, line, speaker = said.ctx, said.line, said.speaker
    affirms, known = ctx.acts[line.move].stance(said), ctx.commons.claims.get(line.claim)
    row = {
        "listener": line.to,
        "conversation": conversation,
        "turn": number,
        "act": line.move,
        "text": line.words,
        "source": source,
        "claim": "" if affirms is None else line.claim,
        "affirms": affirms,
        "place": ctx.place_of(speaker),
        "overheard_by": [one.name for one in said.hearers if one.name != line.to],
        "company": [speaker.name, *(one.name for one in said.company)],
        "content": line.facts,
        "cause": line.cause or line.meeting or (known.cause if known else "") or said.event,
    }
    is_plain = source == phrasebook.PHRASEBOOK
    unspoken = is_plain and bool(line.reasons.get("fallback"))
    ctx.log("turns", speaker, **{**line.reasons, **row}, unspoken=unspoken)
    # A stock goodbye is only filler.
    if line.words and not (is_plain and line.move == "leave"):
        ctx.log("utterances", speaker, **row, tries=0)
