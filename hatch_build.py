"""Builds the viewer into the package, so that an install from a git URL can serve it."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

SKIP = "ODDVILLE_SKIP_VIEWER"


class ViewerBuildHook(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        # In a checkout, make builds the viewer.
        if version != "editable" and os.environ.get(SKIP) != "1":
            build_viewer(Path(self.root))


def build_viewer(root: Path) -> None:
    frontend = root / "frontend"
    if _is_current(root / "oddville/server/static/index.html", frontend):
        return
    npm = shutil.which("npm")
    if npm is None:
        raise RuntimeError(
            "Building Oddville's viewer needs Node.js 20.19 or later, and npm was not found. "
            f"Install Node.js, or set {SKIP}=1 to install without the viewer."
        )
    if not (frontend / "node_modules").is_dir():
        _run([npm, "ci", "--include=dev", "--no-audit", "--no-fund"], frontend)
    _run([npm, "run", "build"], frontend)


def _is_current(page: Path, frontend: Path) -> bool:
    sources = [*frontend.glob("*.*"), *frontend.glob("src/**/*.*"), *frontend.glob("public/**/*.*")]
    return page.is_file() and all(source.stat().st_mtime <= page.stat().st_mtime for source in sources)


def _run(command: list[str], folder: Path) -> None:
    # Build front ends read the built file's name from standard output.
    if subprocess.run(command, cwd=folder, stdout=sys.stderr, check=False).returncode:
        raise RuntimeError(f"'npm {' '.join(command[1:])}' failed in {folder}. Its output is above.")
