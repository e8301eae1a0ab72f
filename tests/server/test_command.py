import asyncio
import json
import signal
import socket
import subprocess
import sys
import threading
from types import SimpleNamespace
from urllib.request import ProxyHandler, build_opener

import pytest

from oddville.cli.commands.serve import serve
from oddville.common.errors import InputError
from oddville.runs.reader import RunReader
from oddville.server import app
from oddville.server.access import Access
from oddville.server.director import Director, ModelChoice
from oddville.server.runner import Runner
from tests.server.serving import PATIENCE, wait_until
from tests.server.viewers import until, viewing

fetch = build_opener(ProxyHandler({})).open


def test_serve_shows_a_town_until_interrupted_and_saves_it(tmp_path):
    command = [sys.executable, "-m", "oddville", "serve", "--model=none", "--residents=3", "--port=0"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([*command, f"--out={tmp_path / 'run'}"], **pipes) as process:
        try:
            url = process.stdout.readline().split()[-1]
            assert url.startswith("http://127.0.0.1:")
            assert b"<title>Oddville</title>" in fetch(url).read()
            wait_until(lambda: json.load(fetch(f"{url}health"))["head"] >= 10)
        finally:
            process.send_signal(signal.SIGINT)
            _, errors = process.communicate(timeout=PATIENCE)
    assert process.returncode == 3
    assert f"oddville serve --resume {tmp_path / 'run'}" in errors and "Traceback" not in errors
    assert RunReader(tmp_path / "run").head > 10


def test_an_open_page_learns_why_the_town_could_not_start(tmp_path):
    director, connected = Director(Runner(), ModelChoice(), tmp_path), threading.Event()

    def fail():
        connected.wait(PATIENCE)
        raise InputError("There is no such model.")

    async def visit():
        ports = []
        serving = asyncio.create_task(app.serve(director, fail, Access(), ("127.0.0.1", 0), ports.append))
        await until(lambda: ports)
        async with viewing(SimpleNamespace(url=f"http://127.0.0.1:{ports[0]}/")) as viewer:
            connected.set()
            with pytest.raises(InputError):
                await serving
            return viewer.updates[-1]["status"]

    status = asyncio.run(visit())
    director.runner.stop(PATIENCE)
    assert (status["phase"], "There is no such model." in status["message"]) == ("stopped", True)


def test_mistakes_are_named_before_anything_is_written(tmp_path, recording):
    with pytest.raises(InputError, match="not a run"):
        serve(open_run=tmp_path)
    with pytest.raises(InputError, match="takes no scenario"):
        serve(open_run=recording.folder, seed=3)
    with pytest.raises(InputError, match="reached its end"):
        serve(resume=recording.folder)
    with pytest.raises(InputError, match="never overwritten"):
        serve(out=recording.folder)
    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(InputError, match="is in use"):
        serve(model="none", port=taken.getsockname()[1], out=tmp_path / "run")
    assert list(tmp_path.iterdir()) == []
