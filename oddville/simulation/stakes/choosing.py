"""Puts a choice or an estimate with something at stake to a resident, and writes its row in `choices`."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from oddville.agents.consulting import firm_answer, log_choice
from oddville.agents.mind import View
from oddville.agents.questions import Answer, Guess, Question
from oddville.agents.weighing import Estimate, Judgement, Option, judge
from oddville.models.rounds import Task
from oddville.simulation.stakes.offer import Occasion

BY_FORMULA = "a matter for the formulas"


@dataclass(frozen=True)
class Choice:
    """A choice made between going ahead and not."""

    occasion: Occasion
    question: Question
    situation: str
    answer: Answer
    terms: dict[str, Any]

    @property
    def goes_ahead(self) -> bool:
        return self.answer.text == self.question.options[0]

    def log(self, **outcome: Any) -> None:
        step, me = self.occasion.step, View(self.occasion.resident, self.occasion.ctx)
        question = replace(self.question, situation=self.situation)
        step.why = log_choice(me, question, self.answer, step.cause, self.terms, **outcome)


def choose(
    occasion: Occasion,
    situation: str,
    options: Sequence[Option] | Guess,
    terms: dict[str, Any],
    *,
    facts: str = "",
    temperature: float = 1.0,
    stakes: float | None = None,
    shown: str = "",
    **cues: Any,
) -> Task[Choice]:
    """Asks the resident's mind. The first option goes ahead, and `facts` says what the situation leaves out.

    With `stakes`, System 2 may judge it under the dials, and is then shown `shown` and the `cues`.
    """
    ctx, resident, kind = occasion.ctx, occasion.resident, occasion.step.offer["kind"]
    guess = options if isinstance(options, Guess) else None
    if isinstance(options, Guess):
        terms = terms | _estimate_terms(judge(options.estimate, resident.biases))
        options = options.terms_at(options.estimate.value)
    question = Question(
        f"{situation} {facts}".strip(),
        tuple(option.label for option in options),
        seed=occasion.seed,
        terms=tuple(options),
        guess=guess,
        temperature=temperature,
        stakes=stakes,
        system=1 if stakes is None else None,
        kind=kind,
        situation="" if stakes is None else shown or situation,
        **cues,
    )
    answer = yield from firm_answer(ctx.minds[resident.name], ctx.view(resident), question)
    return Choice(occasion, question, situation, answer, terms)


def _estimate_terms(judged: Judgement) -> dict[str, float]:
    return {"estimate": round(judged.value, 4), "unbiased": round(judged.unbiased, 4)}


def log_estimate(occasion: Occasion, kind: str, situation: str, estimate: Estimate, **terms: Any) -> float:
    """An estimate that stands alone has no candidates, and each bias's contribution is in its own unit."""
    judged = judge(estimate, occasion.resident.biases)
    occasion.ctx.log(
        "choices",
        occasion.resident,
        kind=kind,
        system=1,
        reason=BY_FORMULA,
        situation=situation,
        recalled=[],
        candidates=[],
        chosen=f"{judged.value:.0%}",
        bias_contributions={bias: [shift] for bias, shift in judged.contributions.items()},
        steered={},
        fallback=False,
        terms={**terms, **_estimate_terms(judged)},
        outcome={},
        cause=occasion.step.cause,
    )
    return judged.value
