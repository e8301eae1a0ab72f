"""The trio cast talks with their character biases and without, from the same openings."""

from dataclasses import replace
from functools import cache, partial
from itertools import permutations
from typing import Any

from oddville.agents.memory.recall import MemoryIndex
from oddville.common.validation import validate
from oddville.experiments.kit.trials import Row, Trial, TrialLog, answered
from oddville.models.embeddings import Embedder
from oddville.models.rounds import Task
from oddville.simulation.engine import Engine
from oddville.simulation.scenario import Scenario
from oddville.simulation.setup import Setup, prepare
from oddville.society import conversation

WITH, WITHOUT = "with", "without"


def _talk(setup: Setup, pair: tuple[str, str], arm: str, index: MemoryIndex) -> Task[dict[str, Any] | None]:
    quirks = {persona.name: " and ".join(persona.character_biases) for persona in setup.personas}
    if arm == WITHOUT:
        setup = replace(
            setup, personas=[p.model_copy(update={"character_biases": []}) for p in setup.personas]
        )
    ctx = Engine(setup, index=index).ctx
    talk = conversation.open_conversation(ctx, *(ctx.residents[name] for name in pair))
    while not talk.over:
        yield from conversation.take_turn(ctx, talk)
        ctx.clock = replace(ctx.clock, tick=ctx.clock.tick + conversation.TICKS_PER_TURN)
    lines = [
        {
            "speaker": line.speaker,
            "text": line.words,
            "likeness_to_biases": round(index.similarity(line.words, quirks[line.speaker]), 4),
        }
        for line in talk.lines
        if line.words
    ]
    return {"subject": "; ".join(talk.lines[0].facts.values()), "lines": lines} if lines else None


def run_conversations(log: TrialLog, rounds: int) -> list[Row]:
    """One row per line spoken, and one for each conversation that found no words."""
    embedder = cache(Embedder)
    index = MemoryIndex(lambda texts: embedder().embed(texts))
    trials = []
    for number in range(3 * rounds):
        keys = {"personas": "trio", "start": "12:00", "seed": log.settings.seed + number}
        setup = prepare(validate(Scenario, keys, "ablation"))
        # Every pair meets before any pair meets again, the other way round.
        pairs = sorted(permutations(setup.names, 2), key=lambda pair: pair[0] > pair[1])
        pair = pairs[number % len(pairs)]
        for arm in (WITH, WITHOUT):
            fields = {"stage": "conversation", "conversation": number + 1, "character_biases": arm}
            trials.append(Trial(fields, partial(_talk, setup, pair, arm, index)))
    try:
        talks = log.run("conversations", trials)
    finally:
        index.close()
    spoken = [
        {**{key: value for key, value in talk.items() if key != "lines"}, "turn": turn, **line}
        for talk in answered(talks)
        for turn, line in enumerate(talk["lines"], 1)
    ]
    return spoken + [talk for talk in talks if talk["missing"]]
