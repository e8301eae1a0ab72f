"""Llama's decoder layer in fewer operations. At small batches their count, not their size, sets the time."""

from collections.abc import Mapping, Sequence
from typing import Any

import torch
from torch import Tensor, nn

from oddville.models.edits import Adapter
from oddville.models.engine.int8 import Int8Linear
from oddville.models.engine.kernels import silu_of
from oddville.models.engine.network import Memory

# These architectures have the same layer.
_LLAMA_LAYERS = ("LlamaDecoderLayer", "MistralDecoderLayer", "Qwen2DecoderLayer")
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
        self._signs = self._gains[0].new_tensor([-1, 1]).repeat_interleave(self._width // 2)

    def forward(
        self, hidden: Tensor, *, position_embeddings: tuple[Tensor, Tensor], memory: Memory, **_: object
    ) -> Tensor:
        to_output, down = self._narrowings
        cosines, sines = position_embeddings
        sines = sines * self._signs
        by_head = (hidden.shape[0], -1, self._width)
        query, key, value = (part.view(by_head) for part in self._project(self._normalised(hidden, 0)))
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
    """Projections that read the same input are one product, and LoRA is added in place, with no hooks."""

    def __init__(self, layer: Any) -> None:
        super().__init__(layer)
        # `edits.applied` fills this for one pass, in place of hooking modules that are no longer there.
        self.adapters: dict[str, Adapter] = {}
        attention, mlp = self._modules.pop("self_attn"), self._modules.pop("mlp")
        self._heads = _Joined(attention, "self_attn", _PROJECTIONS, self.adapters)
        self._widening = _Joined(mlp, "mlp", _WIDENINGS, self.adapters)
        self._narrowings = (
            _Joined(attention, "self_attn", ("o_proj",), self.adapters),
            _Joined(mlp, "mlp", ("down_proj",), self.adapters),
        )
        self._projections, self._widenings = [], []
        width = len(self._gains[0])
        self._length_gains = [gain * width**0.5 for gain in self._gains]
        self._shortest = torch.tensor((self._epsilon * width) ** 0.5)

    def _normalised(self, hidden: Tensor, norm: int) -> Tensor:
        lengths = torch.linalg.vector_norm(hidden, dim=-1, keepdim=True).hypot_(self._shortest)
        return (hidden / lengths).mul_(self._length_gains[norm])

    def _project(self, normal: Tensor) -> Sequence[Tensor]:
        return self._heads(normal).split_with_sizes(self._heads.widths, -1)

    def _gated(self, normal: Tensor) -> Tensor:
        gate, up = self._widening(normal).split_with_sizes(self._widening.widths, -1)
        return nn.functional.silu(gate).mul_(up)


class _Joined:
    """Takes the modules `names` out of `owner`."""

    def __init__(self, owner: Any, path: str, names: Sequence[str], adapters: Mapping[str, Adapter]) -> None:
        parts = [owner._modules.pop(name) for name in names]
        self.widths = [part.out_features for part in parts]
        self._linear = Int8Linear.joined(parts)
        self._sites = [f"{path}.{name}" for name in names]
        self._adapters = adapters
        self._joined: list[Adapter | None] = []
        self._maps = (torch.empty(0), torch.empty(0))

    def __call__(self, inputs: Tensor) -> Tensor:
        outputs = self._linear.forward(inputs)
        if self._adapters and any(adapters := [self._adapters.get(site) for site in self._sites]):
            down, up = self._joined_maps(adapters)
            scales = [one.scales for one in adapters if one]
            features = inputs.flatten(0, 1).mm(down).mul_(torch.cat(scales, -1) if scales[1:] else scales[0])
            outputs.flatten(0, 1).addmm_(features, up)
        return outputs

    def _joined_maps(self, adapters: list[Adapter | None]) -> tuple[Tensor, Tensor]:
        """The sites' maps as one, which is kept while passes bring the same ones."""
        if [one and id(one.down) for one in adapters] != [one and id(one.down) for one in self._joined]:
            blocks = (
                one.up if one else torch.empty(0, width)
                for one, width in zip(adapters, self.widths, strict=True)
            )
            self._joined = adapters
            # A narrow product is twice as fast when each of its few columns lies in one piece.
            down = torch.cat([one.down.T for one in adapters if one]).T
            self._maps = down, torch.block_diag(*blocks)
        return self._maps
