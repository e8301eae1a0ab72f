"""Linear layers that multiply in 8-bit integers, for CPUs that have instructions for those but no bfloat16.

Language models keep a few features far larger than the rest, which would leave the rest no precision. So
inputs and weights are both turned by the same Hadamard rotation, which spreads such features out and leaves
the product as it was. Each token and each output has its own scale, so no row depends on its neighbours.
"""

import math
from functools import cache, cached_property
from typing import Any

import torch
from torch import Tensor, nn

_WIDEST_ROTATION = 64
_LARGEST = 127
_ZERO = 128


@cache
def _hadamard(size: int) -> Tensor:
    with torch.inference_mode(False):
        matrix = torch.ones(1, 1)
        while len(matrix) < size:
            matrix = torch.kron(torch.tensor([[1.0, 1.0], [1.0, -1.0]]), matrix)
        return matrix / math.sqrt(size)


def _rotated(rows: Tensor) -> Tensor:
    """Its own inverse."""
    size = math.gcd(rows.shape[-1], _WIDEST_ROTATION)
    return (rows.reshape(-1, size) @ _hadamard(size)).view(-1, rows.shape[-1])


def _steps(rows: Tensor) -> Tensor:
    return rows.abs().amax(-1, keepdim=True).clamp_(min=1e-30).div_(_LARGEST)


class _Rounder:
    """Remembers its last input, since several projections in a row read the same one."""

    def __init__(self) -> None:
        self._last: tuple[Tensor, Tensor, Tensor] | None = None

    def __call__(self, inputs: Tensor) -> tuple[Tensor, Tensor]:
        if self._last is None or self._last[0] is not inputs:
            rows = _rotated(inputs)
            steps = _steps(rows)
            # The cast rounds down, so half is added.
            self._last = (inputs, rows.div_(steps).add_(_ZERO + 0.5).to(torch.uint8), steps)
        return self._last[1:]


class Int8Linear(nn.Module):
    """Frozen, but it passes gradients on to its inputs, so that an edit can be trained through it."""

    def __init__(self, weight: Tensor, bias: Tensor | None, rounder: _Rounder | None = None) -> None:
        super().__init__()
        self.out_features, self.in_features = weight.shape
        rows = _rotated(weight.detach())
        self._steps = _steps(rows).flatten()
        self._zeros = torch.zeros(len(rows), dtype=torch.long)
        self._packed = torch.ops.onednn.qlinear_prepack(
            rows.div_(self._steps[:, None]).round_().to(torch.int8), None
        )
        self._bias = None if bias is None else bias.detach()
        self._round = rounder or _Rounder()
        self._multiply = torch.ops.onednn.qlinear_pointwise.default

    def forward(self, inputs: Tensor) -> Tensor:
        outputs = _Differentiable.apply(inputs, self) if inputs.requires_grad else self.product(inputs)
        return outputs if self._bias is None else outputs + self._bias

    def product(self, inputs: Tensor) -> Tensor:
        rounded, steps = self._round(inputs)
        weights = (self._packed, self._steps, self._zeros)
        outputs = self._multiply(rounded, 1.0, _ZERO, *weights, None, 1.0, 0, torch.float32, "none", [], "")
        return outputs.mul_(steps).view(*inputs.shape[:-1], -1)

    @cached_property
    def transposed(self) -> "Int8Linear":
        rows = self._packed.to_dense().T * self._steps[:, None]
        return Int8Linear(_rotated(rows).T, None)


class _Differentiable(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, inputs: Tensor, linear: Int8Linear) -> Tensor:
        context.linear = linear
        return linear.product(inputs).detach()

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> tuple[Tensor, None]:
        return context.linear.transposed.product(gradient), None


def quantise_linears(module: nn.Module, rounder: _Rounder | None = None) -> None:
    """Replaces every float32 linear layer under `module`."""
    rounder = rounder or _Rounder()
    for name, child in list(module.named_children()):
        if type(child) is nn.Linear and child.weight.dtype == torch.float32:
            setattr(module, name, Int8Linear(child.weight, child.bias, rounder))
        else:
            quantise_linears(child, rounder)


@cache
def has_int8() -> bool:
    """Without VNNI the sums can overflow. oneDNN's entry points are private, so they are tried too."""
    try:
        ones = torch.ones(2, 2)
        return torch.cpu._is_vnni_supported() and torch.allclose(Int8Linear(ones, None)(ones), ones * 2)
    except (AttributeError, RuntimeError, TypeError):
        return False
