"""How fast this machine would run a model, without loading one. Run as a program, it times the kernels."""

import hashlib
import json
import os
import platform
import subprocess
import sys
import time
from contextlib import suppress
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import NamedTuple

from oddville.common.errors import OddvilleError
from oddville.models.download import model_folder_if_here
from oddville.models.names import PINNED, full_name

_WIDTH, _ROWS = 4096, 128
# Together they are larger than a processor's cache, as a model is.
_MATRICES = 12
# A GPU waits this long in each pass for Python to start its kernels.
_GPU_PASS_SECONDS = 0.03


class Pace(NamedTuple):
    """Seconds for each token of a pass, and for the pass itself, which reads all the weights."""

    token: float
    step: float
    device: str


def parameters_of(name: str) -> int | None:
    """None for a model that has not been downloaded."""
    if pin := PINNED.get(full_name(name)):
        return pin.parameters
    folder = model_folder_if_here(name)
    return sum(file.stat().st_size for file in folder.glob("model*.safetensors")) // 2 if folder else None


def pace(parameters: int, kept_in: Path) -> Pace:
    token, step, device = _kernels(kept_in)
    billions = parameters / 10**9
    # Attention and rounding come on top of the products, and weigh more in a narrow model.
    rest = 1 + 0.7 / max(billions, 0.1) ** 0.5
    waiting = 0 if device == "cpu" else _GPU_PASS_SECONDS
    return Pace(token * billions * rest, step * billions * rest + waiting, device)


@cache
def _kernels(kept_in: Path) -> Pace:
    """For a billion weights. In a process of its own, and once, since importing PyTorch is slow."""
    settings = [
        os.environ.get(name) for name in ("OMP_NUM_THREADS", "CUDA_VISIBLE_DEVICES", "ODDVILLE_DTYPE")
    ]
    machine = repr((platform.uname(), os.cpu_count(), version("torch"), settings))
    file = kept_in / f"speed-{hashlib.sha256(machine.encode()).hexdigest()[:12]}.json"
    with suppress(OSError, ValueError, TypeError):
        return Pace(*json.loads(file.read_bytes()))
    done = subprocess.run([sys.executable, "-m", __name__], capture_output=True, text=True, check=False)
    if done.returncode:
        raise OddvilleError(f"This machine could not be timed: {done.stderr.strip().rpartition(chr(10))[2]}")
    with suppress(OSError):
        kept_in.mkdir(parents=True, exist_ok=True)
        file.write_text(done.stdout, encoding="utf-8")
    return Pace(*json.loads(done.stdout))


def _time_kernels() -> Pace:
    import torch

    from oddville.models import hardware
    from oddville.models.engine.products import fastest_product

    device = hardware.choose_device()
    kind, steps = fastest_product(device), torch.ones(_WIDTH, device=device)
    image = kind(torch.ones(_WIDTH, _WIDTH, dtype=torch.int8, device=device), steps).image()
    products = [kind.from_image(image.clone(), steps, _WIDTH) for _ in range(_MATRICES)]
    # Other programs disturb CPU time less than they do the clock.
    clock, threads = (time.process_time, torch.get_num_threads()) if device.type == "cpu" else (time.time, 1)

    def seconds(rows: int, repeats: int) -> float:
        operand, start = kind.operand(torch.ones(rows, _WIDTH, device=device)), clock()
        sum(product.times(operand)[0, 0] for product in products * repeats).item()  # type: ignore[union-attr]
        return (clock() - start) / threads / repeats * 10**9 / (_MATRICES * _WIDTH**2)

    return Pace(min(seconds(_ROWS, 1) for _ in "ab") / _ROWS, min(seconds(1, 8) for _ in "ab"), device.type)


if __name__ == "__main__":
    print(json.dumps(_time_kernels()))
