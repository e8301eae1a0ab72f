"""Llama's decoder layer in fewer operations. At small batches their count, not their size, sets the time."""

from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor, nn

from oddville.models.engine.int8 import Int8Linear
from oddville.models.engine.kernels import silu_of
from oddville.models.engine.network import Memory

# These architectures have the same layer.
_LLAMA_LAYERS = ("LlamaDecoderLayer", "MistralDecoderLayer", "Qwen2DecoderLayer", "SmolLM3DecoderLayer")
_PROJECTIONS = ("q_proj", "k_proj", "v_proj")
_WIDENINGS = ("gate_proj", "up_proj")


def use_lean_layers(network: Any) -> None:
    layers = network.base_model.layers
    for index, layer in enumerate(layers):
        if type(layer).__name__ in _LLAMA_LAYERS and network.config.hidden_act == "silu":
            is_int8 = isinstance(layer.mlp.up_proj, Int8Linear)
            layers[index] = Int8Layer(layer) if is_int8 else LeanLayer(layer)


class LeanLayer(nn.Module):
    """Keeps the projections as modules under their own names, where steering hooks them."""

    def __init__(self, layer: Any) -> None:
        super().__init__()
        self.self_attn = attention = layer.self_attn
        self.mlp = mlp = layer.mlp
        # Some versions of transformers choose a layer's mask by this.
        self.attention_type = getattr(layer, "attention_type", None)
        self._projections = [getattr(attention, name) for name in _PROJECTIONS]
        self._widenings = [getattr(mlp, name) for name in _WIDENINGS]
        self._narrowings: tuple[Any, Any] = (attention.o_proj, mlp.down_proj)
        self._gains = (layer.input_layernorm.weight.data, layer.post_attention_layernorm.weight.data)
        self._epsilon: float = layer.input_layernorm.variance_epsilon
        self._index: int = attention.layer_idx
        self._width: int = attention.head_dim
        self._scale: float = attention.scaling
        self._window = getattr(attention, "sliding_window", getattr(attention.config, "sliding_window", None))
        # Every fourth layer of SmolLM3 is told no positions.
        self._has_positions = bool(getattr(attention, "use_rope", True))
        self._signs = self._gains[0].new_tensor([-1, 1]).repeat_interleave(self._width // 2)

    def forward(
        self, hidden: Tensor, *, position_embeddings: tuple[Tensor, Tensor], memory: Memory, **_: object
    ) -> Tensor:
        to_output, down = self._narrowings
        cosines, sines = position_embeddings
        sines = sines * self._signs
        by_head = (hidden.shape[0], -1, self._width)
        query, key, value = (part.view(by_head) for part in self._project(self._normalised(hidden, 0)))
        if self._has_positions:
            query, key = self._rotated(query, cosines, sines), self._rotated(key, cosines, sines)
        attended = memory.attend(self._index, query, key, value, self._scale, self._window)
        hidden = to_output(attended.reshape(by_head[0], 1, -1)).add_(hidden)
        return down(self._gated(self._normalised(hidden, 1))).add_(hidden)

    def _normalised(self, hidden: Tensor, norm: int) -> Tensor:
        return torch.rms_norm(hidden, hidden.shape[-1:], self._gains[norm], self._epsilon)

    def _project(self, normal: Tensor) -> Sequence[Tensor]:
        return [projection(normal) for projection in self._projections]

    def _gated(self, normal: Tensor) -> Tensor:
        gate, up = self._widenings
        return silu_of(gate, normal).mul_(up(normal))

    def _rotated(self, heads: Tensor, cosines: Tensor, signed_sines: Tensor) -> Tensor:
        return heads.roll(self._width // 2, -1).mul_(signed_sines).addcmul_(heads, cosines)


class Int8Layer(LeanLayer):
    """Projections that read the same input share its rounding."""

    def __init__(self, layer: Any) -> None:
        super().__init__(layer)
        width = len(self._gains[0])
        self._length_gains = [gain * width**0.5 for gain in self._gains]
        self._shortest = self._gains[0].new_tensor((self._epsilon * width) ** 0.5)

    def _normalised(self, hidden: Tensor, norm: int) -> Tensor:
        lengths = torch.linalg.vector_norm(hidden, dim=-1, keepdim=True).hypot_(self._shortest)
        return (hidden / lengths).mul_(self._length_gains[norm])

    def _project(self, normal: Tensor) -> Sequence[Tensor]:
        rounded = self._projections[0].round(normal)
        return [projection(normal, rounded) for projection in self._projections]

    def _gated(self, normal: Tensor) -> Tensor:
        gate, up = self._widenings
        rounded = gate.round(normal)
        return nn.functional.silu(gate(normal, rounded), inplace=True).mul_(up(normal, rounded))
