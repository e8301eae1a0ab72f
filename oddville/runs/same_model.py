"""Whether a model is the one that a run began with. Weights are known by their content, not by a commit."""

import logging
from statistics import fmean

from oddville.common.errors import InputError
from oddville.models.interface import NO_MODEL, LanguageModel, Message, ModelInfo, ScoreRequest
from oddville.models.loading import weights_digest
from oddville.runs.reader import RunReader

logger = logging.getLogger(__name__)

# An earlier release recorded no digest, so so many of its scores are asked for again. Other 8-bit kernels
# move a token's log-probability by about this much.
RESCORED, TOLERANCE = 8, 0.3


def digest_of(info: ModelInfo) -> str:
    """Empty for a server, and for a model that has no files."""
    return weights_digest(info) if info.local and info.revision else ""


def require_same_model(reader: RunReader, model: LanguageModel | None) -> None:
    recorded, given = ModelInfo(**reader.manifest["model"]), model.info if model else ModelInfo(NO_MODEL)
    if recorded.name != given.name or (
        recorded.revision != given.revision and not (model and _has_same_weights(reader, model))
    ):
        raise InputError(
            f"The run in {reader.folder} was made with {recorded.name} {recorded.revision}".rstrip()
            + f", not {given.name} {given.revision}".rstrip()
            + "."
        )
    before, now = ((one.device, one.dtype, one.threads) for one in (recorded, given))
    if before != now:
        logger.warning(
            "This run began on %s, %s, %d threads, and goes on with %s, %s, %d; "
            "its tables may differ from an unbroken run's.",
            *before,
            *now,
        )


def _has_same_weights(reader: RunReader, model: LanguageModel) -> bool:
    if not model.info.local:
        return False
    if digest := reader.manifest.get("weights"):
        return digest == digest_of(model.info)
    unsteered = "json_array_length(request, '$.steering.edits') = 0 AND "
    unsteered += "json_extract(request, '$.steering.instruction') = ''"
    rows = list(
        reader.select(
            "model_calls", f"WHERE operation = 'score' AND error = '' AND {unsteered} LIMIT {RESCORED}"
        )
    )
    requests = [
        ScoreRequest(
            messages=tuple(Message(*one) for one in row["request"]["messages"]),
            prefill=row["request"]["prefill"],
            options=tuple(row["request"]["options"]),
        )
        for row in rows
    ]
    gaps = [
        abs(new - old) / length
        for row, scores in zip(rows, model.score(requests) if rows else (), strict=True)
        for new, old, length in zip(scores.logprobs, row["result"]["logprobs"], scores.lengths, strict=False)
    ]
    return bool(gaps) and fmean(gaps) <= TOLERANCE
