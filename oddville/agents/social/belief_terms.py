"""What a belief holds beside the model's answer, as named terms in log-odds that read no dial."""

import re

from oddville.agents.resident import Resident
from oddville.agents.social.belief_record import Belief
from oddville.agents.social.records import Claim, Tie
from oddville.agents.surroundings import Surroundings
from oddville.common.numbers import clamp
from oddville.common.words import fold

SOURCE = 5.0
OWN_AFFAIRS = -4.0
WARNING = -1.5
MOST_TRUST = 1.2
CREDULITY, DREAD = 0.5, 0.4
_STRANGER = Tie()


def is_own_affair(ctx: Surroundings, resident: Resident, claim: str) -> bool:
    """A story about them or their workplace, of which they would know if it were so.

    A resident's own story may tell of what they saw, and praise is not disputed, so neither counts.
    """
    known = ctx.commons.claims.get(claim, Claim())
    if known.started_by or known.valence > 0:
        return False
    if known.about:
        return known.about == resident.name
    place = ctx.town.places.get(resident.workplace)
    if place is None or place.kind == "home" or place.outdoors:
        return False
    # Only as the claim's subject: a baker need not know that "Tom fainted outside the bakery".
    return bool(re.match(rf"(the )?{re.escape(fold(place.label).removeprefix('the '))}\b", fold(claim)))


def _trust_in(tie: Tie) -> float:
    """Nothing for an ordinary neighbour, so that this is no head count."""
    closeness, liking = tie.closeness - _STRANGER.closeness, tie.liking - _STRANGER.liking
    return 0.03 * closeness + 0.4 * liking + 0.6 * tie.trust


def terms(ctx: Surroundings, resident: Resident, claim: str, belief: Belief) -> dict[str, float]:
    sides = {voice: 1 if affirms else -1 for voice, affirms in belief.heard.items()}
    trust = sum(side * _trust_in(resident.tie(voice)) for voice, side in sides.items())
    bad_news = max(-ctx.commons.claims.get(claim, Claim()).valence, 0.0)
    # The agreeable take people at their word, and the anxious fear the worst.
    temper = CREDULITY * resident.lean("agreeableness") * clamp(sum(sides.values()), -1, 1)
    temper += DREAD * resident.lean("neuroticism") * bad_news
    first_hand = 0.0 if belief.first_hand is None else SOURCE if belief.first_hand else -SOURCE
    if not belief.first_hand and is_own_affair(ctx, resident, claim):
        first_hand += OWN_AFFAIRS
    found = {
        "trust": clamp(trust, -MOST_TRUST, MOST_TRUST),
        "character": temper,
        "first_hand": first_hand,
        "warning": WARNING * belief.warned,
    }
    return {name: round(value, 4) for name, value in found.items() if round(value, 4)}
