"""System 1's weighing of a question: what was fitted to people, the bias modules, and no model."""

from collections.abc import Sequence
from dataclasses import replace
from math import log

from oddville.agents.biases import choosing, prospect
from oddville.agents.people import advice, crowds, giving, risk, waiting
from oddville.agents.people.parameters import Dispositions
from oddville.agents.people.population import draw_dispositions
from oddville.agents.questions import Guess, Quantity, Question
from oddville.agents.reading import read_options
from oddville.agents.resident import Resident
from oddville.agents.weighing import Option, Weighing, judge, long_shot_temperature, weigh
from oddville.common.numbers import clamp

# The key of an option's features that holds the number for which it stands.
VALUE = "value"
INTENTION = "intention"
_NEVER = 1e-9
_MOST_STEPS = 100


def first_impression(resident: Resident, question: Question, seed: int = 0) -> Weighing | None:
    """None where the question asks for words, or for a number of which System 1 knows nothing.

    Games and crowds have no formula, so there a resident with no dispositions gets those drawn from `seed`.
    """
    if question.number:
        options = _numbers(question, question.number, own_dispositions(resident, seed))
        return weigh(options, resident.biases) if options else None
    if not question.options:
        return None
    if question.guess:
        return _weigh_guess(resident, question, question.guess, seed)
    return _weigh(resident, question, question.terms, seed)


def own_dispositions(resident: Resident, seed: int) -> Dispositions:
    return resident.dispositions or draw_dispositions(seed, resident.name)


def _weigh(resident: Resident, question: Question, terms: Sequence[Option], seed: int) -> Weighing:
    options = terms or read_options(question.text, question.options)
    temperature = question.temperature or long_shot_temperature(options)
    options = [replace(option, label=text) for option, text in zip(options, question.options, strict=True)]
    weighing = weigh(options, resident.biases, temperature, _fitted_values(resident, options))
    crowd, position = question.crowd, question.position
    if crowd and (resident.dispositions or crowd.majority is None):
        each = [crowds.terms(crowd, index, own_dispositions(resident, seed)) for index in range(len(options))]
        for name in each[0]:
            weighing = weighing.adding(name, [parts[name] for parts in each])
    if position and position.role == "responder":
        accepting = giving.log_odds_of_accepting(position, own_dispositions(resident, seed))
        weighing = weighing.adding("fairness", [accepting, *[0.0] * (len(options) - 1)])
    return weighing


def _fitted_values(resident: Resident, options: Sequence[Option]) -> list[dict[str, float]] | None:
    """What the outcomes are worth to a resident drawn from people, unless a module takes that job."""
    own, outcomes = resident.dispositions, [outcome for option in options for outcome in option.outcomes]
    if not own:
        return None
    risky, dated = any(o.probability < 1 for o in outcomes), any(o.delay_days for o in outcomes)
    if risky and not dated and prospect.LOSS_AVERSION.values(resident.biases) is None:
        gambles = [risk.as_gamble(option.outcomes) for option in options]
        pairs = [[risk.log_odds(one, other, own["risk_taste"]) for other in gambles] for one in gambles]
        return [{"risk": sum(row) / len(row)} for row in pairs]
    single_gains = all(len(option.outcomes) == 1 and option.outcomes[0].amount > 0 for option in options)
    if dated and not risky and single_gains and choosing.TEMPORAL_DISCOUNTING.values(resident.biases) is None:
        pairs = [[waiting.log_odds(one, other, own["patience"]) for other in outcomes] for one in outcomes]
        return [{"waiting": sum(row) / len(row)} for row in pairs]
    return None


def _weigh_guess(resident: Resident, question: Question, guess: Guess, seed: int) -> Weighing:
    """What a bias did to the estimate is its part of the score."""

    def at(value: float) -> Weighing:
        terms = guess.terms_at(clamp(value) if guess.estimate.is_probability else value)
        return _weigh(resident, question, terms, seed)

    judged = judge(guess.estimate, resident.biases)
    value = judged.unbiased
    weighing = before = at(value)
    for bias, shift in judged.contributions.items():
        value += shift
        after = at(value)
        more = [sum(a.values()) - sum(b.values()) for a, b in zip(after.parts, before.parts, strict=True)]
        contributions = {**weighing.contributions, bias: [round(each, 4) + 0.0 for each in more]}
        weighing, before = replace(weighing.adding(bias, more), contributions=contributions), after
    return weighing


def _numbers(question: Question, number: Quantity, own: Dispositions) -> list[Option]:
    """The numbers that the resident might give, in order."""
    if question.position:
        high = question.position.endowment if number.high is None else number.high
        sums = _sums(number.low or 0.0, high, number.whole)
        scores = sums_near(giving.intended(question.position, own), sums)
        return [_number(x, **{INTENTION: score}) for x, score in zip(sums, scores, strict=True)]
    if number.own is None or not number.others:
        return []
    gap = sum(number.others) / len(number.others) - number.own
    chances: dict[float, float] = {}
    for weight, chance in zip(advice.WEIGHTS, advice.chances(own), strict=True):
        value = round(number.own + weight * gap, 0 if number.whole else 4)
        chances[value] = chances.get(value, 0.0) + chance
    return [_number(value, advice=log(max(chance, _NEVER))) for value, chance in chances.items()]


def _sums(low: float, high: float, whole: bool) -> list[float]:
    steps = max(min(round(high - low), _MOST_STEPS), 1) if whole else _MOST_STEPS
    return sorted({round(low + (high - low) * n / steps, 0 if whole else 4) for n in range(steps + 1)})


def sums_near(meant: float, sums: Sequence[float]) -> list[float]:
    """Log chances that fall on the sums to either side of what is meant, so that its mean is kept."""
    meant, step = clamp(meant, sums[0], sums[-1]), (sums[-1] - sums[0]) / max(len(sums) - 1, 1) or 1.0
    return [log(max(1 - abs(each - meant) / step, _NEVER)) for each in sums]


def _number(value: float, **parts: float) -> Option:
    return Option(in_digits(value), "ANSWER", parts, features={VALUE: value})


def in_digits(value: float) -> str:
    return f"{value:.4f}".rstrip("0").rstrip(".")
