"""How residents stand towards one another."""

from oddville.agents.resident import Resident
from oddville.agents.social.records import Tie
from oddville.agents.surroundings import Surroundings
from oddville.common.numbers import clamp

DISLIKE = -0.25
# People keep track of only so many others; the most distant acquaintance drops out.
CIRCLE = 40


def meet(resident: Resident, other: str, now: int) -> Tie:
    if other not in resident.ties and len(resident.ties) >= CIRCLE:
        distant = min(
            resident.ties, key=lambda name: resident.ties[name].closeness + abs(resident.ties[name].liking)
        )
        del resident.ties[distant]
    tie = resident.ties.setdefault(other, Tie())
    tie.last_met = now
    return tie


def shift(
    ctx: Surroundings,
    resident: Resident,
    other: str,
    closeness: float,
    liking: float,
    cause: str,
    event: str = "",
) -> None:
    tie = meet(resident, other, ctx.now)
    tie.closeness = clamp(tie.closeness + closeness, 0, 10)
    tie.liking = clamp(tie.liking + liking, -1, 1)
    log_tie(ctx, resident, other, cause, event)


def log_tie(ctx: Surroundings, resident: Resident, other: str, cause: str, event: str = "") -> None:
    tie = resident.ties[other]
    ctx.log(
        "relationships",
        resident,
        other=other,
        relation=tie.relation,
        closeness=tie.closeness,
        liking=tie.liking,
        cause=cause,
        event=event,
    )
