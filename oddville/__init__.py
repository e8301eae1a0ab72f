"""A town of language-model residents whose biases are set by number."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from oddville.common.errors import InputError, OddvilleError, ResumableStop

if TYPE_CHECKING:
    from oddville.api import (
        Act,
        Action,
        Answer,
        Diary,
        Event,
        Game,
        GenerateRequest,
        GuidedMind,
        GuidedState,
        Insight,
        Intent,
        Message,
        Mind,
        ModelInfo,
        OpenMind,
        Percept,
        Proposal,
        Question,
        Recollection,
        Reply,
        Run,
        Said,
        Scenario,
        ScoreRequest,
        Scores,
        Seat,
        Stage,
        Talk,
        Town,
        Utterance,
        View,
        act,
        event,
        experiment,
        game,
        load_scenario,
        measure_bias,
        mind,
        open_run,
        outcome,
        run,
        study,
        survey,
    )

__version__ = "0.2.0"
__all__ = [
    "Act",
    "Action",
    "Answer",
    "Diary",
    "Event",
    "Game",
    "GenerateRequest",
    "GuidedMind",
    "GuidedState",
    "InputError",
    "Insight",
    "Intent",
    "Message",
    "Mind",
    "ModelInfo",
    "OddvilleError",
    "OpenMind",
    "Percept",
    "Proposal",
    "Question",
    "Recollection",
    "Reply",
    "ResumableStop",
    "Run",
    "Said",
    "Scenario",
    "ScoreRequest",
    "Scores",
    "Seat",
    "Stage",
    "Talk",
    "Town",
    "Utterance",
    "View",
    "act",
    "event",
    "experiment",
    "game",
    "load_scenario",
    "measure_bias",
    "mind",
    "open_run",
    "outcome",
    "run",
    "study",
    "survey",
]


def __getattr__(name: str) -> Any:
    # Loaded on first use, so that the command starts quickly.
    if name not in __all__:
        raise AttributeError(f"module 'oddville' has no attribute {name!r}")
    return getattr(import_module("oddville.api"), name)


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
