"""Scores options on a chat API, which cannot give a text's likelihood: the model picks one by its label."""

import math
import re
import string
from collections.abc import Sequence

from oddville.common.seeds import derive_seed, keyed_random
from oddville.models.interface import ScoreRequest
from oddville.models.remote.endpoint import Ask, Completion
from oddville.models.remote.writing import reworded

MOST_OPTIONS = 90
# Below this share of the probability on the labels, the model is answering something else.
LEAST_MASS = 0.5
_UNLISTED_FLOOR = 1e-9
_ANSWER_TOKENS = 16
_DECORATION = " \t\n*_`\"'()[]"
# "A good idea" and "I think" open with a word, not with a label.
_LABEL = re.compile(r"(?:(?:the |my )?(?:answer|option)(?: is)?[:\s*(]*)?([A-Z]|\d\d)(?=[.):*\n\]]|$)", re.I)


class Ballot:
    """One asking of a request, with its own order of options and of labels."""

    def __init__(self, request: ScoreRequest, number: int) -> None:
        self.request = request
        count = len(request.options)
        keys = (request.seed, number, request.messages[-1].content, request.options)
        self._seed = derive_seed(*keys)
        shuffler = keyed_random(*keys)
        labels = string.ascii_uppercase[:count] if count <= 26 else [str(10 + at) for at in range(count)]
        self.labels = shuffler.sample(labels, count)
        self._order = shuffler.sample(range(count), count)

    def ask(self, logprobs: bool) -> Ask:
        answers = [(self.labels[option], self._wording(option)) for option in self._order]
        kind = "letter" if self.labels[0].isalpha() else "number"
        messages = reworded(self.request, "choice", answers=answers, kind=kind)
        return Ask(messages, _ANSWER_TOKENS, seed=self._seed, logprobs=logprobs)

    def vote(self, completion: Completion) -> int | None:
        """The option that the answer names, by its label or by its words."""
        answer = completion.text.strip(_DECORATION)
        if (match := _LABEL.match(answer)) and match[1].upper() in self.labels:
            return self.labels.index(match[1].upper())
        said = _words(answer)
        named = [
            index
            for index, option in enumerate(self.request.options)
            if any(
                words and said[: len(words)] == words
                for words in (_words(option), _words(self._wording(index)))
            )
        ]
        return max(named, key=lambda index: len(self.request.options[index]), default=None)

    def logprobs(self, completion: Completion) -> list[float] | None:
        """Not renormalised, so that their exponentials add up to the mass that the labels cover."""
        place = next((at for at in completion.logprobs if _bare(at.get("token")) in self.labels), None)
        if place is None or self.vote(completion) is None:
            return None
        listed = [
            (_bare(entry.get("token")), math.exp(min(entry["logprob"], 0)))
            for entry in place.get("top_logprobs") or ()
            if isinstance(entry.get("logprob"), int | float)
        ]
        masses = [sum(mass for token, mass in listed if token == label) for label in self.labels]
        if not sum(masses) >= LEAST_MASS:
            return None
        # A label that is not listed is no likelier than the last one listed, or than its share of the rest.
        rest = (1 - sum(mass for _, mass in listed)) / len(masses)
        unlisted = max(min(rest, *(mass for _, mass in listed)), _UNLISTED_FLOOR)
        return [math.log(mass or unlisted) for mass in masses]

    def _wording(self, option: int) -> str:
        return " ".join((self.request.prefill + self.request.options[option]).split())


def tally(votes: Sequence[int], options: int) -> list[float]:
    """Log shares, with one vote spread over all the options so that none is impossible."""
    return [math.log((votes.count(option) + 1 / options) / (len(votes) + 1)) for option in range(options)]


def _bare(token: object) -> str:
    return str(token).strip(_DECORATION + ".:Ġ▁")


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", text.lower())
