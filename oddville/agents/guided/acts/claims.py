"""Acts about what is so, and what should be: gossip, denial, agreement, doubt and argument."""

from collections.abc import Iterator

from oddville.agents.guided.acts.options import Move, clause, move, staleness
from oddville.agents.mind import Talk, Utterance, View
from oddville.agents.social import beliefs, intentions, news, relationships, reputation
from oddville.agents.social.belief_terms import is_own_affair
from oddville.agents.social.pronouns import in_view, mid_sentence
from oddville.agents.social.records import Deed

NEWS_IN_MIND = 2


def openings(me: View, talk: Talk, name: str) -> Iterator[Move]:
    ctx, resident = me.around, me.resident
    familiar = relationships.familiarity(resident, name)
    warned_of = {one.person for one in intentions.held(ctx, resident, "warn")} - set(talk.names)
    warned_of = {one for one in warned_of if f"warn {one}" not in resident.tie(name).subjects}
    told = -2.5 * sum(line.move in ("gossip", "deny") for line in talk.lines)
    pull = {"tie": 4.8 * familiar - 3.8, "trait": 0.6 * resident.lean("extraversion"), "said_before": told}
    worth = news.worth_telling(ctx, resident, name, talk.names)
    worth = dict(sorted(worth.items(), key=lambda pair: -pair[1])[:NEWS_IN_MIND])
    for person in sorted(warned_of):
        for claim in reputation.claims_about(ctx, resident, person):
            if ctx.commons.claims[claim].valence < 0 and name not in resident.beliefs[claim].heard:
                worth.setdefault(claim, 0.0)
    for claim, interest in worth.items():
        known = ctx.commons.claims.get(claim)
        warns = known is not None and known.about in warned_of and known.valence < 0
        subject = f"warn {known.about}" if known and warns else ""
        yield _telling(me, name, claim, {"news": 5.5 * interest - 1, "aim": 4.0 * warns, **pull}, subject)
    for deed in news.untold_deeds(ctx, resident, talk.names):
        warns = deed.actor in warned_of and deed.valence < 0
        parts = {"memory": 1 + 3 * abs(deed.valence) - 1.5 * deed.settled, "aim": 4.0 * warns, **pull}
        facts = {"claim": in_view(deed.text, me.name, name), "source": _witnessed(me, deed)}
        subject = f"warn {deed.actor}" if warns else ""
        about = {"claim": deed.text, "about": deed.actor, "valence": deed.valence}
        yield move("gossip", name, facts, parts, **about, cause=deed.cause, subject=subject)
    for attitude, position in resident.attitudes.items():
        parts = {
            "attitude": 2.5 * abs(position) + 0.3,
            "said_before": 0.5 * staleness(me, name, f"argue {attitude}"),
        }
        parts["said_now"] = -4.0 * any(line.attitude == attitude for line in talk.lines)
        yield argument(me, name, attitude, parts)


def replies(me: View, talk: Talk, heard: Utterance) -> Iterator[Move]:
    if heard.move == "argue":
        if not any(line.speaker == me.name and line.attitude == heard.attitude for line in talk.lines):
            parts = {"reply": 4.0 + abs(me.resident.attitudes[heard.attitude])}
            yield argument(me, heard.speaker, heard.attitude, parts, heard.facts.get("side", ""))
    elif heard.move in ("gossip", "deny", "accuse", "report"):
        said = {line.move for line in talk.lines if (line.speaker, line.claim) == (me.name, heard.claim)}
        if not said & {"agree", "doubt", "remark"}:
            yield _verdict(me, talk, heard, has_told=bool(said))


def argument(me: View, name: str, attitude: str, parts: dict[str, float], their_side: str = "") -> Move:
    view, position = clause(me.around.commons.statements[attitude]), me.resident.attitudes[attitude]
    facts = {"view": view, "side": "for" if position >= 0 else "against"}
    if their_side:
        facts["reply"] = "I agree" if their_side == facts["side"] else "I disagree"
    return move("argue", name, facts, parts, attitude=attitude, subject=f"argue {attitude}")


def _telling(me: View, name: str, claim: str, parts: dict[str, float], subject: str = "") -> Move:
    affirms = bool(me.resident.beliefs[claim].believes)
    facts = {"claim": in_view(clause(claim), me.name, name), "source": _source(me, claim, affirms, name)}
    return move("gossip" if affirms else "deny", name, facts, parts, claim=claim, subject=subject)


def _witnessed(me: View, deed: Deed) -> str:
    return "my own knowledge" if me.name in (deed.actor, deed.target) else "my own eyes"


def _knows_better(me: View, claim: str) -> bool:
    known = me.around.commons.claims.get(claim)
    concerns_them = (known is not None and known.about == me.name) or is_own_affair(
        me.around, me.resident, claim
    )
    return concerns_them or me.resident.beliefs[claim].is_source


def _source(me: View, claim: str, affirms: bool, listener: str) -> str:
    """Where they really got it from; empty when that is the listener, or nobody in particular."""
    belief = me.resident.beliefs[claim]
    if deed := reputation.own_deed(me.resident, claim):
        return _witnessed(me, deed)
    if not affirms and _knows_better(me, claim):
        return "my own knowledge"
    if teller := news.teller_of(me.resident, claim, affirms):
        # Whoever started a story may hear it back, but did not get it from there.
        return "" if teller == listener or belief.is_source else teller
    return "a notice" if affirms in belief.heard.values() else ""


def _verdict(me: View, talk: Talk, heard: Utterance, has_told: bool) -> Move:
    """Someone who `has_told` their own side of it now gives way, or holds out."""
    claim, name, told = heard.claim, heard.speaker, heard.move != "deny"
    belief, parts = me.resident.beliefs.get(claim), {"reply": 5.0}
    words = in_view(clause(claim), me.name, name)
    stated = words if told else f"it is not true that {mid_sentence(words)}"
    if belief is None or belief.believes is None or claim in me.resident.lies:
        return move("remark", name, {"feeling": "surprised", "on": stated}, parts, claim=claim)
    source = _source(me, claim, belief.believes, name)
    # A source in this very conversation is no second witness.
    knew = bool(source) and source not in talk.names and beliefs.stance(belief) is not None and not has_told
    if belief.believes == told and has_told:
        return move("remark", name, {"feeling": "surprised", "on": stated}, parts, claim=claim)
    if belief.believes == told:
        return move("agree", name, {"claim": stated, "source": source if knew else ""}, parts, claim=claim)
    if knew or (told and not has_told and _knows_better(me, claim)):
        return _telling(me, name, claim, {"reply": 7.0})
    return move("doubt", name, {"claim": stated}, parts, claim=claim)
