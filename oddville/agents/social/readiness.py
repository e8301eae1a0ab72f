"""How ready the model is to believe anything at all, once it has been told who it is.

The default model takes the word "outgoing" as more reason to believe than any one voice, which would drown
the dials. Character has a named term of its own, so most of this leaning is taken out of each judgement.
"""

from dataclasses import replace
from statistics import fmean

from oddville.agents.judging import self_image
from oddville.agents.resident import Resident
from oddville.agents.surroundings import Surroundings, dials_in
from oddville.common.numbers import clamp
from oddville.models.rounds import Task
from oddville.steering.town import Evidence, belief_request

SCORE_LIMIT, WEIGHT_BESIDE_FORMULAS = 3.0, 0.25
PURPOSE = "steering/readiness"
# As likely true as false, and of no concern to anybody.
_PLAIN_CLAIM = "The shop has changed its hours"
_ONE_VOICE_EACH_WAY = (Evidence(_PLAIN_CLAIM, affirmers=1), Evidence(_PLAIN_CLAIM, deniers=1))


def excess_readiness(ctx: Surroundings, resident: Resident) -> Task[float | None]:
    """The log-odds to take from the model's answer, or None when a call fails.

    It is asked once for each description of a resident and setting of their dials.
    """
    who = self_image(resident)
    key = f"readiness at {dials_in(resident.biases)}: {who}"
    if key not in ctx.commons.priors:
        requests = [belief_request(who, each, ctx.steering(resident)) for each in _ONE_VOICE_EACH_WAY]
        answers = yield [replace(each, purpose=PURPOSE, resident=resident.name) for each in requests]
        if any(each.error for each in answers):
            return None
        lean = fmean(each.logprobs[0] - each.logprobs[1] for each in answers)
        ctx.commons.priors[key] = round(clamp(lean, -SCORE_LIMIT, SCORE_LIMIT), 4)
    return (1 - WEIGHT_BESIDE_FORMULAS) * ctx.commons.priors[key]
