"""What a resident makes of a claim, from who has said what. They never see whether it is true."""

import math
from dataclasses import dataclass
from typing import Any

from oddville.agents.mind import Question
from oddville.agents.resident import Resident
from oddville.agents.social import belief_terms
from oddville.agents.social.belief_record import Belief
from oddville.agents.surroundings import Surroundings
from oddville.common.numbers import clamp
from oddville.common.seeds import keyed_uniform
from oddville.steering.town import Evidence

NOTICE = "notice:"
# In a tile event's data, this marks a warning against its claim, which is no voice for either side.
WARNING = "warning"
# In log-odds, the most that talk can weigh with someone who knows at first hand.
HEARSAY_AGAINST_KNOWLEDGE = 2.0
HEARSAY_LIMIT = 6.0
# How sure the hardest to convince must be.
HIGHEST_THRESHOLD = 0.9


@dataclass(frozen=True)
class ClaimQuestion(Question):
    """Whether a claim is true. Its first option says that it is."""

    claim: str = ""
    teller: str = ""


def chance(how: dict[str, Any]) -> float:
    return 1 / (1 + math.exp(-sum(how["terms"].values())))


def by_formula(ctx: Surroundings, resident: Resident, claim: str) -> dict[str, Any]:
    """The no-model baseline, and a failed call. No dial acts on it."""
    belief = resident.beliefs[claim]
    named, evidence = belief_terms.terms(ctx, resident, claim, belief), evidence_for(claim, belief)
    knows = "first_hand" in named
    voices = bounded(0.6 * (evidence.affirmers - evidence.deniers), knows)
    prior = 0.0 if evidence.prior is None else 1.5 if evidence.prior else -1.0
    terms = {"voices": voices, "prior": prior, **named}
    needed = threshold(ctx, resident, claim, knows)
    return {"judged_by": "formula", "steered": {}, "terms": terms, "threshold": needed, "recalled": []}


def threshold(ctx: Surroundings, resident: Resident, claim: str, knows: bool) -> float:
    """How sure they must be to believe it. Nobody believes what they think unlikely.

    One fixed draw per resident and claim, so that the side changes only when the judgement does.
    """
    wariness = 0.0 if knows else keyed_uniform(ctx.commons.seed, resident.name, "credulity", claim) ** 2
    return 0.5 + (HIGHEST_THRESHOLD - 0.5) * wariness


def bounded(log_odds: float, knows_first_hand: bool) -> float:
    limit = HEARSAY_AGAINST_KNOWLEDGE if knows_first_hand else HEARSAY_LIMIT
    return round(clamp(log_odds, -limit, limit), 4)


def stance(belief: Belief) -> bool | None:
    """What they would say of it. Mere doubt is kept quiet; a denial that they accept is passed on."""
    if belief.believes is None:
        return None
    denied = belief.is_source or belief.knows_better or not all(belief.heard.values())
    return True if belief.believes else False if denied else None


def evidence_for(claim: str, belief: Belief) -> Evidence:
    affirmers = sum(belief.heard.values())
    return Evidence(
        claim=claim,
        affirmers=affirmers,
        deniers=len(belief.heard) - affirmers,
        authority=belief.authority or None,
        authority_affirms=belief.authority_affirms,
        prior=belief.believes,
    )
