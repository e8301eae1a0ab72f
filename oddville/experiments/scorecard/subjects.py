"""Who sits a case: residents with System 1 alone or with both systems, or the bare model."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from oddville.agents.alone import alone
from oddville.agents.guided.mind import GuidedMind
from oddville.agents.impression import VALUE, in_digits
from oddville.agents.newcomer import new_resident
from oddville.agents.people.parameters import Dispositions
from oddville.agents.questions import Answer, Quantity, Question
from oddville.agents.weighing import Option, Weighing, weigh
from oddville.common.numbers import pick
from oddville.common.seeds import derive_seed, keyed_uniform
from oddville.experiments.kit.remembering import Known, remembering
from oddville.experiments.scorecard.panel import beside_the_fitted
from oddville.models.choices import MultipleChoice, leanings
from oddville.models.rounds import Task
from oddville.personas.persona import Persona
from oddville.simulation.games.table import Ask

BASELINE, BARE, SYSTEM1, BOTH = "baseline", "bare model", "System 1", "both systems"
PANEL = 16
# The residents differ in what was fitted and in nothing that the model sees, so they share its calls.
_PERSONA = Persona(name="Sam")
_BARE_NUMBERS = 5


class Unanswered(Exception):
    """A model call failed, so the case is a missing value."""


@dataclass
class Subjects:
    column: str
    seed: int
    biases: dict[str, float] = field(default_factory=dict)
    known: Known = field(default_factory=Known)

    def seat(self, own: Dispositions, modules: bool = False) -> Ask:
        """One subject, who may be asked many times."""
        resident = new_resident(_PERSONA)
        resident.dispositions = dict(own)
        resident.biases = {**(beside_the_fitted() if modules else {}), **self.biases}
        mind, me = GuidedMind(), alone(resident, has_model=self.column != SYSTEM1)

        def ask(question: Question) -> Task[Answer]:
            task = _bare(question) if self.column == BARE else mind.answer(me, replace(question, stakes=0.0))
            answer = yield from remembering(task, self.known)
            if answer.text is None or answer.details.get("fallback"):
                raise Unanswered
            return answer

        return ask

    def weighings(
        self, panel: Sequence[Dispositions], question: Question, modules: bool = False
    ) -> Task[list[Weighing]]:
        found = []
        for number, own in enumerate(panel[: 1 if self.column == BARE else None]):
            seed = derive_seed(self.seed, number, question.text, question.options) % 2**31
            answer = yield from self.seat(own, modules)(replace(question, seed=seed))
            assert answer.weighing
            found.append(answer.weighing)
        return found

    def shares(
        self, panel: Sequence[Dispositions], question: Question, modules: bool = False
    ) -> Task[list[float]]:
        """The panel's mean chance of each option."""
        found = yield from self.weighings(panel, question, modules)
        return [
            round(sum(each) / len(each), 6)
            for each in zip(*(one.probabilities for one in found), strict=True)
        ]


def result_of(
    put: Callable[[Subjects], Task[Any]], column: str, seed: int, biases: Mapping[str, float] | None = None
) -> Task[dict[str, Any] | None]:
    """The rest of a case's row."""
    try:
        return {"result": (yield from put(Subjects(column, seed, dict(biases or {}))))}
    except Unanswered:
        return None


def _bare(question: Question) -> Task[Answer]:
    """The model, with no persona and no formula, asked in both orders."""
    options = [Option(label) for label in question.options]
    if question.number:
        options = [Option(in_digits(x), features={VALUE: x}) for x in _few_numbers(question.number)]
    labels = [option.label for option in options]
    scores = (yield from leanings(MultipleChoice("", question.text, labels))) if labels[1:] else [0.0]
    if scores is None:
        return Answer(None)
    weighing = weigh(options, {}).adding("model", scores)
    chosen = options[pick(weighing.probabilities, keyed_uniform(question.seed))]
    return Answer(chosen.label, weighing, chosen.features.get(VALUE))


def _few_numbers(asked: Quantity) -> list[float]:
    """Evenly spaced over the range, or from one's own estimate to the others' mean."""
    low, high = asked.low or 0.0, asked.high or 0.0
    if asked.own is not None and asked.others:
        low, high = asked.own, sum(asked.others) / len(asked.others)
    steps = range(_BARE_NUMBERS)
    return list(dict.fromkeys(asked.nearest(low + (high - low) * step / steps[-1]) for step in steps))
