"""How much memory a device has, within a container's limit and the Mac's limit for its GPU."""

import ctypes
import platform
import sys
from contextlib import suppress
from pathlib import Path

import psutil
import torch

_CGROUPS = Path("/sys/fs/cgroup")
_MEMBERSHIP = Path("/proc/self/cgroup")
# For each version of control groups: its folder, its limit, and its count of what cannot be dropped.
_VERSIONS = (("", "memory.max", "anon"), ("memory", "memory.limit_in_bytes", "total_rss"))
_TRIM_THRESHOLD, _MMAP_THRESHOLD = -1, -3


def total_bytes(device: torch.device) -> int:
    if device.type == "cuda":
        return torch.cuda.get_device_properties(device).total_memory
    if device.type == "mps":
        return torch.mps.recommended_max_memory()
    return min([psutil.virtual_memory().total, *(limit for limit, _ in _container_limits())])


def free_bytes(device: torch.device) -> int:
    if device.type == "cuda":
        held = torch.cuda.memory_reserved(device) - torch.cuda.memory_allocated(device)
        return torch.cuda.mem_get_info(device)[0] + held
    if device.type == "mps":
        return total_bytes(device) - torch.mps.current_allocated_memory()
    if sys.platform == "darwin":
        # macOS makes room by compressing other programs, and adds swap as it goes.
        return total_bytes(device) - psutil.Process().memory_info().rss
    free = psutil.virtual_memory().available + psutil.swap_memory().free
    return min([free, *(limit - used for limit, used in _container_limits())])


def reuse_freed_memory() -> None:
    """Otherwise glibc gives each pass's memory back, and a tenth of the time goes on getting it again."""
    if platform.libc_ver()[0] == "glibc":
        library = ctypes.CDLL(None)
        library.mallopt(_MMAP_THRESHOLD, 32 * 2**20)
        library.mallopt(_TRIM_THRESHOLD, 96 * 2**20)


def _container_limits() -> list[tuple[int, int]]:
    """The limit and the use of each control group that this process is in."""
    paths = {Path("/")}
    with suppress(OSError):
        for line in _MEMBERSHIP.read_text().splitlines():
            own = Path(line.split(":", 2)[-1])
            paths |= {own, *own.parents}
    limits = []
    for controller, limit, used in _VERSIONS:
        for path in paths:
            with suppress(OSError, ValueError, KeyError):
                group = _CGROUPS / controller / path.relative_to("/")
                counts = dict(line.split() for line in (group / "memory.stat").read_text().splitlines())
                limits.append((int((group / limit).read_text()), int(counts[used])))
    return limits
