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
    "Ingrid": [
        "Morning! I'm Ingrid, from up north.",
        "Is it always this quiet?",
        "How do you spend your days?",
        "And do you like it?",
        "I mend boats for a living.",
        "Who is your closest friend here?",
        "You sound fond of them.",
        "Before I go: what did I say I was called?",
    ],
    "Kwame": [
        "Kwame's the name.",
        "I got soaked on the way here.",
        "Is there somewhere I could get a hot drink?",
        "Did anything good happen today?",
        "Glad to hear it.",
        "How was the parade yesterday?",
        "I must have the wrong town.",
        "Can you still remember my name?",
    ],
    "Suki": [
        "hey, suki here",
        "whats there to do round here",
        "u got any hobbies",
        "how long u been doing that",
        "im rubbish at everything tbh",
        "whats ur dream",
        "nice",
        "ok quiz time, who am i",
    ],
    "Fergus": [
        "Allow me to introduce myself: Fergus.",
        "I am thinking of moving here.",
        "What are the neighbours like?",
        "Is there anyone that I should avoid?",
        "I play the bagpipes, by the way.",
        "Would that be a problem?",
        "I shall practise softly.",
        "Wish me luck, and use my name.",
    ],
    "Marisol": [
        "Hi, I'm Marisol.",
        "I told my suitcase there would be no holiday. Now I have emotional baggage.",
        "Sorry, that was terrible.",
        "Is anything worrying you?",
        "What would help?",
        "I hope that it works out.",
        "My bus is here.",
        "Will you remember what I'm called?",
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
