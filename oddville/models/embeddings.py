"""Sentence embeddings for long-term memory."""

import threading
from collections.abc import Sequence
from functools import cache
from typing import Any

import numpy as np

EMBEDDING_MODEL = "sentence-transformers/all-MiniLM-L6-v2"
DIMENSIONS = 384
_MAX_TOKENS = 256
_REMEMBERED = 8192
_LOCK = threading.Lock()


class Embedder:
    """A text's vector depends on that text alone: each is read by itself, in float32 on the CPU."""

    def __init__(self) -> None:
        self._recent: dict[str, np.ndarray] = {}

    def embed(self, texts: Sequence[str]) -> np.ndarray:
        """Unit rows of float32."""
        vectors = np.empty((len(texts), DIMENSIONS), np.float32)
        with _LOCK:
            for row, text in enumerate(texts):
                known = self._recent.pop(text, None)
                vectors[row] = self._recent[text] = _embed(text) if known is None else known
                if len(self._recent) > _REMEMBERED:
                    del self._recent[next(iter(self._recent))]
        return vectors


def _embed(text: str) -> np.ndarray:
    import torch

    network, tokenizer = _load()
    text = text.encode("utf-8", "replace").decode("utf-8")
    tokens = tokenizer.encode(text, truncation=True, max_length=_MAX_TOKENS)
    with torch.inference_mode():
        mean = network(input_ids=torch.tensor([tokens])).last_hidden_state[0].mean(0)
        return torch.nn.functional.normalize(mean, dim=0).numpy()


@cache
def _load() -> tuple[Any, Any]:
    import torch
    from transformers import AutoModel, AutoTokenizer

    from oddville.models.download import model_folder
    from oddville.models.weights import explained_loading

    folder = model_folder(EMBEDDING_MODEL)
    with explained_loading(EMBEDDING_MODEL):
        network = AutoModel.from_pretrained(folder, dtype=torch.float32, local_files_only=True)
        return network.eval(), AutoTokenizer.from_pretrained(folder, local_files_only=True)
