"""What a deed does to the ties of those who did it, suffered it or saw it."""

from collections.abc import Iterable

from oddville.agents.body import emotions
from oddville.agents.resident import Resident
from oddville.agents.social import relationships
from oddville.agents.social.deeds import LIKING, WITNESS_LIKING, keep_in_mind
from oddville.agents.social.records import Deed
from oddville.society.context import Context


def take_to_heart(
    ctx: Context, deed: Deed, people: Iterable[Resident], cause: str, trust: float = 0.0
) -> None:
    """Each of `people` did it, had it done to them, or saw it."""
    for resident in people:
        keep_in_mind(ctx, resident, deed)
        if resident.name == deed.target:
            emotions.feel_valence(resident, 0.4 * deed.valence)
            emotions.feel(resident, anger=max(0.0, -0.6 * deed.valence))
            change = LIKING * deed.valence
            relationships.shift(
                ctx, resident, deed.actor, 0.4 * deed.valence, change, cause, deed.cause, trust
            )
        elif resident.name != deed.actor:
            relationships.shift(
                ctx, resident, deed.actor, 0.0, WITNESS_LIKING * deed.valence, "saw what they did", deed.cause
            )
