"""Runs a town, and keeps each batch of requests that it hands to its model."""

import tempfile
from collections.abc import Sequence
from pathlib import Path

from oddville.models.interface import GenerateRequest, LanguageModel, Reply, Request, ScoreRequest, Scores
from oddville.runs.running import run_to_end
from oddville.runs.session import Session
from oddville.simulation.setup import Setup

Round = list[Request]


class _Listener:
    def __init__(self, model: LanguageModel) -> None:
        self.info = model.info
        self.rounds: list[Round] = []
        self._model = model

    def generate(self, requests: Sequence[GenerateRequest]) -> list[Reply]:
        self.rounds.append(list(requests))
        return self._model.generate(requests)

    def score(self, requests: Sequence[ScoreRequest]) -> list[Scores]:
        self.rounds.append(list(requests))
        return self._model.score(requests)


def record_rounds(setup: Setup, model: LanguageModel) -> list[Round]:
    """Those of its ticks, and then those that word its talk."""
    listener = _Listener(model)
    with tempfile.TemporaryDirectory(prefix="oddville-bench-") as folder:
        run_to_end(Session.create(setup, Path(folder) / "run", listener))
    return listener.rounds
