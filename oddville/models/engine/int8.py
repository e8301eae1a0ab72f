"""Linear layers that multiply in 8-bit integers, for x86 CPUs.

Language models keep a few features far larger than the rest, which would leave the rest no precision. So
inputs and weights are both turned by the same Hadamard rotation, which spreads such features out and leaves
the product as it was. Each token and each output has its own scale, so no row depends on its neighbours.
"""

import math
import warnings
from collections.abc import Sequence
from functools import cache, cached_property
from typing import Any, Self

import torch
from torch import Tensor, nn

_WIDEST_ROTATION = 64
_ROWS_AT_ONCE = 256
_EXACT_LOGITS = 64
_LARGEST = 127
_ZERO = 128
# Without VNNI, two neighbouring products are added in 16 bits: 255 x 128 fits, and any more would be clipped.
# One less leaves room for both weights to round up.
_LARGEST_PAIR = 127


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


def _steps(rows: Tensor) -> Tensor:
    """For each row of weights, the smallest unit in which no weight, and no pair's sum, is too large."""
    even = nn.functional.pad(rows, (0, rows.shape[1] % 2))
    pairs = _peaks(even[:, 0::2] + even[:, 1::2]) / _LARGEST_PAIR
    return torch.maximum(pairs, _peaks(rows) / _LARGEST).clamp_(min=1e-30)


class Int8Linear(nn.Module):
    """Frozen, but it passes gradients on to its inputs, so that an edit can be trained through it."""

    def __init__(self, whole: Tensor, steps: Tensor, bias: Tensor | None) -> None:
        """The rotated weights are `whole`, in units of each output's step."""
        super().__init__()
        self.out_features, self.in_features = whole.shape
        self._whole: Tensor | None = whole
        self._steps, self._bias = steps, bias
        self._multiply = torch.ops.quantized.linear_with_input_q_dq_qweight_dq_output_fp32.default

    @classmethod
    def of(cls, weight: Tensor, bias: Tensor | None = None) -> Self:
        whole = torch.empty(weight.shape, dtype=torch.int8)
        steps = torch.empty(len(weight))
        # A few rows at a time stay in the processor's cache, and need no float32 copy of the whole.
        for start in range(0, len(weight), _ROWS_AT_ONCE):
            part = slice(start, start + _ROWS_AT_ONCE)
            rows = _rotated(weight[part].detach().float())
            units = _steps(rows)
            whole[part], steps[part] = rows.div_(units).round_(), units.flatten()
        return cls(whole, steps, None if bias is None else bias.detach().to(torch.float32, copy=True))

    @classmethod
    def joined(cls, parts: Sequence["Int8Linear"]) -> Self:
        """One layer whose outputs are exactly those of `parts`, side by side."""
        biases = [torch.zeros(part.out_features) if part._bias is None else part._bias for part in parts]
        return cls(
            torch.cat([part._integers() for part in parts]),
            torch.cat([part._steps for part in parts]),
            torch.cat(biases) if any(part._bias is not None for part in parts) else None,
        )

    def forward(self, inputs: Tensor) -> Tensor:
        outputs = _Differentiable.apply(inputs, self) if inputs.requires_grad else self.product(inputs)
        return outputs if self._bias is None else outputs + self._bias

    def product(self, inputs: Tensor) -> Tensor:
        rows = _rotated(inputs)
        # A row of zeros rounds to nonsense, which its peak of zero cancels.
        peaks = _peaks(rows)
        outputs = self._multiply(rows.div_(peaks), 1 / _LARGEST, _ZERO, self._packed)
        return outputs.mul_(peaks).view(*inputs.shape[:-1], -1)

    @cached_property
    def transposed(self) -> "Int8Linear":
        return Int8Linear.of(_rotated(self._integers() * self._steps[:, None]).T)

    def _integers(self) -> Tensor:
        if self._whole is not None:
            return self._whole
        with warnings.catch_warnings(action="ignore"):
            return torch.ops.quantized.linear_unpack(self._packed)[0].int_repr()

    @cached_property
    def _packed(self) -> Any:
        """Laid out for FBGEMM on first use, since many layers are joined before that."""
        whole, self._whole = self._integers(), None
        zeros = torch.zeros(self.out_features, dtype=torch.long)
        # PyTorch warns that it means to drop quantised tensors. `has_int8` will tell when it has.
        with warnings.catch_warnings(action="ignore"):
            weights = torch._make_per_channel_quantized_tensor(whole, self._steps.double(), zeros, 0)
            return torch.ops.quantized.linear_prepack(weights, None)


class _Differentiable(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, inputs: Tensor, linear: Int8Linear) -> Tensor:
        context.linear = linear
        return linear.product(inputs).detach()

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> tuple[Tensor, None]:
        return context.linear.transposed.product(gradient), None


class _Head(nn.Module):
    """An error in a logit goes straight into an answer, so the likeliest tokens' are worked out exactly."""

    def __init__(self, exact: nn.Linear) -> None:
        super().__init__()
        self.rounded, self.weight = Int8Linear.of(exact.weight), exact.weight

    def forward(self, hidden: Tensor) -> Tensor:
        logits = self.rounded(hidden)
        likeliest = logits.topk(min(_EXACT_LOGITS, logits.shape[-1]), sorted=False).indices
        exact = (self.weight[likeliest] * hidden.unsqueeze(-2)).sum(-1)
        return logits.scatter(-1, likeliest, exact)


def quantise_network(network: Any) -> None:
    """Linear layers become int8, and all else float32."""
    head = network.get_output_embeddings()
    # Where the head is the table of embeddings too, its exact weights are kept anyway.
    if head.weight is network.get_input_embeddings().weight and head.bias is None:
        network.set_output_embeddings(_Head(head))
    quantise_linears(network)
    network.float()


def quantise_linears(module: nn.Module) -> None:
    """Replaces every plain linear layer under `module`."""
    for name, child in list(module.named_children()):
        if type(child) is nn.Linear:
            setattr(module, name, Int8Linear.of(child.weight, child.bias))
        else:
            quantise_linears(child)


@cache
def has_int8() -> bool:
    """Whether FBGEMM runs here, as on any x86 CPU with AVX2, and adds up the largest products exactly."""
    try:
        largest = _rotated(torch.ones(2, _WIDEST_ROTATION))
        exact = largest @ largest.T
        return torch.allclose(Int8Linear.of(largest)(largest), exact, rtol=0.01)
    except (AttributeError, RuntimeError, TypeError):
        return False
