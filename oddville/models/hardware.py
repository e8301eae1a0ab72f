"""Chooses the device and the number format from the hardware."""

import os

import psutil
import torch

from oddville.common.errors import InputError
from oddville.models.engine.int8 import has_int8

# Linear layers multiply in 8-bit integers, and all else is float32.
INT8 = "int8"
_TORCH_DTYPES = {"bfloat16": torch.bfloat16, "float32": torch.float32, INT8: torch.float32}


def choose_device(asked: str | None = None) -> torch.device:
    name = (asked or "auto").strip().lower()
    if name == "auto":
        name = "cuda" if torch.cuda.is_available() else "mps" if torch.backends.mps.is_available() else "cpu"
    kind, _, number = name.partition(":")
    if kind not in ("cpu", "cuda", "mps") or (number and not number.isdecimal()):
        raise InputError(f"Unknown device {asked!r}. Use cpu, mps, cuda or cuda:N.")
    if kind == "cpu":
        return torch.device("cpu")
    present = torch.cuda.device_count() if kind == "cuda" else int(torch.backends.mps.is_available())
    if int(number or 0) >= present:
        raise InputError(
            f"PyTorch {torch.__version__} finds no device {name!r} here. Use --device cpu, "
            "or install a build of PyTorch for your GPU."
        )
    return torch.device(name)


def choose_arithmetic(device: torch.device) -> str:
    """What ODDVILLE_DTYPE names, or else the fastest that the hardware computes natively."""
    asked = os.environ.get("ODDVILLE_DTYPE", "").strip().lower()
    if asked and asked not in _TORCH_DTYPES:
        raise InputError(f"ODDVILLE_DTYPE is {asked!r}. Use {', '.join(_TORCH_DTYPES)}, or leave it unset.")
    if asked == INT8 and not (device.type == "cpu" and has_int8()):
        raise InputError("ODDVILLE_DTYPE=int8 needs an x86 CPU with AVX2. Use float32, or leave it unset.")
    if asked:
        return asked
    if _has_bfloat16(device):
        return "bfloat16"
    return INT8 if device.type == "cpu" and has_int8() else "float32"


def choose_dtype(device: torch.device) -> torch.dtype:
    """The format in which weights are loaded."""
    return _TORCH_DTYPES[choose_arithmetic(device)]


def _has_bfloat16(device: torch.device) -> bool:
    if device.type == "cuda":
        return torch.cuda.get_device_capability(device)[0] >= 8
    if device.type == "mps":
        return torch.backends.mps.is_macos_or_newer(14, 0)
    return torch.backends.mkldnn.is_available() and torch.cpu._is_avx512_bf16_supported()


def free_bytes(device: torch.device) -> int:
    if device.type == "cuda":
        return torch.cuda.mem_get_info(device)[0]
    return psutil.virtual_memory().available + psutil.swap_memory().free


def is_out_of_memory(error: BaseException) -> bool:
    words = str(error).lower()
    return isinstance(error, MemoryError) or "out of memory" in words or "allocate memory" in words
