"""Acts that move coins and things, or make and unmake debts."""

from dataclasses import replace
from typing import ClassVar

from oddville.agents.body import emotions, needs
from oddville.agents.mind import Question, Talk, View
from oddville.agents.resident import Resident
from oddville.agents.social import dealings, deeds, intentions, relationships
from oddville.agents.social.act import Act
from oddville.agents.social.records import LOAN, PLEDGE, Debt
from oddville.agents.social.talk import Utterance
from oddville.agents.weighing import Option
from oddville.common.numbers import clamp
from oddville.common.phrases import coins
from oddville.society import bills, books
from oddville.society.acts.plans import Accept, answering
from oddville.society.acts.said import Said

# For a loan that names no day.
USUAL_DAYS = 7
LINES_SHOWN = 4


def _lacks(holder: Resident, amount: float, thing: str) -> str | None:
    if amount > holder.money + 0.005:
        return f"{holder.name} has only {coins(int(holder.money))}"
    return f"{holder.name} does not have {thing}" if thing and thing not in holder.things else None


def _is_past(said: Said) -> str | None:
    return "that day is past" if said.due is not None and said.due < said.now else None


def _kindness(said: Said) -> float:
    """A sum means more to someone who has little."""
    return clamp(0.3 + 0.5 * said.line.coins / max(said.listener.money, 1.0), 0.3, 0.7)


class _Handing(Act):
    tone: ClassVar[float | None] = 0.4
    exact, binding = ("what",), True

    def complete(self, said: Said) -> Utterance:
        return replace(
            said.line, thing=dealings.thing_named(said.speaker, said.line.thing) or said.line.thing
        )

    def check(self, said: Said) -> str | None:
        if not said.goods:
            return "no coins and no thing are named"
        return _lacks(said.speaker, said.line.coins, said.line.thing) or _is_past(said)

    def hand_over(self, said: Said, kind: str, verb: str, cause: str = "") -> None:
        line = said.line
        text = f"{said.speaker.name} {verb} {said.listener.name} {said.goods}"
        text += books.until(said.ctx, said.due, " until ") if kind == LOAN else ""
        said.note(kind, f"{text}.", cause=cause, coins=line.coins, thing=line.thing)
        said.hand_over(said.speaker, said.listener, line.coins, line.thing)


class Give(_Handing):
    """Hand them coins or a thing now, to keep."""

    fields = ("coins?", "thing?")
    phrases = ("Here, take {what}. It is a gift.", "I want you to have {what}, {to}.")
    direction = "Give {to} {what}, as a gift."
    memory, importance = "{speaker} gave {to} {what}", 0.5

    def apply(self, said: Said) -> None:
        asked, valence = said.heard("ask_loan"), _kindness(said)
        self.hand_over(said, "gift", "gives", asked.cause if asked else "")
        said.deed(
            f"{said.speaker.name} gave {said.listener.name} {said.goods}", valence, 0.1, why="had a gift"
        )
        bills.settle(said.ctx, said.listener)


class Lend(_Handing):
    """Hand them coins or a thing now, which they must give back."""

    fields = ("coins?", "thing?", "due_day?")
    phrases = ("Here is {what}. I need it back by {due}.", "I can lend you {what} until {due}.")
    direction = "Lend {to} {what}, to be paid back by {due}."
    memory, importance = "{speaker} lent {to} {what} until {due}", 0.6

    def complete(self, said: Said) -> Utterance:
        line, asked = super().complete(said), said.heard("ask_loan")
        day = line.due_day or (asked and asked.due_day) or said.ctx.clock.day + USUAL_DAYS
        return replace(
            line, due_day=day, coins=line.coins or (asked.coins if asked and not line.thing else 0.0)
        )

    def apply(self, said: Said) -> None:
        speaker, listener, line = said.speaker, said.listener, said.line
        asked, valence = said.heard("ask_loan"), _kindness(said)
        self.hand_over(said, LOAN, "lends", asked.cause if asked else "")
        debt = Debt("", LOAN, listener.name, speaker.name, line.coins, line.thing, "", said.due)
        books.enter(said.ctx, replace(debt, cause=said.event, since=said.now))
        said.deed(f"{speaker.name} lent {listener.name} {said.goods}", valence, 0.15, why="had a loan")
        intentions.fulfil(said.ctx, listener, "borrow", speaker.name)
        bills.settle(said.ctx, listener)


class Repay(_Handing):
    """Pay them now all or part of what you owe or promised. With `about`, you pay that person's debt."""

    fields = ("coins?", "thing?", "about?")
    phrases = ("Here is {what}, for what I owe you.", "I have brought you back {what}, {to}.")
    direction = "Pay {to} back {what}."
    memory, importance = "{speaker} paid {to} back {what}", 0.55

    def remembered(self, said: Said, terms: dict[str, str]) -> str:
        debtor = self._debtor(said)
        left = dealings.sum_owed(debtor, debtor.name, said.listener.name)
        whose = "" if debtor is said.speaker else f" for {debtor.name}"
        return (
            f"{super().remembered(said, terms)}{whose}, which left {coins(left) if left else 'nothing'} owing"
        )

    def _debtor(self, said: Said) -> Resident:
        named = said.line.about != said.listener.name and said.ctx.residents.get(said.line.about)
        return named or said.speaker

    def complete(self, said: Said) -> Utterance:
        line, debtor = super().complete(said), self._debtor(said)
        owing = dealings.sum_owed(debtor, debtor.name, said.listener.name)
        if line.coins or line.thing:
            # Nobody pays more than is owed.
            return replace(line, coins=min(line.coins, owing) if owing else line.coins)
        things = (one.thing for one in dealings.owed(debtor, debtor.name, said.listener.name))
        thing = next((one for one in things if one in said.speaker.things), "")
        return replace(line, coins=min(owing, int(said.speaker.money)), thing=thing)

    def check(self, said: Said) -> str | None:
        debtor, line = self._debtor(said), said.line
        debts = dealings.owed(debtor, debtor.name, said.listener.name)
        owes_coins, things = any(one.coins for one in debts), [one.thing for one in debts]
        if not debts or (line.coins and not owes_coins) or (line.thing and line.thing not in things):
            return f"{debtor.name} owes {said.listener.name} no such debt"
        return super().check(said)

    def apply(self, said: Said) -> None:
        ctx, debtor, creditor, line = said.ctx, self._debtor(said), said.listener, said.line
        first = dealings.owed(debtor, debtor.name, creditor.name)[0]
        verb = "repays" if debtor is said.speaker else f"pays, for {debtor.name},"
        self.hand_over(said, "repayment", verb, first.cause)
        for loan in books.pay_off(ctx, debtor, creditor.name, LOAN, line.coins, line.thing, said.event):
            books.write(ctx, replace(loan, coins=0.0, thing=""), "paid", said.event, closed=True)
            trust = 0.1 if loan.overdue else 0.25
            relationships.shift(ctx, creditor, debtor.name, 0.2, 0.08, "paid a debt", said.event, trust)
            needs.comfort(debtor, 0.1)
            deeds.let_go(loan.id, debtor, creditor)


class Sell(_Handing):
    """Sell them a thing of yours now, for a price. They are asked whether they buy."""

    fields = ("thing", "coins")
    phrases = ("You can have {thing} for {price}.", "I am selling {thing}. It is yours for {price}.")
    direction, exact, tone = "Sell {to} {thing} for {price}.", ("price",), None
    memory, importance = "{speaker} sold {to} {thing} for {price}", 0.5

    def check(self, said: Said) -> str | None:
        if not (said.line.thing and said.line.coins):
            return "a sale needs a thing and a price"
        if _lacks(said.listener, said.line.coins, ""):
            return f"{said.listener.name} cannot pay that much"
        return _lacks(said.speaker, 0.0, said.line.thing)

    def consent(self, said: Said) -> Question:
        buyer, line = said.listener, said.line
        offer = f"{said.speaker.name} offers you {line.thing} for {coins(line.coins)}."
        talk = [f"{one.speaker}: “{one.words}”" for one in (*said.earlier, line)[-LINES_SHOWN:] if one.words]
        parts = {"appeal": 2.0, "tie": 1.5 * buyer.tie(said.speaker.name).liking}
        parts["purse"] = -4 * line.coins / max(buyer.money, 1.0)
        return Question(
            "\n".join([*talk, f"{offer} You have {coins(int(buyer.money))}. Do you buy it?"]),
            ("buy it", "leave it"),
            seed=said.ctx.request_seed(buyer, "buy", line.thing),
            terms=(Option("buy it", parts=parts), Option("leave it", is_status_quo=True)),
            stakes=0.4,
            kind="purchase",
        )

    def apply(self, said: Said) -> None:
        seller, buyer, line = said.speaker, said.listener, said.line
        text = f"{seller.name} sells {buyer.name} {line.thing} for {coins(line.coins)}."
        said.note("thing_sold", text, coins=line.coins, thing=line.thing)
        said.hand_over(buyer, seller, line.coins)
        said.hand_over(seller, buyer, thing=line.thing)
        bills.settle(said.ctx, seller)


class Promise(Accept):
    """Give your word: to hand over coins or a thing later, or to do what the claim says."""

    fields = ("claim?", "coins?", "thing?", "due_day?")
    importance, tone = 0.55, None

    def complete(self, said: Said) -> Utterance:
        line = said.line
        if not (line.claim or line.coins or line.thing):
            return answering(said)
        thing = dealings.thing_named(said.speaker, line.thing) or line.thing
        facts = {"deed": f"let you have {said.goods}"} if said.goods else {}
        return replace(line, meeting="", thing=thing, facts=facts | line.facts)

    def remembered(self, said: Said, terms: dict[str, str]) -> str:
        if said.line.meeting:
            return super().remembered(said, terms)
        text = f"{said.speaker.name} promised {said.listener.name} {said.goods}".strip()
        text += books.until(said.ctx, said.due, " by ")
        return f"{text}: “{said.line.claim}”" if said.line.claim else text

    def check(self, said: Said) -> str | None:
        return _is_past(said) if said.goods or said.line.claim else super().check(said)

    def apply(self, said: Said) -> None:
        speaker, listener, line = said.speaker, said.listener, said.line
        if line.meeting:
            return super().apply(said)
        said.note(
            PLEDGE, self.remembered(said, {}) + "." * (not line.claim), coins=line.coins, thing=line.thing
        )
        new = Debt("", PLEDGE, speaker.name, listener.name, line.coins, line.thing, line.claim, said.due)
        for old in dealings.owed(speaker, speaker.name, listener.name, PLEDGE):
            # To say it again is not to promise it twice.
            if (old.coins, old.thing) == (new.coins, new.thing) and (said.goods or old.words == new.words):
                books.write(said.ctx, old, "renewed", said.event, closed=True)
        books.enter(said.ctx, replace(new, cause=said.event, since=said.now))


class AskLoan(Act):
    """Ask them to lend you coins. Nothing moves until they lend."""

    fields = ("coins", "due_day?")
    phrases = (
        "Could you lend me {what} until {due}? {why}.",
        "Could you lend me {what} until {due}?",
        "Could you lend me {what}?",
    )
    direction, exact = "Ask {to} to lend you {what} until {due}. {why}.", ("what",)
    memory, importance = "{speaker} asked {to} for a loan of {what}", 0.4

    def check(self, said: Said) -> str | None:
        return _is_past(said) if said.line.coins else "no sum is named"

    def apply(self, said: Said) -> None:
        text = f"{said.speaker.name} asks {said.listener.name} for a loan of {said.goods}."
        said.line = replace(said.line, cause=said.note("loan_asked", text, coins=said.line.coins))
        intentions.fulfil(said.ctx, said.speaker, "borrow", said.listener.name)


class _OfTheirDebt(Act):
    def is_open(self, me: View, talk: Talk) -> bool:
        return any(dealings.owed(me.resident, name, me.name) for name in talk.names)

    def debts(self, said: Said) -> list[Debt]:
        return dealings.owed(said.speaker, said.listener.name, said.speaker.name)

    def complete(self, said: Said) -> Utterance:
        owing = dealings.sum_owed(said.speaker, said.listener.name, said.speaker.name)
        return replace(said.line, coins=min(said.line.coins or owing, owing))

    def check(self, said: Said) -> str | None:
        return _is_past(said) if self.debts(said) else f"{said.listener.name} owes them nothing"


class Demand(_OfTheirDebt):
    """Ask for what they owe you."""

    phrases = (
        "You still owe me {what}, {to}.",
        "When will I see my {what} again?",
        "You are in my debt, {to}.",
    )
    direction, exact = "Ask {to} for the {what} that they owe you.", ("what",)
    memory, importance, tone = "{speaker} pressed {to} over a debt", 0.35, -0.3

    def apply(self, said: Said) -> None:
        text = f"{said.speaker.name} presses {said.listener.name} over a debt."
        demanded = said.note("debt_demanded", text, cause=self.debts(said)[0].cause, coins=said.line.coins)
        said.line = replace(said.line, cause=demanded)
        needs.add_stress(said.listener, 0.06)
        emotions.feel(said.listener, fear=0.15)


class Extend(_OfTheirDebt):
    """Give them until a later day to pay what they owe you."""

    fields = ("due_day",)
    phrases, direction = ("You can have until {due}.",), "Give {to} until {due} to pay."
    memory, importance, binding = "{speaker} gave {to} until {due} to pay", 0.55, True

    def check(self, said: Said) -> str | None:
        return "no day is named" if said.due is None else super().check(said)

    def apply(self, said: Said) -> None:
        debts = self.debts(said)
        until = books.until(said.ctx, said.due, "until ")
        text = f"{said.speaker.name} gives {said.listener.name} {until} to pay."
        said.note("debt_extended", text, cause=debts[0].cause)
        for debt in debts:
            if debt.due is not None and said.due is not None and debt.due < said.due:
                books.write(said.ctx, replace(debt, due=said.due, overdue=False), "extended", said.event)
        said.move_tie(0.08, why="was given time")


class Waive(_OfTheirDebt):
    """Let them off what they owe you, or that many coins of it."""

    fields = ("coins?",)
    phrases = ("Forget the {what}. You need not pay it.", "You owe me nothing now.")
    direction, exact = "Let {to} off the {what} that they owe you.", ("what",)
    memory, importance, tone, binding = "{speaker} let {to} off a debt of {what}", 0.6, 0.5, True

    def apply(self, said: Said) -> None:
        ctx, creditor, debtor, debts = said.ctx, said.speaker, said.listener, self.debts(said)
        text = f"{creditor.name} let {debtor.name} off a debt{f' of {said.goods}' * bool(said.goods)}"
        said.note("debt_waived", f"{text}.", cause=debts[0].cause, coins=said.line.coins)
        if said.line.coins < dealings.sum_owed(creditor, debtor.name, creditor.name):
            debts = [
                debt
                for kind in (LOAN, PLEDGE)
                for debt in books.pay_off(ctx, debtor, creditor.name, kind, said.line.coins, "", said.event)
            ]
        for debt in debts:
            books.write(ctx, replace(debt, coins=0.0, thing=""), "waived", said.event, closed=True)
        said.deed(text, 0.6, 0.15, why="was let off a debt")


ACTS = (Give, Lend, Repay, Sell, Promise, AskLoan, Demand, Extend, Waive)
