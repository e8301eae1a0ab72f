"""Reads the cues of judgement by impression: resemblance, vividness, an anchor and self-regard."""

import math
import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from oddville.agents.biases.reading.quantities import NUMBER, has, numbers, sentences, value_of
from oddville.agents.biases.reading.stance import going_ahead, only_match
from oddville.agents.biases.types import Option

# What a clear cue is worth at full strength of its module, in log-odds.
CUE = 2.0
_LIKELIHOOD = r"likel(?:y|ier|iest)|probable|probability|more (?:often|common|frequent)|chance|expect|guess"
_VIVID = (
    r"sharks?|murders?|homicides?|terroris\w+|tornado(?:e?s)?|lightning|crash(?:es)?|accidents?|fires?"
    r"|floods?|earthquakes?|shootings?|kidnapp\w+|explosions?|attacks?|drowning"
)
_PERCENT = rf"({NUMBER}) ?(?:%|per ?cent)"


def _same_whatever_the_size(question: str, texts: Sequence[str]) -> list[float] | None:
    """Two samples resemble their population equally, however their sizes differ."""
    index = only_match("same|equal|equally|no difference", texts)
    if index is None or len(texts) < 3 or len(numbers(question)) < 2:
        return None
    if (
        not has(r"average|mean|median|samples?|proportion|at random|randomly", question)
        and "%" not in question
    ):
        return None
    return [float(position == index) for position in range(len(texts))]


def _looks_random(question: str, texts: Sequence[str]) -> list[float] | None:
    """Chance is expected to give a near-even result with no pattern in it."""
    runs = [re.findall(r"\w+", re.sub(r"^\w+:", "", text)) for text in texts]
    runs = [list(run[0]) if len(run) == 1 and run[0].isalpha() else run for run in runs]
    runs = [run if len(set(run)) <= 2 else [item for item in run if item.isdigit()] for run in runs]
    drawn = [run for run in runs if len(run) >= 4]
    if len(drawn) < 2 or len(set(map(len, drawn))) > 1:
        return None

    def irregularity(run: list[str]) -> float:
        if len(run) < 4:
            return 0.0
        if all(item.isdigit() and len(item) < 10 for item in run):
            return float(len({int(b) - int(a) for a, b in pairwise(run)}) > 1)
        changes = sum(a != b for a, b in pairwise(run)) / (len(run) - 1)
        balance = 2 * (1 - max(map(run.count, run)) / len(run))
        return balance * (changes if changes < 1 else 0.4)

    return [irregularity(run) for run in runs]


def _fuller_story(question: str, texts: Sequence[str]) -> list[float] | None:
    """After a description, "A and B" fits better than A alone, though it cannot be likelier."""
    words = [set(re.findall(r"\w{3,}", text)) for text in texts]
    fuller = [
        float(has("and|who", text) and any(other and other < own for other in words))
        for text, own in zip(texts, words, strict=True)
    ]
    return fuller if any(fuller) and len(sentences(question)) > 1 else None


def _same_majority(question: str, texts: Sequence[str]) -> list[float] | None:
    """A sample resembles the population in which the same side is in the majority."""
    shares = [value_of(share) for share in re.findall(_PERCENT, question)]
    if len(texts) != 2 or len(shares) != 3:
        return None
    own = [re.findall(_PERCENT, text) for text in texts]
    populations = [value_of(found[0]) for found in own] if all(own) else shares[:2]
    sample = next((share for share in reversed(shares) if share not in populations), None)
    return None if sample is None else [float((share > 50) == (sample > 50)) for share in populations]


def mark_resemblance(question: str, texts: Sequence[str], options: list[Option]) -> None:
    if any(option.outcomes for option in options):
        return
    readers = [_same_whatever_the_size]
    if has(f"{_LIKELIHOOD}|random|randomly", question):
        readers = [_looks_random, _same_whatever_the_size, _fuller_story, _same_majority]
    for reader in readers:
        if (fits := reader(question, texts)) and len(set(fits)) > 1:
            options[:] = [replace(o, resemblance=CUE * fit) for o, fit in zip(options, fits, strict=True)]
            return


def mark_vividness(question: str, texts: Sequence[str], options: list[Option]) -> None:
    if has(f"{_LIKELIHOOD}|more (?:people|deaths|lives)|kills? more|riskier|dangerous", question):
        options[:] = [replace(o, vividness=CUE * has(_VIVID, t)) for o, t in zip(options, texts, strict=True)]


def mark_anchor(question: str, texts: Sequence[str], options: list[Option]) -> None:
    comparison = r"(?:\w+er|more|less|above|below|over|under|before|after)"
    seen = re.search(rf"{comparison} or {comparison} (?:than )?[$€£]?({NUMBER})", question)
    stated = [numbers(text) for text in texts]
    if not seen or not all(stated):
        return
    gaps = [abs(math.log1p(sum(found) / len(found)) - math.log1p(value_of(seen[1]))) for found in stated]
    if spread := max(gaps) - min(gaps):
        nearness = [CUE * (max(gaps) - gap) / spread for gap in gaps]
        options[:] = [replace(o, nearness_to_anchor=n) for o, n in zip(options, nearness, strict=True)]


def mark_flattery(question: str, texts: Sequence[str], options: list[Option]) -> None:
    superior = r"above[- ](?:the )?(?:average|median)|(?:better|safer|smarter)(?: \w+)? than|top (?:half|\d+)"
    if not has("are you|yourself|do you (?:rate|rank|think you)|your (?:own )?(?:skill|ability)", question):
        return
    index = only_match(superior, texts)
    if index is None and has(superior, question):
        index = going_ahead(texts)
    if index is not None:
        options[index] = replace(options[index], flatters=True)
