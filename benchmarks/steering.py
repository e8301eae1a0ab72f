"""The share of model time that steering takes, on a run's requests: python -m benchmarks.steering RUN

Steered replies have other lengths, so comparing two totals would measure those. This times the edits.
"""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any
from unittest.mock import patch

import typer

from benchmarks.recorded import recorded_rounds
from benchmarks.targets import report
from oddville.experiments.bench.recording import Round
from oddville.experiments.bench.timing import Timing, timed
from oddville.models import edits
from oddville.models.engine import steered
from oddville.models.interface import UNSTEERED, LanguageModel, Steering
from oddville.models.loading import load_model
from oddville.steering.calibration import Dial
from oddville.steering.names import DIALS

COEFFICIENT = 0.3


class Stopwatch:
    def __init__(self) -> None:
        self.cpu_seconds = 0.0

    def around(self, work: Callable[..., Any]) -> Callable[..., Any]:
        def watched(*arguments: Any) -> Any:
            started = time.process_time()
            result = work(*arguments)
            self.cpu_seconds += time.process_time() - started
            return result

        return watched


@contextmanager
def watching_edits() -> Iterator[Stopwatch]:
    """Counts the hooks' arithmetic, and putting them on and taking them off for each pass."""
    watch, make_hook = Stopwatch(), edits._layer_hook

    @contextmanager
    def applied(*arguments: Any) -> Iterator[None]:
        hooks = ExitStack()
        watch.around(hooks.enter_context)(edits.applied(*arguments))
        yield
        watch.around(hooks.close)()

    with (
        patch.object(edits, "_layer_hook", lambda *parts: watch.around(make_hook(*parts))),
        patch.object(steered, "applied", applied),
    ):
        yield watch


def share(model: LanguageModel, rounds: Sequence[Round], steering: Steering) -> dict[str, float]:
    batches = [[replace(request, steering=steering) for request in batch] for batch in rounds]
    # Reads the edits' files, and lays out the weights.
    timed(model, batches[0][:1])
    with watching_edits() as watch:
        total = sum((timed(model, batch) for batch in batches), Timing())
    return {
        "cpu_seconds": round(total.cpu_seconds, 2),
        "share": round(watch.cpu_seconds / total.cpu_seconds, 4),
    }


def main(run: Path, first: int = 10, rounds: int = 8, model: str = "small") -> None:
    """Steers every request in --rounds rounds, from the round numbered --first."""
    chosen, loaded = recorded_rounds(run)[first : first + rounds], load_model(model, device="cpu")
    dials = [Dial(loaded, bias).steering(COEFFICIENT) for bias in DIALS]
    shares = {
        "one dial": share(loaded, chosen, dials[0]),
        "four dials": share(loaded, chosen, sum(dials, UNSTEERED)),
    }
    report(
        {"model": vars(loaded.info), "requests": sum(map(len, chosen)), **shares},
        {f"{name} under 5% of model time": found["share"] < 0.05 for name, found in shares.items()},
    )


if __name__ == "__main__":
    typer.run(main)
