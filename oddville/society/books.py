"""The one writer of things and debts. Both parties hold a debt, and coins and things only change hands."""

from dataclasses import replace

from oddville.agents.body import needs
from oddville.agents.consulting import firm_answer
from oddville.agents.mind import Question
from oddville.agents.resident import Resident
from oddville.agents.social import dealings, relationships
from oddville.agents.social.dealings import goods
from oddville.agents.social.records import LOAN, PLEDGE, Debt, Deed
from oddville.agents.weighing import Option
from oddville.models.rounds import Task
from oddville.society import ties
from oddville.society.context import Context
from oddville.society.money import transfer
from oddville.world.clock import DAY

# A creditor gives up on a loan that is this late. A promise with no day is forgotten after as long.
GIVEN_UP_AFTER = 14 * DAY
_VERDICTS = {"It was kept": "kept", "It was broken": "broken", "I cannot tell": "lapsed"}


def open_books(ctx: Context, resident: Resident) -> None:
    """Logs what the persona owes and hides, so that later rows can cite it."""
    for debt in [one for one in resident.debts.values() if one.debtor == resident.name]:
        del resident.debts[debt.id]
        text = f"{debt.debtor} owes {debt.creditor} {goods(debt.coins)}{until(ctx, debt.due, ', due by ')}."
        noted = ctx.note("debt", resident, text, debt.creditor, True, coins=debt.coins)
        enter(ctx, replace(debt, cause=noted, since=ctx.now))
    for secret in resident.secrets:
        text = f"{resident.name} has a secret: “{secret.words}”"
        secret.cause = ctx.note("secret", resident, text, claim=secret.claim)


def until(ctx: Context, due: int | None, lead: str) -> str:
    return "" if due is None else lead + dealings.day_in_words(ctx.clock, due)


def enter(ctx: Context, debt: Debt) -> None:
    # Two like debts in one minute would share their event's id.
    id, held = debt.cause, ctx.residents[debt.debtor].debts
    while id in held:
        id += "+"
    write(ctx, replace(debt, id=id), "made", debt.cause)


def write(ctx: Context, debt: Debt, status: str, cause: str, closed: bool = False) -> None:
    """Puts a debt as it now stands in both parties' books, and in the log."""
    for name in (debt.debtor, debt.creditor):
        if closed:
            del ctx.residents[name].debts[debt.id]
        else:
            ctx.residents[name].debts[debt.id] = debt
    ctx.log(
        "debts",
        ctx.residents[debt.debtor],
        id=debt.id,
        to=debt.creditor,
        kind=debt.kind,
        coins=debt.coins,
        thing=debt.thing,
        words=debt.words,
        due=None if debt.due is None else debt.due - ctx.clock.start,
        status=status,
        cause=cause,
    )


def hand_over(ctx: Context, giver: Resident, taker: Resident, coins: float, thing: str, cause: str) -> None:
    """Whatever the occasion, it counts towards what the giver has promised the taker."""
    if coins:
        coins = min(coins, giver.money)
        transfer(ctx, giver, -coins, f"on a payment to {taker.name}", cause=cause)
        transfer(ctx, taker, coins, f"from {giver.name}", cause=cause)
    if thing:
        giver.things.remove(thing)
        taker.things.append(thing)
    for pledge in pay_off(ctx, giver, taker.name, PLEDGE, coins, thing, cause):
        _close_pledge(ctx, pledge, "kept")


def pay_off(
    ctx: Context, debtor: Resident, creditor: str, kind: str, coins: float, thing: str, cause: str
) -> list[Debt]:
    """Sets a payment against debts, the most pressing first. Returns those that it clears, to be closed."""
    cleared = []
    for debt in dealings.owed(debtor, debtor.name, creditor, kind):
        paid, returned = min(coins, debt.coins), bool(thing) and thing == debt.thing
        if not (paid or returned):
            continue
        coins, thing = round(coins - paid, 2), "" if returned else thing
        left = replace(debt, coins=round(debt.coins - paid, 2), thing="" if returned else debt.thing)
        if left.coins or left.thing:
            write(ctx, left, "part_paid", cause)
        else:
            cleared.append(debt)
    return cleared


def fall_due(ctx: Context) -> list[Task[None]]:
    """Called every hour. Returns the questions about promises that only the promisee can judge."""
    asking = []
    for resident in ctx.residents.values():
        for debt in [one for one in resident.debts.values() if one.debtor == resident.name]:
            if debt.due is None:
                if debt.kind == PLEDGE and ctx.now - debt.since > GIVEN_UP_AFTER:
                    write(ctx, debt, "lapsed", debt.cause, closed=True)
            elif ctx.now <= debt.due:
                continue
            elif debt.kind == LOAN:
                _run_late(ctx, debt, ctx.now - debt.due)
            elif debt.coins or debt.thing:
                _close_pledge(ctx, debt, "broken")
            elif not ctx.residents[debt.creditor].asleep:
                asking.append(_ask_if_kept(ctx, debt))
    return asking


def _run_late(ctx: Context, debt: Debt, late: int) -> None:
    if debt.overdue and late < GIVEN_UP_AFTER:
        return
    debtor, creditor = ctx.residents[debt.debtor], ctx.residents[debt.creditor]
    status, failed = ("written_off", "never paid") if debt.overdue else ("overdue", "failed to pay")
    text = f"{debt.debtor} {failed} {debt.creditor} back {goods(debt.coins, debt.thing)}"
    event = ctx.note(f"debt_{status}", debtor, f"{text}.", debt.creditor, True, debt.cause, coins=debt.coins)
    write(ctx, replace(debt, overdue=True), status, event, closed=debt.overdue)
    needs.add_stress(debtor, 0.1)
    deed = Deed(
        debt.debtor, debt.creditor, text, -0.7 if debt.overdue else -0.5, ctx.now, event, debt=debt.id
    )
    ties.take_to_heart(ctx, deed, (creditor, debtor), "did not pay a debt", trust=-0.3)


def _ask_if_kept(ctx: Context, debt: Debt) -> Task[None]:
    judge = ctx.residents[debt.creditor]
    question = Question(
        f"{debt.debtor} promised you this{until(ctx, debt.due, ' by ')}: “{debt.words}” Was it kept?",
        tuple(_VERDICTS),
        seed=ctx.request_seed(judge, "pledge", debt.id),
        # With no model nobody can read the promise, so nothing is held against its maker.
        terms=tuple(
            Option(label, parts={} if ctx.has_model else {"unread": 20.0 * (verdict == "lapsed")})
            for label, verdict in _VERDICTS.items()
        ),
        kind=PLEDGE,
    )
    answer = yield from firm_answer(ctx.minds[judge.name], ctx.view(judge), question)
    verdict = "lapsed" if answer.details["fallback"] else _VERDICTS[answer.text or ""]
    if verdict == "lapsed":
        write(ctx, debt, verdict, debt.cause, closed=True)
    else:
        _close_pledge(ctx, debt, verdict)


def _close_pledge(ctx: Context, pledge: Debt, status: str) -> None:
    debtor, creditor, kept = ctx.residents[pledge.debtor], ctx.residents[pledge.creditor], status == "kept"
    text = f"{pledge.debtor} {'kept' if kept else 'broke'} a promise to {pledge.creditor}"
    what = f"“{pledge.words}”" if pledge.words else f"{goods(pledge.coins, pledge.thing)}."
    event = ctx.note(f"pledge_{status}", debtor, f"{text}: {what}", pledge.creditor, True, pledge.cause)
    write(ctx, replace(pledge, coins=0.0, thing="") if kept else pledge, status, event, closed=True)
    if kept:
        relationships.shift(ctx, creditor, debtor.name, 0.2, 0.04, "kept a promise", event, trust=0.15)
    else:
        deed = Deed(debtor.name, creditor.name, text, -0.55, ctx.now, event)
        ties.take_to_heart(ctx, deed, (creditor, debtor), "broke a promise", trust=-0.3)
