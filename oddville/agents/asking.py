"""The one way to put a question to the model as a resident, in town or in an experiment."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from statistics import fmean, geometric_mean
from typing import Any

from oddville.agents.alone import alone
from oddville.agents.briefing import POINTED, Briefing, Depth, brief
from oddville.agents.impression import first_impression
from oddville.agents.mind import View
from oddville.agents.questions import Question
from oddville.agents.resident import Resident
from oddville.agents.weighing import Weighing
from oddville.common.errors import InputError
from oddville.common.seeds import keyed_uniform
from oddville.models.choices import (
    BOTH_WAYS,
    MultipleChoice,
    leanings_in,
    on_a_scale,
    without_overlap,
)
from oddville.models.interface import GenerateRequest
from oddville.models.prompting import prompt
from oddville.models.rounds import Task, generate

# A model is about four times as sure as people, in log-odds. Beside named terms it counts for this much.
WEIGHT_BESIDE_FORMULAS = 0.25
# It is no guide to sums and chances, which System 1 was fitted to, so there it counts for less again.
WEIGHT_BESIDE_SUMS = WEIGHT_BESIDE_FORMULAS**2
# Their mean stands for what anybody would say. One bland person would not do: a model answers otherwise for
# anyone who is described at all, and that would count as a difference of each resident's own.
ANYBODY = (
    "You are Jo, a 35-year-old teacher. Gender: female. Politics: left of centre.",
    "You are Al, a 55-year-old electrician. Gender: male. Politics: right of centre.",
)
# In log-odds. How much further than this an answer is ruled out tells nothing of the person.
RULED_OUT = 8.0
# In characters. A longer text that they are shown comes first, so that a local model reads it once for all.
# A short one would be lost there.
LONG_TEXT = 400
# Without it, the model often declines to give an opinion.
_OWN_OPINION = "Answer from your own background and views. Reply with the letter."


@dataclass(frozen=True)
class Leaning:
    """The model's term for each option, in log-odds."""

    scores: list[float]
    told: Briefing
    # What it takes to ask again unsteered. None where the scores came of more than one request.
    record: dict[str, Any] | None

    @property
    def details(self) -> dict[str, Any]:
        """For the log."""
        recalled = [found.row() for found in self.told.recalled]
        return {"recalled": recalled} | ({"question": self.record} if self.record else {})


def briefed(me: View, question: Question, cues: Sequence[str] = (), depth: Depth = POINTED) -> Briefing:
    """Their briefing for this question, with whatever the question itself tells them."""
    # A survey's item has no kind, and no clock in its prompt, so that an unchanged mind answers the same.
    told = brief(me, cues or [question.text], question.about, depth, setting=bool(question.kind))
    person = " ".join(filter(None, (told.person, question.note)))
    given = (f"You remember: {memory}" for memory in question.memories if memory not in told.moment)
    reading, read = f"You have just read this:\n{question.shown}", []
    if len(question.shown) > LONG_TEXT:
        person, read = f"{reading}\n\n{person}", ["Bear in mind what you have just read."]
    elif question.shown:
        read = [reading]
    return replace(told, person=person, lines=(*told.lines, *read, *given))


def as_choice(me: View, question: Question, told: Briefing) -> MultipleChoice:
    text, purpose = told.before(_in_full(question)), f"ask/{question.kind or 'choice'}"
    return MultipleChoice(
        told.person, text, question.options, question.steering, question.seed, purpose, me.name
    )


def is_backwards(seed: int) -> bool:
    return keyed_uniform(seed, "order") < 0.5


def leaning(
    me: View, question: Question, weight: float | None, told: Briefing | None = None
) -> Task[Leaning | None]:
    """None when a call fails. With no `weight` it is an opinion, and gets people's spread.

    The order of a list is drawn, as a pollster's is, so that no place in it is favoured overall.
    """
    told = told or briefed(me, question)
    asked, backwards = as_choice(me, question, told), is_backwards(question.seed) and not _is_rated(question)
    if weight is None and asked.is_lettered:
        asked = replace(asked, after=_OWN_OPINION, opening="Answer:")
    request = on_a_scale(asked) if _is_rated(question) else asked.request(backwards)
    (result,) = yield [request]
    if (own := leanings_in([without_overlap(request, result)], [backwards])) is None:
        return None
    if weight is None and result.spread and _is_rated(question):
        # On a numbered scale a model parts people well enough, and more would only magnify its noise.
        weight = geometric_mean(result.spread)
    elif weight is None and result.spread:
        scores = yield from _spread_like_people(asked, question, own, backwards, result.spread)
        return None if scores is None else Leaning(scores, told, None)
    weight = 1.0 if weight is None else weight
    record = {
        "messages": [[message.role, message.content] for message in request.messages],
        "prefill": request.prefill,
        "options": list(request.options),
        "priors": None,
        "weight": weight,
        "swapped": backwards,
    }
    return Leaning([weight * score for score in own], told, record)


def _spread_like_people(
    asked: MultipleChoice, question: Question, own: list[float], backwards: bool, spread: Sequence[float]
) -> Task[list[float] | None]:
    """A model is too sure of what anybody would say, and nearer the mark on how people differ.

    All who are asked the question share these requests. What they were shown is left out, so that it counts
    as one of their memories would.
    """
    bare = replace(asked, text=_in_full(question), seed=0)
    ways = [(who, order) for order in BOTH_WAYS for who in ANYBODY]
    results = yield [replace(bare, who=who).request(order) for who, order in ways]
    if (shared := leanings_in(results, [order for _, order in ways])) is None:
        return None
    alike = [
        _without_tail(leanings_in([result], [order]) or [])
        for result, (_, order) in zip(results, ways, strict=True)
        if order == backwards
    ]
    common, personal = spread
    parts = zip(shared, _without_tail(own), zip(*alike, strict=True), strict=True)
    return [common * usual + personal * (mine - fmean(theirs)) for usual, mine, theirs in parts]


def _without_tail(scores: Sequence[float]) -> list[float]:
    raised = [max(score, max(scores) - RULED_OUT) for score in scores]
    return [score - fmean(raised) for score in raised]


def weight_beside(fast: Weighing) -> float | None:
    """What the model counts for beside System 1's weighing. None where System 1 has nothing to say."""
    if any(option.outcomes for option in fast.options):
        return WEIGHT_BESIDE_SUMS
    return WEIGHT_BESIDE_FORMULAS if any(any(terms.values()) for terms in fast.parts) else None


def words(
    me: View, question: Question, max_tokens: int = 60, max_sentences: int = 2, temperature: float = 0.7
) -> Task[str | None]:
    """An answer in the resident's own words. None when the call fails or says nothing."""
    told = briefed(me, question)
    opening = question.opening or f'{me.name} answers, "'
    request = GenerateRequest(
        **prompt("ask/words", who=told.person, text=told.before(_in_full(question)), opening=opening),
        max_tokens=max_tokens,
        max_sentences=max_sentences,
        temperature=temperature,
        stop=('"', "\n"),
        steering=question.steering,
        seed=question.seed,
        resident=me.name,
    )
    reply = yield from generate(request)
    return None if reply.error else reply.text.strip() or None


def answer(
    resident: Resident,
    question: Question,
    max_tokens: int = 60,
    max_sentences: int = 2,
    temperature: float = 0.7,
) -> Task[str | None]:
    """As `words`, with no town around them."""
    return words(alone(resident, has_model=False), question, max_tokens, max_sentences, temperature)


def choose(resident: Resident, question: Question) -> Task[Weighing | None]:
    """A probability for each option, from both systems, with no town around them. None when a call fails."""
    if not question.options or not (fast := first_impression(resident, question)):
        raise InputError("A choice needs options.")
    slow = yield from leaning(alone(resident, has_model=False), question, weight_beside(fast))
    return fast.adding("model", slow.scores) if slow else None


def _is_rated(question: Question) -> bool:
    """A statement on a scale. A question's answers are nearer to people's when they are lettered."""
    return question.ordered and not question.text.rstrip().endswith("?")


def _in_full(question: Question) -> str:
    """A statement is quoted, and a number is given its range and unit."""
    if question.number:
        return f"{question.text}\n{question.number.in_words()}"
    return f"“{question.text}”" if _is_rated(question) else question.text
