"""Llama's decoder layer in fewer operations."""

from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor, nn

from oddville.models.engine.int8 import Int8Linear
from oddville.models.engine.network import Memory

# These architectures have the same layer.
_LLAMA_LAYERS = ("LlamaDecoderLayer", "MistralDecoderLayer", "Qwen2DecoderLayer", "SmolLM3DecoderLayer")


def use_lean_layers(network: Any) -> None:
    layers = network.base_model.layers
    for index, layer in enumerate(layers):
        if type(layer).__name__ in _LLAMA_LAYERS and network.config.hidden_act == "silu":
            kind = Int8Layer if isinstance(layer.mlp.up_proj, Int8Linear) else LeanLayer
            layers[index] = kind(layer, is_last=index == len(layers) - 1)


class LeanLayer(nn.Module):
    """Keeps the projections as modules under their own names, where steering hooks them."""

    def __init__(self, layer: Any, is_last: bool) -> None:
        super().__init__()
        self.self_attn = attention = layer.self_attn
        self.mlp = mlp = layer.mlp
        # Some versions of transformers choose a layer's mask by this.
        self.attention_type = getattr(layer, "attention_type", None)
        self._projections = [attention.q_proj, attention.k_proj, attention.v_proj]
        self._feed_forward = [mlp.gate_proj, mlp.up_proj, mlp.down_proj]
        self._gains = (layer.input_layernorm.weight.data, layer.post_attention_layernorm.weight.data)
        self._epsilon: float = layer.input_layernorm.variance_epsilon
        self._index: int = attention.layer_idx
        self._width: int = attention.head_dim
        self._scale: float = attention.scaling
        self._window = getattr(attention, "sliding_window", getattr(attention.config, "sliding_window", None))
        self._is_last = is_last
        # Every fourth layer of SmolLM3 is told no positions.
        self._has_positions = bool(getattr(attention, "use_rope", True))
        self._signs = self._gains[0].new_tensor([-1, 1]).repeat_interleave(self._width // 2)

    def forward(
        self, hidden: Tensor, *, position_embeddings: tuple[Tensor, Tensor], memory: Memory, **_: object
    ) -> Tensor:
        by_head = (hidden.shape[0], -1, self._width)
        query, key, value = (part.view(by_head) for part in self._project(self._normalised(hidden, 0)))
        if self._has_positions:
            cosines, sines = position_embeddings[0], position_embeddings[1] * self._signs
            query, key = self._rotated(query, cosines, sines), self._rotated(key, cosines, sines)
        attended = memory.attend(self._index, query, key, value, self._scale, self._window)
        hidden = self.self_attn.o_proj(attended.reshape(by_head[0], 1, -1)).add_(hidden)
        if not self._is_last or self._is_steered():
            return self._fed_forward(self._normalised(hidden, 1)).add_(hidden)
        # Nothing reads the other tokens' last states.
        if len(memory.wanted):
            hidden[memory.wanted] += self._fed_forward(self._normalised(hidden[memory.wanted], 1))
        return hidden

    def _is_steered(self) -> bool:
        return any(linear._forward_hooks for linear in self._feed_forward)

    def _normalised(self, hidden: Tensor, norm: int) -> Tensor:
        return torch.rms_norm(hidden, hidden.shape[-1:], self._gains[norm], self._epsilon)

    def _project(self, normal: Tensor) -> Sequence[Tensor]:
        return [projection(normal) for projection in self._projections]

    def _fed_forward(self, normal: Tensor) -> Tensor:
        gate, up, down = self._feed_forward
        return down(self.mlp.act_fn(gate(normal)).mul_(up(normal)))

    def _rotated(self, heads: Tensor, cosines: Tensor, signed_sines: Tensor) -> Tensor:
        return heads.roll(self._width // 2, -1).mul_(signed_sines).add_(heads.mul_(cosines))


class Int8Layer(LeanLayer):
    """Projections that read the same input share its rounding."""

    def _normalised(self, hidden: Tensor, norm: int) -> Tensor:
        squares = torch.linalg.vector_norm(hidden, dim=-1, keepdim=True).square_().div_(hidden.shape[-1])
        return (hidden / squares.add_(self._epsilon).sqrt_()).mul_(self._gains[norm])

    def _project(self, normal: Tensor) -> Sequence[Tensor]:
        rounded = self._projections[0].round(normal)
        return [projection(normal, rounded) for projection in self._projections]

    def _fed_forward(self, normal: Tensor) -> Tensor:
        gate, up, down = self._feed_forward
        if gate.is_plain and up.is_plain and down.is_plain:
            return down.after_gate(gate, up, normal)
        return super()._fed_forward(normal)
