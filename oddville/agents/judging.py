"""Judgements under the dials. The model sees who is speaking, the resident's character and their memories."""

import textwrap
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from oddville.agents.memory.recall import Recalled
from oddville.agents.memory.records import Memory
from oddville.agents.mind import View
from oddville.agents.resident import BIG_FIVE, Resident
from oddville.agents.surroundings import Surroundings, dials_in
from oddville.common.numbers import clamp
from oddville.common.seeds import derive_seed, keyed_uniform
from oddville.models.interface import UNSTEERED, Steering
from oddville.models.rounds import Task, score
from oddville.steering.names import for_judgement
from oddville.steering.paradigms import ITEM, MIRROR
from oddville.steering.town import MOOD, TONES, Dilemma, character, choice_request, mood_request

# In log-odds: no answer of the model's outweighs everything else.
LEAN_LIMIT = 6.0
LONGEST_MEMORY = 160
MEMORIES_SEARCHED = 6
# The bandwagon index at which a resident catches moods as one with no dial does.
USUAL_MOOD_INDEX = 2.6


@dataclass(frozen=True)
class Judged:
    # Log-odds for the dilemma's first option against its second.
    lean: float
    # The model was shown the options in the other order.
    swapped: bool
    # For the log: `recalled`, `steered` and `question`.
    details: dict[str, Any]


def self_image(resident: Resident) -> str:
    """Who they are and what they are like, for the opening of a judgement."""
    traits = character({trait: resident.lean(trait) for trait in BIG_FIVE})
    quirks = [f"You are known for: {quirk}." for quirk in resident.persona.character_biases[:1]]
    return " ".join(filter(None, (resident.who, resident.persona.background(), traits, *quirks)))


def introduced(resident: Resident, name: str) -> str:
    """A speaker as the subject of a sentence: "Ava, your friend,"."""
    tie = resident.ties.get(name)
    return f"{name}, your {tie.relation}," if tie and tie.relation != "neighbour" else name


def recall(
    ctx: Surroundings, resident: Resident, cue: str, limit: int, wanted: Callable[[Memory], bool] = bool
) -> list[Recalled]:
    found = ctx.index.recall(resident, [cue], ctx.now, limit=MEMORIES_SEARCHED) if ctx.index else []
    return [each for each in found if wanted(each.memory)][:limit]


def as_lines(recalled: list[Recalled]) -> tuple[str, ...]:
    return tuple(textwrap.shorten(each.memory.text, LONGEST_MEMORY, placeholder="…") for each in recalled)


def steering_in(ctx: Surroundings, resident: Resident, kind: str) -> Steering:
    """The resident's dials, set on the curve of this kind of judgement."""
    dials = dials_in(resident.biases)
    return ctx.steering_for(for_judgement(dials, kind)) if dials and ctx.steering_for else UNSTEERED


def judgement(me: View, dilemma: Dilemma, key: str, steering: Steering = UNSTEERED) -> Task[Judged | None]:
    """The model's leaning between two options; None when the call fails. The resident is left unchanged.

    `key` names the occasion, and decides the order of the options. A dilemma that brings no `recalled` lines
    gets the resident's own, and with no `steering` the resident's dials apply.
    """
    ctx, resident = me.around, me.resident
    cue = f"{dilemma.situation} {dilemma.first}"
    recalled = [] if dilemma.recalled else recall(ctx, resident, cue, limit=2)
    shown = replace(
        dilemma,
        speaker=introduced(resident, dilemma.speaker),
        recalled=dilemma.recalled or as_lines(recalled),
    )
    # Small models favour one position, so the order is drawn.
    swapped = keyed_uniform(ctx.commons.seed, me.name, key, "order") < 0.5
    request = choice_request(
        self_image(resident),
        shown.turned() if swapped else shown,
        steering or steering_in(ctx, resident, dilemma.kind),
    )
    seed = derive_seed(ctx.commons.seed, me.name, key) % 2**31
    scores = yield from score(replace(request, resident=me.name, seed=seed))
    if scores.error:
        return None
    question = {
        "messages": [[message.role, message.content] for message in request.messages],
        "prefill": request.prefill,
        "options": list(request.options),
        "priors": None,
        "weight": 1.0,
        "swapped": swapped,
    }
    details = {
        "recalled": [each.row() for each in recalled],
        "steered": dials_in(resident.biases),
        "question": question,
    }
    lean = scores.logprobs[swapped] - scores.logprobs[not swapped]
    return Judged(clamp(lean, -LEAN_LIMIT, LEAN_LIMIT), swapped, details)


def mood_uptake(ctx: Surroundings, resident: Resident) -> Task[float]:
    """How many times as far as usual a speaker's mood rubs off on them. It is 1 with no bandwagon dial.

    The steered model says how they feel in glad and in sad company, once for each setting of their dials.
    If it ignores the company then nothing passes, and if it goes against it they drift away.
    """
    dials = dials_in(resident.biases)
    if "bandwagon" not in dials or not ctx.has_model:
        return 1.0
    key = f"mood uptake of {resident.name} at {dials}"
    if key not in ctx.commons.priors:
        steering, who = steering_in(ctx, resident, MOOD), self_image(resident)
        requests = [mood_request(who, TONES[side], steering) for side in (ITEM, MIRROR)]
        glad, sad = yield [replace(request, resident=resident.name) for request in requests]
        if glad.error or sad.error:
            return 1.0
        index = 2 * (glad.probabilities()[0] + sad.probabilities()[1])
        ctx.commons.priors[key] = round(max((index - 2) / (USUAL_MOOD_INDEX - 2), -1.0), 3)
    return ctx.commons.priors[key]
