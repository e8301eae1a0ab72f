"""Sentence embeddings for long-term memory."""

import json
import os
import threading
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from oddville.common.errors import InputError, OddvilleError
from oddville.models.download import model_folder

EMBEDDING_MODEL = "sentence-transformers/all-MiniLM-L6-v2"
FOLDER_VARIABLE = "ODDVILLE_EMBEDDER"
DIMENSIONS = 384
_MAX_TOKENS = 256
_REMEMBERED = 8192
_LOCK = threading.Lock()


class Embedder:
    """A text's vector depends on that text alone: each is read by itself, in float32 on the CPU."""

    def __init__(self) -> None:
        # Found now, so that its absence stops a command before any folder is made.
        self._folder = _find(os.environ.get(FOLDER_VARIABLE, "").strip())
        self._recent: dict[str, np.ndarray] = {}

    def embed(self, texts: Sequence[str]) -> np.ndarray:
        """Unit rows of float32."""
        vectors = np.empty((len(texts), DIMENSIONS), np.float32)
        with _LOCK:
            for row, text in enumerate(texts):
                known = self._recent.pop(text, None)
                vectors[row] = self._recent[text] = _embed(self._folder, text) if known is None else known
                if len(self._recent) > _REMEMBERED:
                    del self._recent[next(iter(self._recent))]
        return vectors


def _find(given: str) -> Path:
    advice = (
        f"Memories are embedded on this machine, whatever --model is. On a connected machine run "
        f"`hf download {EMBEDDING_MODEL} --local-dir embedder`, copy that folder here, and set "
        f"{FOLDER_VARIABLE} to it."
    )
    try:
        folder = model_folder(given or EMBEDDING_MODEL)
        width = json.loads((folder / "config.json").read_bytes()).get("hidden_size")
    except (OddvilleError, ValueError) as error:
        if given:
            raise InputError(f"{FOLDER_VARIABLE} names {given}, which holds no model. {advice}") from error
        raise OddvilleError(
            f"{EMBEDDING_MODEL} is not here, and could not be downloaded. {advice}"
        ) from error
    if width != DIMENSIONS:
        raise InputError(
            f"{FOLDER_VARIABLE} must name a copy of {EMBEDDING_MODEL}, and {given} is another model."
        )
    return folder


def _embed(folder: Path, text: str) -> np.ndarray:
    import torch

    network, tokenizer = _load(folder)
    text = text.encode("utf-8", "replace").decode("utf-8")
    tokens = tokenizer.encode(text, truncation=True, max_length=_MAX_TOKENS)
    with torch.inference_mode():
        mean = network(input_ids=torch.tensor([tokens])).last_hidden_state[0].mean(0)
        return torch.nn.functional.normalize(mean, dim=0).numpy()


@cache
def _load(folder: Path) -> tuple[Any, Any]:
    import torch
    from transformers import AutoModel, AutoTokenizer

    from oddville.models.weights import explained_loading

    with explained_loading(EMBEDDING_MODEL):
        network = AutoModel.from_pretrained(folder, dtype=torch.float32, local_files_only=True)
        return network.eval(), AutoTokenizer.from_pretrained(folder, local_files_only=True)
