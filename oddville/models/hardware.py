"""Chooses the device and the number format from the hardware, and from the size of the model."""

import logging
import os
from functools import cache
from typing import NamedTuple

import torch

from oddville.common.errors import InputError, OddvilleError
from oddville.models import memory
from oddville.models.download import GB, SERVE_IT, in_words
from oddville.models.names import PINNED, SMALL, SMALL_MODEL

# Linear layers multiply in 8-bit integers, and all else is float32.
INT8 = "int8"
# The format in which weights are loaded.
TORCH_DTYPES = {"bfloat16": torch.bfloat16, "float32": torch.float32, INT8: torch.float32}
CPU = torch.device("cpu")
# With 8-bit weights, a table of embeddings is kept in 16 bits as well.
_BYTES_PER_WEIGHT = {"bfloat16": 2.0, "float32": 4.0, INT8: 1.15}
# Caches, batches and libraries, for a model of a billion weights or more.
_WORKING_BYTES = 1.2 * GB
_SMALL_WEIGHTS = PINNED[SMALL_MODEL].parameters
# A wider format is chosen only where it leaves this much of a GPU's memory to other programs.
_SPARE = 0.1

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


class Size(NamedTuple):
    """What the choice needs to know of a model."""

    name: str
    parameters: int
    fits_int8: bool = True

    def bytes_in(self, dtype: str) -> int:
        working = _WORKING_BYTES * min(self.parameters / 10**9, 1) ** 0.5
        return int(self.parameters * _BYTES_PER_WEIGHT[dtype] + working)


def place(model: Size, asked: str | None = None) -> tuple[torch.device, str]:
    """The device and the format. They follow the memory that there is, so that they are the same each day."""
    device = choose_device(asked)
    dtype = choose_arithmetic(device, model)
    shortage = _shortage(model, device, dtype, memory.total_bytes(device))
    if shortage and device != CPU and (asked or "auto").strip().lower() == "auto":
        on_cpu = place(model, "cpu")
        _warn_once(f"{shortage} The CPU is used instead.")
        return on_cpu
    if shortage:
        raise OddvilleError(f"{shortage} {_what_fits(model, device, memory.total_bytes(device))}")
    return device, dtype


def check_free_memory(model: Size, device: torch.device, dtype: str) -> None:
    free = memory.free_bytes(device)
    if shortage := _shortage(model, device, dtype, free, " free"):
        raise OddvilleError(f"{shortage} Close other programs. {_what_fits(model, device, free)}")


def _shortage(model: Size, device: torch.device, dtype: str, room: int, state: str = "") -> str:
    if (needed := model.bytes_in(dtype)) <= room:
        return ""
    holder = "this machine" if device == CPU else f"the GPU ({device})"
    return f"{model.name} needs {in_words(needed)} of memory, and {holder} has {in_words(room)}{state}."


def _what_fits(model: Size, device: torch.device, room: int) -> str:
    ways = [] if device == CPU else ["--device cpu"]
    if model.parameters > _SMALL_WEIGHTS and Size(SMALL, _SMALL_WEIGHTS).bytes_in(INT8) <= room:
        ways.append(f"--model {SMALL} (a smaller model, whose answers do not follow meaning)")
    return f"You can use {', or '.join([*ways, '--model none (no language model)'])}. Or: {SERVE_IT}"


@cache
def _warn_once(text: str) -> None:
    _log.warning("%s", text)


def choose_arithmetic(device: torch.device, model: Size) -> str:
    """What ODDVILLE_DTYPE names, or else the fastest that the hardware and the architecture allow."""
    asked = os.environ.get("ODDVILLE_DTYPE", "").strip().lower()
    if asked and asked not in TORCH_DTYPES:
        raise InputError(f"ODDVILLE_DTYPE is {asked!r}. Use {', '.join(TORCH_DTYPES)}, or leave it unset.")
    if asked == INT8 and not model.fits_int8:
        raise InputError("ODDVILLE_DTYPE=int8 does not work for this architecture. Leave it unset.")
    if asked:
        return asked
    # Even where a CPU has bfloat16: writing waits on reading the weights, and these are half the size.
    if model.fits_int8 and device == CPU:
        return INT8
    wide = "bfloat16" if _has_bfloat16(device) else "float32"
    is_roomy = model.bytes_in(wide) <= memory.total_bytes(device) * (1 - _SPARE)
    return wide if is_roomy or not model.fits_int8 else INT8


def _has_bfloat16(device: torch.device) -> bool:
    if device.type == "cuda":
        return torch.cuda.get_device_capability(device)[0] >= 8
    if device.type == "mps":
        return torch.backends.mps.is_macos_or_newer(14, 0)
    return torch.backends.mkldnn.is_available() and torch.cpu._is_avx512_bf16_supported()


def is_out_of_memory(error: BaseException) -> bool:
    words = str(error).lower()
    return isinstance(error, MemoryError) or "out of memory" in words or "allocate memory" in words
