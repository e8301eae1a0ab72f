"""The scenarios with extreme answers from which RepE and LoRA are made."""

from dataclasses import replace

from oddville.common.seeds import keyed_random
from oddville.models.interface import ScoreRequest
from oddville.steering.methods.lessons import Teacher


def extreme_answers(bias: str, number: int, biased: bool) -> list[ScoreRequest]:
    """A scenario and its mirror, each with one answer: the one that most follows the cue, or most resists it.

    The mirror makes the answers' own words cancel, which would otherwise teach a model to say yes.
    """
    cases = Teacher(keyed_random("example", bias, number)).first_paradigm(bias)
    return [
        replace(case.request, options=(case.request.options[0 if (case.pulls[bias] > 0) == biased else -1],))
        for case in cases
    ]
