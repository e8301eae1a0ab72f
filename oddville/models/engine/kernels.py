"""Arithmetic whose result for one token does not depend on the tokens beside it.

Rounding to 8 bits turns a change in the last bit into a visible one. PyTorch's activations compute the ends
of a tensor by other code than its middle, and its matrix products add in an order that follows their shape.
"""

from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor, nn

# PyTorch shares no fewer numbers than this among threads, and takes no more than _VECTOR in one instruction.
_UNSHARED, _VECTOR = 32_768, 64


def steadily_(change_: Callable[[Tensor], object], values: Tensor) -> Tensor:
    """Applies an elementwise change in place, so that every number goes through the same vector code."""
    if not values.is_cpu:
        change_(values)
        return values
    flat = values.view(-1)
    body = len(flat) - len(flat) % _VECTOR
    for start in range(0, body, _UNSHARED):
        change_(flat[start : min(start + _UNSHARED, body)])
    if body < len(flat):
        change_(rest := nn.functional.pad(flat[body:], (0, -len(flat) % _VECTOR)))
        flat[body:] = rest[: len(flat) - body]
    return values


class _SteadyActivation(nn.Module):
    def __init__(self, activation: nn.Module) -> None:
        super().__init__()
        self._activation = activation

    def forward(self, inputs: Tensor) -> Tensor:
        own = inputs.clone(memory_format=torch.contiguous_format)
        return steadily_(lambda part: part.copy_(self._activation(part)), own)


def use_steady_activations(network: Any) -> None:
    for name, module in list(network.named_modules()):
        if name.endswith((".act_fn", ".activation_fn")):
            network.set_submodule(name, _SteadyActivation(module))


def fine(values: Tensor) -> Tensor:
    """An edit's sums are taken so finely, and its features kept so `coarse`, that their order cannot show."""
    return values.double() if values.is_cpu and not torch.is_grad_enabled() else values.float()


def coarse(features: Tensor) -> Tensor:
    if features.dtype != torch.float64:
        return features
    # Clears all but 14 bits of the fraction.
    return (features.view(torch.int64) + 2**37).bitwise_and_(-(2**38)).view(torch.float64)


def one_dnn_linear(rows: Tensor, weights: Tensor) -> Tensor:
    """`rows @ weights.T` in float32, twice as fast as PyTorch's own product on AMD's processors."""
    return torch.ops.mkldnn._linear_pointwise.default(rows, weights, None, "none", [], "")


def round_up(size: int, step: int) -> int:
    return -(-size // step) * step
