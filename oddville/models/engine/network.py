"""Runs a transformers network on a flat list of tokens from many requests.

Each token is a batch row of length one, so nothing is padded and each token gets its own request's
steering. Only attention relates tokens to one another, and it is handed to a `Memory`.
"""

from collections.abc import Sequence
from typing import Any, Protocol

import numpy as np
import torch
from torch import Tensor

from oddville.models.engine.jobs import Edits
from oddville.models.engine.steered import steered

ATTENTION = "oddville"


class Memory(Protocol):
    # The indices of the tokens whose logits are wanted.
    wanted: Tensor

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
        if self.device.type == "cuda":
            # It compiles a kernel for each shape, and ours change with every pass.
            torch.backends.cuda.enable_cudnn_sdp(False)
        self._network = network

    def on_device(self, numbers: Any) -> Tensor:
        whole = torch.from_numpy(np.asarray(numbers, np.int64))
        if self.device.type == "cuda":
            # From ordinary memory, a copy would wait for all the work before it.
            return whole.pin_memory().to(self.device, non_blocking=True)
        return whole.to(self.device)

    def run(
        self, tokens: Sequence[int], positions: Sequence[int], edits: Sequence[Edits], memory: Memory
    ) -> Tensor:
        """The logits that follow the tokens which `memory` wants."""
        ids, position_ids = self.on_device([tokens, positions]).unsqueeze(2)
        inputs = {"input_ids": ids, "position_ids": position_ids, "use_cache": False, "memory": memory}
        with steered(self._network, edits):
            if not len(memory.wanted):
                self._network.base_model(**inputs)
                return torch.empty(0, 0)
            head = self._network.get_output_embeddings()
            with head.register_forward_pre_hook(lambda _, hidden: hidden[0][memory.wanted]):
                return self._network(**inputs).logits.squeeze(1)
