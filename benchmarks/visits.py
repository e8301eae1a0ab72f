"""Five visits of eight lines to a stored run's residents: python -m benchmarks.visits RUN

The lines are model-written, and fixed in advance. Each is taken as small talk. Read the replies yourself.
"""

from pathlib import Path
from typing import Any

import typer

from benchmarks.talk import is_echo
from benchmarks.targets import report
from oddville.agents.memory.recall import MemoryIndex
from oddville.agents.mind import View
from oddville.agents.visitor.replying import Exchange, Heard, reply
from oddville.common.words import mentions
from oddville.models.embeddings import Embedder
from oddville.models.loading import load_model
from oddville.models.rounds import Task, run_tasks
from oddville.runs.history import state_at
from oddville.runs.reader import RunReader
from oddville.simulation.engine import Engine

# By the visitor's name.
VISITS = {
    "Tobias": [
        "Afternoon. Tobias, pleased to meet you.",
        "What do people do for fun here?",
        "How was work yesterday?",
        "I collect old maps.",
        "Do you have family in town?",
        "That must be nice.",
        "Who took first prize at the dog show?",
        "Now then, what was my name?",
    ],
    "Anneke": [
        "You can call me Anneke.",
        "My bicycle has a flat tyre.",
        "Who should I ask about it?",
        "Have you lived here long?",
        "Would you ever leave?",
        "I could never stay in one place.",
        "I had better push on.",
        "Say goodbye to me by name, would you?",
    ],
    "Raj": [
        "yo its raj",
        "any good food round here",
        "wot u doing later",
        "sounds ok i guess",
        "do u like ur job",
        "mine is boring lol",
        "cool",
        "bet u forgot my name",
    ],
    "Philippa": [
        "Good day. My friends know me as Philippa.",
        "I am writing a guidebook.",
        "What should I put in it?",
        "And what should I leave out?",
        "Is there any gossip?",
        "I never repeat a word.",
        "You have been most helpful.",
        "Who will you say came by?",
    ],
    "Owen": [
        "Hiya, Owen here, just passing through.",
        "I have walked twenty miles since breakfast.",
        "Are you tired too?",
        "What cheers you up?",
        "I sing, badly.",
        "Shall I give you a verse?",
        "Perhaps another time.",
        "Do you recall what I'm called?",
    ],
}


def visit(me: View, lines: list[str]) -> Task[list[Exchange]]:
    thread: list[Exchange] = []
    for line in lines:
        answer, _ = yield from reply(me, Heard(line, "ask" if "?" in line else "remark"), thread)
        thread.append(Exchange(me.now, line, answer))
    return thread


def figures(names: list[str], threads: list[list[Exchange]]) -> dict[str, Any]:
    return {
        "echoes": sum(is_echo(one.line, one.answer) for thread in threads for one in thread),
        "unanswered": sum(not one.answer for thread in threads for one in thread),
        "knew_the_name": sum(
            mentions(thread[-1].answer, name) for name, thread in zip(names, threads, strict=True)
        ),
        "visits": [[[one.line, one.answer] for one in thread] for thread in threads],
    }


def main(run: Path, tick: int | None = None) -> None:
    reader = RunReader(run)
    ctx = Engine(reader.setup, state_at(reader, reader.check_tick(tick)), MemoryIndex(Embedder().embed)).ctx
    awake = [ctx.view(one) for one in ctx.residents.values() if not one.asleep][: len(VISITS)]
    tasks = [visit(me, lines) for me, lines in zip(awake, VISITS.values(), strict=True)]
    found = figures(list(VISITS), run_tasks(load_model(), tasks))
    report(found, {"no echo": not found["echoes"], "every name known": found["knew_the_name"] == len(VISITS)})


if __name__ == "__main__":
    typer.run(main)
