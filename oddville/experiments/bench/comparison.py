"""The same rounds through the engine, through the plain loop, and through the engine all at once."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import asdict, replace
from typing import Any

from oddville.common.errors import InputError
from oddville.common.progress import progress
from oddville.experiments.bench.agreement import agreement
from oddville.experiments.bench.recording import Round
from oddville.experiments.bench.timing import Timing, timed
from oddville.models.engine.plain import PlainEngine
from oddville.models.interface import GenerateRequest
from oddville.models.local import LocalModel
from oddville.models.rounds import answer_round
from oddville.models.weights import load_network


def load_pair(name: str | None, device: str | None) -> tuple[LocalModel, LocalModel]:
    """The model behind the engine and behind the plain loop. In int8 the two share their weights."""
    return LocalModel(*load_network(name, device)), LocalModel(*load_network(name, device), PlainEngine)


def compare(fast: LocalModel, plain: LocalModel, rounds: Sequence[Round]) -> dict[str, Any]:
    requests = [request for batch in rounds for request in batch]
    if not requests:
        raise InputError("The town asked nothing. Give it more --hours or --residents.")
    for model in (fast, plain):
        _warm_up(model, rounds)
        model.forget()
    pairs = []
    with progress("Serving requests both ways", len(requests)) as advance:
        # Turn about, so that a busy spell on the machine slows both.
        for batch in rounds:
            pairs.append((timed(fast, batch), timed(plain, batch)))
            advance(len(batch))
    fast.forget()
    pooled = timed(fast, requests)
    ours, theirs = _totals(pairs)
    by_kind = defaultdict(list)
    for batch, pair in zip(rounds, pairs, strict=True):
        by_kind[" + ".join(sorted({request.purpose for request in batch}))].append(pair)
    return {
        **_speedups(ours, theirs),
        **_speedups(pooled, theirs, "pooled_"),
        "model": asdict(fast.info),
        "rounds": len(rounds),
        "requests": len(requests),
        "prompt_tokens": sum(result.prompt_tokens for result in theirs.results),
        "plain": theirs.figures(),
        "engine": ours.figures(),
        "pooled": pooled.figures(),
        "agreement": agreement(ours.results, theirs.results, fast.info.dtype),
        "pooled_agreement": agreement(pooled.results, theirs.results, fast.info.dtype),
        "kinds": {kind: _kind(group) for kind, group in sorted(by_kind.items())},
    }


def _warm_up(model: LocalModel, rounds: Sequence[Round]) -> None:
    """First calls lay out weights, read edits and prepare for schemas. Neither side pays for it."""
    samples = {request.purpose: request for batch in rounds for request in batch}.values()
    answer_round(
        model, [replace(one, max_tokens=2) if isinstance(one, GenerateRequest) else one for one in samples]
    )


def _totals(pairs: Sequence[tuple[Timing, Timing]]) -> tuple[Timing, Timing]:
    return sum((ours for ours, _ in pairs), Timing()), sum((theirs for _, theirs in pairs), Timing())


def _speedups(ours: Timing, theirs: Timing, prefix: str = "") -> dict[str, float | None]:
    return {
        f"{prefix}speedup": round(theirs.seconds / ours.seconds, 2),
        # Some systems count CPU time in steps too coarse for a short round.
        f"{prefix}cpu_speedup": round(theirs.cpu_seconds / ours.cpu_seconds, 2) if ours.cpu_seconds else None,
    }


def _kind(pairs: Sequence[tuple[Timing, Timing]]) -> dict[str, Any]:
    ours, theirs = _totals(pairs)
    return {"rounds": len(pairs), "requests": len(ours.results), **_speedups(ours, theirs)}
