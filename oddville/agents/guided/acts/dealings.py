"""Acts about coins and things, from need, duty and character."""

import math
from collections.abc import Iterator

from oddville.agents.body import life_stage
from oddville.agents.guided.acts.options import Move, move, staleness
from oddville.agents.guided.acts.secrets import lie
from oddville.agents.mind import Utterance, View
from oddville.agents.social import dealings, deeds, intentions, relationships, reputation
from oddville.agents.social.records import LOAN, Debt
from oddville.agents.social.talk import Companion
from oddville.common.phrases import coins
from oddville.world.clock import DAY

# A borrower asks for a little more than they lack, and for these many days.
MARGIN, DAYS = 10, (2, 3, 4)
# The most that someone asks for a thing of theirs, and the least that is worth paying towards a debt.
TOP_PRICE, LEAST_PAYMENT = 60, 10
MORE_DAYS = 2
# The largest share of their savings that anyone lends.
MOST_LENT = 0.5


def openings(me: View, other: Companion) -> Iterator[Move]:
    resident, name = me.resident, other.name
    if not (life_stage.is_adult(resident.persona) and other.is_adult):
        return
    if short := dealings.shortfall(resident, me.now):
        yield from _raising(me, name, short)
    if own := dealings.owed(resident, me.name, name):
        yield from _repaying(me, name, own[0])
    theirs = dealings.owed(resident, name, me.name, LOAN)
    if theirs and theirs[0].overdue:
        parts = {"duty": 4.0, "trait": -resident.lean("agreeableness"), "need": 2.0 * bool(short)}
        parts["said_before"] = staleness(me, name, "demand")
        yield move("demand", name, {}, parts, subject="demand")
    if not short and (resident.things or resident.money > 100) and resident.tie(name).liking > 0.4:
        yield _present(me, other)


def replies(me: View, heard: Utterance) -> Iterator[Move]:
    name, kind = heard.speaker, me.resident.lean("agreeableness")
    if heard.move == "ask_loan":
        yield from _lending(me, heard)
    elif heard.move == "demand" and (debts := dealings.owed(me.resident, me.name, name)):
        yield from _repaying(me, name, debts[0], reply=6.0)
        yield from _stalling(me, heard)
    elif heard.move in ("give", "lend", "repay", "waive", "extend"):
        why = {"repay": "you paid me back", "give": "you have been generous"}.get(
            heard.move, "you helped me out"
        )
        yield move("thank", name, {"why": why}, {"reply": 5.0, "trait": kind}, cause=heard.cause)


def _raising(me: View, name: str, short: float) -> Iterator[Move]:
    resident, bill = me.resident, me.resident.bill
    aim = intentions.held(me.around, resident, "borrow", name)
    cause = aim[0].cause if aim else dealings.cause_of_shortfall(resident)
    amount = 5.0 * math.ceil((short + MARGIN) / 5)
    if not dealings.owed(resident, me.name, name):
        parts = {
            "need": 1.5,
            "aim": 6.0 * bool(aim),
            "tie": 4 * relationships.familiarity(resident, name) - 3 + resident.tie(name).liking,
            "said_before": staleness(me, name, "loan"),
        }
        why = f"I have to pay for {bill.what}" if bill else "I have a debt to pay"
        day = me.around.clock.day + DAYS[int(me.draw("term") * len(DAYS))]
        yield move(
            "ask_loan", name, {"why": why}, parts, coins=amount, due_day=day, subject="loan", cause=cause
        )
    borrowed = [debt.thing for debt in resident.debts.values() if debt.debtor == me.name]
    if things := [thing for thing in resident.things if thing not in borrowed]:
        parts = {"need": 1.0, "said_before": staleness(me, name, "sale")}
        price = min(amount, TOP_PRICE)
        yield move("sell", name, {}, parts, thing=things[-1], coins=price, subject="sale", cause=cause)


def _repaying(me: View, name: str, debt: Debt, reply: float = 0.0) -> Iterator[Move]:
    resident, owing = me.resident, dealings.sum_owed(me.resident, me.name, name)
    amount, thing = min(owing, float(int(resident.money))), debt.thing * (debt.thing in resident.things)
    in_full = amount >= owing
    if not (thing or amount) or (not in_full and not (debt.overdue and amount >= LEAST_PAYMENT)):
        return
    parts = {
        "reply": reply,
        "duty": 1.0 + 3.0 * (debt.due is not None and debt.due - me.now < 2 * DAY),
        "trait": 2.5 * resident.lean("conscientiousness") + resident.lean("agreeableness"),
        "purse": 1.5 - 3 * amount / max(resident.money, 1.0),
        "tie": resident.tie(name).liking,
    }
    yield move("repay", name, {}, parts, coins=amount, thing=thing)


def _lending(me: View, asked: Utterance) -> Iterator[Move]:
    ctx, resident, name = me.around, me.resident, asked.speaker
    tie, wrong = resident.tie(name), deeds.grudge(resident, name)
    amount = min(asked.coins, 5.0 * (resident.money * MOST_LENT // 5))
    can_spare = amount >= asked.coins / 4 and not dealings.shortfall(resident, me.now)
    why = "I cannot spare it" if not can_spare else "I do not trust you with it" if tie.trust < 0 else ""
    facts = {"what": "the loan", "why": why or "I do not like to lend money"}
    yield move("decline", name, facts, {"reply": 8.0}, cause=asked.cause)
    if not can_spare:
        return
    parts = {
        "reply": 8.0,
        "generosity": ctx.weights.generosity,
        "tie": 1.5 * tie.liking + relationships.familiarity(resident, name) + 2 * tie.trust,
        "trait": 1.5 * resident.lean("agreeableness"),
        "purse": 1.0 - 4 * amount / resident.money,
        "reputation": 2 * reputation.standing(ctx, resident, name),
        "grudge": 3 * wrong.valence if wrong else 0.0,
        "owing": -2.5 * bool(dealings.owed(resident, name, me.name, LOAN)),
    }
    yield move("lend", name, {}, parts, coins=amount, due_day=asked.due_day, cause=asked.cause)
    outright = {**parts, "pride": -2.0 - 20 * amount / resident.money}
    yield move("give", name, {}, outright, coins=amount, cause=asked.cause)
    yield from _pleading_poverty(me, asked, reply=7.5)


def _stalling(me: View, asked: Utterance) -> Iterator[Move]:
    day, name = me.around.clock.day + MORE_DAYS, asked.speaker
    when = f"by {me.around.clock.weekday(dealings.end_of_day(day)).capitalize()}"
    facts = {"deed": f"pay you {coins(asked.coins)}", "when": when}
    yield move("promise", name, facts, {"reply": 8.0}, coins=asked.coins, due_day=day, cause=asked.cause)
    if me.resident.money >= asked.coins:
        yield from _pleading_poverty(me, asked, reply=8.5)


def _pleading_poverty(me: View, asked: Utterance, reply: float) -> Iterator[Move]:
    yield from lie(me, asked.speaker, f"{me.name} has no money to spare", me.name, 0.0, reply, asked.cause)


def _present(me: View, other: Companion) -> Move:
    """A small gift, for a friend who is low or has been kind."""
    resident, name = me.resident, other.name
    kindness = deeds.debt(resident, name)
    parts = {
        "habit": -6.0,
        "generosity": me.around.weights.generosity,
        "trait": 1.5 * resident.lean("agreeableness"),
        "tie": 1.5 * resident.tie(name).liking,
        "mood": 2.0 * (other.mood == "sad"),
        "memory": 3 * kindness.valence if kindness else 0.0,
        "said_before": staleness(me, name, "gift"),
    }
    borrowed = [debt.thing for debt in resident.debts.values() if debt.debtor == me.name]
    # The first thing that someone lists is the one that they hold dearest.
    spare = [thing for thing in resident.things[1:] if thing not in borrowed]
    gift = {"thing": spare[-1]} if spare else {"coins": min(10.0, float(int(resident.money)))}
    return move("give", name, {}, parts, **gift, subject="gift", cause=kindness.cause if kindness else "")
