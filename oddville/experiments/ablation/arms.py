"""Has System 2 weigh each decision point three times, with the same luck each time."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache, partial
from typing import Any

from oddville.agents.biases import mechanism
from oddville.agents.judging import LEAN_LIMIT
from oddville.common.errors import InputError
from oddville.common.numbers import clamp, softmax
from oddville.common.seeds import derive_seed, keyed_uniform
from oddville.experiments.ablation.points import DIAL_LEVEL, Point
from oddville.experiments.kit.settings import ExperimentSettings
from oddville.experiments.kit.trials import Row, Trial, TrialLog
from oddville.models.interface import UNSTEERED, LanguageModel, ScoreRequest, Scores, Steering
from oddville.models.rounds import Task
from oddville.steering.contrast import each_answered
from oddville.steering.dials import in_each_judgement, steering_for
from oddville.steering.names import DIALS
from oddville.steering.town import Evidence, request_for

OFF, ON, AWARE = ARMS = ("off", "on", "aware")


def _steering(dial: str, model: LanguageModel) -> Steering:
    """Set for the dial's first kind of judgement."""
    return steering_for(in_each_judgement({dial: DIAL_LEVEL})[0], model)


def dials_left_out(settings: ExperimentSettings) -> dict[str, str]:
    """The dials that cannot be set on this model, each with the reason."""
    model, reasons = settings.load_model(), {}
    for dial in DIALS:
        try:
            _steering(dial, model)
        except InputError as error:
            reasons[dial] = str(error)
    return reasons


def lean_of(scores: Scores, swapped: bool) -> float:
    """What the model adds to going ahead, and takes from holding back, in log-odds."""
    return clamp(
        (scores.logprobs[swapped] - scores.logprobs[not swapped]) / 2, -LEAN_LIMIT / 2, LEAN_LIMIT / 2
    )


def _request(point: Point, steering: Steering, swapped: bool, seed: int) -> ScoreRequest:
    if isinstance(point.question, Evidence):
        request = request_for(point.who, point.question, steering)
    else:
        request = request_for(point.who, point.question.turned() if swapped else point.question, steering)
    return replace(request, resident=point.resident, seed=seed)


def _decide(
    point: Point, dial: Callable[[], Steering], awareness: str, seed: int
) -> Task[dict[str, Any] | None]:
    swapped = not isinstance(point.question, Evidence) and keyed_uniform(seed, "order") < 0.5
    steerings = {OFF: UNSTEERED, ON: dial(), AWARE: dial() + Steering(instruction=awareness)}
    # A formula's arms "on" and "off" ask the model the same thing, so they share one call.
    distinct = list(dict.fromkeys(steerings.values()))
    scores = yield from each_answered([_request(point, steering, swapped, seed) for steering in distinct])
    if any(each.error for each in scores):
        return None
    row: dict[str, Any] = {}
    for arm, steering in steerings.items():
        lean = lean_of(scores[distinct.index(steering)], swapped)
        ahead = softmax([point.unbiased + point.contribution * (arm != OFF) + lean, -lean])[0]
        row[f"chance_{arm}"] = round(ahead if point.goes_ahead else 1 - ahead, 6)
        row[f"biased_{arm}"] = (keyed_uniform(seed, "choose") < ahead) == point.goes_ahead
    return row


def run_arms(log: TrialLog, points: Sequence[Point], awareness: str) -> list[Row]:
    """`points` are one bias's. A row has, by arm, the biased choice's chance and whether it was made."""
    if not points:
        return []
    bias, settings = points[0].bias, log.settings

    @cache
    def dial() -> Steering:
        steered = mechanism(bias) == "steered"
        return _steering(bias, settings.load_model()) if steered else UNSTEERED

    trials = [
        Trial(
            {
                "stage": "decision",
                "bias": bias,
                "mechanism": mechanism(bias),
                "resident": point.resident,
                "situation": point.question.claim
                if isinstance(point.question, Evidence)
                else point.question.situation,
                "terms": point.terms,
            },
            partial(_decide, point, dial, awareness, derive_seed(settings.seed, bias, number) % 2**31),
        )
        for number, point in enumerate(points)
    ]
    return log.run(bias, trials)
