"""What people do to each other, and the grudges, guilt and gratitude that it leaves."""

from dataclasses import replace

from oddville.agents.memory.forming import remember
from oddville.agents.resident import Resident
from oddville.agents.social.pronouns import in_view, sentence
from oddville.agents.social.records import Deed
from oddville.agents.surroundings import Surroundings
from oddville.world.clock import DAY

KEPT_FOR = 7 * DAY
MOST_KEPT = 20


def keep_in_mind(ctx: Surroundings, resident: Resident, deed: Deed) -> None:
    resident.deeds = [*resident.deeds, replace(deed)][-MOST_KEPT:]
    who = [name for name in (deed.actor, deed.target) if name != resident.name]
    impact, felt = (0.4, deed.valence) if resident.name == deed.target else (0.3, 0.5 * deed.valence)
    text = sentence(in_view(deed.text, resident.name))
    remember(ctx, resident, "event", text, impact, felt, who[0], who=who, cause=deed.cause)


def grudge(resident: Resident, other: str) -> Deed | None:
    """The worst thing that `other` did to them, and has not been forgiven."""
    return _weightiest(resident, other, resident.name, -1)


def guilt(resident: Resident, other: str) -> Deed | None:
    return _weightiest(resident, resident.name, other, -1)


def debt(resident: Resident, other: str) -> Deed | None:
    """A kindness that they have not thanked `other` for."""
    return _weightiest(resident, other, resident.name, +1)


def between(resident: Resident, other: str) -> list[Deed]:
    return [deed for deed in resident.deeds if {deed.actor, deed.target} == {resident.name, other}]


def bring_up(wrong: Deed, culprit: Resident) -> None:
    """They may not have known that they had given offence."""
    wrong.raised = True
    if all(deed.cause != wrong.cause for deed in culprit.deeds):
        culprit.deeds.append(replace(wrong, raised=False))


def let_go(debt: str, *people: Resident) -> None:
    for deed in (deed for resident in people for deed in resident.deeds if deed.debt == debt):
        deed.settled = True


def forget_old(resident: Resident, now: int) -> None:
    resident.deeds = [deed for deed in resident.deeds if now - deed.at < KEPT_FOR]


def _weightiest(resident: Resident, actor: str, target: str, sign: int) -> Deed | None:
    open_deeds = (
        deed
        for deed in resident.deeds
        if (deed.actor, deed.target) == (actor, target) and not deed.settled and sign * deed.valence > 0
    )
    return max(open_deeds, key=lambda deed: abs(deed.valence), default=None)
