"""What a resident knows of elections."""

from oddville.agents.resident import Resident
from oddville.agents.social.records import Election
from oddville.agents.surroundings import Surroundings
from oddville.common.words import fold


def pending(ctx: Surroundings, resident: Resident) -> list[Election]:
    """The elections that they know of, and that are still to come."""
    return [one for one in ctx.commons.elections.values() if one.id in resident.campaigns and not one.called]


def holds(resident: Resident, office: str) -> bool:
    persona = resident.persona
    return fold(office).removeprefix("the ") in (
        fold(persona.job),
        fold(persona.authority or "").removeprefix("the "),
    )
