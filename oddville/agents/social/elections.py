"""Standing for office, hearing who stands, and the count."""

from collections import Counter

from oddville.agents.memory.forming import remember
from oddville.agents.resident import Resident
from oddville.agents.social.records import Election
from oddville.agents.surroundings import Surroundings
from oddville.common.words import fold
from oddville.world.clock import DAY, day_and_time

NOBODY = "nobody"


def stand(ctx: Surroundings, resident: Resident, office: str, at: int, cause: str) -> Election:
    """Those who stand for one office on one day are in one election, at the time that the first gave."""
    id = f"{fold(office)}-day-{at // DAY + 1}"
    election = ctx.commons.elections.setdefault(id, Election(id, office, at))
    text = f"{resident.name} stands for {office}. The vote is on {day_and_time(election.at)}."
    details = {"election": id, "office": office, "vote_at": election.at - ctx.clock.start}
    election.candidates.setdefault(
        resident.name, ctx.note("candidacy", resident, text, "", True, cause, **details)
    )
    resident.campaigns.setdefault(id, {})[resident.name] = []
    return election


def hear_campaign(
    ctx: Surroundings, resident: Resident, election: Election, candidate: str, speaker: str
) -> None:
    """They learn who stands, and note who spoke for them."""
    known = resident.campaigns.setdefault(election.id, {})
    if candidate not in known:
        text, cause = f"{candidate} is standing for {election.office}", election.candidates[candidate]
        details = {"election": election.id, "candidate": candidate}
        ctx.note(
            "campaign_heard",
            resident,
            f"{resident.name} hears from {speaker} that {text}.",
            speaker,
            False,
            cause,
            **details,
        )
        remember(
            ctx,
            resident,
            "chat",
            f"I heard from {speaker} that {text}.",
            0.35,
            0.0,
            speaker,
            who=[speaker],
            cause=cause,
        )
    if speaker not in known.setdefault(candidate, []):
        known[candidate].append(speaker)


def pending(ctx: Surroundings, resident: Resident) -> list[Election]:
    """The elections that they know of, and that are still to come."""
    return [one for one in ctx.commons.elections.values() if one.id in resident.campaigns and not one.called]


def holds(resident: Resident, office: str) -> bool:
    persona = resident.persona
    return fold(office).removeprefix("the ") in (
        fold(persona.job),
        fold(persona.authority or "").removeprefix("the "),
    )


def count(election: Election) -> tuple[dict[str, int], str]:
    """The votes for each candidate and for nobody, and the winner. A tie, or an empty box, elects no one."""
    cast = Counter(election.ballots.values())
    votes = {name: cast[name] for name in (*election.candidates, NOBODY)}
    # A lone candidate has to beat "nobody". Among several, that is only an abstention.
    rivals = votes if len(election.candidates) == 1 else {name: votes[name] for name in election.candidates}
    leaders = [name for name in rivals if rivals[name] == max(rivals.values())]
    return votes, leaders[0] if len(leaders) == 1 and leaders[0] != NOBODY else ""
