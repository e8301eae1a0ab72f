"""Checks batching, steering and speed on a GPU: python -m benchmarks.cuda"""

import os
from dataclasses import replace
from itertools import cycle
from typing import Any
from unittest.mock import patch

import typer

from benchmarks.targets import report
from oddville.common.errors import OddvilleError
from oddville.experiments.bench.agreement import agreement
from oddville.experiments.bench.comparison import compare, load_pair
from oddville.experiments.bench.recording import record_rounds
from oddville.models.interface import Request, ScoreRequest
from oddville.models.loading import load_model
from oddville.models.local import LocalModel
from oddville.models.rounds import answer_round
from oddville.simulation.scenario import load_scenario, with_changes
from oddville.simulation.setup import prepare
from oddville.steering.calibration import Dial
from oddville.steering.index import measure
from oddville.steering.testbeds import bundled

BIAS = "bandwagon"
COEFFICIENTS = (-0.5, 0.0, 0.5)


def check_steering(
    fast: LocalModel, plain: LocalModel, requests: list[Request], items: int
) -> dict[str, Any]:
    """Rows of one batch get different coefficients, and must score as they do alone, here and on the CPU."""
    dial = Dial(fast, BIAS)
    steerings = [dial.steering(coefficient) for coefficient in COEFFICIENTS]
    scored = [request for request in requests if isinstance(request, ScoreRequest)]
    mixed = [replace(one, steering=steering) for one, steering in zip(scored, cycle(steerings), strict=False)]
    with patch.dict(os.environ, ODDVILLE_DTYPE="float32"):
        exact = load_model(fast.info.name, device="cpu").score(mixed)
    together, testbed = fast.score(mixed), bundled(BIAS)[0].first(items)
    return {
        "against_plain_loop": agreement(together, plain.score(mixed), fast.info.dtype),
        "against_cpu_float32": agreement(together, exact, fast.info.dtype),
        "balanced_index": [round(measure(fast.score, testbed, one).balanced.value, 2) for one in steerings],
    }


def main(
    device: str = "cuda", model: str | None = None, residents: int = 28, hours: float = 4, items: int = 20
) -> None:
    """--device mps checks Apple's GPUs in the same way."""
    try:
        fast, plain = load_pair(model, device)
    except OddvilleError as error:
        raise SystemExit(f"Error: {error}") from None
    town = prepare(with_changes(load_scenario(None), {"residents": residents, "hours": hours}))
    rounds = record_rounds(town, fast)
    speed, largest = compare(fast, plain, rounds), max(rounds, key=len)
    steering = check_steering(fast, plain, [request for batch in rounds for request in batch], items)
    low, middle, high = steering["balanced_index"]
    report(
        {"bench": speed, "steering": steering},
        {
            "batches score as the plain loop does": all(
                speed[side]["within_tolerance"] for side in ("agreement", "pooled_agreement")
            ),
            "a round repeats exactly": answer_round(fast, largest) == answer_round(fast, largest),
            "each row gets its own steering": bool(steering["against_plain_loop"]["within_tolerance"]),
            "scores agree with the CPU's": bool(steering["against_cpu_float32"]["within_tolerance"]),
            "the dial moves the index both ways": low < middle < high,
            "speedup is at least 3": speed["speedup"] >= 3,
            "pooled_speedup is at least 5": speed["pooled_speedup"] >= 5,
        },
    )


if __name__ == "__main__":
    typer.run(main)
