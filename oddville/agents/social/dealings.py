"""What a resident owns, owes and hides, and those things in the sentences of their briefing."""

from collections.abc import Iterator, Sequence

from oddville.agents.memory.records import Memory
from oddville.agents.mind import View
from oddville.agents.resident import Resident
from oddville.agents.social.records import LOAN, PLEDGE, Debt, Secret
from oddville.common.phrases import coins, listed
from oddville.common.words import closest, fold
from oddville.world.clock import DAY, Clock

MOST_LISTED = 6
# What was settled in talk stays in mind for this long, whatever the matter.
SETTLED_FOR = 2 * DAY
SETTLED = "talk"


def owed(resident: Resident, debtor: str, creditor: str, kind: str | None = None) -> list[Debt]:
    """The debts between two people that `resident` is party to, the most pressing first."""
    found = (
        debt
        for debt in resident.debts.values()
        if (debt.debtor, debt.creditor) == (debtor, creditor) and kind in (None, debt.kind)
    )
    return sorted(found, key=lambda debt: (debt.due is None, debt.due or 0))


def sum_owed(resident: Resident, debtor: str, creditor: str) -> float:
    """A promise of coins to a creditor is a promise to repay, so the two are not added."""
    return max(sum(one.coins for one in owed(resident, debtor, creditor, kind)) for kind in (LOAN, PLEDGE))


def shortfall(resident: Resident, now: int) -> float:
    """What they lack for their bill and for the debts that are nearly due."""
    pressing = {
        debt.creditor
        for debt in resident.debts.values()
        if debt.debtor == resident.name and debt.due is not None and debt.due - now < 2 * DAY
    }
    wanted = sum(sum_owed(resident, resident.name, name) for name in sorted(pressing))
    return max(wanted + (resident.bill.coins if resident.bill else 0.0) - resident.money, 0.0)


def cause_of_shortfall(resident: Resident) -> str:
    """The event behind their bill, or else behind their oldest debt."""
    owing = (debt.cause for debt in resident.debts.values() if debt.debtor == resident.name)
    return resident.bill.cause if resident.bill else next(owing, "")


def thing_named(resident: Resident, typed: str) -> str:
    """Their thing of that name, or of nearly that name. Empty if they have none."""
    names = {fold(thing): thing for thing in resident.things}
    parts = [name for name in names if fold(typed) in name] if typed else []
    name = (
        fold(typed) if fold(typed) in names else parts[0] if len(parts) == 1 else closest(typed, names, 0.8)
    )
    return names.get(name or "", "")


def secret_named(resident: Resident, text: str) -> Secret | None:
    """By the claim that it would make, or by its owner's words."""
    wanted = fold(text).rstrip(".")
    return next(
        (one for one in resident.secrets if wanted in (fold(one.claim), fold(one.words).rstrip("."))), None
    )


def goods(amount: float, thing: str = "") -> str:
    return listed([part for part in (coins(amount) if amount else "", thing) if part])


def end_of_day(day: int) -> int:
    return day * DAY - 1


def day_in_words(clock: Clock, at: int) -> str:
    return f"{clock.weekday(at).capitalize()} (day {at // DAY + 1})"


def sentences(me: View, people: Sequence[str] = (), everything: bool = False) -> list[str]:
    """With `everything`, their whole books. Without, only what is between them and `people`."""
    resident = me.resident

    def bears(*names: str) -> bool:
        return everything or any(name in people for name in names)

    debts = [one for one in resident.debts.values() if bears(one.debtor, one.creditor)]
    debts.sort(key=lambda one: (one.due is None, one.due or 0))
    secrets = [one for one in resident.secrets if bears(one.owner, *one.known_to)]
    return [
        *(_purse(me) if everything or debts else ()),
        *(_debt(me, debt) for debt in debts[: 2 * MOST_LISTED]),
        *(secret_in_words(me, secret) for secret in secrets[-MOST_LISTED:]),
        *(
            f"Settled on {day_in_words(me.around.clock, memory.at)}: {memory.text}"
            for memory in (settled(me) if everything else ())
        ),
    ]


def _purse(me: View) -> Iterator[str]:
    resident = me.resident
    things = f", and you own {listed(resident.things)}" if resident.things else ""
    yield f"You have {coins(int(resident.money))}{things}."
    if bill := resident.bill:
        yield f"You have a bill of {coins(bill.coins)} for {bill.what}, and cannot pay it yet."


def _debt(me: View, debt: Debt) -> str:
    own, what = debt.debtor == me.name, goods(debt.coins, debt.thing)
    if debt.kind == LOAN:
        opening = f"You owe {debt.creditor} {what}" if own else f"{debt.debtor} owes you {what}"
    else:
        opening = f"You have promised {debt.creditor}" if own else f"{debt.debtor} has promised you"
        opening += f" {what}" * bool(what) + f" (“{debt.words}”)" * bool(debt.words)
        opening += " towards the debt" * bool(
            debt.coins and owed(me.resident, debt.debtor, debt.creditor, LOAN)
        )
    if debt.due is None:
        return f"{opening}."
    day = day_in_words(me.around.clock, debt.due)
    return f"{opening}, overdue since {day}." if debt.overdue else f"{opening}, due by the end of {day}."


def secret_in_words(me: View, secret: Secret) -> str:
    if secret.owner == me.name:
        told = f"You have told {listed(secret.known_to)}." if secret.known_to else "You have told nobody."
        return f"Your secret: “{secret.words}” {'It has got out.' if secret.is_out else told}"
    how = f"{secret.told_by} told you this in confidence" if secret.told_by else "You overheard it"
    return f"You know {secret.owner}'s secret: “{secret.words}” {how}."


def settled(me: View) -> list[Memory]:
    held = (*me.resident.long_term, *me.resident.short_term)
    recent = [one for one in held if one.kind == SETTLED and me.now - one.at < SETTLED_FOR]
    weightiest = sorted(recent, key=lambda one: -one.impact)[:MOST_LISTED]
    return sorted(weightiest, key=lambda one: one.at)
