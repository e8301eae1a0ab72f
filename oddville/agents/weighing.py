"""Turns options into probabilities, and an unbiased estimate into a resident's, noting each bias's share."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from oddville.agents.biases.registry import active
from oddville.agents.biases.types import SENSITIVITY, Estimate, Option, Outcome, Settings
from oddville.common.errors import InputError
from oddville.common.numbers import clamp, softmax

__all__ = [
    "Estimate",
    "Judgement",
    "Option",
    "Outcome",
    "Weighing",
    "judge",
    "long_shot_temperature",
    "weigh",
]

# Smaller contributions are rounding error, and are not logged as a bias having acted.
_NEGLIGIBLE = 1e-9
_SHARPEST = 0.03


@dataclass(frozen=True)
class Weighing:
    options: tuple[Option, ...]
    # For each option, the named terms that add up to its score, the biases' among them.
    parts: list[dict[str, float]]
    contributions: dict[str, list[float]]
    probabilities: list[float]

    def adding(self, name: str, additions: Sequence[float]) -> "Weighing":
        """With a further term for each option."""
        pairs = zip(self.parts, additions, strict=True)
        return self._with([{**terms, name: terms.get(name, 0.0) + more} for terms, more in pairs])

    def without(self, name: str) -> "Weighing":
        return self._with([{key: x for key, x in terms.items() if key != name} for terms in self.parts])

    def _with(self, parts: list[dict[str, float]]) -> "Weighing":
        return replace(self, parts=parts, probabilities=softmax([sum(terms.values()) for terms in parts]))

    def candidates(self) -> list[dict[str, Any]]:
        return [
            {
                "label": option.label,
                "type": option.type,
                "probability": round(probability, 4),
                "parts": {name: round(value, 4) + 0.0 for name, value in parts.items()},
            }
            for option, probability, parts in zip(self.options, self.probabilities, self.parts, strict=True)
        ]


@dataclass(frozen=True)
class Judgement:
    value: float
    unbiased: float
    # How far each bias moved the estimate; they add up to value - unbiased.
    contributions: dict[str, float]


def _stake_of(options: Sequence[Option]) -> float:
    """The largest amount at issue. Amounts are divided by it, so that coins and lives weigh alike."""
    sizes = (
        max(option.sunk_cost, option.owned_worth, *(abs(outcome.amount) for outcome in option.outcomes))
        for option in options
    )
    return max(sizes) or 1.0


def long_shot_temperature(options: Sequence[Option]) -> float:
    """Below 1 when every option seldom pays, so that long shots are told apart and not lost in the stake."""
    expected = max(sum(abs(o.amount) * o.probability for o in option.outcomes) for option in options)
    largest = max((abs(o.amount) for option in options for o in option.outcomes), default=0.0)
    return clamp(math.sqrt(expected / largest), _SHARPEST, 1.0) if expected else 1.0


def weigh(
    options: Sequence[Option],
    settings: Settings,
    temperature: float = 1.0,
    fitted: Sequence[dict[str, float]] | None = None,
) -> Weighing:
    """An option's score is its parts, plus its outcomes' expected value, plus what each bias adds.

    Every term is divided by `temperature`, so the logged terms are always the log-odds in force. `fitted`
    terms are log-odds already, and take the place of the expected value.
    """
    parts = [{name: value / temperature for name, value in option.parts.items()} for option in options]
    stake = _stake_of(options)
    if fitted:
        parts = [terms | more for terms, more in zip(parts, fitted, strict=True)]
    elif any(option.outcomes for option in options):
        for terms, option in zip(parts, options, strict=True):
            terms["expected_value"] = SENSITIVITY * option.expected_amount / stake / temperature
    contributions = {}
    for module, values in active(settings):
        own = module.on_choice(options, values, stake) if module.on_choice else [0.0] * len(options)
        if len(own) != len(options) or not all(map(math.isfinite, own)):
            raise InputError(f"The bias module '{module.name}' must return one finite number per option.")
        # A part that is named after a bias is that bias's too.
        additions = [
            addition / temperature + terms.get(module.name, 0.0)
            for addition, terms in zip(own, parts, strict=True)
        ]
        if any(abs(addition) > _NEGLIGIBLE for addition in additions):
            contributions[module.name] = [round(addition, 4) + 0.0 for addition in additions]
            for terms, addition in zip(parts, additions, strict=True):
                terms[module.name] = addition
    probabilities = softmax([sum(terms.values()) for terms in parts])
    return Weighing(tuple(options), parts, contributions, probabilities)


def judge(estimate: Estimate, settings: Settings) -> Judgement:
    """Applies the modules in turn, each to the value that the last one left."""
    value = estimate.value
    contributions = {}
    for module, values in active(settings):
        if module.on_estimate is None:
            continue
        biased = module.on_estimate(replace(estimate, value=value), values)
        if not math.isfinite(biased):
            raise InputError(f"The bias module '{module.name}' must return a finite estimate.")
        if estimate.is_probability:
            biased = clamp(biased)
        if abs(biased - value) > _NEGLIGIBLE:
            contributions[module.name] = round(biased - value, 4)
            value = biased
    return Judgement(value, estimate.value, contributions)
