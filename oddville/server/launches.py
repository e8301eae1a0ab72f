"""An experiment or a study, as its folder records it."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from oddville.server.folders import folder_id, name_of, notes

STUDY = "study"
STUDY_FILE = "study.json"
_JOURNAL = "journal.jsonl"


@dataclass(eq=False)
class Launch:
    # An experiment's name, or STUDY.
    name: str
    quick: bool
    folder: Path
    # running, done, stopped or failed.
    state: str = "stopped"
    # The latest line of progress, or the error.
    message: str = ""
    # What it was asked to do. None if a command line made it, which then is the way to resume it.
    design: str | None = None
    started: float = 0.0

    @property
    def results(self) -> Path:
        """A study from the viewer keeps its file beside its results."""
        return self.folder / "results" if self.name == STUDY and self.design else self.folder

    @property
    def report(self) -> Path:
        return self.results / "report.html"

    @property
    def key(self) -> str:
        return folder_id(self.folder)

    def arguments(self) -> list[str]:
        if self.name == STUDY:
            return [STUDY, str(self.folder / STUDY_FILE), f"--out={self.results}"]
        return ["experiment", self.name, f"--out={self.results}", *(["--quick"] if self.quick else [])]

    def record(self) -> dict[str, Any]:
        return {key: value for key, value in vars(self).items() if key != "folder"}

    def describe(self) -> dict[str, Any]:
        return {
            "key": self.key,
            "name": self.name,
            "title": notes(self.folder).get("name") and name_of(self.folder),
            "quick": self.quick,
            "folder": str(self.folder),
            "state": self.state,
            "message": self.message,
            "hasReport": self.state != "running" and self.report.is_file(),
            "resumable": self.state in ("stopped", "failed") and self.design is not None,
        }

    def files(self) -> list[Path]:
        """Its tables, report and design. The runs that it keeps are left out, as they can be huge."""
        found = {*self.folder.glob("*"), *self.results.glob("*")}
        return sorted(
            path for path in found if path.suffix in (".csv", ".json", ".html") and path.name[0] != "."
        )


def stored_launch(folder: Path) -> Launch | None:
    """None for a folder that holds something else."""
    try:
        if record := notes(folder).get("launch"):
            launch = Launch(folder=folder, **record)
            if launch.state == "running":
                launch.state, launch.message = "stopped", ""
            return launch
        with (folder / _JOURNAL).open(encoding="utf-8") as journal:
            settings = json.loads(journal.readline())
        launch = Launch(str(settings["experiment"]), bool(settings.get("quick")), folder)
        launch.started = (folder / _JOURNAL).stat().st_mtime
    except (OSError, ValueError, KeyError, TypeError):
        return None
    launch.state = "done" if launch.report.is_file() else "stopped"
    return launch
