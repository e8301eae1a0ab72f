"""Reads problems of likelihood in which one answer looks more typical than it is."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from statistics import fmean

from oddville.agents.biases.reading.marking import CUE, GUT, add_part, nearness
from oddville.agents.biases.reading.quantities import (
    NUMBER,
    chances,
    content_words,
    has,
    numbers,
    sentences,
    value_of,
)
from oddville.agents.biases.reading.stance import asked, going_ahead, only_match, side
from oddville.agents.biases.types import Option

Fits = list[float] | None

_LIKELIHOOD = (
    r"likel(?:y|ier|iest)|probable|probability|more (?:often|common|frequent)|commoner|chances?|expect|guess"
    r"|random\w*|odds|estimate|bet"
)
_SAME = r"same|equal|equally|no difference|neither|either"
_SAMPLING = r"averages?|means?|medians?|samples?|proportions?|random\w*|per ?cent|\d+(?=%)"
_DEVICE = r"coin|wheel|roulette|die|dice|lottery|births?|born|toss\w*|flip\w*|spins?|daughters|sons"
_STREAK = r"in a row|running|straight|consecutive\w*|in succession|last(?: \w+){1,3} (?:were|have|came)"
_EVIDENCE = (
    r"test\w*|witness|scan\w*|screen\w*|alarm|detect\w*|correct\w*|accura\w+|reliab\w+|right|positive|flag\w*"
)
_FALSE_ALARM = r"false|wrong\w*|mistak\w+|error|healthy|without|(?:not|n't) have"
_PERCENT = rf"({NUMBER}) ?(?:%|per ?cent)"
_SEQUENCE = r"\b(?:[a-z][ ,-]{1,2}){4,}[a-z]\b|\b[a-z]{5,}\b"


def _same_whatever_the_size(question: str, texts: Sequence[str]) -> Fits:
    """Two samples resemble their population equally, however their sizes differ."""
    index = only_match(_SAME, texts)
    if index is None or len(texts) < 3 or not numbers(question) or not has(_SAMPLING, question):
        return None
    return [float(position == index) for position in range(len(texts))]


def _irregularity(run: Sequence[str]) -> float:
    """Chance is expected to give a near-even result with no pattern in it."""
    if len(run) < 4:
        return 0.0
    if all(item.isdecimal() and len(item) < 10 for item in run):
        return float(len({int(b) - int(a) for a, b in pairwise(run)}) > 1)
    changes = sum(a != b for a, b in pairwise(run)) / (len(run) - 1)
    balance = 2 * (1 - max(map(run.count, run)) / len(run))
    return balance * (changes if changes < 1 else 0.4)


def _run_in(text: str) -> list[str]:
    run = re.findall(r"\w+", re.sub(r"^\w+:", "", text))
    run = list(run[0]) if len(run) == 1 and run[0].isalpha() else run
    return run if len(set(run)) <= 2 else [item for item in run if item.isdecimal()]


def _looks_random(question: str, texts: Sequence[str]) -> Fits:
    runs = [_run_in(text) for text in texts]
    drawn = [run for run in runs if len(run) >= 4]
    if len(drawn) > 1 and len(set(map(len, drawn))) == 1:
        return [_irregularity(run) for run in runs]
    # The question may hold both sequences, and ask whether the second is the rarer.
    stated = [run for found in re.findall(_SEQUENCE, question) if len(run := _run_in(found)) > 4]
    rarer = side(question, texts, "fewer|less|lower|rarer", "more|higher|commoner|same|equally")
    if len(stated) != 2 or rarer is None:
        return None
    gap = _irregularity(stated[0]) - _irregularity(stated[1])
    return [gap * (index == rarer) for index in range(len(texts))]


def _due_for_a_change(question: str, texts: Sequence[str]) -> Fits:
    """After a streak, the other side seems due."""
    streak = next((part for part in sentences(question) if has(_STREAK, part)), "")
    if not streak or not has(_DEVICE, question):
        return None
    if (yes := going_ahead(texts)) is not None:
        return (
            [float(index == yes) for index in range(2)] if has("less likely|due", asked(question)) else None
        )
    repeats = [bool(content_words(text) & content_words(streak)) for text in texts]
    due = [not again and not has(_SAME, text) for again, text in zip(repeats, texts, strict=True)]
    return list(map(float, due)) if any(repeats) else None


def _fuller_story(question: str, texts: Sequence[str]) -> Fits:
    """A conjunction fits a description better than its part, though it cannot be likelier."""
    words = [content_words(text) - content_words(question) for text in texts]
    joined = "and|but|who|that|which|because|causing|caused|due to|after|following"
    return [
        float(has(joined, text) and any(other and other < own for other in words))
        for text, own in zip(texts, words, strict=True)
    ]


def _same_majority(question: str, texts: Sequence[str]) -> Fits:
    """A sample resembles the population in which the same side is in the majority."""
    shares = [value_of(share) for share in re.findall(_PERCENT, question)]
    if len(texts) != 2 or len(shares) != 3:
        return None
    own = [re.findall(_PERCENT, text) for text in texts]
    # Options that are labels, such as "A" and "B", follow the question's order however they are listed.
    populations = (
        [value_of(found[0]) for found in own] if all(own) else shares[:2][:: 1 if texts[0] < texts[1] else -1]
    )
    sample = next((share for share in reversed(shares) if share not in populations), None)
    return None if sample is None else [float((share > 50) == (sample > 50)) for share in populations]


def mark_resemblance(question: str, texts: Sequence[str], options: list[Option]) -> None:
    readers = [_due_for_a_change, _same_whatever_the_size]
    if has(_LIKELIHOOD, question):
        readers = [_looks_random, *readers, _fuller_story, _same_majority]
    for reader in readers:
        if (fits := reader(question, texts)) and len(set(fits)) > 1:
            options[:] = [replace(o, resemblance=CUE * fit) for o, fit in zip(options, fits, strict=True)]
            if reader is _due_for_a_change and (same := only_match(_SAME, texts)) is not None:
                add_part(options, same, "independence", 2 * GUT)
            return


def mark_base_rate(question: str, texts: Sequence[str], options: list[Option]) -> None:
    """Reckoning favours the answer nearest to Bayes' rule; neglect moves that to the evidence's hit rate."""
    answers = [chances(text) for text in texts]
    rates: dict[str, list[float]] = {"prior": [], "hit": [], "false_alarm": []}
    for part in re.split(r"[.;?] |,? (?:and|but) ", question):
        evidence = "false_alarm" if has(_FALSE_ALARM, part) else "hit" if has(_EVIDENCE, part) else "prior"
        rates[evidence] += chances(part)
    if len(stated := rates["prior"]) == 3 and not rates["hit"] + rates["false_alarm"]:
        # With no word to tell them apart, the rates come in the textbook order.
        rates = {name: [rate] for name, rate in zip(rates, stated, strict=True)}
    if not (all(answers) and rates["prior"] and (rates["hit"] or rates["false_alarm"])):
        return
    prior = min(rates["prior"])
    hit = rates["hit"][0] if rates["hit"] else 1 - rates["false_alarm"][0]
    false_alarm = rates["false_alarm"][0] if rates["false_alarm"] else 1 - hit
    posterior = prior * hit / (prior * hit + (1 - prior) * false_alarm or 1.0)
    reckoned, typical = (nearness(list(map(fmean, answers)), target) for target in (posterior, hit))
    for index, (right, fitting) in enumerate(zip(reckoned, typical, strict=True)):
        options[index] = replace(options[index], resemblance=CUE * (fitting - right))
        add_part(options, index, "reckoning", GUT * right)
