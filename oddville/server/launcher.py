"""Runs experiments and studies as `oddville` subprocesses, one at a time."""

import asyncio
import contextlib
import json
import logging
import signal
import sys
import time
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from oddville.common import plugin_files
from oddville.common.errors import InputError, ResumableStop
from oddville.common.files.atomic import write_json
from oddville.common.seeds import derive_seed
from oddville.models.interface import NO_MODEL
from oddville.server.folders import note, unused_folder
from oddville.server.guards import Refusal
from oddville.server.launches import STUDY, Launch, stored_launch

logger = logging.getLogger(__name__)

ODDVILLE = (sys.executable, "-m", "oddville")
_SECONDS_TO_STOP = 10
_LONGEST_LINE = 500
# The other experiments measure a model.
_WORK_WITH_NO_MODEL = ("growth",)
# A browser cannot name the folder of data that these read.
_NEED_A_FOLDER = ("scorecard",)


class Launcher:
    def __init__(self, parent: Path, model_flags: Sequence[str], command: Sequence[str] = ODDVILLE) -> None:
        self._parent = parent
        self._model_flags = model_flags
        self._model = next((flag for flag in model_flags if flag.startswith("--model=")), "")
        self._command = (*command, *plugin_files.as_options())
        self._catalogue: dict[str, str] | None = None
        self._lock = asyncio.Lock()
        self._stopping = asyncio.Event()
        self._process: asyncio.subprocess.Process | None = None
        self._watcher: asyncio.Task[None] | None = None
        # A launch keeps its place here, which is its number, for as long as the server runs.
        self._launches: list[Launch] = []

    async def catalogue(self) -> dict[str, str]:
        """The names and descriptions of the experiments that this server can run."""
        async with self._lock:
            if self._catalogue is None:
                process = await asyncio.create_subprocess_exec(
                    *self._command, "experiment", "--json", stdout=asyncio.subprocess.PIPE
                )
                listing = (await process.communicate())[0].decode(errors="replace")
                if process.returncode != 0:
                    raise Refusal(503, "The experiments could not be listed. Try `oddville experiment`.")
                # A plug-in may have printed something first.
                self._catalogue = json.loads(listing.splitlines()[-1])
            return self._catalogue

    def why_not(self, name: str) -> str | None:
        if name in _NEED_A_FOLDER:
            return f"It reads data of your own, so start it at the command line: oddville experiment {name}"
        if self._model.lower() == f"--model={NO_MODEL}" and name not in _WORK_WITH_NO_MODEL:
            return "It measures a language model, and this server was started with none."
        return None

    def launches(self) -> list[Launch]:
        """Those of this server, and those found on disk."""
        ours = {launch.folder for launch in self._launches}
        found = (stored_launch(folder) for folder in self._parent.glob("*/") if folder not in ours)
        self._launches += sorted(filter(None, found), key=lambda launch: launch.started)
        return self._launches

    def find(self, wanted: str) -> Launch:
        """By its key, or by its number."""
        for number, launch in enumerate(self.launches()):
            if wanted in (launch.key, str(number)):
                return launch
        raise Refusal(404, "There is no such experiment or study here.")

    async def launch(self, name: str, quick: bool) -> None:
        known = await self.catalogue()
        if name not in known:
            raise InputError(f"There is no such experiment. Choose from: {', '.join(known)}.")
        if reason := self.why_not(name):
            raise InputError(f"The {name} experiment cannot run here. {reason}")
        await self._begin(name, quick, {})

    async def launch_study(self, files: Mapping[str, Any], title: str) -> None:
        """`files` holds the content of the study's file, and of any that it names."""
        note((await self._begin(STUDY, False, files)).folder, name=title)

    async def resume(self, launch: Launch) -> None:
        if launch.design is None:
            raise Refusal(409, "It was started at the command line. Repeat that command to resume it.")
        async with self._lock:
            self._require_idle()
            await self._run(launch)

    async def stop(self) -> None:
        """Interrupts the running launch, which saves its work, and kills it if it lingers."""
        if self._watcher is None or self._process is None or self._watcher.done():
            return
        with contextlib.suppress(ProcessLookupError):
            self._stopping.set()
            self._process.send_signal(signal.SIGTERM if sys.platform == "win32" else signal.SIGINT)
            _, lingering = await asyncio.wait([self._watcher], timeout=_SECONDS_TO_STOP)
            if lingering:
                self._process.kill()
        await self._watcher

    async def describe(self) -> dict[str, Any]:
        known = await self.catalogue()
        in_order = sorted(enumerate(self.launches()), key=lambda entry: entry[1].started)
        return {
            "known": known,
            "unavailable": {name: reason for name in known if (reason := self.why_not(name))},
            "launches": [{"id": n, **launch.describe()} for n, launch in in_order if launch.folder.is_dir()],
        }

    async def _begin(self, name: str, quick: bool, files: Mapping[str, Any]) -> Launch:
        """The same design goes on in the folder where it stopped."""
        design = f"{derive_seed(name, quick, self._model, files):x}"
        async with self._lock:
            self._require_idle()
            unfinished = (
                one
                for one in self.launches()
                if one.design == design and one.state != "done" and one.folder.is_dir()
            )
            if (launch := next(unfinished, None)) is None:
                launch = Launch(name, quick, unused_folder(self._parent, name), design=design)
                note(launch.folder, launch=launch.record())
                for file, content in files.items():
                    write_json(launch.folder / file, content)
                self._launches.append(launch)
            await self._run(launch)
            return launch

    def _require_idle(self) -> None:
        if running := next((launch for launch in self._launches if launch.state == "running"), None):
            raise Refusal(
                409, f"The {running.name} launched before is still running. Wait for it, or stop it."
            )

    async def _run(self, launch: Launch) -> None:
        self._process = await asyncio.create_subprocess_exec(
            *self._command,
            *launch.arguments(),
            *self._model_flags,
            stdin=asyncio.subprocess.DEVNULL,
            stdout=asyncio.subprocess.DEVNULL,
            stderr=asyncio.subprocess.PIPE,
        )
        self._stopping.clear()
        launch.state, launch.message, launch.started = "running", "Starting…", time.time()
        self._watcher = asyncio.create_task(_watch(launch, self._process, self._stopping))


async def _watch(launch: Launch, process: asyncio.subprocess.Process, stopping: asyncio.Event) -> None:
    assert process.stderr is not None
    # Read in pieces, because a download's progress bar is one endless line.
    while piece := await process.stderr.read(65536):
        if lines := piece.decode(errors="replace").strip().splitlines():
            launch.message = lines[-1][:_LONGEST_LINE]
    code = await process.wait()
    if code == 0 and launch.report.is_file():
        launch.state, launch.message = "done", ""
    else:
        # Windows ends a process with the code 1, as if it had failed.
        was_stopped = stopping.is_set() or code < 0 or code == ResumableStop.exit_code
        launch.state = "stopped" if was_stopped else "failed"
    try:
        note(launch.folder, launch=launch.record())
    except InputError as error:
        logger.warning("%s", error)
