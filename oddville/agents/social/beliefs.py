"""What a resident makes of a claim, from who has said what. They never see whether it is true."""

import math
from dataclasses import dataclass, replace
from typing import Any

from oddville.agents import judging
from oddville.agents.memory.records import Memory
from oddville.agents.mind import Answer, Question, View
from oddville.agents.resident import Resident
from oddville.agents.social import belief_terms
from oddville.agents.social.belief_record import Belief
from oddville.agents.social.readiness import excess_readiness
from oddville.agents.surroundings import Surroundings, dials_in
from oddville.common.numbers import clamp
from oddville.common.seeds import keyed_uniform
from oddville.models.rounds import Task, score
from oddville.steering.town import KNOWN_FIRST_HAND, WARNED, Evidence, belief_request

NOTICE = "notice:"
# In a tile event's data, this marks a warning against its claim, which is no voice for either side.
WARNING = "warning"
# In log-odds, the most that talk can weigh with someone who knows at first hand.
HEARSAY_AGAINST_KNOWLEDGE = 2.0


@dataclass(frozen=True)
class ClaimQuestion(Question):
    """Whether a claim is true. Its first option says that it is."""

    claim: str = ""
    teller: str = ""


def answer(me: View, question: ClaimQuestion) -> Task[Answer]:
    how = yield from weigh(me.around, me.resident, question.claim, question.teller)
    return Answer(question.options[0 if how["threshold"] < chance(how) else 1], details=how)


def chance(how: dict[str, Any]) -> float:
    return 1 / (1 + math.exp(-sum(how["terms"].values())))


def weigh(ctx: Surroundings, resident: Resident, claim: str, teller: str) -> Task[dict[str, Any]]:
    """The terms of a judgement, and how it was made, as columns of the log."""
    belief = resident.beliefs[claim]
    named = belief_terms.terms(ctx, resident, claim, belief)
    knows = "first_hand" in named
    evidence = evidence_for(claim, belief)
    if ctx.has_model:
        recalled = judging.recall(
            ctx, resident, claim, 1, lambda memory: not _is_telling(memory, claim, belief)
        )
        evidence = replace(
            evidence,
            # Someone who thinks it likely, but is not yet convinced, does not think it false.
            prior=None if belief.believes is False and belief.strength > 0.5 else belief.believes,
            speaker=judging.introduced(resident, teller),
            known=(KNOWN_FIRST_HAND,) * knows + (WARNED,) * belief.warned,
            recalled=judging.as_lines(recalled),
        )
        request = belief_request(judging.self_image(resident), evidence, ctx.steering(resident))
        scores = yield from score(
            replace(request, resident=resident.name, seed=ctx.request_seed(resident, "belief"))
        )
        if not scores.error and (excess := (yield from excess_readiness(ctx, resident))) is not None:
            lean = scores.logprobs[0] - scores.logprobs[1] - excess
            return {
                "judged_by": "model",
                "steered": dials_in(resident.biases),
                "terms": {"model": _bounded(lean, knows), **named},
                "threshold": _threshold(ctx, resident, claim, knows),
                "recalled": [each.row() for each in recalled],
            }
    return by_formula(ctx, resident, claim)


def by_formula(ctx: Surroundings, resident: Resident, claim: str) -> dict[str, Any]:
    """The no-model baseline, and a failed call. No dial acts on it."""
    belief = resident.beliefs[claim]
    named, evidence = belief_terms.terms(ctx, resident, claim, belief), evidence_for(claim, belief)
    knows = "first_hand" in named
    voices = _bounded(0.6 * (evidence.affirmers - evidence.deniers), knows)
    prior = 0.0 if evidence.prior is None else 1.5 if evidence.prior else -1.0
    terms = {"voices": voices, "prior": prior, **named}
    threshold = _threshold(ctx, resident, claim, knows)
    return {"judged_by": "formula", "steered": {}, "terms": terms, "threshold": threshold, "recalled": []}


def _threshold(ctx: Surroundings, resident: Resident, claim: str, knows: bool) -> float:
    """One fixed draw per resident and claim, so that the side changes only when the judgement does."""
    return 0.5 if knows else keyed_uniform(ctx.commons.seed, resident.name, "credulity", claim)


def _bounded(log_odds: float, knows_first_hand: bool) -> float:
    limit = HEARSAY_AGAINST_KNOWLEDGE if knows_first_hand else judging.LEAN_LIMIT
    return round(clamp(log_odds, -limit, limit), 4)


def _is_telling(memory: Memory, claim: str, belief: Belief) -> bool:
    """The prompt counts the voices already, and to recall one would count it twice."""
    since_heard = belief.first_heard is None or memory.at >= belief.first_heard
    return since_heard and (memory.kind == "chat" or claim in memory.text)


def stance(belief: Belief) -> bool | None:
    """What they would say of it. Mere doubt is kept quiet; a denial that they accept is passed on."""
    if belief.believes is None:
        return None
    denied = belief.is_source or belief.knows_better or not all(belief.heard.values())
    return True if belief.believes else False if denied else None


def evidence_for(claim: str, belief: Belief) -> Evidence:
    affirmers = sum(belief.heard.values())
    return Evidence(
        claim=claim,
        affirmers=affirmers,
        deniers=len(belief.heard) - affirmers,
        authority=belief.authority or None,
        authority_affirms=belief.authority_affirms,
        prior=belief.believes,
    )
