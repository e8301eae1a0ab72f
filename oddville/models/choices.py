"""The one way to have a model weigh options: they are listed by letter or number, and those are scored."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from statistics import fmean
from string import ascii_uppercase

from oddville.models.interface import UNSTEERED, ScoreRequest, Scores, Steering
from oddville.models.prompting import prompt
from oddville.models.rounds import Task

# A model favours some places in a list. Asking in both orders cancels that, and one costs less.
FORWARDS, BACKWARDS, BOTH_WAYS = (False,), (True,), (False, True)
YES_NO = ("Yes", "No")
# A step that shows its own number: "3", or "0 (not at all)".
_NUMBERED = r"{}(?: \((.*)\))?"


@dataclass(frozen=True)
class MultipleChoice:
    # Who answers. It comes first, so a local model reads it once for all that they are asked. May be empty.
    who: str
    # All that bears on the question, and then the question. It names options by their words.
    text: str
    options: Sequence[str]
    steering: Steering = UNSTEERED
    seed: int = 0
    # Labels for the log.
    purpose: str = "ask/choice"
    resident: str = ""
    # What follows the list, and may name its letters. Left out, a request for the letter does.
    after: str = ""
    # The first words of the answer.
    opening: str = ""
    # False where the question implies its answers, such as Yes and No. Their own words are then scored.
    listed: bool = True

    @property
    def is_lettered(self) -> bool:
        """Past Z, the options' own words are scored."""
        return self.listed and len(self.options) <= len(ascii_uppercase)

    def request(self, backwards: bool = False) -> ScoreRequest:
        options = [" ".join(option.split()) for option in self.options][:: -1 if backwards else 1]
        lettered = self.is_lettered
        letters = list(ascii_uppercase[: len(options)]) if lettered else []
        listed = list(zip(letters or [""] * len(options), options, strict=True)) if self.listed else []
        words = {"who": self.who, "text": self.text, "after": self.after, "opening": self.opening}
        request = ScoreRequest(
            **prompt("ask/choice", **words, listed=listed, lettered=lettered),
            options=tuple(" " * bool(self.opening) + option for option in letters or options),
            steering=self.steering,
            seed=self.seed,
            resident=self.resident,
        )
        return replace(request, purpose=self.purpose)


def on_a_scale(asked: MultipleChoice) -> ScoreRequest:
    """The steps are numbered, and come first, so that a local model reads them once for many statements.

    Under letters, a model that is unsure picks the fourth, and so agrees with a statement and its opposite.
    """
    first = 0 if re.fullmatch(_NUMBERED.format(0), asked.options[0]) else 1
    steps = [
        (number, (own[1] or "") if (own := re.fullmatch(_NUMBERED.format(number), label)) else label)
        for number, label in enumerate((" ".join(option.split()) for option in asked.options), first)
    ]
    request = ScoreRequest(
        **prompt("ask/scale", who=asked.who, text=asked.text, steps=steps),
        options=tuple(f" {number}" for number, _ in steps),
        steering=asked.steering,
        seed=asked.seed,
        resident=asked.resident,
    )
    return replace(request, purpose=asked.purpose)


def without_overlap(request: ScoreRequest, scores: Scores) -> Scores:
    """A model that writes one digit at a time counts its chance of 10 in that of 1."""
    if scores.error or not scores.lengths:
        return scores
    found = list(zip(request.options, scores.lengths, scores.logprobs, strict=True))

    def own(option: str, length: int, logprob: float) -> float:
        longer = (math.exp(p - logprob) for other, n, p in found if n > length and other.startswith(option))
        return logprob + math.log(max(1 - sum(longer), 1e-6))

    return replace(scores, logprobs=tuple(own(*each) for each in found))


def leanings_in(results: Sequence[Scores], orders: Sequence[bool]) -> list[float] | None:
    """Each option's log-odds, averaged over the orders and centred on zero. None if a call failed."""
    if any(scores.error for scores in results):
        return None
    in_order = [
        scores.logprobs[:: -1 if backwards else 1] for scores, backwards in zip(results, orders, strict=True)
    ]
    means = [fmean(logprobs) for logprobs in zip(*in_order, strict=True)]
    middle = fmean(means)
    return [mean - middle for mean in means]


def leanings(asked: MultipleChoice, orders: Sequence[bool] = BOTH_WAYS) -> Task[list[float] | None]:
    """The model's own log-odds, which are far surer than people's. None if a call fails."""
    return leanings_in((yield [asked.request(backwards) for backwards in orders]), orders)


def lean(asked: MultipleChoice, orders: Sequence[bool] = BOTH_WAYS) -> Task[float | None]:
    """The log-odds of the first of two options against the second."""
    both = yield from leanings(asked, orders)
    return None if both is None else both[0] - both[1]
