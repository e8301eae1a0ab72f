"""What a bias module reads (options and estimates) and what it is."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

Settings = Mapping[str, float | None]
Values = Mapping[str, float]

# A gain as large as the whole stake of a choice adds this much to an option's log-odds.
SENSITIVITY = 5.0


@dataclass(frozen=True)
class Outcome:
    """A change from the chooser's reference point: a loss is negative. Chance left over pays nothing."""

    amount: float
    probability: float = 1.0
    delay_days: float = 0.0


@dataclass(frozen=True)
class Option:
    """One thing a resident might do. `parts` are the named terms, in log-odds, of its unbiased score."""

    label: str
    type: str = "INTERACT"
    parts: Mapping[str, float] = field(default_factory=dict)
    # The results of taking this option: alternatives if their chances differ from 1, otherwise all paid.
    outcomes: tuple[Outcome, ...] = ()
    # What was already paid, beyond recovery, and is wasted unless this option is taken.
    sunk_cost: float = 0.0
    is_status_quo: bool = False
    # The worth of something that the chooser owns, and keeps by taking this option.
    owned_worth: float = 0.0
    # How much the option resembles the case at hand, and how easily it comes to mind, both in log-odds.
    resemblance: float = 0.0
    vividness: float = 0.0
    # How near the option is to a number just seen, in log-odds.
    nearness_to_anchor: float = 0.0
    # The option says that the chooser is able, or right.
    flatters: bool = False
    # Anything else, for users' own modules.
    features: Mapping[str, Any] = field(default_factory=dict)

    @property
    def expected_amount(self) -> float:
        return sum(outcome.amount * outcome.probability for outcome in self.outcomes)


@dataclass(frozen=True)
class Estimate:
    """A number to be judged. `value` is the unbiased answer; each other field is one module's cue."""

    value: float
    # A probability or share runs from 0 to 1; otherwise the value is a quantity, such as a price.
    is_probability: bool = True
    # A number that was seen just before.
    anchor: float | None = None
    # How common the thing is among the cases that come to mind.
    recalled_share: float | None = None
    # The prior from which `value` was reached by Bayes' rule.
    base_rate: float | None = None
    # When `value` is an earlier forecast being recalled: whether the thing then happened.
    happened: bool | None = None
    # `value` is the judge's own chance of being right or of succeeding.
    about_own_skill: bool = False
    # When `value` is the share of people who take a side: whether the judge takes it too.
    own_side: bool | None = None
    features: Mapping[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Parameter:
    name: str
    unit: str
    low: float
    high: float
    typical: float
    # The value at which the parameter has no effect.
    neutral: float
    description: str


@dataclass(frozen=True)
class BiasModule:
    """A bias given by a formula. It is named after `parameter`, and is off until that or an extra is set.

    `on_choice(options, values, stake)` returns an addition to each option's log-odds, where `stake` is the
    size of the choice in the outcomes' unit. `on_estimate(estimate, values)` returns the biased value.
    `values` holds the module's parameters by name.
    """

    parameter: Parameter
    on_choice: Callable[[Sequence[Option], Values, float], Sequence[float]] | None = None
    on_estimate: Callable[[Estimate, Values], float] | None = None
    # Further parameters, which take their typical values while the main one is set.
    extras: tuple[Parameter, ...] = ()
    acts_on: str = ""

    @property
    def name(self) -> str:
        return self.parameter.name

    def values(self, settings: Settings) -> dict[str, float] | None:
        """The parameters in force, or None when the module is off."""
        main = settings.get(self.name)
        if main is None and (
            self.name in settings or all(settings.get(extra.name) is None for extra in self.extras)
        ):
            return None
        values = {self.name: self.parameter.neutral if main is None else main}
        for extra in self.extras:
            value = settings.get(extra.name, None if main is None else extra.typical)
            values[extra.name] = extra.neutral if value is None else value
        return values
