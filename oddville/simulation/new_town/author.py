"""Asks a model for one field of a town at a time, in plain text."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

from oddville.common.seeds import derive_seed
from oddville.common.words import tidy
from oddville.models.choices import BOTH_WAYS, FORWARDS, YES_NO, MultipleChoice, leanings
from oddville.models.interface import GenerateRequest
from oddville.models.prompting import prompt
from oddville.models.rounds import Task, generate

TRIES = 3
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
                    stop=("\n",),
                    max_sentences=1 if what != "person" else None,
                    seed=derive_seed(self.seed, what, repr(values), attempt) % 2**31,
                )
            )
            self.error = reply.error or self.error
            if (line := _plain(reply.text)) and not reply.truncated and is_usable(line):
                return line
        return None

    def weigh(self, what: str, options: Sequence[str], **values: Any) -> Task[list[float]]:
        """Each option's log-odds. After a failed call they are even, with a warning."""
        system, user = self._prompt(what, values)["messages"]
        is_listed = tuple(options) != YES_NO
        asked = MultipleChoice(system.content, user.content, options, purpose=_TEMPLATE, listed=is_listed)
        scores = yield from leanings(asked, BOTH_WAYS if what == "likeness" else FORWARDS)
        if scores is None:
            self.warnings.append(f"A model call failed, so a {what} is not the model's choice.")
        return scores or [0.0] * len(options)

    def lean(self, what: str, **values: Any) -> Task[float]:
        yes, no = yield from self.weigh(what, YES_NO, **values)
        return yes - no

    def _prompt(self, what: str, values: dict[str, Any]) -> Any:
        given = {"about": "", "known": (), **values}
        return prompt(_TEMPLATE, text=self.text, people=self.people, field=what, **given)


def _plain(text: str) -> str:
    """Without the quotation marks, emphasis and final stop that a model puts round an answer."""
    line = "".join(letter for letter in tidy(text).partition("\n")[0] if letter.isprintable())
    return " ".join(re.sub(r'["“”*_`#]', "", line).split()).strip(" .,;:-")
