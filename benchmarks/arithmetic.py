"""What a coarser number format costs and saves, on a run's requests: python -m benchmarks.arithmetic RUN"""

import os
from pathlib import Path
from statistics import fmean
from unittest.mock import patch

import typer

from benchmarks.recorded import recorded_rounds
from oddville.common.files.atomic import to_json
from oddville.common.seeds import keyed_random
from oddville.experiments.bench.agreement import agreement
from oddville.experiments.bench.timing import Timing, timed
from oddville.models.interface import GenerateRequest, Message, Request, ScoreRequest, Scores
from oddville.models.loading import load_model

STORY = GenerateRequest(messages=(Message("user", "Tell me a long story about a baker."),), max_tokens=24)


def serve(dtype: str, model: str | None, requests: list[Request]) -> tuple[Timing, dict[str, float]]:
    with patch.dict(os.environ, ODDVILLE_DTYPE=dtype):
        loaded = load_model(model, device="cpu")
    timed(loaded, [STORY])
    scoring, writing = timed(loaded, requests), timed(loaded, [STORY])
    return scoring, {
        "scoring_cpu_seconds": round(scoring.cpu_seconds, 2),
        "tokens_written_per_cpu_second": round(writing.results[0].generated_tokens / writing.cpu_seconds, 1),
    }


def _likeliest(timing: Timing) -> list[int]:
    scores = [result.logprobs for result in timing.results if isinstance(result, Scores)]
    return [max(range(len(logprobs)), key=logprobs.__getitem__, default=-1) for logprobs in scores]


def main(run: Path, dtype: str = "int8", requests: int = 40, model: str | None = None) -> None:
    """Scores a random sample of the run's options in --dtype and in float32."""
    scored: list[Request] = [
        request for batch in recorded_rounds(run) for request in batch if isinstance(request, ScoreRequest)
    ]
    sample = keyed_random("arithmetic").sample(scored, min(requests, len(scored)))
    (ours, our_speed), (exact, exact_speed) = serve(dtype, model, sample), serve("float32", model, sample)
    same = fmean(one == other for one, other in zip(_likeliest(ours), _likeliest(exact), strict=True))
    figures = {dtype: our_speed, "float32": exact_speed, "same_likeliest_option": round(same, 3)}
    print(to_json(figures | agreement(ours.results, exact.results, dtype)))


if __name__ == "__main__":
    typer.run(main)
