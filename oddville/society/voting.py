"""Standing for office, the campaign and polling day. A ballot follows ties, attitudes and beliefs."""

from collections import Counter
from typing import Any

from oddville.agents.body import emotions
from oddville.agents.memory.forming import remember
from oddville.agents.mind import Question
from oddville.agents.resident import Resident
from oddville.agents.social import relationships, reputation
from oddville.agents.social.records import Election
from oddville.agents.weighing import Option
from oddville.common.phrases import listed
from oddville.common.seeds import derive_seed
from oddville.common.words import fold
from oddville.models.rounds import Task, together
from oddville.society import ballots
from oddville.society.context import Context
from oddville.world.clock import DAY, day_and_time
from oddville.world.events import EVERYWHERE, TileEvent

NOBODY = "nobody"
_STAKES = 0.3


def stand(ctx: Context, resident: Resident, office: str, at: int, cause: str) -> Election:
    """Those who stand for one office on one day are in one election, at the time that the first gave."""
    id = f"{fold(office)}-day-{at // DAY + 1}"
    election = ctx.commons.elections.setdefault(id, Election(id, office, at))
    text = f"{resident.name} stands for {office}. The vote is on {day_and_time(election.at)}."
    details: dict[str, Any] = {"election": id, "office": office, "vote_at": election.at - ctx.clock.start}
    election.candidates.setdefault(
        resident.name, ctx.note("candidacy", resident, text, "", True, cause, **details)
    )
    resident.campaigns.setdefault(id, {})[resident.name] = []
    return election


def hear_campaign(ctx: Context, resident: Resident, election: Election, candidate: str, speaker: str) -> None:
    """They learn who stands, and note who spoke for them."""
    known = resident.campaigns.setdefault(election.id, {})
    if candidate not in known:
        text, cause = f"{candidate} is standing for {election.office}", election.candidates[candidate]
        details: dict[str, Any] = {"election": election.id, "candidate": candidate}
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


def _result(election: Election, cast: Counter[str]) -> tuple[dict[str, int], str]:
    """The votes for each candidate and for nobody, and the winner. A tie, or an empty box, elects no one."""
    votes = {name: cast[name] for name in (*election.candidates, NOBODY)}
    # A lone candidate has to beat "nobody". Among several, that is only an abstention.
    rivals = votes if len(election.candidates) == 1 else {name: votes[name] for name in election.candidates}
    leaders = [name for name in rivals if rivals[name] == max(rivals.values())]
    return votes, leaders[0] if len(leaders) == 1 and leaders[0] != NOBODY else ""


def due(ctx: Context) -> list[Task[None]]:
    return [_hold(ctx, one) for one in ctx.commons.elections.values() if one.at <= ctx.now and not one.called]


def regard(ctx: Context, voter: Resident, election: Election, candidate: str) -> dict[str, float]:
    """The terms of a vote for someone, in log-odds."""
    if candidate == voter.name:
        return {"self": 10.0}
    tie, backers = voter.tie(candidate), voter.campaigns.get(election.id, {}).get(candidate)
    terms = {
        # What claims did to liking is counted under reputation.
        "tie": 2.2 * (tie.liking - sum(tie.reputation.values()))
        + 0.5 * relationships.familiarity(voter, candidate)
        + tie.trust,
        "reputation": 4.5 * reputation.standing(ctx, voter, candidate),
        "attitudes": 2.5
        * sum(position * voter.attitudes.get(name, 0.0) for name, position in tie.positions.items()),
        "campaign": 0.0
        if backers is None
        else 0.6 + min(sum(voter.tie(name).liking for name in backers if name != candidate), 1.0),
    }
    return {name: value for name, value in terms.items() if value}


def _hold(ctx: Context, election: Election) -> Task[None]:
    election.called = True
    ctx.commons.polls[election.id] = {}
    voters = list(filter(ballots.may_vote, ctx.residents.values()))
    yield from together(_vote(ctx, election, voter) for voter in voters)
    votes, winner = _result(election, ballots.count(ctx.commons.polls.pop(election.id)))
    tally = listed([f"{name} {cast}" for name, cast in votes.items() if name != NOBODY or cast])
    text = (
        f"{winner or 'Nobody'} is elected {election.office}. The votes: {tally}."
        if voters
        else f"Everyone is asleep, so no {election.office} is elected."
    )
    cause = election.candidates.get(winner) or next(iter(election.candidates.values()))
    details: dict[str, Any] = {
        "election": election.id,
        "office": election.office,
        "votes": votes,
        "winner": winner,
    }
    result = ctx.note("election_result", None, text, winner, True, cause, **details)
    ctx.post(TileEvent("announcement", (0, 0), EVERYWHERE, text, until=ctx.now + DAY // 2))
    for resident in ctx.residents.values():
        resident.campaigns.pop(election.id, None)
    for name in election.candidates:
        valence = 0.9 if name == winner else -0.7
        emotions.feel_valence(ctx.residents[name], 0.6 * valence)
        outcome = f"I {'won' if name == winner else 'lost'} the election for {election.office}."
        remember(ctx, ctx.residents[name], "event", outcome, 0.7, valence, cause=result)
    del ctx.commons.elections[election.id]


def _vote(ctx: Context, election: Election, voter: Resident) -> Task[None]:
    terms = {name: regard(ctx, voter, election, name) for name in election.candidates}
    # A judgement is between two, so it is between the two whom they think best of.
    best = sorted(terms, key=lambda name: -sum(terms[name].values()))[:2]
    names = [
        name for name in (*election.candidates, NOBODY) if name in best or (name == NOBODY and len(best) == 1)
    ]
    labels = tuple(f"vote for {name}" for name in names)
    situation = f"The town elects its {election.office}."
    question = Question(
        f"{situation} Whom do you vote for?",
        labels,
        # Keyed by the election and not by the tick, so that paired runs give a voter the same luck.
        seed=derive_seed(ctx.commons.seed, voter.name, election.id) % 2**31,
        terms=tuple(
            Option(label, parts=terms.get(name, {})) for label, name in zip(labels, names, strict=True)
        ),
        stakes=_STAKES,
        kind="election",
        situation=situation,
        about=tuple(best),
    )
    # What they believe of a third candidate may be why that one is not among the two.
    believed = [claim for name in election.candidates for claim in reputation.claims_about(ctx, voter, name)]
    cause, noted = election.candidates[best[0]], {"election": election.id, "believes": believed}
    ballot = yield from ballots.cast(
        ctx, election.id, voter, question, names, cause, noted, lambda side: {"voted_for": side}
    )
    whom = "myself" if ballot.choice == voter.name else ballot.choice
    remember(ctx, voter, "event", f"I voted for {whom} as {election.office}.", 0.3)
