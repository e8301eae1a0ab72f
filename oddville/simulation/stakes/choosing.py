"""Makes a choice or an estimate with something at stake, and writes its row in the `choices` table."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from oddville.agents import choosing
from oddville.agents.asking import SCORE_LIMIT, question_record
from oddville.agents.surroundings import dials_in
from oddville.agents.weighing import Estimate, Judgement, Option, Weighing, judge, weigh
from oddville.common.numbers import clamp, pick, softmax
from oddville.models.interface import Scores
from oddville.models.rounds import Task, score
from oddville.simulation.stakes.offer import Occasion
from oddville.steering.town import Dilemma, choice_request

NOVELTY = 0.3
LOAD = 0.3
_BY_FORMULA = "a matter for the formulas"


@dataclass(frozen=True)
class Choice:
    """A choice between going ahead (the first option) and not."""

    kind: str
    situation: str
    weighing: Weighing
    terms: dict[str, Any]
    details: dict[str, Any] = field(default_factory=lambda: {"system": 1, "reason": _BY_FORMULA})
    # The options were shown to the model, and are logged, in the other order.
    swapped: bool = False

    def goes_ahead(self, occasion: Occasion) -> bool:
        return pick(self.weighing.probabilities, occasion.draw("choose", self.kind)) == 0

    def log(self, occasion: Occasion, **outcome: Any) -> None:
        order = slice(None, None, -1 if self.swapped else 1)
        occasion.ctx.log(
            "choices",
            occasion.resident,
            kind=self.kind,
            situation=self.situation,
            candidates=self.weighing.candidates()[order],
            chosen=self.weighing.options[0 if self.goes_ahead(occasion) else 1].label,
            bias_contributions={bias: each[order] for bias, each in self.weighing.contributions.items()},
            terms=self.terms,
            outcome=outcome,
            **{"recalled": [], "steered": {}, "fallback": False, **self.details},
        )


def _with_part(weighing: Weighing, name: str, additions: Sequence[float]) -> Weighing:
    parts = [
        {**terms, name: terms.get(name, 0.0) + more}
        for terms, more in zip(weighing.parts, additions, strict=True)
    ]
    return replace(weighing, parts=parts, probabilities=softmax([sum(terms.values()) for terms in parts]))


def weigh_estimate(
    occasion: Occasion,
    estimate: Estimate,
    options_at: Callable[[float], list[Option]],
    temperature: float = 1.0,
) -> tuple[Weighing, dict[str, float]]:
    """Weighs a choice that rests on an estimate. What a bias did to the estimate is its part of the score."""
    biases = occasion.resident.biases
    judged = judge(estimate, biases)
    weighing = weigh(options_at(judged.unbiased), biases, temperature)
    value, before = judged.unbiased, weighing
    for bias, shift in judged.contributions.items():
        value += shift
        after = weigh(options_at(clamp(value) if estimate.is_probability else value), biases, temperature)
        additions = [
            sum(a.values()) - sum(b.values()) for a, b in zip(after.parts, before.parts, strict=True)
        ]
        contributions = {**weighing.contributions, bias: [round(addition, 4) + 0.0 for addition in additions]}
        weighing, before = replace(_with_part(weighing, bias, additions), contributions=contributions), after
    return weighing, _estimate_terms(judged)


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
        reason=_BY_FORMULA,
        situation=situation,
        recalled=[],
        candidates=[],
        chosen=f"{judged.value:.0%}",
        bias_contributions={bias: [shift] for bias, shift in judged.contributions.items()},
        steered={},
        fallback=False,
        terms={**terms, **_estimate_terms(judged)},
        outcome={},
    )
    return judged.value


def turned(dilemma: Dilemma) -> Dilemma:
    """The same dilemma with its options in the other order."""
    return replace(
        dilemma,
        first=dilemma.second,
        second=dilemma.first,
        crowd_for_first=None if dilemma.crowd_for_first is None else not dilemma.crowd_for_first,
        authority_for_first=not dilemma.authority_for_first,
    )


def lean_of(scores: Scores, swapped: bool) -> float:
    """What the model adds to going ahead, and takes from holding back, in log-odds."""
    return clamp((scores.logprobs[swapped] - scores.logprobs[not swapped]) / 2, -SCORE_LIMIT, SCORE_LIMIT)


def think_over(
    occasion: Occasion,
    choice: Choice,
    stakes: float,
    crowd_for: bool | None = None,
    authority: str | None = None,
    authority_for: bool = True,
) -> Task[Choice]:
    """Routes a choice. In System 2 the steered model adds its judgement, and it alone is shown the cues."""
    ctx, resident = occasion.ctx, occasion.resident
    me = ctx.view(resident)
    # Small models favour one position, so the order is drawn.
    swapped = occasion.draw("order") < 0.5

    def deliberate() -> Task[choosing.Deliberation | None]:
        first, second = (option.label for option in choice.weighing.options)
        dilemma = Dilemma(choice.situation, first, second, crowd_for, authority, authority_for)
        request = choice_request(
            resident.who, turned(dilemma) if swapped else dilemma, ctx.steering(resident)
        )
        request = replace(request, resident=resident.name, seed=ctx.request_seed(resident, occasion.step.key))
        scores = yield from score(request)
        if scores.error:
            return None
        lean = lean_of(scores, swapped)
        details = {"steered": dials_in(resident.biases), "question": question_record(request)}
        return choosing.Deliberation(_with_part(choice.weighing, "model", [lean, -lean]), details)

    route = choosing.route(me, choice.weighing, occasion.draw("route"), stakes, NOVELTY)
    made = yield from choosing.choose(
        me, choice.weighing, route, occasion.draw("choose", choice.kind), deliberate, LOAD
    )
    details = {"system": made.route.system, "reason": made.route.reason, **made.details}
    return replace(
        choice, weighing=made.weighing, details=details, swapped=swapped and made.route.system == 2
    )
