"""Faster stand-ins for the network's arithmetic. Off a bfloat16 CPU, PyTorch's own are already the best."""

import os
from typing import Any

import torch
from torch import Tensor, nn

# oneDNN and PyTorch each keep 1,024 compiled kernels, and read these when they first need one.
for _cache in ("ONEDNN_PRIMITIVE_CACHE_CAPACITY", "LRU_CACHE_CAPACITY"):
    os.environ.setdefault(_cache, "128")


def has_onednn(network: Any) -> bool:
    """Whether oneDNN computes this network's matrix products. Its entry points are private, so try them."""
    if network.device.type != "cpu" or network.dtype != torch.bfloat16:
        return False
    ones = torch.ones(2, 2, dtype=torch.bfloat16)
    try:
        return bool(PackedLinear(ones, None)(ones).eq(2).all())
    except (AttributeError, RuntimeError, TypeError):
        return False


class PackedLinear(nn.Module):
    """A linear layer whose weights are laid out for oneDNN once, where `nn.Linear` does so on every call."""

    def __init__(self, weight: Tensor, bias: Tensor | None) -> None:
        super().__init__()
        self.out_features, self.in_features = weight.shape
        self._packed = torch.ops.mkldnn._reorder_linear_weight(weight.detach(), None)
        self._bias = None if bias is None else bias.detach()
        self._multiply = torch.ops.mkldnn._linear_pointwise.default

    def forward(self, inputs: Tensor) -> Tensor:
        return self._multiply(inputs, self._packed, self._bias, "none", [], "")

    def then_silu(self, inputs: Tensor) -> Tensor:
        return self._multiply(inputs, self._packed, self._bias, "swish", [], "")


def silu_of(linear: nn.Module, inputs: Tensor) -> Tensor:
    if isinstance(linear, PackedLinear):
        return linear.then_silu(inputs)
    return nn.functional.silu(linear(inputs), inplace=True)


def pack_linears(module: nn.Module) -> None:
    for name, child in list(module.named_children()):
        if type(child) is nn.Linear and child.weight.dtype == torch.bfloat16:
            setattr(module, name, PackedLinear(child.weight, child.bias))
        else:
            pack_linears(child)


def attend(queries: Tensor, keys: Tensor, values: Tensor, mask: Tensor, scale: float, onednn: bool) -> Tensor:
    """On [rows, heads, positions, width]. Query heads that share a key head lie along `positions`."""
    if not onednn:
        return nn.functional.scaled_dot_product_attention(queries, keys, values, mask, scale=scale)
    # PyTorch's fused CPU kernel does not use bfloat16 instructions, and takes twice as long as this.
    scores = torch.matmul(queries, keys.transpose(2, 3))
    return torch.matmul(torch.add(mask, scores, alpha=scale, out=scores).softmax(-1), values)


def additive_mask(visible: Tensor, like: Tensor) -> Tensor:
    return like.new_zeros(visible.shape).masked_fill_(~visible.to(like.device), -torch.inf)


def round_up(size: int, step: int) -> int:
    """oneDNN compiles a kernel for each shape, so sizes come in steps."""
    return -(-size // step) * step
