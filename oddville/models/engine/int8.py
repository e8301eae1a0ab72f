"""Linear layers that multiply in 8-bit integers, for CPUs that have instructions for those but no bfloat16.

Language models keep a few features far larger than the rest, which would leave the rest no precision. So
inputs and weights are both turned by the same Hadamard rotation, which spreads such features out and leaves
the product as it was. Each token and each output has its own scale, so no row depends on its neighbours.
"""

import math
from collections.abc import Sequence
from functools import cache, cached_property
from typing import Any, Self

import torch
from torch import Tensor, nn

_WIDEST_ROTATION = 64
_LARGEST = 127
_FULL_SCALE = torch.tensor(float(_LARGEST))
_ZERO = 128
# Adding 2**23 rounds a float32 to a whole number and leaves that in its low bits: twice as fast as a cast.
_TO_LOW_BYTE = torch.tensor(2.0**23 + _ZERO)
_AS_FLOATS: Any = (torch.float32, "none", [], "")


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


def _peaks(rows: Tensor) -> Tensor:
    return rows.abs().amax(-1, keepdim=True)


class _Rounder:
    """Remembers its last input, since several projections in a row read the same one."""

    def __init__(self) -> None:
        self._last: tuple[Tensor, Tensor, Tensor] | None = None

    def __call__(self, inputs: Tensor) -> tuple[Tensor, Tensor]:
        if self._last is None or self._last[0] is not inputs:
            rows = _rotated(inputs)
            # A row of zeros rounds to nonsense, which its peak of zero cancels.
            peaks = _peaks(rows)
            rounded = rows.mul_(torch.div(_FULL_SCALE, peaks)).add_(_TO_LOW_BYTE).view(torch.int32)
            self._last = (inputs, rounded.to(torch.uint8), peaks)
        return self._last[1:]


class Int8Linear(nn.Module):
    """Frozen, but it passes gradients on to its inputs, so that an edit can be trained through it."""

    def __init__(self, whole: Tensor, steps: Tensor, bias: Tensor | None, rounder: _Rounder) -> None:
        """The rotated weights are `whole`, in units of each output's step."""
        super().__init__()
        self.out_features, self.in_features = whole.shape
        self._whole, self._steps, self._bias, self._round = whole, steps, bias, rounder
        self._multiply = torch.ops.onednn.qlinear_pointwise.default

    @classmethod
    def of(cls, weight: Tensor, bias: Tensor | None = None, rounder: _Rounder | None = None) -> Self:
        rows = _rotated(weight.detach())
        steps = _peaks(rows).clamp_(min=1e-30).div_(_LARGEST)
        whole = rows.div_(steps).round_().to(torch.int8)
        return cls(whole, steps.flatten(), None if bias is None else bias.detach(), rounder or _Rounder())

    @classmethod
    def joined(cls, parts: Sequence["Int8Linear"]) -> Self:
        """One layer whose outputs are exactly those of `parts`, side by side."""
        biases = [torch.zeros(part.out_features) if part._bias is None else part._bias for part in parts]
        return cls(
            torch.cat([part._whole.to_dense().T if part._whole.is_mkldnn else part._whole for part in parts]),
            torch.cat([part._steps for part in parts]),
            torch.cat(biases) if any(part._bias is not None for part in parts) else None,
            parts[0]._round,
        )

    def forward(self, inputs: Tensor) -> Tensor:
        outputs = _Differentiable.apply(inputs, self) if inputs.requires_grad else self.product(inputs)
        return outputs if self._bias is None else outputs + self._bias

    def product(self, inputs: Tensor) -> Tensor:
        rounded, peaks = self._round(inputs)
        outputs = self._multiply(rounded, 1 / _LARGEST, _ZERO, *self._packed, None, 1.0, 0, *_AS_FLOATS)
        return outputs.mul_(peaks).view(*inputs.shape[:-1], -1)

    @cached_property
    def transposed(self) -> "Int8Linear":
        packed, steps, _ = self._packed
        return Int8Linear.of(_rotated(packed.to_dense().T * steps[:, None]).T)

    @cached_property
    def _packed(self) -> tuple[Tensor, Tensor, Tensor]:
        """Laid out on first use, since many layers are joined before that."""
        self._whole = torch.ops.onednn.qlinear_prepack(self._whole, None)
        return self._whole, self._steps, torch.zeros(self.out_features, dtype=torch.long)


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
            setattr(module, name, Int8Linear.of(child.weight, child.bias, rounder))
        else:
            quantise_linears(child, rounder)


@cache
def has_int8() -> bool:
    """Without VNNI the sums can overflow. oneDNN's entry points are private, so they are tried too."""
    try:
        ones = torch.ones(2, 2)
        return torch.cpu._is_vnni_supported() and torch.allclose(Int8Linear.of(ones)(ones), ones * 2)
    except (AttributeError, RuntimeError, TypeError):
        return False
