"""Whom a resident could go and see. People seek out those whom they know, or have business with."""

from oddville.agents.body import life_stage
from oddville.agents.body.activities import Activity
from oddville.agents.resident import Resident
from oddville.agents.social import intentions, relationships
from oddville.society.context import Context
from oddville.world.clock import HOUR, THINKING_BEAT
from oddville.world.events import SIGHT

PEOPLE_NOTICED = 6
MOST_OFFERED = 2
# In log-odds, for the most pressing business. Keeping to the plan is worth about 4.
BUSINESS = 4.8
# Having tried someone, they leave them be for this long.
PAUSE = 3 * HOUR
WAIT = 2 * THINKING_BEAT


def nearby(ctx: Context, resident: Resident) -> list[Resident]:
    names = ctx.sights.around(resident.tile, SIGHT, PEOPLE_NOTICED + 1)
    return [ctx.residents[name] for name in names if name != resident.name]


def visits(ctx: Context, resident: Resident) -> list[Activity]:
    in_sight = [other.name for other in nearby(ctx, resident)]
    known = [name for name, tie in resident.ties.items() if tie.closeness >= relationships.FRIEND]
    needed = [intention.person for intention in resident.intentions if intention.kind != "warn"]
    needed += [name for one in resident.debts.values() for name in (one.debtor, one.creditor)]
    found = []
    for name in dict.fromkeys([*in_sight, *needed, *known]):
        other = ctx.residents.get(name)
        last_tried = max(resident.tie(name).last_met, resident.last_done.get(f"sought {name}", -PAUSE))
        if (
            other is None
            or other is resident
            or ctx.now - last_tried < PAUSE
            or not _can_be_found(ctx, other)
        ):
            continue
        urge, errand = intentions.business_with(ctx, resident, name)
        if urge <= 0.2 and resident.tie(name).liking < relationships.DISLIKE:
            continue
        if (
            name in in_sight
            or urge > 0.2
            or (resident.needs["social"] < 0.4 and resident.tie(name).liking > 0)
        ):
            label = f"talk with {name}" if name in in_sight else f"go and see {name}"
            label += f" to {errand}" if urge > 0.2 else ""
            found.append(
                Activity(label, "chat", ctx.place_of(other), WAIT, person=name, appeal=BUSINESS * urge)
            )
    found.sort(
        key=lambda one: (
            -(one.appeal + resident.tie(one.person).liking + ctx.draw(resident, "whom", one.person))
        )
    )
    return found[:MOST_OFFERED]


def _can_be_found(ctx: Context, other: Resident) -> bool:
    """They are up, in a place, and not about to leave it."""
    doing = other.doing
    stays = doing is not None and (doing.until - ctx.now >= WAIT or doing.activity.kind == "work")
    return (
        stays
        and life_stage.talks(other.persona)
        and not (other.asleep or other.path)
        and bool(ctx.place_of(other))
    )
