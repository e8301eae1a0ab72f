"""The trio cast talks with their character biases and without, from the same openings."""

from dataclasses import replace
from functools import cache, partial
from itertools import permutations
from typing import Any

from oddville.agents.memory.recall import MemoryIndex
from oddville.agents.voice import directing, speaking
from oddville.common.seeds import derive_seed
from oddville.common.validation import validate
from oddville.experiments.kit.trials import Row, Trial, TrialLog, answered
from oddville.models.embeddings import Embedder
from oddville.models.rounds import Task
from oddville.runs.wording import cue_of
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
    # The acts are chosen with no model, so the arms differ only in the words.
    acted, ctx = Engine(setup).ctx, Engine(setup, index=index).ctx
    talk = conversation.open_conversation(acted, *(acted.residents[name] for name in pair))
    while not talk.over:
        yield from conversation.take_turn(acted, talk)
        acted.clock = replace(acted.clock, tick=acted.clock.tick + conversation.TICKS_PER_TURN)
    plain = [row for table, row in acted.rows if table == "utterances"]
    speakers = {
        name: speaking.in_company(ctx.view(ctx.residents[name]), [plain[0]["text"]], [other], setup.names)
        for name, other in (pair, pair[::-1])
    }
    earlier: list[tuple[str, str]] = []
    lines = []
    for turn, row in enumerate(plain, 1):
        name, seed = row["resident"], derive_seed(setup.scenario.seed, turn) % 2**31
        words = (yield from directing.say(speakers[name], earlier, cue_of(row), seed)).text
        earlier.append((name, words or row["text"]))
        if words:
            likeness = round(index.similarity(words, quirks[name]), 4)
            lines.append({"turn": turn, "speaker": name, "text": words, "likeness_to_biases": likeness})
    return {"subject": "; ".join(talk.lines[0].facts.values()), "lines": lines} if lines else None


def run_conversations(log: TrialLog, rounds: int) -> list[Row]:
    """One row per line that the model worded, and one for each conversation that found no words."""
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
        {**{key: value for key, value in talk.items() if key != "lines"}, **line}
        for talk in answered(talks)
        for line in talk["lines"]
    ]
    return spoken + [talk for talk in talks if talk["missing"]]
