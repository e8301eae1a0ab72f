"""Linear layers that multiply in 8-bit integers.

Language models keep a few features far larger than the rest, which would leave the rest no precision. So
inputs and weights are both turned by the same Hadamard rotation, which spreads such features out and leaves
the product as it was. Each token and each output has its own scale, so no row depends on its neighbours.
"""

import math
from collections.abc import Callable
from functools import cache, cached_property
from typing import Any, NamedTuple, Self

import torch
from torch import Tensor, nn

from oddville.models.engine.head import SharpHead
from oddville.models.engine.kernels import one_dnn_linear, round_up, steadily_
from oddville.models.engine.products import LARGEST, OneDnnProduct, Product, fastest_product

CPU = torch.device("cpu")
_WIDEST_ROTATION = 64
_WEIGHTS_AT_ONCE = 2**17
_GATED_AT_ONCE = 180_000
_FEWEST_ROWS = 32
# Without VNNI, two neighbouring products are added in 16 bits: 255 x 128 fits, and any more would be clipped.
# One less leaves room for both weights to round up.
_LARGEST_PAIR = 127
_TINY = 1e-30
# A few tokens carry nearly all of a gradient, so only the rows with this share of its square are passed on.
_GRADIENT_KEPT = 0.99
# oneDNN compiles a kernel for each shape.
_ROWS_A_STEP = 16


@cache
def _hadamard(size: int, device: torch.device) -> Tensor:
    with torch.inference_mode(False):
        matrix = torch.ones(1, 1)
        while len(matrix) < size:
            matrix = torch.kron(torch.tensor([[1.0, 1.0], [1.0, -1.0]]), matrix)
        return (matrix / math.sqrt(size)).to(device)


def rotated(rows: Tensor) -> Tensor:
    """Its own inverse."""
    size = math.gcd(rows.shape[-1], _WIDEST_ROTATION)
    blocks = rows.reshape(-1, size)
    if fastest_product(rows.device) is OneDnnProduct and rows.dtype == torch.float32:
        turned = one_dnn_linear(blocks, _laid_out(size))
    else:
        # A product of very few rows is added up in another order.
        padded = nn.functional.pad(blocks, (0, 0, 0, _FEWEST_ROWS)) if len(blocks) < _FEWEST_ROWS else blocks
        turned = (padded @ _hadamard(size, rows.device))[: len(blocks)]
    return turned.view(-1, rows.shape[-1])


@cache
def _laid_out(size: int) -> Tensor:
    with torch.inference_mode(False):
        return torch.ops.mkldnn._reorder_linear_weight(_hadamard(size, CPU), None)


def peaks(rows: Tensor) -> Tensor:
    return torch.maximum(rows.amax(-1, keepdim=True), rows.amin(-1, keepdim=True).neg_())


def _steps(rows: Tensor) -> Tensor:
    """For each row of weights, the smallest unit in which no weight, and no pair's sum, is too large."""
    even = nn.functional.pad(rows, (0, 1)) if rows.shape[1] % 2 else rows
    pairs = peaks(even[:, 0::2] + even[:, 1::2]) / _LARGEST_PAIR
    return torch.maximum(pairs, peaks(rows) / LARGEST).clamp_(min=_TINY)


def rounded_weights(weight: Tensor, device: torch.device = CPU) -> Product:
    whole = torch.empty(weight.shape, dtype=torch.int8, device=weight.device)
    steps = torch.empty(len(weight), device=weight.device)
    # A few rows at a time stay in the processor's cache, and need no float32 copy of the whole.
    count = max(_WEIGHTS_AT_ONCE // weight.shape[1], 1)
    for start in range(0, len(weight), count):
        part = slice(start, start + count)
        rows = rotated(weight[part].detach().float())
        units = _steps(rows)
        whole[part], steps[part] = rows.div_(units).round_(), units.flatten()
    return fastest_product(device)(whole.to(device), steps.to(device))


class Rounded(NamedTuple):
    """Inputs as a kernel takes them, and each row's unit."""

    operand: Tensor
    units: Tensor


class Int8Linear(nn.Module):
    """Frozen, but it passes gradients on to its inputs, so that an edit can be trained through it."""

    def __init__(self, product: Product, bias: Tensor | None = None) -> None:
        super().__init__()
        self.out_features, self.in_features = product.shape
        self._product = product
        self._bias = None if bias is None else bias.detach().to(product.steps, copy=True)

    @classmethod
    def of(cls, weight: Tensor, bias: Tensor | None = None) -> Self:
        return cls(rounded_weights(weight, weight.device), bias)

    def forward(self, inputs: Tensor, rounded: Rounded | None = None) -> Tensor:
        """Layers that read the same inputs can share one `rounded` copy of them."""
        outputs = _Differentiable.apply(inputs, self) if inputs.requires_grad else self.times(inputs, rounded)
        return outputs if self._bias is None else outputs + self._bias

    def round(self, inputs: Tensor) -> Rounded:
        rows = rotated(inputs)
        units = peaks(rows).div_(LARGEST)
        return Rounded(self._product.operand(rows.div_(units.clamp(min=_TINY))), units)

    def after_gate(self, gate: "Int8Linear", up: "Int8Linear", inputs: Tensor) -> Tensor:
        """`self(silu(gate(inputs)) * up(inputs))`, for layers with no bias and no hook.

        Between the products a few rows at a time stay in the processor's cache, which halves that time.
        """
        operand, units = gate.round(inputs)
        count = max(_GATED_AT_ONCE // self.in_features, 1) if inputs.is_cpu else len(units)
        wholes = (gate._product.times(operand), up._product.times(operand), units)
        parts = [
            self.round(steadily_(torch.ops.aten.silu_.default, gates.mul_(unit)).mul_(ups.mul_(unit)))
            for gates, ups, unit in zip(*(whole.split(count) for whole in wholes), strict=True)
        ]
        return self.times(inputs, Rounded(*map(torch.cat, zip(*parts, strict=True))))

    @property
    def is_plain(self) -> bool:
        return self._bias is None and not self._forward_hooks

    def times(self, inputs: Tensor, rounded: Rounded | None = None) -> Tensor:
        operand, units = rounded or self.round(inputs)
        return self._product.times(operand).mul_(units).view(*inputs.shape[:-1], -1)

    @cached_property
    def transposed(self) -> "Int8Linear":
        return Int8Linear.of(self._weight().T)

    def widened(self) -> nn.Linear:
        """A plain layer with the same weights, for libraries that know no other."""
        linear = nn.Linear(self.in_features, self.out_features, bias=False, device="meta")
        linear.weight = nn.Parameter(self._weight(), requires_grad=False)
        if self._bias is not None:
            linear.bias = nn.Parameter(self._bias, requires_grad=False)
        return linear

    def _weight(self) -> Tensor:
        return rotated(self._product.integers() * self._product.steps[:, None])


class _Differentiable(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, inputs: Tensor, linear: Int8Linear) -> Tensor:
        context.linear = linear
        return linear.times(inputs).detach()

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> tuple[Tensor, None]:
        rows = gradient.reshape(-1, gradient.shape[-1])
        sizes, order = rows.norm(dim=1).square().sort(descending=True, stable=True)
        needed = int((sizes.cumsum(0) < _GRADIENT_KEPT * sizes.sum()).sum()) + 1
        kept = order[: round_up(needed, _ROWS_A_STEP)]
        passed = context.linear.transposed.times(rows[kept])
        whole = passed.new_zeros(len(rows), passed.shape[1]).index_copy_(0, kept, passed)
        return whole.view(*gradient.shape[:-1], -1), None


def is_steady(network: Any) -> bool:
    """Whether its products give each row the same bits, however many rows there are."""
    linears = [one for one in network.modules() if isinstance(one, nn.Linear | Int8Linear)]
    if network.device != CPU or not all(isinstance(one, Int8Linear) for one in linears):
        return False
    # The rotation is the one sum that is not of whole numbers.
    for width in {one.in_features for one in linears}:
        rows = torch.arange(67 * width).sin().view(-1, width)
        whole = rotated(rows)
        if not all(torch.equal(rotated(rows[-count:].clone()), whole[-count:]) for count in (1, 2, 3, 5, 16)):
            return False
    return True


# Given a module's name and its weight, it gives the rounded weight.
Source = Callable[[str, Tensor], Product]


def quantise_network(network: Any, source: Source | None = None, device: torch.device | None = None) -> None:
    """Linear layers become int8. The table of embeddings stays as it is stored, and all else is float32."""
    device = device or network.device
    head, embeddings = network.get_output_embeddings(), network.get_input_embeddings()
    if not isinstance(head, nn.Linear):
        return
    is_tied = head.weight is embeddings.weight and head.bias is None
    table = embeddings._parameters.pop("weight").data.to(device)
    quantise_linears(network, source)
    network.to(device, torch.float32)
    embeddings.weight = table
    embeddings.register_forward_hook(lambda _, __, rows: rows.float())
    # Where the head is the table of embeddings too, its exact weights are there anyway.
    if is_tied:
        network.set_output_embeddings(SharpHead(network.get_output_embeddings(), table))


def quantise_linears(network: nn.Module, source: Source | None = None) -> None:
    """Replaces every plain linear layer under `network`, the largest first, while memory is emptiest."""
    sizes = {name: one.weight.numel() for name, one in network.named_modules() if type(one) is nn.Linear}
    for name in sorted(sizes, key=lambda name: -sizes[name]):
        linear: Any = network.get_submodule(name)
        weight = linear.weight.data
        product = source(name, weight) if source else rounded_weights(weight, weight.device)
        network.set_submodule(name, Int8Linear(product, linear.bias))
