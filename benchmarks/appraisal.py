"""Whether the model tells grave, trifling and glad events apart, and whether a self-report then shows it.

python -m benchmarks.appraisal events [--set tuning|test] [--model M]
python -m benchmarks.appraisal report [--model M]
"""

import argparse
from pathlib import Path
from typing import Any

from oddville.agents.inner.appraisal import appraise
from oddville.agents.mind import Question, as_task
from oddville.common.files.reading import read_data
from oddville.common.validation import validate
from oddville.models.interface import LanguageModel
from oddville.models.loading import load_model
from oddville.models.names import STANDARD_MODEL
from oddville.models.rounds import Task, answer_round, drive, together
from oddville.simulation.engine import Engine
from oddville.simulation.inner_life.events import LifeEvent
from oddville.simulation.scenario import Scenario
from oddville.simulation.setup import prepare
from oddville.world.clock import DAY

# A weight this far from zero counts as grave or glad.
CUT = 0.3
ITEM = "Over the last few days, how often have you felt down or hopeless?"
SCALE = ("Not at all", "Now and then", "Most of the time", "All the time")


def town(residents: int) -> Engine:
    return Engine(
        prepare(validate(Scenario, {"residents": residents, "days": 3, "start": "10:00"}, "benchmark"))
    )


def ask(model: LanguageModel, tasks: list[Task[Any]]) -> list[Any]:
    return drive(together(tasks), lambda requests: answer_round(model, requests))


def events(model: LanguageModel, which: str) -> None:
    labelled = read_data(Path(__file__).with_name("life_events.yaml"))[which]
    cases = [(label, text) for label, texts in labelled.items() for text in texts]
    ctx = town(4).ctx
    views = [ctx.view(one) for one in ctx.residents.values()]
    weights = ask(model, [appraise(views[n % len(views)], text) for n, (_, text) in enumerate(cases)])
    right = 0
    for (label, text), weight in zip(cases, weights, strict=True):
        found = "grave" if weight <= -CUT else "glad" if weight >= CUT else "trifling"
        right += found == label
        print(f"{weight:+.2f} {'  ' if found == label else 'x '}{label:9}{text}")
    print(f"{right} of {len(cases)} right")


def report(model: LanguageModel, residents: int = 6) -> None:
    """The model appraises the event and answers the item. The two days between run with no model."""
    from oddville.agents.memory.recall import MemoryIndex
    from oddville.models.embeddings import Embedder

    text, index = "My brother has been killed in an accident.", MemoryIndex(Embedder().embed)
    for struck in (False, True):
        engine = town(residents)
        ctx = engine.ctx
        weights = ask(model, [appraise(ctx.view(one), text) for one in ctx.residents.values() if struck])
        blows = [
            LifeEvent(text=text, weight=w, to=[name]) for name, w in zip(ctx.residents, weights, strict=False)
        ]
        for tick in range(2 * DAY):
            drive(engine.tick(blows if tick == 0 else []), lambda requests: [])
        ctx.index, question = index, Question(ITEM, SCALE, ordered=True)
        asked = [
            as_task(ctx.minds[name].answer(ctx.view(one), question)) for name, one in ctx.residents.items()
        ]
        means = [sum(n * p for n, p in enumerate(one.weighing.probabilities)) for one in ask(model, asked)]
        print(
            "Struck" if struck else "Spared",
            weights,
            "answers from 0 to 3:",
            [round(mean, 2) for mean in means],
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("check", choices=["events", "report"])
    parser.add_argument("--set", choices=["tuning", "test"], default="test")
    parser.add_argument("--model", default=STANDARD_MODEL)
    args = parser.parse_args()
    model = load_model(args.model)
    events(model, args.set) if args.check == "events" else report(model)


if __name__ == "__main__":
    main()
