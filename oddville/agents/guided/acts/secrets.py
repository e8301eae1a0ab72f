"""Acts about what is hidden: lies, secrets, accusations and confessions."""

from collections.abc import Iterator

from oddville.agents.body import life_stage
from oddville.agents.guided.acts.options import Move, clause, move, one_of
from oddville.agents.mind import Talk, Utterance, View
from oddville.agents.social import deeds, news, relationships
from oddville.agents.social.pronouns import in_view
from oddville.agents.social.records import Secret
from oddville.world.clock import DAY

_SLANDERS = (
    "{} cheats at cards",
    "{} has been stealing from a neighbour",
    "{} reads other people's letters",
    "{} laughs at the whole town behind its back",
    "{} broke a window and let a child take the blame",
)
SLANDER_VALENCE, SECRET_VALENCE = -0.6, -0.3
# While their last story is this fresh they spread it, and make up no other.
BETWEEN_LIES = 3 * DAY


def openings(me: View, talk: Talk, name: str) -> Iterator[Move]:
    if not life_stage.is_adult(me.resident.persona):
        return
    yield from _slanders(me, talk, name)
    if not any(line.move in ("accuse", "report") for line in talk.lines):
        yield from _confrontations(me, name)
    yield from _confessions(me, name)
    for secret in me.resident.secrets:
        if not secret.is_out and name not in (secret.owner, *secret.known_to):
            if secret.owner == me.name:
                yield _confidence(me, talk, name, secret)
            elif secret.owner not in talk.names and secret.told_by not in talk.names:
                yield _betrayal(me, name, secret)


def replies(me: View, heard: Utterance) -> Iterator[Move]:
    """Someone who is blamed for staying away may make up an excuse."""
    wrong = deeds.guilt(me.resident, heard.speaker)
    if heard.move == "complain" and wrong and wrong.excusable:
        claim = f"{me.name} was ill in bed on {me.around.clock.weekday(wrong.at).capitalize()}"
        yield from lie(me, heard.speaker, claim, me.name, 0.0, 3.5, wrong.cause)


def scruples(me: View) -> dict[str, float]:
    resident = me.resident
    trait = -1.6 * resident.lean("agreeableness") - 1.2 * resident.lean("conscientiousness")
    return {"honesty": -1.0 - me.around.weights.honesty, "trait": trait}


def lie(
    me: View, name: str, claim: str, about: str, valence: float, reply: float, cause: str, **parts: float
) -> Iterator[Move]:
    belief, told = me.resident.beliefs.get(claim), me.resident.lies.get(claim)
    if not (belief and belief.believes) and not (told and (name in told.told or told.found_out_by)):
        facts, pulls = {"claim": in_view(claim, me.name, name)}, {"reply": reply, **scruples(me), **parts}
        yield move("lie", name, facts, pulls, claim=claim, about=about, valence=valence, cause=cause)


def _slanders(me: View, talk: Talk, name: str) -> Iterator[Move]:
    resident, tie = me.resident, 1.5 * relationships.familiarity(me.resident, name) - 0.5
    if fresh := [claim for claim, told in resident.lies.items() if me.now - told.at < BETWEEN_LIES]:
        known, told = me.around.commons.claims[fresh[-1]], resident.lies[fresh[-1]]
        if known.valence < 0 and known.about not in talk.names:
            spite = 2.5 - len(told.told)
            yield from lie(
                me, name, fresh[-1], known.about, known.valence, 0.0, told.cause, spite=spite, tie=tie
            )
        return
    foes = [other for other, tie in resident.ties.items() if tie.liking < 0 and other in me.around.names]
    foe = min(
        (one for one in foes if one not in talk.names), key=lambda one: resident.tie(one).liking, default=""
    )
    if foe:
        wrong, claim = deeds.grudge(resident, foe), one_of(me, _SLANDERS, "slander").format(foe)
        spite = -4.2 - 3 * resident.tie(foe).liking - (3 * wrong.valence if wrong else 0.0)
        cause = wrong.cause if wrong else ""
        yield from lie(me, name, claim, foe, SLANDER_VALENCE, 0.0, cause, spite=spite, tie=tie)


def _confrontations(me: View, name: str) -> Iterator[Move]:
    """What the town says of someone is put to them by a believer, or passed to them by a friend."""
    ctx, resident = me.around, me.resident
    tie = resident.tie(name)
    for claim in news.stories_for(ctx, resident, name):
        facts = {
            "claim": in_view(clause(claim), me.name, name),
            "source": news.teller_of(resident, claim, True),
        }
        if resident.beliefs[claim].believes and tie.liking < 0.2:
            parts = {"news": 0.5, "trait": -1.5 * resident.lean("agreeableness")}
            yield move("accuse", name, facts, parts, claim=claim)
        else:
            parts = {"news": 2.0, "tie": 2 * tie.liking + relationships.familiarity(resident, name)}
            parts["doubt"] = 2.0 * (not resident.beliefs[claim].believes)
            yield move("report", name, facts, parts, claim=claim)
    wrong = deeds.grudge(resident, name)
    if wrong and not wrong.raised and wrong.valence <= -0.75:
        facts = {"claim": in_view(wrong.text, me.name, name)}
        parts = {"memory": 1 - 5 * wrong.valence, "trait": -0.5 * resident.lean("agreeableness")}
        yield move("accuse", name, facts, parts, claim=wrong.text, valence=wrong.valence, cause=wrong.cause)


def _confessions(me: View, name: str) -> Iterator[Move]:
    resident = me.resident
    for claim, told in resident.lies.items():
        if name in told.told and name not in told.found_out_by and me.now - told.at > DAY // 2:
            parts = {"shame": -2.0, "trait": -scruples(me)["trait"], "tie": 1.5 * resident.tie(name).liking}
            facts = {"claim": in_view(clause(claim), me.name, name)}
            yield move("confess", name, facts, parts, claim=claim, cause=told.cause)


def _confidence(me: View, talk: Talk, name: str, secret: Secret) -> Move:
    resident, tie = me.resident, me.resident.tie(name)
    parts = {
        "shame": -5.0 - 1.5 * len(secret.known_to),
        "tie": 0.4 * tie.closeness + 2 * tie.liking + 2 * tie.trust,
        "mood": 3 * resident.stress,
        "trait": 0.7 * resident.lean("extraversion"),
        "company": -3.0 * (len(talk.company) - 1) - 0.5 * bool(talk.in_earshot),
    }
    return move("confide", name, {"secret": clause(secret.words)}, parts, claim=secret.claim)


def _betrayal(me: View, name: str, secret: Secret) -> Move:
    resident, wrong = me.resident, deeds.grudge(me.resident, secret.owner)
    parts = {
        **scruples(me),
        "news": 1.5 * 0.5 ** ((me.now - secret.since) / (3 * DAY)),
        "loyalty": -1.0 * bool(secret.told_by) - 2 * resident.tie(secret.owner).liking,
        "spite": -3 * wrong.valence if wrong else 0.0,
        "tie": 2 * relationships.familiarity(resident, name) - 1.5,
    }
    about = {"claim": secret.claim, "about": secret.owner, "valence": SECRET_VALENCE}
    return move("gossip", name, {"claim": secret.claim}, parts, **about, cause=secret.cause)
