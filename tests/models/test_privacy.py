"""With its models downloaded, a run speaks to nobody."""

import json
import os
import socket
import subprocess
import sys

import pytest

from oddville.models.download import model_folder
from oddville.models.embeddings import EMBEDDING_MODEL

SMALL = "HuggingFaceTB/SmolLM2-135M-Instruct"
# Ends the process before a look-up or a connection is made, so that no library can swallow the failure.
WATCHED = """
import os, sys
def watch(event, details):
    if event in ("socket.connect", "socket.sendto", "socket.getaddrinfo", "socket.gethostbyname"):
        print(event, details, file=sys.stderr, flush=True)
        os._exit(99)
sys.addaudithook(watch)
from oddville.cli.main import main
main()
"""


@pytest.mark.real_model
def test_a_local_run_opens_no_connection(tmp_path):
    model_folder(SMALL), model_folder(EMBEDDING_MODEL)
    # Native libraries pass by Python's audit hook, but they do follow a proxy.
    with socket.create_server(("127.0.0.1", 0)) as listener:
        address = f"http://127.0.0.1:{listener.getsockname()[1]}"
        settings = {
            name: value
            for name, value in os.environ.items()
            if not name.upper().endswith(("_PROXY", "_OFFLINE", "_TELEMETRY")) and name != "ODDVILLE_TRACE"
        }
        settings |= dict.fromkeys(("HTTP_PROXY", "HTTPS_PROXY", "HF_ENDPOINT", "LANGSMITH_ENDPOINT"), address)
        settings |= {"LANGCHAIN_TRACING_V2": "true", "LANGSMITH_TRACING": "true", "LANGSMITH_API_KEY": "k"}
        run = ["run", "--out", str(tmp_path / "run"), "--model", SMALL, "--residents", "1", "--hours", "1"]
        done = subprocess.run(
            [sys.executable, "-c", WATCHED, *run], env=settings, capture_output=True, text=True
        )
        assert done.returncode == 0, done.stderr
        assert json.loads(done.stdout)["model_calls"]
        listener.setblocking(False)
        with pytest.raises(BlockingIOError):
            listener.accept()
