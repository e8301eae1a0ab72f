"""Model requests and results as the log holds them."""

import hashlib
from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from oddville.agents.surroundings import Row
from oddville.models.interface import Edit, GenerateRequest, Pull, Reply, Request, Result, Scores, Steering
from oddville.runs.layout import compact_json

# `likely` is long and follows from the town, and the others change no result.
_UNRECORDED = ("purpose", "resident", "mirrors", "sureness")


def steering_record(steering: Steering) -> dict[str, Any]:
    # An edit goes by its hash: its path differs between machines.
    edits = [{"digest": edit.digest, "coefficient": edit.coefficient} for edit in steering.edits]
    pulls = {"pulls": [asdict(pull) for pull in steering.pulls]} if steering.pulls else {}
    return {"edits": edits, "instruction": steering.instruction, **pulls}


def recorded_steering(record: dict[str, Any]) -> Steering:
    edits = tuple(Edit("", **edit) for edit in record["edits"])
    return Steering(edits, record["instruction"], tuple(Pull(**pull) for pull in record.get("pulls", ())))


def call_row(tick: int, round_number: int, request: Request) -> Row:
    """The part of a `model_calls` row that is known before the answer."""
    record = {name: value for name, value in vars(request).items() if name not in _UNRECORDED}
    # Recorded only where it is set, so that the requests of older runs keep their keys.
    if record.get("judgement") is None:
        record.pop("judgement", None)
    record["messages"] = [[message.role, message.content] for message in request.messages]
    record["steering"] = steering_record(request.steering)
    return {
        "tick": tick,
        "resident": request.resident,
        "round": round_number,
        "operation": "generate" if isinstance(request, GenerateRequest) else "score",
        "purpose": request.purpose,
        "key": hashlib.sha256(compact_json(record).encode()).hexdigest()[:24],
        "request": record,
    }


def answered(rows: Sequence[Row], results: Sequence[Result], seconds: float) -> list[Row]:
    return [
        {**row, **asdict(result), "result": asdict(result), "seconds": seconds / len(rows)}
        for row, result in zip(rows, results, strict=True)
    ]


def recorded_result(row: Row) -> Result:
    result = row["result"]
    if row["operation"] == "generate":
        return Reply(**result)
    return Scores(**{**result, "logprobs": tuple(result["logprobs"]), "lengths": tuple(result["lengths"])})


def first_difference(asked: Sequence[Row], recorded: Sequence[Row]) -> str:
    """In words; empty when the two rounds hold the same requests."""
    for new, old in zip(asked, recorded, strict=False):
        if new["key"] != old["key"]:
            if (new["resident"], new["purpose"]) != (old["resident"], old["purpose"]):
                return f"{_name(new)} is asked where the record has {_name(old)}"
            changed = [
                key
                for key, value in new["request"].items()
                if compact_json(value) != compact_json(old["request"].get(key))
            ]
            return f"{_name(new)} differs in its {' and '.join(changed)}"
    if len(asked) > len(recorded):
        return f"{_name(asked[len(recorded)])} is not in the record"
    return f"{_name(recorded[len(asked)])} is no longer asked" if len(asked) < len(recorded) else ""


def _name(row: Row) -> str:
    return f"{row['resident'] or 'the town'}'s {row['purpose']} request"
