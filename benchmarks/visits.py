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
    "Priya": [
        "Hello, I'm Priya.",
        "What is it that you do here?",
        "Is it hard work?",
        "I write travel books.",
        "What should I put in about this town?",
        "Who should I talk to next?",
        "You've been a help.",
        "Do you recall my name?",
    ],
    "Tomasz": [
        "Evening. Name's Tomasz.",
        "My feet are killing me.",
        "Where could I get a bite?",
        "What have you been up to?",
        "Sounds like a full day.",
        "Did you see the fireworks last night?",
        "Never mind.",
        "Who am I, again?",
    ],
    "Wren": [
        "hi im Wren",
        "u lived here long?",
        "whats your family like",
        "do you get on with them?",
        "i dont see mine much",
        "any big plans?",
        "cool cool",
        "whats my name lol",
    ],
    "Olu": [
        "Good day to you. They call me Olu.",
        "I hear small towns are full of gossip.",
        "Have you heard any?",
        "Do you believe it?",
        "I keep bees, myself.",
        "Would you like some honey?",
        "I'll bring a jar.",
        "Say goodbye to me by name.",
    ],
    "Bettina": [
        "Bettina, pleased to meet you.",
        "Why did the bicycle fall over? It was two tired.",
        "Not even a smile?",
        "What makes you laugh, then?",
        "How are you feeling today?",
        "Why is that?",
        "I must be off.",
        "You haven't forgotten my name?",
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
