"""Kernels that multiply 8-bit inputs by 8-bit weights, and the choice among them.

All add up whole numbers, so a row's result never depends on the rows beside it. Most of their entry points
are private to PyTorch, so each is tried before it is trusted.
"""

import ctypes
import logging
import platform
import warnings
from functools import cache
from typing import Any, Self

import torch
from torch import Tensor

LARGEST = 127
_ZERO = 128
_log = logging.getLogger(__name__)


class Product:
    """Works anywhere: the weights stay in 8 bits, and a few at a time are widened for each product."""

    _WIDENED_AT_ONCE = 2**21
    _FEW_ROWS = 16

    def __init__(self, whole: Tensor, steps: Tensor) -> None:
        """`whole` is [outputs, inputs], in units of each output's step."""
        self.shape, self.steps = tuple(whole.shape), steps
        self._weights = self._laid_out(whole)

    @classmethod
    def from_image(cls, image: Tensor, steps: Tensor, width: int) -> Self:
        return cls(image.view(len(steps), width).to(steps.device), steps)

    def image(self) -> Tensor:
        """The bytes from which `from_image` makes this again soonest."""
        return self.integers().flatten()

    def integers(self) -> Tensor:
        return self._weights

    @staticmethod
    def operand(rows: Tensor) -> Tensor:
        """Rounds `rows`, which lie within ±LARGEST and may be overwritten, to what `times` takes."""
        return rows.round_()

    def times(self, operand: Tensor) -> Tensor:
        if len(operand) <= self._FEW_ROWS and self.shape[0] % 32 == self.shape[1] % 32 == 0:
            # It reads the weights as they are, but is slow on many rows.
            return torch._weight_int8pack_mm(operand, self._weights, self.steps)
        parts = self._weights.split(max(self._WIDENED_AT_ONCE // self.shape[1], 1))
        return torch.cat([operand @ part.float().T for part in parts], 1).mul_(self.steps)

    def _laid_out(self, whole: Tensor) -> Any:
        return whole


class CudaProduct(Product):
    """cuBLAS wants more than 16 rows, and sizes that 8 divides."""

    @staticmethod
    def operand(rows: Tensor) -> Tensor:
        return rows.round_().to(torch.int8)

    def times(self, operand: Tensor) -> Tensor:
        if self.shape[0] % 8 or self.shape[1] % 8:
            return super().times(operand.float())
        padded = torch.nn.functional.pad(operand, (0, 0, 0, -len(operand) % 32))
        return torch._int_mm(padded, self._weights.T)[: len(operand)] * self.steps


class FbgemmProduct(Product):
    """The fastest on x86 without VNNI."""

    def integers(self) -> Tensor:
        with warnings.catch_warnings(action="ignore"):
            return torch.ops.quantized.linear_unpack(self._weights)[0].int_repr()

    @staticmethod
    def operand(rows: Tensor) -> Tensor:
        return rows

    def times(self, operand: Tensor) -> Tensor:
        multiply = torch.ops.quantized.linear_with_input_q_dq_qweight_dq_output_fp32.default
        return multiply(operand, 1.0, _ZERO, self._weights)

    def _laid_out(self, whole: Tensor) -> Any:
        zeros = torch.zeros(len(whole), dtype=torch.long)
        # PyTorch warns that it means to drop quantised tensors. `fastest_product` will tell when it has.
        with warnings.catch_warnings(action="ignore"):
            weights = torch._make_per_channel_quantized_tensor(whole, self.steps.double(), zeros, 0)
            return torch.ops.quantized.linear_prepack(weights, None)


class OneDnnProduct(Product):
    """The fastest with VNNI or AMX. Laying weights out takes long, so its image is the finished layout."""

    _NO_OFFSET = torch.zeros(1, dtype=torch.long)

    @classmethod
    def from_image(cls, image: Tensor, steps: Tensor, width: int) -> Self:
        product = cls.__new__(cls)
        product.shape, product.steps = (len(steps), width), steps
        product._weights = _blank_layout(*product.shape).clone()
        product._bytes().copy_(image)
        return product

    def image(self) -> Tensor:
        return self._bytes().clone()

    def integers(self) -> Tensor:
        return self._weights.to_dense().T

    @staticmethod
    def operand(rows: Tensor) -> Tensor:
        # Two casts take half the time of one.
        return rows.add_(_ZERO + 0.5).int().to(torch.uint8)

    def times(self, operand: Tensor) -> Tensor:
        weights = (self._weights, self.steps, self._NO_OFFSET)
        return torch.ops.onednn.qlinear_pointwise.default(
            operand, 1.0, _ZERO, *weights, None, 1.0, 0, torch.float32, "none", [], ""
        )

    def _laid_out(self, whole: Tensor) -> Any:
        return torch.ops.onednn.qlinear_prepack(whole, None)

    def _bytes(self) -> Tensor:
        size, address = torch.ops.mkldnn._nbytes(self._weights), torch.ops.mkldnn.data_ptr(self._weights)
        return torch.frombuffer((ctypes.c_int8 * size).from_address(address), dtype=torch.int8)


@cache
def _blank_layout(outputs: int, inputs: int) -> Tensor:
    return torch.ops.onednn.qlinear_prepack(torch.zeros(outputs, inputs, dtype=torch.int8), None)


def forget_blanks() -> None:
    _blank_layout.cache_clear()


@cache
def fastest_product(device: torch.device) -> type[Product]:
    candidates = _candidates(device)
    for kind in candidates:
        if _works(kind, device):
            return kind
    if candidates:
        _log.warning(
            "PyTorch %s has no fast 8-bit kernel for this %s, so models run several times slower. "
            "Install the version that constraints.txt names.",
            torch.__version__,
            device.type.upper(),
        )
    return Product


def _candidates(device: torch.device) -> tuple[type[Product], ...]:
    if device.type == "cuda":
        return (CudaProduct,)
    if device.type != "cpu" or platform.machine().lower() not in ("x86_64", "amd64"):
        return ()
    features = torch.cpu.get_capabilities()
    if features.get("avx512_vnni") or features.get("avx_vnni"):
        return OneDnnProduct, FbgemmProduct
    return (FbgemmProduct, OneDnnProduct) if features.get("avx2") else ()


def _works(kind: type[Product], device: torch.device) -> bool:
    """Whether it runs here, comes back from its image, and adds up the largest products exactly."""
    whole = torch.tensor([64, 63], dtype=torch.int8, device=device).repeat(32, 32)
    try:
        made = kind(whole, torch.ones(32, device=device))
        product = kind.from_image(made.image(), made.steps, 64)
        sums = product.times(kind.operand(torch.full((2, 64), float(LARGEST), device=device)))
        return bool(sums.eq(32 * LARGEST * LARGEST).all())
    except (AttributeError, RuntimeError, TypeError):
        return False
