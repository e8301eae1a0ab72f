"""What a resident makes of a claim, from who has said what. They never see whether it is true."""

import math
from dataclasses import replace
from typing import Any

from oddville.agents import judging
from oddville.agents.body import emotions
from oddville.agents.memory.records import Memory
from oddville.agents.resident import Resident
from oddville.agents.social import belief_terms
from oddville.agents.social.belief_record import Belief
from oddville.agents.social.readiness import excess_readiness
from oddville.agents.social.records import Claim
from oddville.agents.surroundings import Surroundings, dials_in
from oddville.common.numbers import clamp
from oddville.common.seeds import keyed_uniform
from oddville.models.rounds import Task, score
from oddville.steering.town import KNOWN_FIRST_HAND, WARNED, Evidence, belief_request
from oddville.world.events import TileEvent

SOURCE_CONVICTION = 0.95
NOTICE = "notice:"
# In a tile event's data, this marks a warning against its claim, which is no voice for either side.
WARNING = "warning"
# In log-odds, the most that talk can weigh with someone who knows at first hand.
HEARSAY_AGAINST_KNOWLEDGE = 2.0


def hear(ctx: Surroundings, resident: Resident, event: TileEvent) -> bool:
    """Notes a stance or a warning that reached them. True when it is new, and so calls for a judgement."""
    belief = resident.beliefs.setdefault(event.claim, Belief())
    if event.data.get(WARNING):
        was_warned, belief.warned = belief.warned, True
        return belief.believes is not None and not was_warned
    if not (belief.heard or belief.is_source):
        belief.first_told_by, belief.first_heard = event.source, ctx.now
        emotions.feel(resident, surprise=0.4)
        resident.novelty += 0.4
    # A notice counts as one voice, and so does each resident, however often they repeat it.
    voice = event.source or f"{NOTICE}{event.data.get('id', '')}"
    if belief.heard.get(voice) == event.affirms:
        return False
    belief.heard[voice] = event.affirms
    belief.last_heard = ctx.now
    if event.authority:
        belief.authority, belief.authority_affirms = event.authority, event.affirms
    return True


def learn_at_source(ctx: Surroundings, resident: Resident, claim: str, affirms: bool) -> None:
    """A scenario's rumour or correction starts here: the resident takes it as first-hand knowledge."""
    belief = resident.beliefs.setdefault(claim, Belief())
    belief.is_source, belief.first_hand, belief.believes, belief.last_heard = True, affirms, affirms, ctx.now
    belief.strength = SOURCE_CONVICTION if affirms else 1 - SOURCE_CONVICTION
    emotions.feel(resident, surprise=0.5)
    _log(ctx, resident, claim, told_by="", told_affirms=affirms, channel="source", **_given())


def _given() -> dict[str, Any]:
    return {"judged_by": "given", "steered": {}, "terms": {}, "threshold": 0.5, "recalled": []}


def judge(ctx: Surroundings, resident: Resident, event: TileEvent) -> Task[None]:
    claim, belief = event.claim, resident.beliefs[event.claim]
    before, warns = belief.believes, bool(event.data.get(WARNING))
    if belief.is_source and belief.first_hand is None:
        # A run of an earlier version did not keep the side apart.
        belief.first_hand = before
    how = _given()
    # What one knows at first hand is not in question until somebody disputes it.
    if not belief.is_source or event.affirms != before:
        how = yield from _weigh(ctx, resident, claim, event.source)
        belief.strength = 1 / (1 + math.exp(-sum(how["terms"].values())))
        belief.believes = how["threshold"] < belief.strength
        belief.knows_better = how["terms"].get("first_hand", 0.0) < 0
    channel = "announcement" if not event.source else "told" if event.target == resident.name else "overheard"
    channel = WARNING if warns else "feed" if event.kind == "post" else channel
    _log(ctx, resident, claim, told_by=event.source, told_affirms=event.affirms, channel=channel, **how)
    if belief.believes != bool(before):
        verb = "now believes" if belief.believes else "no longer believes"
        cause = event.data.get("cause") or ctx.commons.claims.get(claim, Claim()).cause
        ctx.note(
            "belief", resident, f"{resident.name} {verb}: {claim}", event.source, True, cause, claim=claim
        )


def _weigh(ctx: Surroundings, resident: Resident, claim: str, teller: str) -> Task[dict[str, Any]]:
    """The terms of a judgement, and how it was made, as columns of the log."""
    belief = resident.beliefs[claim]
    named = belief_terms.terms(ctx, resident, claim, belief)
    knows = "first_hand" in named
    # One fixed draw per resident and claim, so that the side changes only when the judgement does.
    threshold = 0.5 if knows else keyed_uniform(ctx.commons.seed, resident.name, "credulity", claim)
    evidence = _evidence(claim, belief)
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
                "threshold": threshold,
                "recalled": [each.row() for each in recalled],
            }
    # The no-model baseline, and a failed call. No dial acts on it.
    voices = _bounded(0.6 * (evidence.affirmers - evidence.deniers), knows)
    prior = 0.0 if evidence.prior is None else 1.5 if evidence.prior else -1.0
    terms = {"voices": voices, "prior": prior, **named}
    return {**_given(), "judged_by": "formula", "terms": terms, "threshold": threshold}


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


def _evidence(claim: str, belief: Belief) -> Evidence:
    affirmers = sum(belief.heard.values())
    return Evidence(
        claim=claim,
        affirmers=affirmers,
        deniers=len(belief.heard) - affirmers,
        authority=belief.authority or None,
        authority_affirms=belief.authority_affirms,
        prior=belief.believes,
    )


def _log(ctx: Surroundings, resident: Resident, claim: str, **how: Any) -> None:
    belief = resident.beliefs[claim]
    evidence = _evidence(claim, belief)
    ctx.log(
        "beliefs",
        resident,
        claim=claim,
        belief=belief.strength,
        believes=belief.believes,
        first_told_by=belief.first_told_by,
        affirmers=evidence.affirmers,
        deniers=evidence.deniers,
        **how,
    )
