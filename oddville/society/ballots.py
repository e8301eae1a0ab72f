"""The one ballot box, for elections and for votes on a proposal."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any

from oddville.agents.body import life_stage
from oddville.agents.consulting import firm_answer, log_choice
from oddville.agents.mind import Question
from oddville.agents.resident import Resident
from oddville.agents.social import reputation
from oddville.agents.social.records import Ballot
from oddville.models.rounds import Task
from oddville.society.context import Context


def may_vote(resident: Resident) -> bool:
    return life_stage.is_adult(resident.persona) and not resident.asleep


def cast(
    ctx: Context,
    poll: str,
    voter: Resident,
    question: Question,
    sides: Sequence[str],
    cause: str,
    terms: dict[str, Any],
    outcome: Callable[[str], dict[str, Any]],
) -> Task[Ballot]:
    """`sides` names each of the question's options. The row lists what they believe of those it is about."""
    me = ctx.view(voter)
    answer = yield from firm_answer(ctx.minds[voter.name], me, question)
    ballot = ctx.commons.polls[poll][voter.name] = Ballot(sides[question.options.index(answer.text or "")])
    believed = [claim for name in question.about for claim in reputation.claims_about(ctx, voter, name)]
    log_choice(me, question, answer, cause, {"believes": believed, **terms}, **outcome(ballot.choice))
    return ballot


def count(ballots: dict[str, Ballot]) -> Counter[str]:
    return Counter(ballot.choice for ballot in ballots.values())
