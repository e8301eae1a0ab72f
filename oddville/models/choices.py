"""The one way to have a model weigh options: they are listed by letter, and the letters are scored."""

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

    def request(self, backwards: bool = False) -> ScoreRequest:
        options = [" ".join(option.split()) for option in self.options][:: -1 if backwards else 1]
        # Past Z, the options' own words are scored.
        lettered = self.listed and len(options) <= len(ascii_uppercase)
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
