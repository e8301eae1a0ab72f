"""How far two servings of the same requests differ in their options' scores."""

from collections.abc import Sequence
from statistics import fmean
from typing import Any

from oddville.models.interface import Result, Scores

# Sums taken in another order round differently, and the coarse formats magnify that to the size of their own
# rounding. Probabilities alone would hide a fault wherever one option takes nearly all.
_COARSE = {"probability": 0.1, "logprob_per_token": 0.3}
TOLERANCES = {
    "float32": {"probability": 0.001, "logprob_per_token": 0.001},
    "bfloat16": _COARSE,
    "int8": _COARSE,
}


def agreement(ours: Sequence[Result], reference: Sequence[Result], dtype: str) -> dict[str, Any]:
    """Each request counts by the option on which the two differ most."""
    pairs = [
        (one, other)
        for one, other in zip(ours, reference, strict=True)
        if isinstance(one, Scores) and isinstance(other, Scores)
    ]
    gaps = [_gaps(one, other) for one, other in pairs if not (one.error or other.error)]
    failed_alone = sum(bool(one.error) != bool(other.error) for one, other in pairs)
    differences = {
        name: {
            "mean": round(fmean(gap[name] for gap in gaps), 6),
            "largest": round(max(gap[name] for gap in gaps), 6),
            "tolerance": tolerance,
        }
        for name, tolerance in TOLERANCES[dtype].items()
        if gaps
    }
    within = not failed_alone and all(
        found["largest"] <= found["tolerance"] for found in differences.values()
    )
    return {
        "scored_requests": len(gaps),
        "failed_on_one_side": failed_alone,
        "differences": differences,
        "within_tolerance": within if gaps or failed_alone else None,
    }


def _gaps(one: Scores, other: Scores) -> dict[str, float]:
    probabilities = zip(one.probabilities(), other.probabilities(), strict=True)
    logprobs = zip(one.logprobs, other.logprobs, one.lengths, strict=True)
    return {
        "probability": max(abs(ours - theirs) for ours, theirs in probabilities),
        "logprob_per_token": max(abs(ours - theirs) / length for ours, theirs, length in logprobs),
    }
