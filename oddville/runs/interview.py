"""Questions put to residents as they stood at any tick. The run is only read."""

from collections.abc import Sequence
from typing import Any

from oddville.agents.briefing import WHOLE, brief
from oddville.agents.dials import steered
from oddville.agents.memory.recall import MemoryIndex
from oddville.agents.mind import as_task
from oddville.agents.resident import Resident
from oddville.agents.voice.interviewing import question_for
from oddville.common.errors import InputError, OddvilleError
from oddville.common.numbers import softmax
from oddville.models.embeddings import Embedder
from oddville.models.interface import LanguageModel, Message, ScoreRequest, Scores
from oddville.models.remote.cost import announce_cost
from oddville.models.rounds import Task, run_tasks
from oddville.runs.answering import Live
from oddville.runs.history import state_at
from oddville.runs.reader import RunReader
from oddville.simulation.engine import Engine
from oddville.simulation.events.base import match_resident

MAX_QUESTION = 2_000
MAX_OPTIONS = 20
# At most: one question about the question, and two tries that are each read back.
CALLS_AN_ANSWER = 5
AT_ONCE = 32


def check(
    reader: RunReader, question: str, options: Sequence[str], at: int | None, residents: Sequence[str]
) -> tuple[int, list[str]]:
    """The tick and the names to ask, or an InputError. It can come before the model is loaded."""
    if not question.strip() or len(question) > MAX_QUESTION:
        raise InputError(f"A question has from 1 to {MAX_QUESTION:,} characters.")
    if options and not 2 <= len(options) <= MAX_OPTIONS:
        raise InputError(f"Give from 2 to {MAX_OPTIONS} options, or none for an answer in words.")
    if not all(option.strip() for option in options) or len({option.strip() for option in options}) < len(
        options
    ):
        raise InputError("Each option needs its own text.")
    everyone = reader.setup.names
    return reader.reachable_tick(at), [
        match_resident(name, everyone, "Whom to ask") for name in residents
    ] or everyone


def interview(
    reader: RunReader,
    model: LanguageModel,
    question: str,
    options: Sequence[str] = (),
    *,
    at: int | None = None,
    residents: Sequence[str] = (),
    embedder: Embedder | None = None,
) -> list[dict[str, Any]]:
    """A row for each resident asked. `answer` is None where the model call failed."""
    tick, names = check(reader, question, options, at, residents)
    announce_cost("Interviewing", model.info, CALLS_AN_ANSWER * len(names))
    live = Live(model, reader.scenario.method, embedder)
    index = MemoryIndex(live.embed)
    ctx = Engine(reader.setup, state_at(reader, tick), index, live.steering).ctx

    def ask(resident: Resident) -> Task[dict[str, Any]]:
        me = ctx.view(resident)
        asked = question_for(me, question, options)
        answer = yield from as_task(ctx.minds[resident.name].answer(me, asked))
        weighing = answer.weighing
        chances = zip(asked.options, weighing.probabilities, strict=True) if weighing else ()
        return {
            "tick": tick,
            "resident": resident.name,
            "question": question,
            "answer": answer.text,
            "probabilities": {option: round(chance, 6) for option, chance in chances},
            "bias_contributions": weighing.contributions if weighing else {},
            "recalled": [found.memory.text for found in brief(me, [asked.text], depth=WHOLE).recalled],
            "steered": steered(ctx, resident),
        }

    try:
        groups = (names[first : first + AT_ONCE] for first in range(0, len(names), AT_ONCE))
        asked = ([reader.setup.pseudonyms.over(ask(ctx.residents[name])) for name in each] for each in groups)
        return [row for tasks in asked for row in run_tasks(model, tasks)]
    finally:
        index.close()


def unsteered_candidates(row: dict[str, Any], model: LanguageModel) -> list[dict[str, Any]]:
    """A `decisions` or `choices` row's candidates, had no dial steered the model."""
    question, candidates = row.get("question"), row["candidates"]
    if not question or not row.get("steered"):
        return candidates
    messages = tuple(Message(*message) for message in question["messages"])
    request = ScoreRequest(messages=messages, prefill=question["prefill"], options=tuple(question["options"]))
    scores: Scores = model.score([request])[0]
    if scores.error:
        raise OddvilleError(f"The model could not weigh the candidates: {scores.error}")
    if question["priors"] is None:
        leanings = [logprob - sum(scores.logprobs) / len(scores.logprobs) for logprob in scores.logprobs]
    else:
        leanings = _against_priors(scores, question["priors"])
    if question.get("swapped"):
        # The options are logged as they were shown, and the candidates in their own order.
        leanings.reverse()
    parts = [
        {**candidate["parts"], "model": round(question["weight"] * leaning, 4)}
        for candidate, leaning in zip(candidates, leanings, strict=True)
    ]
    chances = softmax([sum(terms.values()) for terms in parts])
    return [
        {**candidate, "parts": terms, "probability": round(chance, 4)}
        for candidate, terms, chance in zip(candidates, parts, chances, strict=True)
    ]


def _against_priors(scores: Scores, priors: Sequence[float]) -> list[float]:
    """Runs of formats 1 and 2 scored options by their words, against the same words with no question."""
    lifts = [
        logprob if scores.by_letter else (logprob - prior) / length**0.5
        for logprob, prior, length in zip(scores.logprobs, priors, scores.lengths, strict=True)
    ]
    return [min(max(lift - sum(lifts) / len(lifts), -3.0), 3.0) for lift in lifts]
