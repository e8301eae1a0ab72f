"""A turn of talk: one call gives the words and the move, which may name a new claim or gathering."""

from dataclasses import replace
from typing import Any

from oddville.agents import choosing, standing
from oddville.agents.guided.moves.speaking import feasible
from oddville.agents.mind import Talk, Utterance, View
from oddville.agents.open import briefing, inventions
from oddville.agents.open.schemas import (
    LINE,
    SENTENCE,
    Schema,
    any_of,
    case,
    one_of,
    phrase_of,
    record,
    text,
    words_of,
)
from oddville.agents.resident import Route
from oddville.agents.social import elections
from oddville.agents.social.records import FAVOUR
from oddville.agents.surroundings import dials_in
from oddville.agents.weighing import Option, weigh
from oddville.models.rounds import Task

_PLAIN = (
    "greet ask answer tell recall remark confide comfort praise thank complain insult apologise forgive leave"
)
_NOBODY = "nobody"
_TONES = {"bad": -0.6, "neutral": 0.0, "good": 0.6}
# A favour has moves of its own for asking and for agreeing.
_FOR_A_FAVOUR = {"invite": "ask_favour", "accept": "promise"}


def speak(me: View, talk: Talk) -> Task[Utterance]:
    said = [(line.speaker, line.move, line.words) for line in talk.lines]
    told = briefing.brief(me, [*talk.names, *(words for _, _, words in said[-2:])], talk.names)
    listener = {"to": one_of(talk.names)} if len(talk.names) > 1 else {}
    schema = record(**listener, move=_moves(me, talk), words=text(LINE))
    reply = yield from told.ask("speak", schema, company=talk.company, said=said, left=talk.turns_left)
    if reply is None:
        return _without_words(me, talk)
    line = _utterance(me, reply["move"])
    reasons = {
        "system": 2,
        "reason": "the model wrote it",
        "chosen": line.move,
        "steered": dials_in(me.resident.biases),
    }
    return replace(
        line, to=reply.get("to", ""), words=words_of(reply["words"], me.name, LINE), reasons=reasons
    )


def _moves(me: View, talk: Talk) -> Schema:
    known = standing.known_meetings(me)
    heard = {line.meeting for line in talk.lines if line.speaker != me.name}
    to_answer = [title for title, one in known.items() if one.id in heard and one.host != me.name]
    people = [*standing.acquaintances(me, talk.names), _NOBODY]
    has_invented = any(
        line.speaker == me.name
        and (claim := me.around.commons.claims.get(line.claim))
        and claim.started_by == me.name
        for line in talk.lines
    )
    new_claim = case("new_claim", claim=text(SENTENCE), about=one_of(people), tone=one_of(_TONES))
    return any_of(
        case(_PLAIN),
        case("gossip deny agree doubt", claim=one_of(standing.known_claims(me))),
        *([] if has_invented else [new_claim]),
        case("invite remind", meeting=one_of(known)),
        case("accept decline", meeting=one_of(to_answer)),
        *inventions.meeting_forms(me),
        case("argue", view=one_of(me.resident.attitudes)),
        case("campaign", candidate=one_of(_candidates(me))),
    )


def _utterance(me: View, move: dict[str, Any]) -> Utterance:
    kind = move["kind"]
    if kind == "new_claim":
        about = "" if move["about"] == _NOBODY else move["about"]
        return Utterance("gossip", claim=phrase_of(move["claim"]), about=about, valence=_TONES[move["tone"]])
    if "time" in move:
        return Utterance("invite" if kind == "host" else kind, proposal=inventions.proposal(me, move))
    if "meeting" in move:
        meeting = standing.known_meetings(me)[move["meeting"]]
        kind = _FOR_A_FAVOUR.get(kind, kind) if meeting.kind == FAVOUR else kind
        return Utterance(kind, meeting=meeting.id, subject=meeting.id)
    if kind == "campaign":
        return Utterance(kind, election=_candidates(me)[move["candidate"]], candidate=move["candidate"])
    return Utterance(kind, claim=move.get("claim", ""), attitude=move.get("view", ""))


def _candidates(me: View) -> dict[str, str]:
    """Each candidate whom they know of, and the election."""
    pending = elections.pending(me.around, me.resident)
    return {name: election.id for election in pending for name in me.resident.campaigns[election.id]}


def _without_words(me: View, talk: Talk) -> Utterance:
    """System 1 makes the move, and the turn is counted as unspoken."""
    moves = feasible(me, talk)
    fast = weigh([Option(one.label, "CHAT", one.parts) for one in moves], me.resident.biases)
    choice = choosing.choose_fast(fast, Route(1, "the model call failed", {}), me.draw("move"), fallback=True)
    return replace(moves[choice.index].line, reasons=choice.row())
