"""Installs Oddville into the environment that runs this: python -m tools.install [EXTRAS]

On Linux, PyTorch's usual build brings 3 GB of CUDA libraries. A machine with no NVIDIA driver gets its CPU
build instead. It uses the standard library alone, as nothing else is there yet.
"""

from __future__ import annotations

import platform
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

CPU_BUILDS = "https://download.pytorch.org/whl/cpu"
PIP = (sys.executable, "-m", "pip", "install", "--no-compile", "-c", "constraints.txt")
OLDEST_MACOS = 14


def why_not() -> str | None:
    if sys.version_info < (3, 11):  # noqa: UP036 (this is what tells an older Python so)
        return "Oddville needs Python 3.11 or later: make PYTHON=python3.11"
    if platform.system() != "Darwin":
        return None
    docker = "Use the Docker image instead: see docs/install.md."
    if platform.machine() != "arm64":
        return (
            "PyTorch has no builds for Intel Macs. On Apple silicon, use an arm64 Python: this one runs "
            f"under Rosetta. On an Intel Mac: {docker}"
        )
    if int(platform.mac_ver()[0].partition(".")[0] or OLDEST_MACOS) < OLDEST_MACOS:
        return f"PyTorch needs macOS {OLDEST_MACOS} or later. If you cannot update: {docker}"
    return None


def wants_cpu_build() -> bool:
    has_driver = shutil.which("nvidia-smi") or Path("/proc/driver/nvidia").exists()
    return platform.system() == "Linux" and not has_driver and not find_spec("torch")


def main(extras: str = "") -> None:
    if reason := why_not():
        sys.exit(reason)
    if wants_cpu_build():
        quickly = ("--retries", "1", "--timeout", "10", "--no-deps")
        if subprocess.run([*PIP, *quickly, "--index-url", CPU_BUILDS, "torch"], check=False).returncode:
            print("PyTorch's CPU build could not be had, so pip's usual one is installed.", file=sys.stderr)
    sys.exit(subprocess.run([*PIP, "-e", f".[{extras}]" if extras else "."], check=False).returncode)


if __name__ == "__main__":
    main(*sys.argv[1:])
