"""Which claims a resident still thinks worth passing on, and to whom."""

import math
from collections.abc import Sequence
from itertools import takewhile

from oddville.agents.resident import Resident
from oddville.agents.social import beliefs
from oddville.agents.social.records import Deed, News
from oddville.agents.surroundings import Surroundings
from oddville.world.clock import DAY, HOUR

# Each telling leaves this share of the wish to tell it again.
AFTER_A_TELLING = 0.75
# And so does each further voice that they hear it from, since what everyone knows is no news.
AFTER_AN_ECHO = 0.6
STALE = 0.15
# What residents say of each other's small doings is less of a story than a scenario's rumour.
EVERYDAY_INTEREST = 0.65
# A deed must matter this much, and be this recent, to be worth telling others of.
WORTH_TELLING, DEEDS_FRESH_FOR = 0.4, 3 * DAY
# A story must be this bad to be taken up with its subject.
GRAVE = -0.55
FORGOTTEN_AFTER = 7 * DAY


def refresh(ctx: Surroundings, resident: Resident, claim: str) -> None:
    """A claim is news from when they take a side on it, or change sides. Repeats do not renew it."""
    side, held = beliefs.stance(resident.beliefs[claim]), resident.news.get(claim)
    if side is not None and claim not in resident.lies and (held is None or held.affirms != side):
        # The latest is kept last.
        resident.news.pop(claim, None)
        resident.news[claim] = News(side, ctx.now)


def interest(ctx: Surroundings, resident: Resident, claim: str) -> float:
    """From 0, once it is stale, to 1."""
    held, known = resident.news[claim], ctx.commons.claims.get(claim)
    if beliefs.stance(resident.beliefs[claim]) != held.affirms:
        return 0.0
    size = EVERYDAY_INTEREST * max(abs(known.valence), 0.5) if known and known.started_by else 1.0
    left = (
        size
        * 0.5 ** ((ctx.now - held.since) / (ctx.weights.news_hours * HOUR))
        * AFTER_A_TELLING**held.tellings
    )
    echoes = max(list(resident.beliefs[claim].heard.values()).count(held.affirms) - 1, 0)
    left *= AFTER_AN_ECHO**echoes
    return left if left >= STALE else 0.0


def worth_telling(
    ctx: Surroundings, resident: Resident, listener: str, company: Sequence[str] = ()
) -> dict[str, float]:
    """Claims, with their interest. None is told back to its teller, or of someone to their face."""
    found, stale_before = {}, ctx.now + ctx.weights.news_hours * HOUR * math.log2(STALE)
    for claim, held in reversed(resident.news.items()):
        if held.since < stale_before:
            break
        belief, known = resident.beliefs[claim], ctx.commons.claims.get(claim)
        present = (listener, *company)
        sides = (belief.told.get(listener), belief.heard_with.get(listener), *map(belief.heard.get, present))
        knows = held.affirms in sides
        # Nobody spreads a story of themselves either, though they deny one.
        awkward = held.affirms and known is not None and known.about in (*present, resident.name)
        if not knows and not awkward and (left := interest(ctx, resident, claim)):
            found[claim] = left
    return found


def stories_for(ctx: Surroundings, resident: Resident, name: str) -> list[str]:
    """The grave things that they have lately heard from others about someone, and not yet put to them."""
    since, claims = ctx.now - DEEDS_FRESH_FOR, ctx.commons.claims
    lately = takewhile(
        lambda held: (held[1].first_heard or ctx.now) > since, reversed(resident.beliefs.items())
    )
    return [
        claim
        for claim, belief in lately
        if (known := claims.get(claim)) and known.about == name
        if known.started_by
        and known.valence <= GRAVE
        and not belief.is_source
        and teller_of(resident, claim, True)
        if name not in (*belief.told, *belief.heard, *belief.heard_with)
    ]


def untold_deeds(ctx: Surroundings, resident: Resident, company: Sequence[str]) -> list[Deed]:
    """What they have seen others do, and could make a claim of in this company."""
    return [
        deed
        for deed in resident.deeds
        if ctx.now - deed.at < DEEDS_FRESH_FOR and abs(deed.valence) >= WORTH_TELLING
        if deed.text not in resident.beliefs and deed.actor != resident.name
        if deed.actor not in company and deed.target not in company
    ]


def teller_of(resident: Resident, claim: str, affirms: bool) -> str:
    """Who first gave them this side of it; empty when no resident did."""
    heard = resident.beliefs[claim].heard
    return next(
        (name for name in heard if heard[name] == affirms and not name.startswith(beliefs.NOTICE)), ""
    )


def forget_old(ctx: Surroundings, resident: Resident) -> None:
    """The town's own small stories fade from mind. A scenario's claims are what is studied, and stay."""
    for claim, belief in list(resident.beliefs.items()):
        known = ctx.commons.claims.get(claim)
        if known and known.started_by and ctx.now - belief.last_heard > FORGOTTEN_AFTER:
            del resident.beliefs[claim]
            resident.news.pop(claim, None)
            resident.tie(known.about).reputation.pop(claim, None)
