"""Runs experiments as `oddville experiment` subprocesses, one at a time."""

import asyncio
import contextlib
import re
import signal
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from oddville.common.errors import InputError, ResumableStop
from oddville.server.folders import unused_folder
from oddville.server.guards import Refusal

ODDVILLE = (sys.executable, "-m", "oddville")
_SECONDS_TO_STOP = 10
_LONGEST_LINE = 500


@dataclass
class Launch:
    name: str
    quick: bool
    folder: Path
    process: asyncio.subprocess.Process
    # The latest line of progress, or the error.
    message: str = "Starting…"
    state: str = "running"

    @property
    def report(self) -> Path:
        return self.folder / "report.html"


class Launcher:
    def __init__(self, parent: Path, model_flags: Sequence[str], command: Sequence[str] = ODDVILLE) -> None:
        self._parent = parent
        self._model_flags = model_flags
        self._command = (*command, "experiment")
        self._catalogue: dict[str, str] | None = None
        self._lock = asyncio.Lock()
        self._watcher: asyncio.Task[None] | None = None
        self.launches: list[Launch] = []

    async def catalogue(self) -> dict[str, str]:
        """The experiments' names and descriptions, as the command lists them."""
        async with self._lock:
            if self._catalogue is None:
                process = await asyncio.create_subprocess_exec(*self._command, stdout=asyncio.subprocess.PIPE)
                listing = (await process.communicate())[0].decode(errors="replace")
                if process.returncode != 0:
                    raise Refusal(503, "The experiments could not be listed. Try `oddville experiment`.")
                self._catalogue = dict(re.findall(r"^(\S+) +(.*?)\s*$", listing, re.MULTILINE))
            return self._catalogue

    async def launch(self, name: str, quick: bool) -> None:
        known = await self.catalogue()
        if name not in known:
            raise InputError(f"There is no such experiment. Choose from: {', '.join(known)}.")
        async with self._lock:
            if self.launches and self.launches[-1].state == "running":
                raise Refusal(409, f"{self.launches[-1].name} is still running. Wait for it, or stop it.")
            folder = unused_folder(self._parent, name)
            process = await asyncio.create_subprocess_exec(
                *self._command,
                name,
                f"--out={folder}",
                *(["--quick"] if quick else []),
                *self._model_flags,
                stdin=asyncio.subprocess.DEVNULL,
                stdout=asyncio.subprocess.DEVNULL,
                stderr=asyncio.subprocess.PIPE,
            )
            self.launches.append(Launch(name, quick, folder, process))
            self._watcher = asyncio.create_task(_watch(self.launches[-1]))

    async def stop(self) -> None:
        """Interrupts the running experiment, which saves its trials, and kills it if it lingers."""
        if self._watcher is None or self._watcher.done():
            return
        process = self.launches[-1].process
        with contextlib.suppress(ProcessLookupError):
            process.send_signal(signal.SIGTERM if sys.platform == "win32" else signal.SIGINT)
            _, lingering = await asyncio.wait([self._watcher], timeout=_SECONDS_TO_STOP)
            if lingering:
                process.kill()
        await self._watcher

    async def describe(self) -> dict[str, Any]:
        known = await self.catalogue()
        launches = [
            {
                "id": number,
                "name": launch.name,
                "quick": launch.quick,
                "folder": str(launch.folder),
                "state": launch.state,
                "message": launch.message,
            }
            for number, launch in enumerate(self.launches)
        ]
        return {"known": known, "launches": launches}


async def _watch(launch: Launch) -> None:
    assert launch.process.stderr is not None
    # Read in pieces, because a download's progress bar is one endless line.
    while piece := await launch.process.stderr.read(65536):
        if lines := piece.decode(errors="replace").strip().splitlines():
            launch.message = lines[-1][:_LONGEST_LINE]
    code = await launch.process.wait()
    if code == 0 and launch.report.is_file():
        launch.state, launch.message = "done", ""
    else:
        launch.state = "stopped" if code < 0 or code == ResumableStop.exit_code else "failed"
