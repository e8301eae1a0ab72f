"""What a deed does to the ties of those who did it, suffered it or saw it, and how that fades."""

import math
from collections.abc import Iterable

from oddville.agents.body import emotions
from oddville.agents.resident import Resident
from oddville.agents.social import relationships
from oddville.agents.social.deeds import keep_in_mind
from oddville.agents.social.records import Deed, Tie
from oddville.society.context import Context
from oddville.world.clock import DAY

# Goodwill lasts this many times as long as a grudge.
GOODWILL_LASTS = 4
# Fading is logged, so it goes in steps of at least this size.
LEAST_STEP = 0.02
SUBJECTS_KEPT = 14 * DAY


def take_to_heart(
    ctx: Context, deed: Deed, people: Iterable[Resident], cause: str, trust: float = 0.0
) -> None:
    """Each of `people` did it, had it done to them, or saw it."""
    for resident in people:
        keep_in_mind(ctx, resident, deed)
        if resident.name == deed.target:
            emotions.feel_valence(resident, 0.4 * deed.valence)
            emotions.feel(resident, anger=max(0.0, -0.6 * deed.valence))
            change = ctx.weights.deed * deed.valence
            relationships.shift(
                ctx, resident, deed.actor, 0.4 * deed.valence, change, cause, deed.cause, trust
            )
        elif resident.name != deed.actor:
            relationships.shift(
                ctx,
                resident,
                deed.actor,
                0.0,
                ctx.weights.witness * deed.valence,
                "saw what they did",
                deed.cause,
            )


def fade(ctx: Context, resident: Resident) -> None:
    """Each night, a tie drifts back towards where it began."""
    share = 1 - 0.5 ** (1 / ctx.weights.grudge_days)
    known = ctx.commons.claims
    for name, tie in resident.ties.items():
        # A scenario's claim counts for as long as it is believed.
        for claim in [one for one in tie.reputation if one not in known or known[one].started_by]:
            tie.reputation[claim] *= 1 - share
        lasting = sum(
            moved for claim, moved in tie.reputation.items() if claim in known and not known[claim].started_by
        )
        tie.subjects = {subject: at for subject, at in tie.subjects.items() if ctx.now - at < SUBJECTS_KEPT}
        began = resident.persona.relationships.get(name) or Tie()
        luck = ctx.draw(resident, "fade", name)
        liking, trust = (
            _step(began.liking + lasting - tie.liking, share, luck),
            _step(-tie.trust, share, luck),
        )
        # Acquaintance that is not kept up wears off, or else everyone would end as everyone's friend.
        closeness = 10 * _step(min(began.closeness - tie.closeness, 0.0) / 10, 2 * share, luck)
        if liking or trust or closeness:
            relationships.shift(ctx, resident, name, closeness, liking, "time", trust=trust)


def _step(gap: float, share: float, luck: float) -> float:
    """A step too small to log is taken at full size now and then, which comes to the same."""
    step = gap * share / (GOODWILL_LASTS if gap < 0 else 1)
    if abs(step) >= LEAST_STEP or abs(gap) < LEAST_STEP:
        return step * (abs(step) >= LEAST_STEP)
    return math.copysign(LEAST_STEP, gap) * (luck < abs(step) / LEAST_STEP)
