"""How residents stand towards one another."""

from oddville.agents.resident import Resident
from oddville.agents.social.records import Tie
from oddville.agents.surroundings import Surroundings
from oddville.common.numbers import clamp

DISLIKE = -0.25
# From this closeness on, people seek each other out and share what they hear.
FRIEND = 3.0
# People keep track of only so many others; the most distant acquaintance drops out.
CIRCLE = 40


def tie_with(resident: Resident, other: str) -> Tie:
    """Their tie, which is kept from now on."""
    if other not in resident.ties and len(resident.ties) >= CIRCLE:
        distant = min(
            resident.ties, key=lambda name: resident.ties[name].closeness + abs(resident.ties[name].liking)
        )
        del resident.ties[distant]
    return resident.ties.setdefault(other, Tie())


def familiarity(resident: Resident, other: str) -> float:
    """From 0 for a stranger to 1 for a good friend."""
    return clamp((resident.tie(other).closeness - 1.5) / 3)


def friends(resident: Resident) -> list[str]:
    """The dearest first."""
    close = {name: tie for name, tie in resident.ties.items() if tie.closeness >= FRIEND and tie.liking > 0}
    return sorted(close, key=lambda name: -close[name].closeness * close[name].liking)


def shift(
    ctx: Surroundings,
    resident: Resident,
    other: str,
    closeness: float,
    liking: float,
    cause: str,
    event: str = "",
    trust: float = 0.0,
) -> None:
    tie = tie_with(resident, other)
    tie.closeness = clamp(tie.closeness + closeness, 0, 10)
    tie.liking = clamp(tie.liking + liking, -1, 1)
    tie.trust = clamp(tie.trust + trust, -1, 1)
    log_tie(ctx, resident, other, cause, event)


def log_tie(ctx: Surroundings, resident: Resident, other: str, cause: str, event: str = "") -> None:
    tie = resident.ties[other]
    figures = {"closeness": tie.closeness, "liking": tie.liking, "trust": tie.trust}
    ctx.log(
        "relationships", resident, other=other, relation=tie.relation, **figures, cause=cause, event=event
    )
