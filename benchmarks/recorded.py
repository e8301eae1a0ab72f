"""A stored run's requests, to serve again."""

import json
from dataclasses import fields
from itertools import groupby
from pathlib import Path
from typing import Any

from oddville.experiments.bench.recording import Round
from oddville.models.interface import GenerateRequest, Message, Request, ScoreRequest
from oddville.runs.reader import RunReader


def recorded_rounds(run: Path) -> list[Round]:
    """Without their steering."""
    rows = RunReader(run).select("model_calls", "ORDER BY rowid")
    rounds = groupby(rows, lambda row: (row["tick"], row["round"]))
    return [[_request(row) for row in calls] for _, calls in rounds]


def worded_rounds(run: Path) -> list[Round]:
    """The batches that worded its talk. A batch's calls are stored with one share of its time."""
    rows = RunReader(run).query("SELECT seconds, purpose, request FROM wording_calls ORDER BY rowid")
    return [
        [
            _request({"purpose": purpose, "resident": "", "request": json.loads(one)})
            for _, purpose, one in calls
        ]
        for _, calls in groupby(rows, lambda row: row[0])
    ]


def _request(row: dict[str, Any]) -> Request:
    kind = ScoreRequest if "options" in row["request"] else GenerateRequest
    read = {field.name for field in fields(kind)} - {"steering", "judgement"}
    values: dict[str, Any] = {
        key: tuple(value) if isinstance(value, list) else value
        for key, value in row["request"].items()
        if key in read
    }
    values["messages"] = tuple(Message(*message) for message in values["messages"])
    return kind(**values, purpose=row["purpose"], resident=row["resident"])
