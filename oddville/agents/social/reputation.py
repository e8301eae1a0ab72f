"""What is believed of people, and what that does to ties."""

from oddville.agents.resident import Resident
from oddville.agents.social import relationships
from oddville.agents.social.records import Deed
from oddville.agents.surroundings import Surroundings
from oddville.common.numbers import clamp

# What residents say of each other moves liking by this share of what a scenario's rumour does.
EVERYDAY = 0.5


def weight(ctx: Surroundings, resident: Resident, claim: str) -> float:
    """What a claim counts for or against its subject. One that is not believed counts for nothing."""
    belief = resident.beliefs.get(claim)
    if belief is None or not belief.believes:
        return 0.0
    return ctx.commons.claims[claim].valence * (0.5 + 0.5 * belief.strength)


def claims_about(ctx: Surroundings, resident: Resident, name: str) -> list[str]:
    """Those that they believe, the weightiest first."""
    known = ctx.commons.claims
    held = [claim for claim in resident.beliefs if claim in known and known[claim].about == name]
    weights = {claim: abs(weight(ctx, resident, claim)) for claim in held}
    return sorted(filter(weights.get, held), key=lambda claim: -weights[claim])


def standing(ctx: Surroundings, resident: Resident, name: str) -> float:
    """From -1 to 1: all that they believe of someone."""
    return clamp(sum(weight(ctx, resident, claim) for claim in claims_about(ctx, resident, name)), -1, 1)


def update(ctx: Surroundings, resident: Resident, claim: str) -> None:
    """After a judgement, liking follows what is now believed."""
    known = ctx.commons.claims.get(claim)
    if known is None or known.about in ("", resident.name) or own_deed(resident, claim):
        return
    size = ctx.weights.reputation * (EVERYDAY if known.started_by else 1.0)
    change = size * weight(ctx, resident, claim) - resident.tie(known.about).reputation.get(claim, 0.0)
    if abs(change) > 0.02:
        moved = relationships.tie_with(resident, known.about).reputation
        moved[claim] = moved.get(claim, 0.0) + change
        relationships.shift(ctx, resident, known.about, 0.0, change, "reputation", known.cause)


def own_deed(resident: Resident, claim: str) -> Deed | None:
    """The deed that a claim tells of, if they were there. It has had its effect on them already."""
    return next((deed for deed in resident.deeds if deed.text == claim), None)
