"""Chooses the device and the number format from the hardware."""

import logging
import os

import psutil
import torch

from oddville.common.errors import InputError
from oddville.models.engine.int8 import has_int8

# Linear layers multiply in 8-bit integers, and all else is float32.
INT8 = "int8"
# The format in which weights are loaded.
TORCH_DTYPES = {"bfloat16": torch.bfloat16, "float32": torch.float32, INT8: torch.float32}

_log = logging.getLogger(__name__)


def choose_device(asked: str | None = None) -> torch.device:
    name = (asked or "auto").strip().lower()
    if name == "auto":
        name = "cuda" if torch.cuda.is_available() else "mps" if torch.backends.mps.is_available() else "cpu"
        if fault := _cannot_compute(name):
            _log.warning("%s The CPU is used instead.", fault)
            name = "cpu"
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
    if fault := _cannot_compute(name):
        raise InputError(f"{fault} Use --device cpu, or install a build of PyTorch for your GPU.")
    return torch.device(name)


def _cannot_compute(device: str) -> str:
    """PyTorch lists a GPU that it has no kernels for, and fails only when one is run."""
    try:
        torch.ones(1, device=device).add(1).item()
    except RuntimeError as error:
        return f"PyTorch {torch.__version__} cannot compute on {device} ({str(error).splitlines()[0]})."
    return ""


def choose_arithmetic(device: torch.device, fits_int8: bool = True) -> str:
    """What ODDVILLE_DTYPE names, or else the fastest that the hardware and the architecture allow."""
    asked = os.environ.get("ODDVILLE_DTYPE", "").strip().lower()
    if asked and asked not in TORCH_DTYPES:
        raise InputError(f"ODDVILLE_DTYPE is {asked!r}. Use {', '.join(TORCH_DTYPES)}, or leave it unset.")
    if asked == INT8 and not (device.type == "cpu" and has_int8()):
        raise InputError("ODDVILLE_DTYPE=int8 needs an x86 CPU with AVX2. Use float32, or leave it unset.")
    if asked == INT8 and not fits_int8:
        raise InputError("ODDVILLE_DTYPE=int8 does not work for this architecture. Leave it unset.")
    if asked:
        return asked
    # Even where a CPU has bfloat16: writing waits on reading the weights, and these are half the size.
    if fits_int8 and device.type == "cpu" and has_int8():
        return INT8
    return "bfloat16" if _has_bfloat16(device) else "float32"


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
