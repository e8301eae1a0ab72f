"""`oddville serve` on a real model, killed while that model is at work."""

import subprocess
import sys
from contextlib import contextmanager
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from oddville.runs.reader import RunReader
from oddville.server.folders import is_being_written
from tests.browser.pages import visiting
from tests.server.serving import wait_until

pytestmark = [pytest.mark.browser, pytest.mark.real_model]
MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
# Loaded as a plug-in. While the file `hold` exists, a model call reports that it has begun and never returns.
HOLD = """
import pathlib, time
from oddville.models.local import LocalModel

def score(self, requests, real=LocalModel.score):
    results = real(self, requests)
    if pathlib.Path("hold").exists():
        pathlib.Path("held").touch()
        time.sleep(600)
    return results

LocalModel.score = score
"""


@contextmanager
def serving(folder, port):
    options = [f"--model={MODEL}", "--residents=2", "--ahead=1", f"--port={port}", "--plugin=hold.py"]
    command = [sys.executable, "-m", "oddville", "serve", *options]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield SimpleNamespace(url=process.stdout.readline().split()[-1], kill=process.kill)
        finally:
            process.kill()


def test_the_same_town_goes_on_in_the_same_page_after_a_kill_during_a_model_call(browser, tmp_path):
    (tmp_path / "hold.py").write_text(HOLD)
    with serving(tmp_path, 0) as first, visiting(browser, first) as visit:
        visit.drawn()
        visit.pause()
        visit.inspect("Ava")
        visit.open("Talk")
        visit.page.get_by_label("Say to Ava").fill("I heard that the mill is haunted")
        (tmp_path / "hold").touch()
        visit.page.get_by_label("Speed").select_option("60")
        visit.button("Play").click()
        wait_until((tmp_path / "held").exists)
        visit.pause()
        first.kill()
        expect(visit.map).to_contain_text("Connection lost")
        (folder,) = (tmp_path / "runs").iterdir()
        run = RunReader(folder)
        head, before = run.head, list(run.rows("states"))
        (tmp_path / "hold").unlink()
        with serving(tmp_path, first.url.strip("/").rpartition(":")[2]):
            wait_until(lambda: is_being_written(folder))
            expect(visit.map).not_to_contain_text("Connection lost")
            visit.drawn()
            visit.pause()
            expect(visit.page.get_by_label("Say to Ava")).to_have_value("I heard that the mill is haunted")
            visit.button("Read it first").click()
            expect(visit.page.get_by_label("How it was read")).to_contain_text("The model gives this reading")
            visit.page.get_by_label("It counts as").select_option(label="A claim")
            # A model this small cannot pick out the claim, so the visitor corrects it.
            visit.page.get_by_label("The claim").fill("The mill is haunted")
            visit.button("Say it").click()
            expect(visit.page.get_by_role("log", name="Answers")).to_contain_text("“The mill is haunted”")
            assert list((tmp_path / "runs").iterdir()) == [folder]
            assert run.head > head and list(run.rows("states", end=head)) == before
            visit.page.close()
        # The browser reports each request that found the server gone, or still loading.
        expected = ("WebSocket", "net::ERR", "status of 503")
        assert [error for error in visit.take_errors() if not any(sign in error for sign in expected)] == []
