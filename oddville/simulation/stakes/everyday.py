"""The offers that arise unscheduled, so that every bias has somewhere to act in an ordinary week."""

from functools import cache
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field

from oddville.agents.body import life_stage
from oddville.agents.resident import Resident
from oddville.common.files.reading import read_data
from oddville.common.validation import Number, validate
from oddville.simulation.events.stage import Stage
from oddville.simulation.stakes.economy import TownWide
from oddville.simulation.stakes.kinds import OFFERS
from oddville.simulation.stakes.ledger import Ledger, ledger_of
from oddville.simulation.stakes.offer import Offer
from oddville.simulation.stakes.visits import NOTICE
from oddville.society.context import Context
from oddville.world.clock import DAY, HOUR

OFFER_HOURS = range(9, 19)
TOWN_HOUR = 10
TOWN_EVERY_DAYS = 3
# With a vote, that makes at most three model calls per resident on an ordinary day.
MOST_STEERED = 2


class EverydayOffers(TownWide):
    """Sets how many offers come each resident's way in a day. Zero also ends the town's own votes."""

    kind: Literal["everyday_offers"] = "everyday_offers"
    per_day: Annotated[Number, Field(ge=0, le=len(OFFER_HOURS))]

    def apply(self, town: Stage) -> None:
        ledger_of(town.ctx).offers_a_day = self.per_day


@cache
def _repertoire() -> dict[str, list[Offer]]:
    path = Path(__file__).with_name("everyday.yaml")
    return {
        scope: [validate(OFFERS[entry["kind"]], entry, path) for entry in entries]
        for scope, entries in read_data(path).items()
    }


def make_offers(ctx: Context, ledger: Ledger) -> None:
    """Called once an hour."""
    hour = ctx.clock.minute // HOUR
    if hour not in OFFER_HOURS or not ledger.offers_a_day:
        ledger.steered_today.clear()
        return
    turn, days_since = divmod(ctx.clock.day, TOWN_EVERY_DAYS)
    if hour == TOWN_HOUR and not days_since:
        town = _repertoire()["town"]
        if _can_happen(ctx, offer := town[(turn - 1) % len(town)]):
            offer.apply(Stage(ctx, {}))
    for resident in ctx.residents.values():
        is_open = not resident.asleep and life_stage.is_adult(resident.persona)
        if is_open and ctx.draw(resident, "offer") < ledger.offers_a_day / len(OFFER_HOURS):
            _offer_to(ctx, ledger, resident)


def _can_happen(ctx: Context, offer: Offer) -> bool:
    if (name := getattr(offer, "place", None)) is None:
        return True
    place = ctx.town.places.get(name)
    return place is not None and all(
        place.is_open((ctx.now + wait) % DAY) for wait in (NOTICE, NOTICE + HOUR)
    )


def _offer_to(ctx: Context, ledger: Ledger, resident: Resident) -> None:
    steered = ledger.steered_today.get(resident.name, 0)
    possible = [
        offer
        for offer in _repertoire()["offers"]
        if _can_happen(ctx, offer) and not (offer.steered and steered >= MOST_STEERED)
    ]
    offer = possible[int(ctx.draw(resident, "which offer") * len(possible))].model_copy(
        update={"to": [resident.name]}
    )
    ledger.steered_today[resident.name] = steered + offer.steered
    offer.publish(ctx, ledger)
