"""Runs a transformers network on a flat list of tokens from many requests.

Each token is a batch row of length one, so nothing is padded and each token gets its own request's
steering. Only attention relates tokens to one another, and it is handed to a `Memory`.
"""

from collections.abc import Sequence
from typing import Any, Protocol

import torch
from torch import Tensor

from oddville.models.engine.jobs import Edits
from oddville.models.engine.kernels import has_onednn
from oddville.models.engine.steered import steered

ATTENTION = "oddville"
# Keys and values, by layer.
Layers = dict[int, tuple[Tensor, Tensor]]


class Memory(Protocol):
    def attend(
        self, layer: int, query: Tensor, key: Tensor, value: Tensor, scale: float, window: int | None
    ) -> Tensor:
        """Stores the new keys and values, and attends. Tensors are [tokens, heads, width]."""


def _attention(
    module: Any, query: Tensor, key: Tensor, value: Tensor, _mask: object, *, memory: Memory, **options: Any
) -> tuple[Tensor, None]:
    if any(options.get(unsupported) is not None for unsupported in ("softcap", "s_aux", "position_bias")):
        raise NotImplementedError("This kind of attention cannot be packed.")
    scale = options.get("scaling") or query.shape[-1] ** -0.5
    tensors = (query.squeeze(2), key.squeeze(2), value.squeeze(2))
    return memory.attend(module.layer_idx, *tensors, scale, options.get("sliding_window")).unsqueeze(1), None


class FlatNetwork:
    def __init__(self, network: Any) -> None:
        from transformers import AttentionInterface

        AttentionInterface.register(ATTENTION, _attention)
        network.set_attn_implementation(ATTENTION)
        self.device: torch.device = network.device
        self.onednn = has_onednn(network)
        self._network = network

    def run(
        self,
        tokens: Sequence[int],
        positions: Sequence[int],
        edits: Sequence[Edits],
        memory: Memory,
        wanted: Sequence[int],
    ) -> Tensor:
        """The logits that follow the tokens whose indices are `wanted`."""
        ids, position_ids = torch.tensor([tokens, positions], device=self.device).unsqueeze(2)
        inputs = {"input_ids": ids, "position_ids": position_ids, "use_cache": False, "memory": memory}
        with steered(self._network, edits):
            if not wanted:
                self._network.base_model(**inputs)
                return torch.empty(0, 0)
            head = self._network.get_output_embeddings()
            with head.register_forward_pre_hook(lambda _, hidden: hidden[0][list(wanted)]):
                return self._network(**inputs).logits.squeeze(1)
