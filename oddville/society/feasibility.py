"""A mind proposes a move; this holds it to what the speaker knows and the town allows."""

from dataclasses import replace

from oddville.agents.resident import Resident
from oddville.agents.social import news, reputation
from oddville.agents.social.content import FACTS
from oddville.agents.social.records import FAVOUR
from oddville.agents.social.talk import Talk, Utterance
from oddville.common.errors import InputError
from oddville.common.numbers import clamp
from oddville.common.words import fold, quote, suggest
from oddville.society import claims, intending
from oddville.society.context import Context

_ASKING = ("invite", "ask_favour")
_ABOUT_A_MEETING = (*_ASKING, "accept", "promise", "remind")


def checked(ctx: Context, speaker: Resident, talk: Talk, line: Utterance) -> Utterance:
    """The line with its speaker and listener filled in. A move that cannot be made becomes a remark."""
    if not isinstance(line, Utterance) or line.move not in FACTS:
        move = getattr(line, "move", line)
        raise InputError(
            f"A mind must speak an Utterance with a known move, not {quote(move)}.{suggest(move, FACTS)}"
        )
    to = next(
        name
        for name in (line.to, *(one.speaker for one in talk.lines[::-1]), *talk.names)
        if name in talk.names
    )
    line = replace(line, speaker=speaker.name, to=to)
    if line.move in ("gossip", "deny") and line.claim:
        return _with_claim(ctx, speaker, line)
    if line.move in _ASKING and line.proposal and intending.can_hold(ctx, line.proposal):
        helper = to if line.proposal.kind == FAVOUR else ""
        line = replace(line, meeting=intending.host(ctx, speaker, line.proposal, helper=helper).id)
    elif line.move in ("accept", "promise", "decline") and not line.meeting:
        asked = [
            one.meeting
            for one in talk.lines
            if one.move in (*_ASKING, "remind") and one.speaker != speaker.name
        ]
        line = replace(line, meeting=asked[-1] if asked else "")
    if lack := _lacks(ctx, speaker, line):
        text = f"{speaker.name} cannot {line.move.replace('_', ' ')}: {lack}."
        ctx.note("infeasible_move", speaker, text, to, move=line.move, conversation=talk.id)
        return replace(line, move="remark", meeting="")
    return line if line.meeting in speaker.invitations else replace(line, meeting="")


def _with_claim(ctx: Context, speaker: Resident, line: Utterance) -> Utterance:
    claim = line.claim
    if claim not in ctx.commons.claims and not reputation.own_deed(speaker, claim):
        claim = next((known for known in ctx.commons.claims if fold(known) == fold(claim)), claim)
    if claim not in speaker.beliefs:
        about = line.about if line.about in ctx.residents else ""
        claims.start_claim(ctx, speaker, claim, about, clamp(line.valence, -1, 1), line.move == "gossip")
        news.refresh(ctx, speaker, claim)
    return replace(line, claim=claim)


def _lacks(ctx: Context, speaker: Resident, line: Utterance) -> str:
    if line.move in _ABOUT_A_MEETING and line.meeting not in speaker.invitations:
        return "they know of no such meeting, and none can be held then and there"
    if line.move in ("gossip", "deny"):
        return "no claim is given"
    if line.move == "argue" and line.attitude not in speaker.attitudes:
        return "the town has no such attitude"
    if line.move == "campaign":
        knows = line.election in ctx.commons.elections and line.candidate in speaker.campaigns.get(
            line.election, {}
        )
        return "" if knows else "they know of no such candidate"
    return ""
