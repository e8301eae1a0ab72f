"""Judgements under the dials: a resident's briefing, the matter with its cues, and the model's leaning."""

from dataclasses import dataclass, replace
from typing import Any

from oddville.agents.briefing import Briefing, brief, describe
from oddville.agents.dials import steered_by_cue, steering_in
from oddville.agents.mind import View
from oddville.agents.resident import Resident
from oddville.agents.surroundings import Surroundings, dials_in
from oddville.common.numbers import clamp
from oddville.common.seeds import derive_seed, keyed_uniform
from oddville.models.interface import UNSTEERED, ScoreRequest, Steering
from oddville.models.rounds import Task
from oddville.steering import contrast
from oddville.steering.paradigms import ITEM, MIRROR
from oddville.steering.town import MOOD, VOTE, Dilemma, Evidence, as_fields, company, request_for

# In log-odds: no answer of the model's outweighs everything else.
LEAN_LIMIT = 6.0
# The bandwagon index at which a resident catches moods as one with no dial does.
USUAL_MOOD_INDEX = 2.6


@dataclass(frozen=True)
class Judged:
    # Log-odds for the first answer against the second, no surer than people's.
    lean: float
    # The model was shown the options in the other order.
    swapped: bool
    # For the log: `recalled`, `steered` and `question`.
    details: dict[str, Any]


def weighed(
    me: View, told: Briefing, matter: Evidence | Dilemma, steering: Steering, seed: int, swapped: bool = False
) -> Task[Judged | None]:
    """None when a call fails. The cues are logged with the call as fields, from which an audit mirrors it."""
    matter = replace(matter, briefing=told.lines)
    acting = steered_by_cue(me.resident, steering, matter.cues)
    label = {"fields": as_fields(matter), "targets": acting, "pulls": [vars(one) for one in steering.pulls]}
    request = replace(
        request_for(told.person, matter, steering), resident=me.name, seed=seed, judgement=label
    )
    scores = yield from contrast.answered(request)
    if scores.error:
        return None
    details = {
        "recalled": [each.row() for each in told.recalled],
        "steered": acting,
        "question": _to_ask_again(request, swapped),
    }
    lean = scores.logprobs[swapped] - scores.logprobs[not swapped]
    return Judged(clamp(lean, -LEAN_LIMIT, LEAN_LIMIT), swapped, details)


def _to_ask_again(request: ScoreRequest, swapped: bool) -> dict[str, Any]:
    return {
        "messages": [[message.role, message.content] for message in request.messages],
        "prefill": request.prefill,
        "options": list(request.options),
        "priors": None,
        "weight": 1 / request.sureness,
        "swapped": swapped,
    }


def judgement(
    me: View, dilemma: Dilemma, key: str, steering: Steering = UNSTEERED, told: Briefing | None = None
) -> Task[Judged | None]:
    """The model's leaning between two options; None when the call fails. The resident is left unchanged.

    `key` names the occasion, and decides the order of the options. With no `steering` their own dials apply.
    """
    ctx, dilemma = me.around, replace(dilemma, kind=dilemma.kind or VOTE)
    told = told or brief(me, [f"{dilemma.situation} {dilemma.first}"])
    swapped = keyed_uniform(ctx.commons.seed, me.name, key, "order") < 0.5
    return weighed(
        me,
        told,
        dilemma.turned() if swapped else dilemma,
        steering or steering_in(ctx, me.resident, dilemma.kind),
        derive_seed(ctx.commons.seed, me.name, key) % 2**31,
        swapped,
    )


def mood_uptake(ctx: Surroundings, resident: Resident) -> Task[float]:
    """How many times as far as usual a speaker's mood rubs off on them. It is 1 with no bandwagon dial.

    The model says how they feel in glad and in sad company, once for each setting of their dials. If the
    answer ignores the company then nothing passes, and if it goes against it they drift away.
    """
    dials = dials_in(resident.biases)
    if "bandwagon" not in dials or not ctx.has_model:
        return 1.0
    key = f"mood uptake of {resident.name} at {dials}"
    if key not in ctx.commons.priors:
        steering, who = steering_in(ctx, resident, MOOD), describe(resident)
        asked = (request_for(who, company(side), steering) for side in (ITEM, MIRROR))
        glad, sad = yield from contrast.each_answered([replace(one, resident=resident.name) for one in asked])
        if glad.error or sad.error:
            return 1.0
        index = 2 * (glad.probabilities()[0] + sad.probabilities()[1])
        ctx.commons.priors[key] = round(max((index - 2) / (USUAL_MOOD_INDEX - 2), -1.0), 3)
    return ctx.commons.priors[key]
