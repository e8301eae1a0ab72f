"""The engine against llama-server, on a run's requests: python -m benchmarks.peer RUN LLAMA_SERVER MODEL.gguf

Both take each recorded batch in turn, on the same threads and the same prompt tokens. The server keeps its
prompt cache. It gets a batch's judgements one by one, in the order that shares most, since its slots share no
prefix with one another. It gets a batch's lines all at once, and writes as many tokens as the engine did.
"""

import json
import math
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path
from statistics import fmean
from typing import Any
from urllib.request import ProxyHandler, build_opener
from urllib.request import Request as HttpRequest

import psutil
import typer

from benchmarks.recorded import recorded_rounds, worded_rounds
from benchmarks.targets import report
from oddville.experiments.bench.recording import Round
from oddville.experiments.bench.timing import Timing, timed
from oddville.models.chat import encode_prompt
from oddville.models.engine.drafts import MIN_P, TOP_K
from oddville.models.interface import GenerateRequest, Message, Request, Result, ScoreRequest, Scores
from oddville.models.loading import load_model
from oddville.models.local import LocalModel

SLOTS, TOKENS_A_SLOT = 32, 1024
TARGET = 2


class Peer:
    def __init__(self, port: int, process: psutil.Process) -> None:
        self._url, self._process = f"http://127.0.0.1:{port}", process

    def call(self, path: str, body: dict[str, Any] | None = None) -> Any:
        request = HttpRequest(
            self._url + path,
            json.dumps(body).encode() if body else None,
            {"Content-Type": "application/json"},
        )
        with build_opener(ProxyHandler({})).open(request) as response:
            return json.load(response)

    def serve(self, bodies: list[dict[str, Any]]) -> tuple[float, list[Any]]:
        """The server's CPU seconds, and its replies."""
        before = sum(self._process.cpu_times()[:2])
        with ThreadPoolExecutor(len(bodies)) as pool:
            replies = list(pool.map(lambda body: self.call("/completion", body), bodies))
        return sum(self._process.cpu_times()[:2]) - before, replies


@contextmanager
def running(server: Path, weights: Path, threads: int) -> Iterator[Peer]:
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    options = {"-m": weights, "-t": threads, "-np": SLOTS, "-c": SLOTS * TOKENS_A_SLOT, "--port": port}
    command = [str(server), "--host", "127.0.0.1", *(str(part) for pair in options.items() for part in pair)]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            peer = Peer(port, psutil.Process(process.pid))
            while process.poll() is None:
                with suppress(OSError):
                    peer.call("/health")
                    break
                time.sleep(0.5)
            else:
                raise SystemExit(f"The server stopped. To see why, run: {' '.join(command)}")
            yield peer
        finally:
            process.terminate()


def _body(model: LocalModel, request: Request, result: Result) -> dict[str, Any]:
    body = {"prompt": encode_prompt(model.tokenizer, request), "cache_prompt": True}
    if not isinstance(request, GenerateRequest):
        return body | {"n_predict": 1, "n_probs": 20, "temperature": 0}
    sampling = {"temperature": request.temperature, "top_k": TOP_K, "min_p": MIN_P, "seed": request.seed}
    return body | sampling | {"n_predict": result.generated_tokens, "ignore_eos": True}


def _race(model: LocalModel, peer: Peer, rounds: list[Round], most: int) -> dict[str, float]:
    """Serves the first `most` requests, and scales their time to all of them."""
    ours, theirs, gaps = Timing(), 0.0, list[float]()
    for whole in rounds:
        if not (batch := whole[: most - len(ours.results)]):
            break
        timing = timed(model, batch)
        ours += timing
        bodies = [_body(model, *pair) for pair in zip(batch, timing.results, strict=True)]
        if isinstance(batch[0], GenerateRequest):
            theirs += peer.serve(bodies)[0]
            continue
        for body, request, result in sorted(
            zip(bodies, batch, timing.results, strict=True), key=lambda one: one[0]["prompt"]
        ):
            seconds, (reply,) = peer.serve([body])
            theirs += seconds
            gaps += _gaps(request, result, reply)
    scale = sum(map(len, rounds)) / max(len(ours.results), 1)
    figures = {
        "requests": len(ours.results),
        "of": sum(map(len, rounds)),
        "engine_cpu_seconds": ours.cpu_seconds,
        "server_cpu_seconds": theirs,
        "speedup": theirs / max(ours.cpu_seconds, 1e-9),
        "engine_for_all": ours.cpu_seconds * scale,
        "server_for_all": theirs * scale,
        **({"mean_difference_in_probability": fmean(gaps)} if gaps else {}),
    }
    print(figures, file=sys.stderr, flush=True)
    return {name: round(figure, 3) for name, figure in figures.items()}


def _gaps(request: Request, ours: Result, reply: dict[str, Any]) -> list[float]:
    """Shows that both ran the same model."""
    if not (isinstance(request, ScoreRequest) and isinstance(ours, Scores)):
        return []
    theirs = {one["token"]: one["logprob"] for one in reply["completion_probabilities"][0]["top_logprobs"]}
    pairs = zip(request.options, ours.logprobs, strict=False)
    return [abs(math.exp(logprob) - math.exp(theirs.get(option, -math.inf))) for option, logprob in pairs]


def main(
    run: Path,
    server: Path,
    weights: Path,
    judgements: int = 10**6,
    lines: int = 10**6,
    model: str | None = None,
) -> None:
    """Serves the run's first --judgements scored requests, and its first --lines of talk."""
    loaded = load_model(model, device="cpu")
    assert isinstance(loaded, LocalModel)
    scored = [[one for one in batch if isinstance(one, ScoreRequest)] for batch in recorded_rounds(run)]
    warm_up: list[Round] = [[GenerateRequest(messages=(Message("user", "Hello."),), max_tokens=2)]]
    with running(server, weights, loaded.info.threads) as peer:
        _race(loaded, peer, warm_up, 1)
        parts = {
            "judgements": _race(loaded, peer, [list(batch) for batch in scored if batch], judgements),
            "talk": _race(loaded, peer, worded_rounds(run), lines),
        }
    ours, theirs = (
        sum(part[side] for part in parts.values()) for side in ("engine_for_all", "server_for_all")
    )
    figures = {"model": vars(loaded.info), **parts, "speedup": round(theirs / ours, 2)}
    report(figures, {f"at least {TARGET} times as fast": theirs >= TARGET * ours})


if __name__ == "__main__":
    typer.run(main)
