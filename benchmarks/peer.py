"""The engine against llama-server, on a run's talk: python -m benchmarks.peer RUN LLAMA_SERVER MODEL.gguf

Both take each recorded round in turn, on the same threads and the same prompt tokens. The server keeps its
prompt cache, has a slot for each request of a round, and writes as many tokens as the engine did. The engine
applies the voice adapter, and the server has none to apply, as if it were merged into its weights.
"""

import json
import socket
import subprocess
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import Any
from urllib.request import ProxyHandler, Request, build_opener

import psutil
import typer

from benchmarks.recorded import recorded_rounds
from benchmarks.targets import report
from oddville.agents.social.content import Content
from oddville.agents.voice.adapters import adapter_for
from oddville.agents.voice.guessing import likely_words
from oddville.agents.voice.lines import Cue
from oddville.experiments.bench.timing import Timing, timed
from oddville.models.chat import encode_prompt
from oddville.models.engine.drafts import MIN_P, TOP_K
from oddville.models.interface import GenerateRequest, Steering
from oddville.models.loading import load_model
from oddville.models.local import LocalModel

TALK = ("voice/", "town/talk", "open/speak")
WITH_ADAPTER = "voice/cue"
SLOTS, TOKENS_A_SLOT = 8, 1024
TARGET = 1.5


class Peer:
    def __init__(self, port: int, process: psutil.Process) -> None:
        self._url, self._process = f"http://127.0.0.1:{port}", process

    def call(self, path: str, body: dict[str, Any] | None = None) -> Any:
        request = Request(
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


def _body(model: LocalModel, request: GenerateRequest, tokens: int) -> dict[str, Any]:
    return {
        "prompt": encode_prompt(model.tokenizer, request),
        "n_predict": tokens,
        "ignore_eos": True,
        "cache_prompt": True,
        "temperature": request.temperature,
        "top_k": TOP_K,
        "min_p": MIN_P,
        "seed": request.seed,
    }


def _voiced(request: GenerateRequest, voice: Steering) -> GenerateRequest:
    """With the adapter and the likely phrases, which a run does not record."""
    head, *facts, _ = request.prefill.split(" | ")
    move, _, listener = head.partition(" (")[0].partition(" ")
    content = Content(move, dict(fact.split(": ", 1) for fact in facts))
    return replace(request, steering=voice, likely=likely_words(Cue(content, "", listener)))


def main(run: Path, server: Path, weights: Path, requests: int = 96, model: str | None = None) -> None:
    """Serves the run's first rounds of talk, up to --requests."""
    loaded = load_model(model, device="cpu")
    assert isinstance(loaded, LocalModel)
    voice, rounds = adapter_for(loaded.info), list[list[GenerateRequest]]()
    for batch in recorded_rounds(run):
        talk = [one for one in batch if isinstance(one, GenerateRequest) and one.purpose.startswith(TALK)]
        if talk and sum(map(len, rounds)) < requests:
            rounds.append([_voiced(one, voice) if one.purpose == WITH_ADAPTER else one for one in talk])
    ours, theirs, written = Timing(), 0.0, 0
    with running(server, weights, loaded.info.threads) as peer:
        # One request goes first, untimed, to warm both up.
        for number, talk in enumerate([rounds[-1][:1], *rounds]):
            timing = timed(loaded, talk)
            pairs = zip(talk, timing.results, strict=True)
            seconds, replies = peer.serve(
                [_body(loaded, one, reply.generated_tokens) for one, reply in pairs]
            )
            if number:
                ours, theirs = ours + timing, theirs + seconds
                written += sum(reply["tokens_predicted"] for reply in replies)
    figures = {
        "model": vars(loaded.info),
        "requests": len(ours.results),
        "rounds": len(rounds),
        "prompt_tokens": sum(result.prompt_tokens for result in ours.results),
        "engine": ours.figures(),
        "llama-server": {"cpu_seconds": round(theirs, 2), "generated_tokens": written},
        "cpu_speedup": round(theirs / ours.cpu_seconds, 2),
    }
    report(figures, {f"at least {TARGET} times as fast": theirs >= TARGET * ours.cpu_seconds})


if __name__ == "__main__":
    typer.run(main)
