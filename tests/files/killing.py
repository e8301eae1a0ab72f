"""Run as a script with a folder, this kills a run, a fork and a study, ten times each.

A moment is a step that touches the output: a file opened, renamed or removed, or an SQL statement.
"""

import json
import os
import signal
import sqlite3
import sys
from pathlib import Path

from oddville.experiments.study.file import load_study
from oddville.experiments.study.running import run_study
from oddville.runs.forking import fork
from oddville.runs.reader import RunReader
from oddville.runs.running import run_to_end
from oddville.runs.session import Session
from tests.town.towns import setup
from tests.world.maps import hamlet


def town(folder):
    """On a small map, since reading the default one would take most of the time."""
    return {"personas": [{"name": "Ann"}], "map": str(folder / "map.json"), "hours": 0.1, "model": "none"}


def run(out):
    run_to_end(Session.create(setup(**town(out.parents[1])), out, None), False)


def resume(out):
    run_to_end(Session.resume(out, None), False)


def branch(out):
    fork(RunReader(out.parents[1] / "run/whole"), 3, out)
    resume(out)


def study(out):
    run_study(load_study(out.parents[1] / "study.yaml"), out)


COMMANDS = {"run": run, "fork": branch, "study": study}


def go_on(command, out):
    """The same command, or `resume` once there is a run."""
    (resume if (out / "run.sqlite").exists() else COMMANDS[command])(out)


class Killer:
    def __init__(self):
        self.out, self.kill_at, self.steps = None, None, []
        connect = sqlite3.connect

        def traced(path, *arguments, **options):
            connection = connect(path, *arguments, **options)
            if "mode=ro" not in str(path):
                connection.set_trace_callback(self.sql)
            return connection

        sqlite3.connect = traced
        sys.addaudithook(self.file_operation)

    def file_operation(self, event, arguments):
        if event in ("open", "os.rename", "os.remove") and str(arguments[0]).startswith(str(self.out)):
            self.step(f"{event} {Path(arguments[0]).name}")

    def sql(self, statement):
        if not statement.startswith(("CREATE", "INSERT")):
            self.step(statement)

    def step(self, what):
        if len(self.steps) == self.kill_at:
            os.kill(os.getpid(), signal.SIGKILL)
        self.steps.append(what)

    def perform(self, command, out, kill_at=None):
        self.out, self.kill_at, self.steps = out, kill_at, []
        COMMANDS[command](out)


def spread(first, last, count):
    return [first + round(number * (last - first) / (count - 1)) for number in range(count)]


def main(folder):
    (folder / "map.json").write_text(json.dumps(hamlet()))
    (folder / "study.yaml").write_text(
        json.dumps(
            {"scenario": town(folder), "seeds": 1, "outcomes": ["conversations"], "arms": {"only": {}}}
        )
    )
    killer = Killer()
    for command in COMMANDS:
        killer.perform(command, folder / command / "whole")
        born = killer.steps.index("os.rename run.sqlite.new")
        for moment in [*spread(1, born, 5), *spread(born + 1, len(killer.steps) - 1, 5)]:
            if not os.fork():
                try:
                    killer.perform(command, folder / command / f"killed-{moment}", moment)
                finally:
                    os._exit(0)
            assert os.WIFSIGNALED(os.wait()[1]), (command, moment)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
