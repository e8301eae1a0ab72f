"""Checks that a steered model can still talk."""

import math
from collections.abc import Sequence
from functools import cache

from oddville.common.errors import OddvilleError
from oddville.common.files.reading import read_data
from oddville.common.validation import Text, validate
from oddville.models.interface import ScoreRequest, Scores, Steering
from oddville.models.prompting import prompt
from oddville.steering.names import DATA
from oddville.steering.testbeds import Split

SPEAKER = "You are Nadia, a 41-year-old bookkeeper. Answer in one short sentence."


@cache
def exchanges(split: Split) -> list[tuple[str, str]]:
    path = DATA / "speech.yaml"
    return validate(dict[str, list[tuple[Text, Text]]], read_data(path), path)[split]


def speech_requests(split: Split, steering: Steering) -> list[ScoreRequest]:
    return [
        ScoreRequest(
            **prompt("steering/small_talk", who=SPEAKER, line=line), options=(reply,), steering=steering
        )
        for line, reply in exchanges(split)
    ]


def perplexity(answers: Sequence[Scores]) -> float:
    """Per token of the replies. Steering that makes a model's scores overflow counts as endless."""
    if any(scores.by_letter for scores in answers):
        raise OddvilleError("A remote model does not give the likelihood of a text, so it has no perplexity.")
    if any(scores.error for scores in answers):
        return math.inf
    surprise = -sum(scores.logprobs[0] for scores in answers) / sum(scores.lengths[0] for scores in answers)
    return math.exp(min(surprise, 700))
