"""Runs a town, and keeps each batch of requests that it hands to its model."""

import tempfile
from collections.abc import Sequence
from pathlib import Path

from oddville.common.progress import progress
from oddville.models.interface import GenerateRequest, LanguageModel, Reply, Request, ScoreRequest, Scores
from oddville.runs.session import Session
from oddville.simulation.setup import Setup

Round = list[Request]
# As a town opens, everyone plans at once. That one large batch would flatter the engine in a short recording.
OPENING_TICKS = 30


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
    """The rounds that follow the opening."""
    listener = _Listener(model)
    with (
        tempfile.TemporaryDirectory(prefix="oddville-bench-") as folder,
        Session.create(setup, Path(folder) / "run", listener) as session,
        progress("Recording simulated minutes", session.ticks) as advance,
    ):
        while not session.done:
            session.step()
            if session.tick <= OPENING_TICKS:
                listener.rounds.clear()
            advance(1)
    return listener.rounds
