"""The model's leaning on a rating scale.

A small model cannot tell neighbouring steps apart, and loses one trait among five. So it is asked two easier
things: which end of the scale this resident leans to, and what sort of person would say the item at all.
"""

import math
from collections.abc import Sequence
from dataclasses import replace
from statistics import fmean

from oddville.agents import asking
from oddville.agents.body import emotions
from oddville.agents.character import character
from oddville.agents.mind import Question, View
from oddville.agents.resident import Resident
from oddville.common.seeds import derive_seed
from oddville.models.interface import UNSTEERED, ScoreRequest
from oddville.models.prompting import prompt
from oddville.models.rounds import Task, score

# Positions run from -1 to 1 along the scale, and answers scatter about them by this much.
SCATTER = 0.25
# The position that one unit of log-odds between the scale's ends is worth.
_PER_LOG_ODDS = 0.3
# The position of someone at the very end of a trait, on an item that is all about that trait.
_TRAIT_REACH = 1.1
# The gap in log-probability between a trait's poles at which an item counts as all about it.
_CLEAR_GAP = 4.0
# Nobody can agree with both, so the mean leaning towards them is mere readiness to agree.
_OPPOSITES = ("I prefer tea.", "I prefer coffee.")
# Two wordings of each trait's low and high pole, as any one has its accidents.
_SPEAKERS = {
    "openness": (
        ("conventional and practical", "curious and imaginative"),
        ("a creature of habit, with no taste for art or theory", "creative, and open to new ideas"),
    ),
    "conscientiousness": (
        ("careless and disorganised", "careful and organised"),
        ("lazy and messy", "hard-working and tidy"),
    ),
    "extraversion": (
        ("quiet, shy and reserved", "outgoing, talkative and sociable"),
        ("an introvert who keeps away from people", "an extravert who loves company"),
    ),
    "agreeableness": (
        ("blunt and suspicious", "kind and trusting"),
        ("cold and quarrelsome", "warm and helpful"),
    ),
    "neuroticism": (
        ("calm and steady", "anxious and moody"),
        ("relaxed and hard to upset", "tense and easily upset"),
    ),
}


def places(steps: int) -> list[float]:
    return [2 * step / (steps - 1) - 1 for step in range(steps)]


def pull(position: float, steps: int) -> list[float]:
    """Log-odds that move a bell curve over the steps by `position`. Pulls add up, as positions do."""
    return [position * place / SCATTER**2 for place in places(steps)]


def bell(steps: int) -> list[float]:
    return [-(place**2) / (2 * SCATTER**2) for place in places(steps)]


def rating_scores(me: View, question: Question) -> Task[list[float] | None]:
    steps, priors = len(question.options), me.around.commons.priors
    last = question.options[-1].casefold()
    agreeing = "agree" in last and "disagree" not in last
    request = _request(me.resident, question, listed=not agreeing)
    scores = yield from score(request)
    if scores.by_letter and agreeing:
        # A model that answers by letter can weigh every step itself.
        scores = yield from score(_request(me.resident, question, listed=True))
    if scores.error:
        return None
    if scores.by_letter:
        return asking.corrected(scores, [0.0] * steps)
    wanted = {_key(pole, question): _saying(pole, question) for pole in _poles()}
    blanks = _blanks(me.resident, question, request, agreeing)
    if not (yield from _asked_once(wanted | blanks, priors, me.name)):
        return None
    leaning = _contrast(scores.logprobs) - fmean(priors[key] for key in blanks)
    by_traits = sum(share * me.resident.lean(trait) for trait, share in _loadings(question, priors).items())
    position = _PER_LOG_ODDS * leaning + _TRAIT_REACH * by_traits
    return [a + b for a, b in zip(bell(steps), pull(position, steps), strict=True)]


def _request(resident: Resident, question: Question, listed: bool) -> ScoreRequest:
    persona, mood = resident.persona, emotions.mood(resident)
    feeling = "" if mood == "calm" else f"You feel {mood}."
    who = (resident.who, persona.description, persona.background(), character(resident), feeling)
    fields = prompt(
        "survey/rate",
        who=" ".join(filter(None, (*who, question.note))),
        memories=question.memories,
        question=question.text,
        options=question.options if listed else (),
    )
    options = tuple(f" {option}" for option in (question.options if listed else ("disagree", "agree")))
    return ScoreRequest(
        **fields, options=options, steering=question.steering, seed=question.seed, resident=resident.name
    )


def _blanks(
    resident: Resident, question: Question, asked: ScoreRequest, agreeing: bool
) -> dict[str, ScoreRequest]:
    """What the model would answer whatever the item: some descriptions make it agree with anything."""
    if not agreeing:
        blank = prompt("town/ask_neutral", options=question.options)
        return {_key("nobody", question): replace(asked, **blank, steering=UNSTEERED)}
    bare = replace(question, memories=(), seed=0)
    pair = [_request(resident, replace(bare, text=text), listed=False) for text in _OPPOSITES]
    return {f"{resident.name} | {derive_seed(one.messages, one.steering)}": one for one in pair}


def _poles() -> list[str]:
    return [pole for wordings in _SPEAKERS.values() for pair in wordings for pole in pair]


def _key(speaker: str, question: Question) -> str:
    return " | ".join((speaker, question.text, question.options[-1]))


def _saying(pole: str, question: Question) -> ScoreRequest:
    return ScoreRequest(**prompt("survey/suits", pole=pole), options=(question.text,))


def _contrast(logprobs: Sequence[float]) -> float:
    return logprobs[-1] - logprobs[0] if len(logprobs) > 1 else logprobs[0]


def _asked_once(wanted: dict[str, ScoreRequest], priors: dict[str, float], resident: str) -> Task[bool]:
    """Fills `priors`. Of those who need a score in one round, the first asks and the rest wait for it."""
    mine = {key: replace(request, resident=resident) for key, request in wanted.items() if key not in priors}
    priors.update(dict.fromkeys(mine, math.nan))
    if any(math.isnan(priors[key]) for key in wanted):
        for key, scores in zip(mine, (yield list(mine.values())), strict=True):
            if scores.error:
                del priors[key]
            else:
                priors[key] = _contrast(scores.logprobs)
    return not any(math.isnan(priors.get(key, math.nan)) for key in wanted)


def _loadings(question: Question, priors: dict[str, float]) -> dict[str, float]:
    """How far the item speaks of each trait, and for which pole. The clearest trait takes the most."""
    gaps = {
        trait: fmean(priors[_key(high, question)] - priors[_key(low, question)] for low, high in wordings)
        for trait, wordings in _SPEAKERS.items()
    }
    size = max(math.hypot(*(gap**2 for gap in gaps.values())), _CLEAR_GAP**2)
    return {trait: gap * abs(gap) / size for trait, gap in gaps.items()}
