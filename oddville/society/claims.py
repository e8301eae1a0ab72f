"""Starting a claim, hearing one, and asking a resident's mind whether it is true."""

import math
from typing import Any

from oddville.agents.body import emotions
from oddville.agents.mind import Answer
from oddville.agents.resident import Resident
from oddville.agents.social import beliefs, news, reputation
from oddville.agents.social.belief_record import Belief
from oddville.agents.social.beliefs import NOTICE, WARNING, ClaimQuestion, evidence_for
from oddville.agents.social.records import Claim
from oddville.agents.social.reputation import own_deed
from oddville.common.errors import InputError
from oddville.common.numbers import clamp
from oddville.common.phrases import listed
from oddville.models.choices import YES_NO
from oddville.models.rounds import Task
from oddville.society.context import Context
from oddville.world.events import TileEvent

SOURCE_CONVICTION = 0.95
# How sure a mind is taken to be when it gives only yes or no.
PLAIN_CONVICTION = 0.9
MOST_VOICES_NAMED = 5


def start_claim(
    ctx: Context,
    resident: Resident,
    claim: str,
    about: str,
    valence: float,
    affirms: bool = True,
    cause: str = "",
    truth: bool | None = None,
) -> None:
    """They speak of something that they have heard from nobody."""
    deed = own_deed(resident, claim)
    if claim not in ctx.commons.claims:
        text = f"{resident.name} starts to tell people: {claim}"
        # What was seen is true, and a lie is false. Of anything else, nobody can say.
        details: dict[str, Any] = {
            "claim": claim,
            "truth": True if deed else truth,
            "about": about,
            "valence": valence,
        }
        started = ctx.note(
            "claim_started", resident, text, about, True, deed.cause if deed else cause, **details
        )
        ctx.commons.claims[claim] = Claim(about, valence, resident.name, started)
    learn_at_source(ctx, resident, claim, affirms)


def hear(ctx: Context, resident: Resident, event: TileEvent) -> bool:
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


def learn_at_source(ctx: Context, resident: Resident, claim: str, affirms: bool) -> None:
    """A scenario's rumour or correction starts here: the resident takes it as first-hand knowledge."""
    belief = resident.beliefs.setdefault(claim, Belief())
    belief.is_source, belief.first_hand, belief.believes, belief.last_heard = True, affirms, affirms, ctx.now
    belief.strength = SOURCE_CONVICTION if affirms else 1 - SOURCE_CONVICTION
    emotions.feel(resident, surprise=0.5)
    _log(ctx, resident, claim, told_by="", told_affirms=affirms, channel="source", **_given())


def judge(ctx: Context, resident: Resident, event: TileEvent) -> Task[None]:
    claim, belief = event.claim, resident.beliefs[event.claim]
    before, warns = belief.believes, bool(event.data.get(WARNING))
    if belief.is_source and belief.first_hand is None:
        # A run of an earlier version did not keep the side apart.
        belief.first_hand = before
    how = _given()
    # What one knows at first hand is not in question until somebody disputes it.
    if not belief.is_source or event.affirms != before:
        how = yield from _ask(ctx, resident, claim, event.source)
        belief.strength = beliefs.chance(how)
        belief.believes = how["threshold"] < belief.strength
        belief.knows_better = how["terms"].get("first_hand", 0.0) < 0
    channel = "announcement" if not event.source else "told" if event.target == resident.name else "overheard"
    channel = WARNING if warns else "feed" if event.kind == "post" else channel
    how = {**how, "turn": event.data.get("turn", "")}
    _log(ctx, resident, claim, told_by=event.source, told_affirms=event.affirms, channel=channel, **how)
    if belief.believes != bool(before):
        verb = "now believes" if belief.believes else "no longer believes"
        cause = event.data.get("cause") or ctx.commons.claims.get(claim, Claim()).cause
        with ctx.during(how["turn"]):
            text = f"{resident.name} {verb}: {claim}"
            ctx.note("belief", resident, text, event.source, True, cause, claim=claim)


def take_side(ctx: Context, resident: Resident, claim: str, believes: bool) -> bool:
    """What they have said in their own words stands, unless they know better. Returns whether it does."""
    belief = resident.beliefs[claim]
    if belief.first_hand is None and belief.believes != believes:
        belief.believes, belief.strength = believes, PLAIN_CONVICTION if believes else 1 - PLAIN_CONVICTION
        how = _given() | {"judged_by": "mind", "turn": ctx.turn}
        _log(ctx, resident, claim, told_by="", told_affirms=believes, channel="said", **how)
        news.refresh(ctx, resident, claim)
        reputation.update(ctx, resident, claim)
    return belief.believes == believes


def _given() -> dict[str, Any]:
    return {"judged_by": "given", "steered": {}, "terms": {}, "threshold": 0.5, "recalled": []}


def _log(ctx: Context, resident: Resident, claim: str, **how: Any) -> None:
    belief = resident.beliefs[claim]
    evidence = evidence_for(claim, belief)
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


def _ask(ctx: Context, resident: Resident, claim: str, teller: str) -> Task[dict[str, Any]]:
    """The judgement, as columns of the log. A mind that gives no answer leaves it to the formula."""
    question = ClaimQuestion(
        f"The claim: “{claim}” {_voices(resident.beliefs[claim])} Is the claim probably true?",
        YES_NO,
        seed=ctx.request_seed(resident, "belief"),
        kind="belief",
        claim=claim,
        teller=teller,
    )
    mind = ctx.minds[resident.name]
    given = yield from ctx.consult(resident, "answer", question)
    if not isinstance(given, Answer) or given.text not in (None, *YES_NO):
        raise InputError(f"{type(mind).__name__}.answer gave {given!r}, and the options are {YES_NO}.")
    if "threshold" in given.details:
        return given.details
    if given.text is None:
        return beliefs.by_formula(ctx, resident, claim)
    side = YES_NO.index(given.text)
    sure = clamp(given.weighing.probabilities[side], 0.51, 0.99) if given.weighing else PLAIN_CONVICTION
    log_odds = math.log(sure / (1 - sure)) * (-1 if side else 1)
    return {**_given(), "judged_by": "mind", "terms": {"mind": round(log_odds, 4)}}


def _voices(belief: Belief) -> str:
    said = []
    for side, word in ((True, "true"), (False, "false")):
        names = [voice for voice, affirms in belief.heard.items() if affirms == side]
        shown = ["a notice" if name.startswith(NOTICE) else name for name in names[-MOST_VOICES_NAMED:]]
        shown += [f"{len(names) - len(shown)} more"] * (len(names) > len(shown))
        said += [f"You have heard from {listed(shown)} that it is {word}."] if names else []
    if belief.first_hand is not None:
        said.append(f"You know at first hand that it is {'true' if belief.first_hand else 'false'}.")
    return " ".join(said + ["You were warned not to trust it."] * belief.warned)


def forget_unheld(ctx: Context) -> None:
    """The town's own stories end when the last resident has forgotten them."""
    held = {claim for resident in ctx.residents.values() for claim in resident.beliefs}
    for claim, known in list(ctx.commons.claims.items()):
        if known.started_by and claim not in held:
            del ctx.commons.claims[claim]
