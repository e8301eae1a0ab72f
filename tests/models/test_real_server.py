"""A town against a real OpenAI-compatible server: `transformers serve`, with the 135M model."""

import os
import socket
import subprocess
import sys
import time
from contextlib import suppress

import pytest

from oddville.models.download import model_folder
from oddville.models.loading import load_model
from oddville.runs.summary import summarise
from tests.town import towns

SMALL = "HuggingFaceTB/SmolLM2-135M-Instruct"


def is_listening(port):
    with suppress(OSError), socket.create_connection(("127.0.0.1", port), timeout=1):
        return True
    return False


@pytest.fixture
def served(tmp_path, monkeypatch):
    monkeypatch.delenv("OPENAI_API_KEY", raising=False)
    # This server answers one request at a time.
    monkeypatch.setenv("ODDVILLE_CONCURRENCY", "1")
    folder, log = str(model_folder(SMALL)), tmp_path / "server.log"
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = [sys.executable, "-m", "transformers.cli.transformers", "serve", folder]
    command += ["--host", "127.0.0.1", "--port", str(port), "--device", "cpu", "--dtype", "float32"]
    with log.open("w") as output:
        server = subprocess.Popen(
            command, env=os.environ | {"HF_HUB_OFFLINE": "1"}, stdout=output, stderr=subprocess.STDOUT
        )
    try:
        deadline = time.monotonic() + 300
        while not is_listening(port):
            assert server.poll() is None and time.monotonic() < deadline, log.read_text()
            time.sleep(0.5)
        yield load_model(f"openai:{folder}", base_url=f"http://127.0.0.1:{port}/v1")
    finally:
        server.terminate()
        server.wait()


@pytest.mark.real_model
def test_a_town_runs_on_transformers_serve(served, tmp_path):
    party = {"at": "20:00", "kind": "party", "appeal": 10}
    # A model this small cannot write the open mind's plans.
    town = {"residents": 2, "start": "20:00", "hours": 1.5, "mind": "guided"}
    reader = towns.run(tmp_path / "run", served, **town, events=[party])
    summary = summarise(reader)
    assert summary["finished"] and summary["prompt_tokens"] and summary["generated_tokens"]
    assert summary["failed_calls"] < summary["model_calls"] and summary["utterances"]
