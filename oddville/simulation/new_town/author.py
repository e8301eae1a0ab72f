"""Asks a model for one field of a town at a time, in plain text."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

from oddville.common.seeds import derive_seed
from oddville.common.words import tidy
from oddville.models.choices import FORWARDS, YES_NO, MultipleChoice, leanings
from oddville.models.interface import GenerateRequest
from oddville.models.prompting import prompt
from oddville.models.rounds import Task, generate

TRIES = 3
# Any other field is a phrase, which a model would lengthen with a clause if it were let.
_WITH_COMMAS = ("named", "person", "description", "voice", "news")
# As in: Harold "Harry" Jenkins.
_NICKNAME = re.compile(r'(?<=\w) ["“][A-Z]\w+["”] (?=[A-Z])')
_TEMPLATE = "new_town/field"


@dataclass
class Author:
    text: str
    seed: int
    # Names and jobs, once they are settled. They follow the text, so a local model reads both once.
    people: Sequence[tuple[str, str]] = ()
    # The last cause of a failed call.
    error: str = ""
    warnings: list[str] = field(default_factory=list)

    def write(
        self, what: str, tokens: int, is_usable: Callable[[str], bool] = bool, **values: Any
    ) -> Task[str | None]:
        """One line that was finished and is usable. Each further try is bolder, and has more room."""
        for attempt in range(TRIES):
            reply = yield from generate(
                GenerateRequest(
                    **self._prompt(what, values),
                    max_tokens=tokens * (1 + bool(attempt)),
                    temperature=0.6 + 0.25 * attempt,
                    stop=("\n",) if what in _WITH_COMMAS else ("\n", ", ", ";"),
                    max_sentences=1 if what not in ("named", "person") else None,
                    seed=derive_seed(self.seed, what, repr(values), attempt) % 2**31,
                )
            )
            self.error = reply.error or self.error
            # Of a sentence that ran on, the clauses that were finished will do.
            if (
                line := _plain(reply.text.rpartition(", ")[0] if reply.truncated else reply.text)
            ) and is_usable(line):
                return line
        return None

    def choose(self, what: str, options: Sequence[str], **values: Any) -> Task[list[float]]:
        """Each option's log-odds. The question follows the options, which are then read once for all."""
        system, user = self._prompt(what, values)["messages"]
        asked = MultipleChoice(system.content, "Some places:", options, after=user.content, purpose=_TEMPLATE)
        return self._or_even(what, (yield from leanings(asked)), len(options))

    def lean(self, what: str, **values: Any) -> Task[float]:
        """The log-odds of yes."""
        system, user = self._prompt(what, values)["messages"]
        asked = MultipleChoice(system.content, user.content, YES_NO, purpose=_TEMPLATE, listed=False)
        yes, no = self._or_even(what, (yield from leanings(asked, FORWARDS)), len(YES_NO))
        return yes - no

    def _or_even(self, what: str, scores: list[float] | None, count: int) -> list[float]:
        if scores is None:
            self.warnings.append(f"A model call failed, so a {what} is not the model's choice.")
        return scores or [0.0] * count

    def _prompt(self, what: str, values: dict[str, Any]) -> Any:
        given = {"about": "", "known": (), **values}
        return prompt(_TEMPLATE, text=self.text, people=self.people, field=what, **given)


def lowered(text: str) -> str:
    """Without the capitals that a model gives an answer."""
    return text.lower() if text.istitle() else text[:1].lower() + text[1:] if text[1:2].islower() else text


def _plain(text: str) -> str:
    """Without the quotation marks, emphasis and final stop that a model puts round an answer."""
    line = "".join(letter for letter in tidy(text).partition("\n")[0] if letter.isprintable())
    line = _NICKNAME.sub(" ", line)
    return " ".join(re.sub(r'["“”*_`#]', "", line).split()).strip(" .,;:-")
