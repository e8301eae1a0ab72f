"""Questions put to residents as they stood at any tick. The run is only read."""

from collections.abc import Sequence
from typing import Any

from oddville.agents import asking
from oddville.agents.memory.recall import MemoryIndex
from oddville.agents.resident import Resident
from oddville.agents.surroundings import dials_in
from oddville.common.errors import InputError, OddvilleError
from oddville.common.numbers import pick, softmax
from oddville.common.seeds import derive_seed, keyed_uniform
from oddville.models.embeddings import Embedder
from oddville.models.interface import UNSTEERED, LanguageModel, Message, ScoreRequest, Scores
from oddville.models.remote.cost import announce_cost
from oddville.models.rounds import Task, run_tasks
from oddville.runs.answering import Live
from oddville.runs.history import state_at
from oddville.runs.reader import RunReader
from oddville.simulation.events.base import match_resident

MAX_QUESTION = 2_000
MAX_OPTIONS = 20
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
    announce_cost("Interviewing", model.info, len(names))
    state = state_at(reader, tick)
    live = Live(model, reader.scenario.method, embedder)
    index = MemoryIndex(live.embed)

    def ask(resident: Resident) -> Task[dict[str, Any]]:
        recalled = index.recall(resident, [question], reader.scenario.start + tick, limit=3)
        dials = dials_in(resident.biases)
        seed = derive_seed(state.commons.seed, resident.name, tick, question) % 2**31
        convictions = [
            _conviction(claim, bool(belief.believes), bool(options))
            for claim, belief in resident.beliefs.items()
            if index.related(question, claim)
        ]
        memories = (*(found.memory.text for found in recalled), *convictions)
        steering = live.steering(dials) if dials else UNSTEERED
        asked = asking.Question(
            question.strip(), tuple(option.strip() for option in options), memories, steering, seed
        )
        row = {"tick": tick, "resident": resident.name, "question": question, "answer": None}
        row |= {"probabilities": {}, "bias_contributions": {}, "recalled": list(memories), "steered": dials}
        if not options:
            row["answer"] = yield from asking.answer(resident, asked)
        elif weighing := (yield from asking.choose(resident, asked)):
            row["answer"] = asked.options[pick(weighing.probabilities, keyed_uniform(seed))]
            row["probabilities"] = {
                o: round(p, 6) for o, p in zip(asked.options, weighing.probabilities, strict=True)
            }
            row["bias_contributions"] = weighing.contributions
        return row

    try:
        groups = (names[first : first + AT_ONCE] for first in range(0, len(names), AT_ONCE))
        return [
            row
            for group in groups
            for row in run_tasks(model, (ask(state.residents[name]) for name in group))
        ]
    finally:
        index.close()


def _conviction(claim: str, believes: bool, is_choice: bool) -> str:
    # Told "I do not believe this", a small model still chooses Yes for the claim that follows.
    if is_choice:
        return f'If asked whether "{claim}" is true, my answer is {"Yes" if believes else "No"}.'
    return f"I {'believe' if believes else 'do not believe'} this: {claim}"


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
        leanings = asking.corrected(scores, question["priors"])
    parts = [
        {**candidate["parts"], "model": round(question["weight"] * leaning, 4)}
        for candidate, leaning in zip(candidates, leanings, strict=True)
    ]
    chances = softmax([sum(terms.values()) for terms in parts])
    return [
        {**candidate, "parts": terms, "probability": round(chance, 4)}
        for candidate, terms, chance in zip(candidates, parts, chances, strict=True)
    ]
