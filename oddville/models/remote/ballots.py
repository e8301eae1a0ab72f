"""Scores options on a chat API, which cannot give a text's likelihood: the model picks one by its label."""

import math
import re
import string
from collections.abc import Mapping, Sequence
from typing import Any

from oddville.common.seeds import derive_seed, keyed_random
from oddville.models.interface import ScoreRequest
from oddville.models.remote.answers import SPECIAL_TOKEN, unfenced
from oddville.models.remote.exchange import Ask, Completion
from oddville.models.remote.writing import reworded

MOST_OPTIONS = 90
# Below this share of the probability on the labels, the model is answering something else.
LEAST_MASS = 0.5
_UNLISTED_FLOOR = 1e-9
_ANSWER_TOKENS = 16
# A model does not write a label that it gives less than this: such scores are not those of its answer.
_LEAST_CHOSEN_MASS = 1e-3
_DECORATION = " \t\n*_`\"'()[]{}$"
_NAME = r"(?P<label>[A-Za-z]|\d\d?)"
# "A good idea" and "I think" open with a word, not with a label.
_CLOSE = r"""(?=[ \t]*(?:[.):*\n\]}"'`$]|$))"""
_ANNOUNCED = r"(?i:answer|choice|i (?:would |will )?(?:choose|pick)|go with)(?: is| would be)?"
# A reply that goes on to another label is only repeating the list.
_ANOTHER_LABEL = r"[\s\S]*\n\W*(?!(?P=label)[.):])(?:[A-Z]|\d\d?)[.):]"
# The ways to name an answer, the surest first. The last match of a way counts.
_WAYS = [
    re.compile(way)
    for way in (
        rf"\\boxed\{{(?:\\\w+\{{)?\s*\(?{_NAME}\)?\s*\}}",
        rf"""{_ANNOUNCED}[:\s*("'`]+(?i:option )?{_NAME}(?:{_CLOSE}|,| because)""",
        rf"""(?:^|\n)[\s*("'`]*{_NAME}[\s.*)"'`]*$""",
        rf"""^[\s*(\["'`]*(?i:(?:option|answer)[:\s*(]*)?{_NAME}{_CLOSE}(?!{_ANOTHER_LABEL})""",
    )
]
_OWN_LABEL = re.compile(r"(?:[A-Za-z]+ )?\(?([A-Z])[.):]?|(\d)")
_LETTERED_LINE = re.compile(r"^\W*(?:\w+ )?[A-Z][.):] ", re.MULTILINE)
_SPACE = re.compile(r"[\sĠĊ▁]")


class Ballot:
    """One asking of a request, with its own order of options and of labels."""

    def __init__(self, request: ScoreRequest, number: int) -> None:
        self.request = request
        count, question = len(request.options), request.messages[-1].content
        keys = (request.seed, number, question, request.options)
        self._seed = derive_seed(*keys)
        self.labels, self._order = _own_labels(request), list[int]()
        if not self.labels:
            # Not by the question's words, so that a cue's mirror is listed as the cue is.
            shuffler = keyed_random(request.seed, number, request.options)
            # Where the question has lettered things of its own, more letters would be mistaken for those.
            by_letter = count <= 26 and len(_LETTERED_LINE.findall(question)) < 2
            first = 1 if count <= 9 else 10
            labels = string.ascii_uppercase[:count] if by_letter else [str(first + at) for at in range(count)]
            self.labels = shuffler.sample(labels, count)
            self._order = shuffler.sample(range(count), count)

    def ask(self, logprobs: bool) -> Ask:
        answers = [(self.labels[option], self._wording(option)) for option in self._order]
        kind = "letter" if self.labels[0].isalpha() else "number"
        messages = reworded(self.request, "choice", answers=answers, kind=kind, labels=self.labels)
        return Ask(
            messages,
            _ANSWER_TOKENS,
            seed=self._seed,
            logprobs=logprobs,
            is_an_answer=lambda text: self.vote(Completion(text, truncated=True)) is not None,
        )

    def vote(self, completion: Completion) -> int | None:
        """The option that the final answer names, by its label or by its words."""
        if match := self._label_in(completion):
            return self.labels.index(match["label"].upper())
        said = _words(unfenced(completion.text))
        named = [
            index
            for index, option in enumerate(self.request.options)
            if any(
                words and said[: len(words)] == words and (len("".join(words)) > 1 or said == words)
                for words in (_words(option), _words(self._wording(index)))
            )
        ]
        return max(named, key=lambda index: len(self.request.options[index]), default=None)

    def logprobs(self, completion: Completion) -> list[float] | None:
        """Not renormalised, so that their exponentials add up to the mass that the labels cover."""
        match = self._label_in(completion)
        place = match and _token_at(completion, match.start("label"))
        if not (match and place and _bare(place.get("token")) == match["label"]):
            return None
        listed = [
            (_bare(entry.get("token")), math.exp(min(entry["logprob"], 0)))
            for entry in place.get("top_logprobs") or ()
            if isinstance(entry.get("logprob"), int | float)
        ]
        masses = [sum(mass for token, mass in listed if token == label) for label in self.labels]
        chosen = masses[self.labels.index(match["label"].upper())]
        if not (sum(masses) >= LEAST_MASS and chosen >= _LEAST_CHOSEN_MASS):
            return None
        # A label that is not listed is no likelier than the last one listed, or than its share of the rest.
        rest = (1 - sum(mass for _, mass in listed)) / len(masses)
        unlisted = max(min(rest, *(mass for _, mass in listed)), _UNLISTED_FLOOR)
        return [math.log(mass or unlisted) for mass in masses]

    def _label_in(self, completion: Completion) -> re.Match[str] | None:
        # In a text that was cut off, only an opening label is sure to be the answer.
        for way in _WAYS[-1:] if completion.truncated else _WAYS:
            named = [
                match for match in way.finditer(completion.text) if match["label"].upper() in self.labels
            ]
            if named:
                return named[-1]
        return None

    def _wording(self, option: int) -> str:
        return " ".join((self.request.prefill + self.request.options[option]).split())


def tally(votes: Sequence[int], options: int) -> list[float]:
    """Log shares. An answer that was never given has next to none."""
    return [math.log(votes.count(option) / len(votes) or _UNLISTED_FLOOR) for option in range(options)]


def _own_labels(request: ScoreRequest) -> list[str]:
    """Options such as "A" and "B", or "Plan A" and "Plan B", which the question explains, need no others."""
    matches = [_OWN_LABEL.fullmatch(option.strip()) for option in request.options]
    labels = [match[1] or match[2] for match in matches if match]
    return labels if len(set(labels)) == len(matches) else []


def _token_at(completion: Completion, offset: int) -> Mapping[str, Any] | None:
    """The token at this place in the final answer. The list may open with thinking, so count from its end."""
    wanted, seen = _SPACE.sub("", completion.text[offset:]), ""
    for place in reversed(completion.logprobs):
        seen = _SPACE.sub("", SPECIAL_TOKEN.sub("", str(place.get("token") or ""))) + seen
        if len(seen) >= len(wanted):
            return place if seen.endswith(wanted) else None
    return None


def _bare(token: object) -> str:
    return str(token).strip(_DECORATION + ".:Ġ▁")


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", text.lower())
