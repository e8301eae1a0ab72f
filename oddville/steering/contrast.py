"""Asks with a cue and with its mirror, and so parts what the model thinks anyway from how it read the cue.

Half the sum of the two answers is the first, and half their difference is the second. The contrast method
puts a push of the dial's size in place of the second. Under any other method it is kept whole.
"""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from itertools import product
from typing import cast

import numpy as np

from oddville.common.seeds import keyed_uniform
from oddville.models.interface import Message, ScoreRequest, Scores
from oddville.models.rounds import AnswerRound, Task, drive

# Anything that can weigh answers: a model's `score`, or a resident.
Subject = Callable[[Sequence[ScoreRequest]], Sequence[Scores]]
# For each bias, how far its cue moves each option.
Effects = Mapping[str, np.ndarray]

# In log-odds. A cue that moves the model by much less than this is not read, and gets less of a push.
FAINT = 0.2
_CLEAR = 3 * FAINT
_LARGEST_PUSH = 40.0
# Two cues cannot each be followed nearly always when they disagree. Trying harder only makes answers certain.
_LARGEST_SHARED_PUSH = 3.0


def mirrored_dials(request: ScoreRequest) -> list[str]:
    """The dials that are on and whose cue is in the request, where its mirror can change the answer."""
    pulled = [pull.bias for pull in request.steering.pulls]
    inside = request.steering.dials if request.sureness != 1 else ()
    return [bias for bias in request.mirrors if bias in pulled or bias in inside]


def each_answered(requests: Sequence[ScoreRequest]) -> Task[list[Scores]]:
    """Each answer under its request's dials, with its sureness taken out. Nothing is asked twice."""
    first = yield from _scored([_variants(request) for request in requests])
    second = yield from _scored(
        [_alone(request, *found) for request, found in zip(requests, first, strict=True)]
    )
    return [
        from_scores(request, *found, *again)
        for request, found, again in zip(requests, first, second, strict=True)
    ]


def _scored(groups: Sequence[Sequence[ScoreRequest]]) -> Task[list[list[Scores]]]:
    distinct = list(dict.fromkeys(one for each in groups for one in each))
    found = dict(zip(distinct, (yield distinct), strict=True)) if distinct else {}
    return [[found[one] for one in each] for each in groups]


def answered(request: ScoreRequest) -> Task[Scores]:
    (scores,) = yield from each_answered([request])
    return scores


def all_answered(subject: Subject, requests: Sequence[ScoreRequest]) -> list[Scores]:
    return drive(each_answered(requests), cast(AnswerRound, subject))


def _plain(request: ScoreRequest, messages: tuple[Message, ...] | None = None) -> ScoreRequest:
    # The model is asked the same thing at any setting of a contrast dial, so an answer can serve them all.
    plain = replace(request, steering=replace(request.steering, pulls=()), mirrors={})
    return replace(plain, messages=messages, judgement=None) if messages else plain


def _variants(request: ScoreRequest) -> list[ScoreRequest]:
    mirrors = (request.mirrors[bias].messages for bias in mirrored_dials(request))
    return [_plain(request), *(_plain(request, messages) for messages in mirrors)]


def _alone(request: ScoreRequest, *answers: Scores) -> list[ScoreRequest]:
    if any(each.error for each in answers):
        return []
    unclear = _unclear(request, _effects(request, answers))
    return [_plain(request, messages) for bias in unclear for messages in request.mirrors[bias].alone]


def _unclear(request: ScoreRequest, effects: Effects) -> list[str]:
    """The cues to read again alone. A stubborn persona, or another cue, can hide that one was read."""
    pulled = [pull.bias for pull in request.steering.pulls]
    return [
        bias
        for bias, effect in effects.items()
        if bias in pulled and request.mirrors[bias].alone and _moved(request, bias, effect) < _CLEAR
    ]


def _effects(request: ScoreRequest, answers: Sequence[Scores]) -> Effects:
    own, *mirrors = (np.array(each.logprobs) for each in answers)
    return {bias: (own - mirror) / 2 for bias, mirror in zip(mirrored_dials(request), mirrors, strict=False)}


def _tilt(options: int) -> np.ndarray:
    """One unit of it adds one to the log-odds of the first option against the last."""
    return np.linspace(0.5, -0.5, options)


def _moved(request: ScoreRequest, bias: str, effect: np.ndarray) -> float:
    """In log-odds, toward where the cue points."""
    tilt = _tilt(len(effect))
    return (1 if request.mirrors[bias].for_first else -1) * float(effect @ tilt / (tilt @ tilt))


def from_scores(request: ScoreRequest, own: Scores, *others: Scores) -> Scores:
    """`others` answer the mirrors of `mirrored_dials(request)`, and then each cue that is read alone."""
    if failed := next((each for each in (own, *others) if each.error), None):
        return failed
    if not others and request.sureness == 1:
        return own
    effects = _effects(request, (own, *others))
    again = (np.array(each.logprobs) for each in others[len(effects) :])
    alone = {bias: (next(again) - next(again)) / 2 for bias in _unclear(request, effects)}
    weights = _recombined(request, np.array(own.logprobs), effects, alone)
    return replace(own, logprobs=tuple((weights - np.logaddexp.reduce(weights)).tolist()))


def _recombined(request: ScoreRequest, own: np.ndarray, effects: Effects, alone: Effects) -> np.ndarray:
    anyway = (own - sum(effects.values())) / request.sureness
    pulls = [pull for pull in request.steering.pulls if pull.bias in effects]
    kept = sum(effect for bias, effect in effects.items() if all(pull.bias != bias for pull in pulls))
    tilt = _tilt(len(own))
    weights = anyway + kept
    for pull, size in zip(pulls, _pushes(anyway, tilt, [abs(p.coefficient) for p in pulls]), strict=True):
        if pull.aimless:
            side = 1 if keyed_uniform(request.seed, pull.bias, "aimless") < 0.5 else -1
            weights = weights + effects[pull.bias] / request.sureness + side * size * tilt
        else:
            side = 1 if request.mirrors[pull.bias].for_first else -1
            # A cue that the model reads backwards counts as one that it missed.
            moved = max(
                _moved(request, pull.bias, each[pull.bias]) for each in (effects, alone) if pull.bias in each
            )
            read = side * max(math.tanh(moved / FAINT), 0)
            weights = weights + math.copysign(size, pull.coefficient) * read * tilt
    return weights


def _pushes(anyway: np.ndarray, tilt: np.ndarray, gaps: Sequence[float]) -> list[float]:
    """For each cue, the push at which turning it round moves the mean answer by its gap, of a range of 1."""

    def answer(push: float) -> float:
        weights = anyway + push * tilt
        return 0.5 + float(np.exp(weights - np.logaddexp.reduce(weights)) @ tilt)

    def solved(gap: float, others: Sequence[float], most: float) -> float:
        beside = [sum(sides) for sides in product(*((size, -size) for size in others))]
        low, high = 0.0, most
        for _ in range(20):
            middle = (low + high) / 2
            moved = sum(answer(each + middle) - answer(each - middle) for each in beside) / len(beside)
            low, high = (middle, high) if moved < gap else (low, middle)
        return low

    alone = [solved(gap, (), _LARGEST_PUSH) for gap in gaps]
    sizes = list(alone)
    for _, place in product(range(3 if len(gaps) > 1 else 0), range(len(gaps))):
        others = sizes[:place] + sizes[place + 1 :]
        sizes[place] = solved(gaps[place], others, max(alone[place], _LARGEST_SHARED_PUSH))
    return sizes
