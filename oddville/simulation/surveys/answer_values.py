"""The words of a scale's steps, and the values of answers where an item does not declare them."""

import re
from collections.abc import Sequence
from statistics import fmean

from oddville.common.values import parse_number
from oddville.common.words import fold, quote

_AGREEMENT = {
    2: ("Disagree", "Agree"),
    4: ("Strongly disagree", "Disagree", "Agree", "Strongly agree"),
    6: ("Strongly disagree", "Disagree", "Slightly disagree", "Slightly agree", "Agree", "Strongly agree"),
}
# The labels that questionnaires put last, for no answer. Any other is declared with `no_value`.
NON_ANSWERS = (
    *("don't know", "do not know", "i don't know", "dk", "not sure", "no opinion", "can't choose"),
    *("refused", "no answer", "prefer not to say", "prefer not to answer", "not applicable", "n/a"),
)
_INSTRUCTION = re.compile(r"(?i)(^|[.:] )(please|rate|on a scale)\b(?!.*agree)")
_NUMBER = r"\d+(?:[.,]\d+)*"


def step_labels(question: str, steps: range, labels: Sequence[str]) -> list[str]:
    if len(labels) == len(steps):
        return list(labels)
    ends = list(labels)
    if not ends and "?" in question:
        ends = ["not at all", "very much"]
    elif not ends and _INSTRUCTION.search(question):
        ends = ["very low", "very high"]
    elif not ends and (words := _AGREEMENT.get(len(steps) // 2 * 2)):
        half = len(words) // 2
        return [*words[:half], *["Neither agree nor disagree"] * (len(steps) % 2), *words[half:]]
    low, high = ends or ("strongly disagree", "strongly agree")
    return [f"{steps[0]} ({low})", *map(str, steps[1:-1]), f"{steps[-1]} ({high})"]


def trailing_non_answers(answers: Sequence[str]) -> list[str]:
    """In the middle of a scale, "Not sure" is a step."""
    end = len(answers)
    while end > 2 and all(
        part.strip() in NON_ANSWERS for part in re.split(r"(?<!^n)/", fold(answers[end - 1]))
    ):
        end -= 1
    return list(answers[end:])


def runs_downwards(labels: Sequence[str]) -> bool:
    """Whether labels for every step run from a word to that word with a prefix, as agree to disagree does."""
    first, last = (
        (set(re.findall(r"\w+", fold(label))) for label in (labels[0], labels[-1])) if labels else ((), ())
    )
    return any(f"{prefix}{word}" in last for word in first for prefix in ("dis", "un"))


def numbers_in(options: Sequence[str]) -> list[float]:
    """The options' own numbers, as in 0, 1, "2 to 4" and "5 or more". Nothing if they are not numbers."""
    found = list(map(_number_in, options))
    is_counted = any(re.fullmatch(rf"-?{_NUMBER}", option) for option in options)
    numbers = [number for number in found if number is not None]
    if is_counted and None in found:
        raise ValueError(
            f"some options are numbers, and {quote(options[found.index(None)])} is not. Say what each counts "
            "as with 'values', or put it under 'no_value'."
        )
    are_amounts = all(
        len(re.findall(_NUMBER, option)) == 1 and re.match(r"\W?\d", option) for option in options
    )
    return numbers if is_counted or (are_amounts and _share_a_unit(options) and None not in found) else []


def _share_a_unit(options: Sequence[str]) -> bool:
    """As "1 child" and "2 children" do, and "1 week" and "2 months" do not."""
    units = (re.sub(rf"{_NUMBER}|\bor (more|fewer|less)\b|[+\s]", "", fold(option)) for option in options)
    return len({unit[:3] for unit in units} - {""}) <= 1


def _number_in(option: str) -> float | None:
    written = re.findall(rf"(?:^-)?{_NUMBER}", option)
    is_range = re.search(r"\d ?(-|–|to) ?\D?\d", option)
    if len(written) != (2 if is_range else 1):
        return None
    # In a list of options, a comma before three digits parts thousands.
    plain = [re.sub(r"(?<=\d),(?=\d{3}\b)", "", each) for each in written]
    try:
        return fmean(map(parse_number, plain))
    except ValueError:
        return None
