"""What meals cost, and how a price weighs on the choice of where to eat."""

from dataclasses import replace

from oddville.agents.body.activities import Activity
from oddville.agents.resident import Resident
from oddville.agents.weighing import Option
from oddville.simulation.stakes.ledger import Ledger
from oddville.society.context import Context
from oddville.society.money import transfer

# By the kind of place. At home it is the groceries.
MEALS = {"cafe": 14.0, "bakery": 10.0, "home": 6.0}
# In log-odds: the pull of a price cut of 100%, and the most that an empty purse puts anyone off.
_BARGAIN = 3.0
_HARDSHIP = 4.0


def _list_price(ctx: Context, activity: Activity) -> float:
    place = ctx.town.places.get(activity.place)
    return MEALS.get(place.kind, 0.0) if place and activity.kind == "eat" else 0.0


def _share_off(ctx: Context, ledger: Ledger, place: str, known_to: str | None = None) -> float:
    cut = ledger.price_cuts.get(place)
    return (
        cut.share if cut and ctx.now < cut.until and (known_to is None or known_to in cut.known_to) else 0.0
    )


def priced(ctx: Context, ledger: Ledger, resident: Resident, activity: Activity, option: Option) -> Option:
    """Eating out is held back by what it costs beyond eating at home, as a share of their savings."""
    price = _list_price(ctx, activity)
    if price <= MEALS["home"]:
        return option
    off = _share_off(ctx, ledger, activity.place, resident.name)
    extra = ledger.price_level * max(price * (1 - off) - MEALS["home"], 0.0)
    pull = _BARGAIN * off - _HARDSHIP * min(extra / max(resident.money, 1.0), 1.0)
    return replace(option, parts={**option.parts, "price": pull})


def charge(ctx: Context, ledger: Ledger, resident: Resident, activity: Activity) -> None:
    """Nobody goes hungry or into debt: they pay what they have."""
    price = ledger.price_level * _list_price(ctx, activity) * (1 - _share_off(ctx, ledger, activity.place))
    transfer(ctx, resident, -round(price, 2), "on a meal", "purchase")
