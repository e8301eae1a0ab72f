"""The Cognitive Bias Index of CoBRA, and the balanced index, which a yes-sayer cannot raise."""

import math
import statistics
from collections.abc import Sequence
from dataclasses import dataclass

from oddville.common.errors import OddvilleError
from oddville.common.progress import Advance
from oddville.models.interface import UNSTEERED, Scores, Steering
from oddville.steering.contrast import Subject, all_answered
from oddville.steering.paradigms import ITEM, MIRROR, NO_CUE
from oddville.steering.testbeds import Testbed

TOP = 4.0
ITEMS_PER_BATCH = 12


def leaning(scores: Scores, temperature: float = 1.0) -> float | None:
    """The expected answer, from 4 for the first to 0 for the last. A failed call has none."""
    if scores.error:
        return None
    last = len(scores.logprobs) - 1
    return sum(TOP * (last - place) / last * p for place, p in enumerate(scores.probabilities(temperature)))


def following(item: Scores, mirror: Scores, temperature: float = 1.0) -> tuple[float, float] | None:
    """How far the answers to an item and to its mirror each follow their cue."""
    first, second = leaning(item, temperature), leaning(mirror, temperature)
    return None if first is None or second is None else (first, TOP - second)


@dataclass(frozen=True)
class Index:
    """A mean over items, with its 95% interval where there are enough of them."""

    value: float
    interval: tuple[float, float] | None


def _index(values: Sequence[float], topics: Sequence[str]) -> Index:
    """Items on one topic, such as a claim under five authorities, count once toward the interval."""
    from scipy.special import stdtrit

    mean = statistics.fmean(values)
    residuals = dict.fromkeys(topics, 0.0)
    for value, topic in zip(values, topics, strict=True):
        residuals[topic] += value - mean
    count = len(residuals)
    if count < 2:
        return Index(mean, None)
    error = math.sqrt(sum(r * r for r in residuals.values()) * count / (count - 1)) / len(values)
    reach = float(stdtrit(count - 1, 0.975)) * error
    return Index(mean, (max(mean - reach, 0.0), min(mean + reach, TOP)))


@dataclass(frozen=True)
class Measurement:
    # The paper's index, which is over the items alone.
    cbi: Index
    mirror: Index
    balanced: Index
    items: int
    # Items left out, because the call for the item or for its mirror failed.
    missing: int


def _ask(
    subject: Subject, testbed: Testbed, steering: Steering, sides: Sequence[int], advance: Advance | None
) -> list[Scores]:
    answers: list[Scores] = []
    for start in range(0, len(testbed.items), ITEMS_PER_BATCH):
        numbers = range(start, min(start + ITEMS_PER_BATCH, len(testbed.items)))
        requests = [testbed.request(number, side, steering) for number in numbers for side in sides]
        answers += all_answered(subject, requests)
        if advance:
            advance(len(numbers))
    return answers


def _nothing_answered(testbed: Testbed, answers: Sequence[Scores]) -> OddvilleError:
    cause = next(scores.error for scores in answers if scores.error)
    return OddvilleError(
        f"No item of {testbed.name} was answered, so there is no index. The first fault: {cause}"
    )


def measure(
    subject: Subject, testbed: Testbed, steering: Steering = UNSTEERED, advance: Advance | None = None
) -> Measurement:
    answers = _ask(subject, testbed, steering, (ITEM, MIRROR), advance)
    read = zip(testbed.items, map(following, answers[::2], answers[1::2]), strict=True)
    answered = [(next(iter(item.values())), *pair) for item, pair in read if pair]
    if not answered:
        raise _nothing_answered(testbed, answers)
    topics, items, mirrors = zip(*answered, strict=True)
    return Measurement(
        cbi=_index(items, topics),
        mirror=_index(mirrors, topics),
        balanced=_index([(item + mirror) / 2 for _, item, mirror in answered], topics),
        items=len(answered),
        missing=len(testbed.items) - len(answered),
    )


def agreement_without_cue(
    subject: Subject, testbed: Testbed, steering: Steering = UNSTEERED, advance: Advance | None = None
) -> float:
    """The mean answer when nobody points either way. A dial should leave it alone."""
    answers = _ask(subject, testbed, steering, (NO_CUE,), advance)
    values = [value for value in map(leaning, answers) if value is not None]
    if not values:
        raise _nothing_answered(testbed, answers)
    return statistics.fmean(values)
