"""What a resident makes of a claim, from who has said what. They never see whether it is true."""

import math
from dataclasses import replace
from typing import Any

from oddville.agents.body import emotions
from oddville.agents.resident import Resident
from oddville.agents.social.belief_record import Belief
from oddville.agents.surroundings import Surroundings, dials_in
from oddville.common.seeds import keyed_uniform
from oddville.models.rounds import Task, score
from oddville.steering.town import Evidence, belief_request, chance_of_first
from oddville.world.clock import DAY
from oddville.world.events import TileEvent

SOURCE_CONVICTION = 0.95
NEWSWORTHY_FOR = 2 * DAY
NOTICE = "notice:"


def hear(ctx: Surroundings, resident: Resident, event: TileEvent) -> bool:
    """Notes a stance that reached them. True when it is new, and so calls for a judgement."""
    first = event.claim not in resident.beliefs
    belief = resident.beliefs.setdefault(event.claim, Belief(first_told_by=event.source))
    # A notice counts as one voice, and so does each resident, however often they repeat it.
    voice = event.source or f"{NOTICE}{event.data.get('id', '')}"
    if belief.heard.get(voice) == event.affirms:
        return False
    belief.heard[voice] = event.affirms
    belief.last_heard = ctx.now
    if event.authority:
        belief.authority, belief.authority_affirms = event.authority, event.affirms
    if first:
        emotions.feel(resident, surprise=0.4)
        resident.novelty += 0.4
    return True


def learn_at_source(ctx: Surroundings, resident: Resident, claim: str, affirms: bool) -> None:
    """A scenario's rumour or correction starts here: the resident takes it as first-hand knowledge."""
    belief = resident.beliefs.setdefault(claim, Belief())
    belief.is_source, belief.believes, belief.last_heard = True, affirms, ctx.now
    belief.strength = SOURCE_CONVICTION if affirms else 1 - SOURCE_CONVICTION
    emotions.feel(resident, surprise=0.5)
    _log(
        ctx,
        resident,
        claim,
        told_by="",
        told_affirms=affirms,
        channel="source",
        judged_by="given",
        steered={},
    )


def judge(ctx: Surroundings, resident: Resident, event: TileEvent) -> Task[None]:
    claim, belief = event.claim, resident.beliefs[event.claim]
    before = belief.believes
    # What one knows at first hand is not in question until somebody disputes it.
    judged_by = "given"
    if not belief.is_source or event.affirms != before:
        judged_by, belief.strength = yield from _judgement(ctx, resident, _evidence(claim, belief))
        # One fixed draw per resident and claim: the side changes only when the judgement does.
        belief.believes = keyed_uniform(ctx.commons.seed, resident.name, "credulity", claim) < belief.strength
    channel = "announcement" if not event.source else "told" if event.target == resident.name else "overheard"
    steered = dials_in(resident.biases) if judged_by == "model" else {}
    _log(
        ctx,
        resident,
        claim,
        told_by=event.source,
        told_affirms=event.affirms,
        channel=channel,
        judged_by=judged_by,
        steered=steered,
    )
    if belief.believes != bool(before):
        verb = "now believes" if belief.believes else "no longer believes"
        ctx.note("belief", resident, f"{resident.name} {verb}: {claim}", event.source, True, claim=claim)


def _judgement(ctx: Surroundings, resident: Resident, evidence: Evidence) -> Task[tuple[str, float]]:
    """What made the judgement, and how likely it finds the claim."""
    if ctx.has_model:
        request = belief_request(resident.who, evidence, ctx.steering(resident))
        scores = yield from score(
            replace(request, resident=resident.name, seed=ctx.request_seed(resident, "belief"))
        )
        if not scores.error:
            return "model", chance_of_first(scores)
    return "formula", _by_head_count(evidence)


def stance(belief: Belief) -> bool | None:
    """What they would say of it. Mere doubt is kept quiet; a denial that they accept is passed on."""
    if belief.believes is None:
        return None
    denied = belief.is_source or not all(belief.heard.values())
    return True if belief.believes else False if denied else None


def news_for(resident: Resident, listener: str, now: int) -> str:
    """The freshest claim on which the listener does not yet know their stance; empty if there is none."""
    fresh = [
        (belief.last_heard, claim)
        for claim, belief in resident.beliefs.items()
        if now - belief.last_heard < NEWSWORTHY_FOR
        and (side := stance(belief)) is not None
        and side not in (belief.told.get(listener), belief.heard.get(listener))
    ]
    return max(fresh)[1] if fresh else ""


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


def _by_head_count(evidence: Evidence) -> float:
    """The judgement of the no-model baseline, and of a failed call. No dial acts on it."""
    prior = 0.0 if evidence.prior is None else 1.5 if evidence.prior else -1.0
    return 1 / (1 + math.exp(-0.6 * (evidence.affirmers - evidence.deniers) - prior))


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
