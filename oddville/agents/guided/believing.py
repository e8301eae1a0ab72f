"""The model's part in a belief: it weighs the claim and its cues, and named terms are added."""

import math
from dataclasses import replace
from typing import Any

from oddville.agents import judging
from oddville.agents.briefing import Briefing, brief
from oddville.agents.dials import steering_in
from oddville.agents.mind import Answer, View
from oddville.agents.resident import Resident
from oddville.agents.social import belief_terms, beliefs
from oddville.agents.social.belief_record import Belief
from oddville.agents.surroundings import dials_in
from oddville.models.rounds import Task
from oddville.steering.town import BELIEF, WARNED, Evidence

# In log-odds. A small model doubts all hearsay by about this much, and people mostly take a teller's word.
HEARSAY = 1.0
# What each doubling of one side's lead adds, with no bandwagon dial or with one at `USUAL_BANDWAGON`.
DOUBLING = 0.4
USUAL_BANDWAGON = 3.2


def answer(me: View, question: beliefs.ClaimQuestion, hearsay: float = HEARSAY) -> Task[Answer]:
    how = (yield from _weigh(me, question, hearsay)) if me.around.has_model else None
    how = how or beliefs.by_formula(me.around, me.resident, question.claim)
    return Answer(question.options[0 if how["threshold"] < beliefs.chance(how) else 1], details=how)


def _weigh(me: View, question: beliefs.ClaimQuestion, hearsay: float) -> Task[dict[str, Any] | None]:
    """The terms of a judgement, and how it was made, as columns of the log. None when the call fails."""
    ctx, resident, claim = me.around, me.resident, question.claim
    belief = resident.beliefs[claim]
    named, evidence = belief_terms.terms(ctx, resident, claim, belief), _evidence(resident, claim)
    steering = question.steering or steering_in(ctx, resident, BELIEF)
    judged = yield from judging.weighed(me, _briefing(me, claim, belief), evidence, steering, question.seed)
    if judged is None:
        return None
    knows = "first_hand" in named
    model = beliefs.bounded(judged.lean, knows)
    # Against what one knows, all the talk together has a limit.
    talk = {} if knows else {"voices": _voices(me, evidence), "hearsay": hearsay * any(belief.heard.values())}
    return {
        "judged_by": "model",
        "steered": judged.details["steered"],
        "terms": {"model": model, **{name: value for name, value in talk.items() if value}, **named},
        "threshold": beliefs.threshold(ctx, resident, claim, knows),
        "recalled": judged.details["recalled"],
    }


def _evidence(resident: Resident, claim: str) -> Evidence:
    belief = resident.beliefs[claim]
    heard = beliefs.evidence_for(claim, belief)
    # An official's word is a cue of its own, and no part of the crowd.
    official = (belief.authority_affirms, not belief.authority_affirms) if belief.authority else (0, 0)
    return replace(
        heard,
        affirmers=max(heard.affirmers - official[0], 0),
        deniers=max(heard.deniers - official[1], 0),
        # Someone who is not yet convinced, and has heard nothing against it, does not think it false.
        prior=None if belief.believes is False and belief.strength > 0.5 else beliefs.stance(belief),
        known=_source(resident, belief.first_told_by) + (WARNED,) * belief.warned,
    )


def _source(resident: Resident, teller: str) -> tuple[str, ...]:
    """The first teller alone, and not their side, so that the prompt stays the same as voices are added."""
    if not teller:
        return ()
    tie = resident.ties.get(teller)
    return (f"You first heard of it from {teller}{f', your {tie.relation}' if tie else ''}.",)


def _briefing(me: View, claim: str, belief: Belief) -> Briefing:
    """Without the tellings and what came of them: those are the cues, and a mirror must turn all of a cue."""
    since = belief.first_heard if belief.first_heard is not None else math.inf
    return brief(
        me,
        [claim],
        setting=False,
        without=claim,
        recalls=lambda memory: memory.at < since or memory.kind != "chat",
    )


def _voices(me: View, evidence: Evidence) -> float:
    """The model is told which side has more voices. How many more is counted here, so more is never less."""
    lead = evidence.affirmers - evidence.deniers
    index = dials_in(me.resident.biases).get("bandwagon", USUAL_BANDWAGON)
    doublings = math.copysign(math.log2(abs(lead)), lead) if lead else 0.0
    return round(DOUBLING * doublings * (index - 2) / (USUAL_BANDWAGON - 2), 4)
