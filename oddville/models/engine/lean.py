"""Llama's decoder layer in fewer operations. At small batches their count, not their size, sets the time."""

from typing import Any

import torch
from torch import Tensor, nn

from oddville.models.engine.kernels import silu_of
from oddville.models.engine.network import Memory

# These architectures have the same layer.
_LLAMA_LAYERS = ("LlamaDecoderLayer", "MistralDecoderLayer", "Qwen2DecoderLayer")


def use_lean_layers(network: Any) -> None:
    layers = network.base_model.layers
    for index, layer in enumerate(layers):
        if type(layer).__name__ in _LLAMA_LAYERS and network.config.hidden_act == "silu":
            layers[index] = LeanLayer(layer)


class LeanLayer(nn.Module):
    """Keeps the projections as modules under their own names, where steering hooks them."""

    def __init__(self, layer: Any) -> None:
        super().__init__()
        self.self_attn = attention = layer.self_attn
        self.mlp = mlp = layer.mlp
        # Some versions of transformers choose a layer's mask by this.
        self.attention_type = getattr(layer, "attention_type", None)
        self._projections = (attention.q_proj, attention.k_proj, attention.v_proj, attention.o_proj)
        self._feed_forward = (mlp.gate_proj, mlp.up_proj, mlp.down_proj)
        self._gains = (layer.input_layernorm.weight.data, layer.post_attention_layernorm.weight.data)
        self._epsilon: float = layer.input_layernorm.variance_epsilon
        self._index: int = attention.layer_idx
        self._width: int = attention.head_dim
        self._scale: float = attention.scaling
        self._window = getattr(attention, "sliding_window", getattr(attention.config, "sliding_window", None))
        self._signs = self._gains[0].new_tensor([-1, 1]).repeat_interleave(self._width // 2)

    def forward(
        self, hidden: Tensor, *, position_embeddings: tuple[Tensor, Tensor], memory: Memory, **_: object
    ) -> Tensor:
        to_query, to_key, to_value, to_output = self._projections
        gate, up, down = self._feed_forward
        cosines, sines = position_embeddings
        sines = sines * self._signs
        by_head = (hidden.shape[0], -1, self._width)

        normal = torch.rms_norm(hidden, hidden.shape[-1:], self._gains[0], self._epsilon)
        query = self._rotated(to_query(normal).view(by_head), cosines, sines)
        key = self._rotated(to_key(normal).view(by_head), cosines, sines)
        value = to_value(normal).view(by_head)
        attended = memory.attend(self._index, query, key, value, self._scale, self._window)
        hidden = to_output(attended.reshape(by_head[0], 1, -1)).add_(hidden)

        normal = torch.rms_norm(hidden, hidden.shape[-1:], self._gains[1], self._epsilon)
        return down(silu_of(gate, normal).mul_(up(normal))).add_(hidden)

    def _rotated(self, heads: Tensor, cosines: Tensor, signed_sines: Tensor) -> Tensor:
        return heads.roll(self._width // 2, -1).mul_(signed_sines).addcmul_(heads, cosines)
