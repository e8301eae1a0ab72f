"""How well the dials work on a model: python -m benchmarks.dials --help"""

import tempfile
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import pairwise
from pathlib import Path
from statistics import fmean
from typing import Any

import typer

from oddville.agents.memory.recall import MemoryIndex
from oddville.common.validation import validate
from oddville.experiments.kit import statistics as st
from oddville.models.embeddings import Embedder
from oddville.models.interface import UNSTEERED, LanguageModel, Steering
from oddville.models.loading import load_model
from oddville.models.rounds import Task, answer_round, drive, together
from oddville.runs.audit import audit_run
from oddville.runs.reader import RunReader
from oddville.runs.running import run_to_end
from oddville.runs.session import Session
from oddville.simulation.engine import Engine
from oddville.simulation.scenario import Scenario
from oddville.simulation.setup import Setup, prepare
from oddville.society import claims
from oddville.steering.calibration import Dial, Scale
from oddville.steering.dials import steering_for
from oddville.steering.forms import forms_of
from oddville.steering.index import agreement_without_cue, measure
from oddville.steering.names import WORDING, built_in_dials, for_judgement
from oddville.steering.testbeds import LAYOUTS, QUESTIONNAIRE, TOWN, Testbed, bundled, natural_forms
from oddville.world.events import TileEvent

LOW, INDEPENDENT, HERD = TARGETS = (1.2, 2.0, 3.2)
CLAIMS = ("The old bridge is to be pulled down", "A fox got into the hen house", "The spring has run dry")
app = typer.Typer(add_completion=False)


_chosen: dict[str, str | None] = {"model": None, "method": None}


@app.callback()
def options(model: str | None = None, method: str | None = None) -> None:
    _chosen.update(model=model, method=method)


@cache
def model() -> LanguageModel:
    return load_model(_chosen["model"])


def aimed_at(targets: Mapping[str, float], layout: str = TOWN) -> Steering:
    return steering_for(targets, model(), method=_chosen["method"], layout=layout)


def finish(tasks: Sequence[Task[Any]]) -> list[Any]:
    return drive(together(tasks), lambda requests: answer_round(model(), requests))


def balanced(testbed: Testbed, steering: Steering) -> float:
    return measure(model().score, testbed, steering).balanced.value


def town(**keys: Any) -> Setup:
    return prepare(validate(Scenario, {"start": "10:00", "speech": False, **keys}, "the benchmark"))


@app.command()
def forms(size: int = 4, bias: list[str] | None = None, main_curve: bool = False) -> None:
    """The index at targets of 1.2 and 3.2 in each natural form, in wordings that were not trained on.

    Targets are set on the curve for ordinary words, or with --main-curve on that of the town's own prompt.
    """
    for dial in bias or built_in_dials():
        targets = (for_judgement({dial: target}, "" if main_curve else WORDING) for target in (LOW, HERD))
        ends, gaps, misses = [aimed_at(each) for each in targets], [], list[float]()
        for testbed in natural_forms(dial, size):
            low, high = (balanced(testbed, steering) for steering in ends)
            gaps.append(high - low)
            misses += [abs(low - LOW), abs(high - HERD)]
            held_out = " (held out)" * (not forms_of(dial).forms[testbed.name].trained)
            print(f"{dial}, {testbed.name}{held_out}: {low:.2f} to {high:.2f}")
        print(f"{dial}: the two differ by {fmean(gaps):.2f} on average, and {min(gaps):.2f} at least")
        print(f"{dial}: a target is missed by {fmean(misses):.2f} on average, and {max(misses):.2f} at worst")


@app.command()
def questionnaires(size: int = 10) -> None:
    """The error at three targets, and how far each dial at 3.2 moves the other biases."""
    testbeds = {bias: bundled(bias)[0].first(size) for bias in built_in_dials()}
    unsteered = {bias: balanced(testbed, UNSTEERED) for bias, testbed in testbeds.items()}
    for bias, testbed in testbeds.items():
        aimed = {target: aimed_at({bias: target}, QUESTIONNAIRE) for target in TARGETS}
        errors = [round(balanced(testbed, steering) - target, 2) for target, steering in aimed.items()]
        leaks = {
            other: round(balanced(testbeds[other], aimed[HERD]) - unsteered[other], 2)
            for other in testbeds
            if other != bias
        }
        print(f"{bias}: errors {errors}, leakage {leaks}")


@app.command()
def drift(size: int = 8) -> None:
    """How far agreement moves with no cue, at each end of the range of targets."""
    for bias in built_in_dials():
        dial = Dial(model(), bias, _chosen["method"])
        for layout in LAYOUTS:
            testbed = bundled(bias, layout)[0].first(size)
            lowest, *_, highest = dial.sweep(Scale(layout)).coefficients
            usual, *ends = (
                agreement_without_cue(model().score, testbed, dial.steering(each))
                for each in (0, lowest, highest)
            )
            print(f"{bias}, {layout}: {[round(each - usual, 2) for each in ends]}")


@app.command("beliefs")
def belief(size: int = 12) -> None:
    """The default cast's belief as notices reach them: more voices, a denied claim, and a warning."""
    index = MemoryIndex(Embedder().embed)

    def after(
        target: float | None, voices: Sequence[bool], every: bool, warned: bool = False
    ) -> list[list[float]]:
        ctx = Engine(town(residents=size, biases={"bandwagon": target}), index=index).ctx
        ctx.steering_for = aimed_at
        pairs = [(one, CLAIMS[number % len(CLAIMS)]) for number, one in enumerate(ctx.residents.values())]
        found = []
        for number, affirms in enumerate(voices):
            tasks = []
            for resident, claim in pairs:
                event = TileEvent(
                    "announcement", (0, 0), 0, claim=claim, affirms=affirms, data={"id": number}
                )
                claims.hear(ctx, resident, event)
                resident.beliefs[claim].warned = warned
                tasks.append(claims.judge(ctx, resident, event))
            if every or number in (0, len(voices) - 1):
                finish(tasks)
                found.append([resident.beliefs[claim].strength for resident, claim in pairs])
        return found

    for target in (None, HERD):
        rising = after(target, [True] * 5, every=True)
        falls = sum(later < now for each in zip(*rising, strict=True) for now, later in pairwise(each))
        means = [round(fmean(each), 3) for each in rising]
        print(f"Bandwagon {target}: mean belief after one to five voices {means}, with {falls} falls")
    (warned,) = after(HERD, [True], every=True, warned=True)
    print("A warning changes first belief by", st.paired_difference(warned, rising[0]).text(signed=True))
    herd, others = (after(target, [True, *[False] * 4], every=False)[-1] for target in (HERD, INDEPENDENT))
    print(
        "Four of five deny it: herd less independents", st.paired_difference(herd, others).text(signed=True)
    )


@app.command()
def audit(size: int = 12) -> None:
    """`bias audit` on a short run, in which a third of the residents have each target."""
    events = [
        *({"at": f"10:0{minute}", "kind": "rumour", "claim": CLAIMS[0]} for minute in (0, 2, 4, 6)),
        {"kind": "advice", "text": "air the bedding daily", "crowd": "for"},
        {"kind": "advice", "text": "stop eating after six", "crowd": "against"},
        {"kind": "vote", "proposal": "plant an orchard", "poll": "for", "hours": 0.5},
        {"kind": "vote", "proposal": "raise the ferry fare", "poll": "against", "hours": 0.5},
    ]
    names = town(residents=size).names
    people = {name: {"biases": {"bandwagon": TARGETS[number % 3]}} for number, name in enumerate(names)}
    with tempfile.TemporaryDirectory() as folder:
        run = Path(folder) / "run"
        setup = town(residents=size, hours=0.5, method=_chosen["method"], people=people, events=events)
        run_to_end(Session.create(setup, run, model()))
        for part in audit_run(RunReader(run), lambda _: model())["bandwagon"]["parts"]:
            print(part)


if __name__ == "__main__":
    app()
