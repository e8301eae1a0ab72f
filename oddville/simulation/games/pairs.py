"""The games for two: dictator, ultimatum and trust. The first seat moves first in every round."""

from dataclasses import replace
from statistics import fmean

from oddville.agents.questions import USUAL_RATE, Answer, Position, Question
from oddville.common.numbers import clamp
from oddville.models.rounds import Task
from oddville.simulation.games import payoffs
from oddville.simulation.games.table import Play, Story, Table, how_many

ACCEPT, REFUSE = "Accept", "Refuse"
# A partner who hands over this share leaves no feeling either way.
_EXPECTED = 1 / 3


def _feeling(share: float) -> float:
    return clamp(2 * (share - _EXPECTED), -1, 1)


def _mean(plays: list[Play]) -> str:
    return f"{fmean(play.amount for play in plays):.0f} tokens" + " a round" * (len(plays) > 1)


def gift(total: float, to: str) -> Question:
    text = f"You have {total:g} tokens to share with {to}, who has no say. How many do you give?"
    return how_many(text, Position("dictator", total))


def dictator(table: Table) -> Task[None]:
    (giver, taker), total = table.players, table.rules.endowment or 0
    for turn in table.rules.turns:
        given = yield from table.move(giver, turn, "dictator", gift(total, taker.name), taker.name)
        given.payoff, received = payoffs.dictator(total, given.amount)
        given.measures["given"] = given.amount / total
        table.record(taker, turn, "recipient", Answer(None), other=giver.name, payoff=received)
    gifts = table.plays_of(giver, "dictator")
    feeling = _feeling(fmean(each.amount for each in gifts) / total)
    table.stories = {
        giver.name: Story(f"In a game I gave {taker.name} {_mean(gifts)} out of {total}.", 0.0, taker.name),
        taker.name: Story(
            f"In a game {giver.name} gave me {_mean(gifts)} out of {total}.", feeling, giver.name
        ),
    }


def proposal(total: float, to: str) -> Question:
    text = (
        f"You have {total:g} tokens to share with {to}. If {to} refuses your offer, you both get nothing. "
        "How many do you offer?"
    )
    return how_many(text, Position("proposer", total))


def response(total: float, proposer: str, offer: float) -> Question:
    text = f"{proposer} has {total:g} tokens and offers you {offer:g}. If you refuse, you both get nothing."
    return Question(text, (ACCEPT, REFUSE), position=Position("responder", total, offer))


def ultimatum(table: Table) -> Task[None]:
    (proposer, responder), total = table.players, table.rules.endowment or 0
    last: tuple[str, ...] = ()
    for turn in table.rules.turns:
        asked = replace(proposal(total, responder.name), memories=last)
        offer = yield from table.move(proposer, turn, "proposer", asked, responder.name)
        asked = response(total, proposer.name, offer.amount)
        reply = yield from table.move(responder, turn, "responder", asked, proposer.name, offer=offer.amount)
        accepted = reply.answer.text == ACCEPT
        offer.payoff, reply.payoff = payoffs.ultimatum(total, offer.amount, accepted)
        offer.measures["offered"], reply.measures["accepted"] = offer.amount / total, float(accepted)
        last = (f"{responder.name} {'accepted' if accepted else 'refused'} my offer of {offer.amount:g}.",)
    offers = table.plays_of(proposer, "proposer")
    taken = fmean(reply.measures["accepted"] for reply in table.plays_of(responder, "responder"))
    verdict = "accepted" if taken == 1 else "refused" if taken == 0 else "sometimes refused"
    sums, feeling = f"{_mean(offers)} out of {total}", _feeling(fmean(o.amount for o in offers) / total)
    table.stories = {
        proposer.name: Story(
            f"In a game I offered {sums}, and {responder.name} {verdict}.", 0.8 * taken - 0.5, responder.name
        ),
        responder.name: Story(
            f"In a game {proposer.name} offered me {sums}, and I {verdict}.", feeling, proposer.name
        ),
    }


def trust(table: Table) -> Task[None]:
    (investor, trustee), total = table.players, table.rules.endowment or 0
    multiplier, last = table.rules.multiplier or 0.0, tuple[str, ...]()
    text = (
        f"You have {total} tokens. What you send to {trustee.name} is multiplied by {multiplier:g}, "
        f"and {trustee.name} may then send some back. How many do you send?"
    )
    # Tripling counts as the usual pool does, and a sum that does not grow as a pool that pays nothing.
    rate = max(0.0, 1.5 * USUAL_RATE * (1 - 1 / multiplier))
    for turn in table.rules.turns:
        asked = replace(how_many(text, Position("investor", total, rate=rate)), memories=last)
        sent = yield from table.move(investor, turn, "investor", asked, trustee.name)
        grown = multiplier * sent.amount
        asked = how_many(
            f"{investor.name} sent you {sent.amount:g} of {total} tokens, which grew to {grown:g}. "
            "How many do you send back?",
            Position("trustee", grown, sent.amount),
            int(grown),
        )
        back = yield from table.move(trustee, turn, "trustee", asked, investor.name, sent=sent.amount)
        sent.payoff, back.payoff = payoffs.trust(total, multiplier, sent.amount, back.amount)
        sent.measures["sent"] = sent.amount / total
        back.measures |= {"returned": back.amount / grown} if grown else {}
        last = (f"I sent {sent.amount:g}, and {trustee.name} sent back {back.amount:g}.",)
    sends, returns = table.plays_of(investor, "investor"), table.plays_of(trustee, "trustee")
    gain, risked = (fmean(p.payoff for p in sends) - total) / total, fmean(p.amount for p in sends) / total
    table.stories = {
        investor.name: Story(
            f"In a game I trusted {trustee.name} with {_mean(sends)}, and got back {_mean(returns)}.",
            clamp(2 * gain, -1, 1),
            trustee.name,
        ),
        trustee.name: Story(
            f"In a game {investor.name} trusted me with {_mean(sends)}, and I sent back {_mean(returns)}.",
            _feeling(risked),
            investor.name,
        ),
    }
