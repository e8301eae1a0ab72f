import os
import socket
import subprocess
import sys
import threading
from hashlib import sha1
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from json import dumps

import pytest
import torch

from oddville.common.errors import InputError, OddvilleError
from oddville.models import hardware
from oddville.models.interface import GenerateRequest, Message
from oddville.models.loading import describe_model, load_model
from tests.models.tiny import make_network, make_tokenizer

COMMIT = "c" * 40
# A process of its own: the hub's client reads its address and its cache's folder once.
FIND = """
import sys
from oddville.common.errors import OddvilleError
from oddville.models.download import model_folder
for name in sys.argv[1:]:
    try:
        print(model_folder(name).name)
    except OddvilleError as error:
        print(error.exit_code, error)
"""


@pytest.fixture
def folder(tmp_path):
    make_network().save_pretrained(tmp_path / "model")
    make_tokenizer().save_pretrained(tmp_path / "model")
    return tmp_path / "model"


@pytest.fixture
def hub(folder):
    """A model hub on loopback that holds `town/tiny`."""
    files = {path.name: path.read_bytes() for path in folder.iterdir()} | {"pytorch_model.bin": b"pickle"}

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            server.paths.append(self.path)
            path = self.path.partition("?")[0]
            if "town/tiny" not in path:
                status, body = 404, b""
            elif "/tree/" in path:
                listing = [
                    {"type": "file", "path": name, "size": len(data), "oid": sha1(data).hexdigest()}
                    for name, data in files.items()
                ]
                status, body = 200, dumps(listing).encode()
            elif path.startswith("/api/"):
                siblings = [{"rfilename": name} for name in files]
                status, body = 200, dumps({"id": "town/tiny", "sha": COMMIT, "siblings": siblings}).encode()
            else:
                status, body = 200, files[path.rpartition("/")[2]]
            self.send_response(status)
            headers = {"X-Repo-Commit": COMMIT, "ETag": sha1(body).hexdigest()} if status == 200 else {}
            for name, value in (headers or {"X-Error-Code": "RepoNotFound"}).items():
                self.send_header(name, value)
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            if self.command == "GET":
                self.wfile.write(body)

        do_HEAD = do_GET

        def log_message(self, *_):
            pass

    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    server.paths = []
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    yield server
    server.shutdown()
    server.server_close()


def find(hub, home, *names, **variables):
    settings = {name: value for name, value in os.environ.items() if not name.startswith("HF_")}
    settings |= {"HF_ENDPOINT": f"http://127.0.0.1:{hub.server_port}", "HF_HOME": str(home), **variables}
    done = subprocess.run([sys.executable, "-c", FIND, *names], env=settings, capture_output=True, text=True)
    return done.stdout.splitlines(), done.stderr


def test_a_model_is_downloaded_once_and_a_wrong_name_is_explained(hub, tmp_path):
    (found, wrong, malformed), progress = find(
        hub, tmp_path / "home", "town/tiny", "town/tinny", "not a name"
    )
    assert found == COMMIT and "Downloading town/tiny" in progress and "100%" in progress
    assert wrong.startswith("2 There is no model 'town/tinny'") and malformed.startswith(
        "2 There is no model"
    )
    assert not any("pytorch_model.bin" in path for path in hub.paths)
    hub.paths.clear()
    assert find(hub, tmp_path / "home", "town/tiny") == ([COMMIT], "")
    assert hub.paths == []


def test_no_network_is_explained(hub, tmp_path):
    (message,), _ = find(hub, tmp_path / "home", "town/tiny", HF_HUB_OFFLINE="1")
    assert message.startswith("1 town/tiny is not downloaded yet") and "a folder" in message


def test_a_folder_loads_and_speaks_without_a_socket(folder, monkeypatch):
    monkeypatch.setattr(socket.socket, "connect", lambda *_: pytest.fail("A socket was opened."))
    model = load_model(str(folder), device="CPU")
    assert model.generate([GenerateRequest(messages=(Message("user", "Hi"),))])[0].generated_tokens > 0
    assert model.info == describe_model(str(folder), device="cpu")
    assert model.info.threads == torch.get_num_threads()


def test_a_folders_revision_follows_its_weights(folder):
    before = describe_model(str(folder)).revision
    make_network(initializer_range=0.1).save_pretrained(folder.parent / "other")
    (folder.parent / "other/model.safetensors").replace(folder / "model.safetensors")
    assert describe_model(str(folder)).revision != before


@pytest.mark.parametrize(
    ("file", "content", "words"),
    [
        ("config.json", None, "no config.json"),
        ("model.safetensors", None, "no model.safetensors"),
        ("model.safetensors", b"cut short", "damaged"),
        ("config.json", b"{", "Could not load"),
        ("chat_template.jinja", None, "no chat template"),
    ],
)
def test_a_broken_folder_is_explained(folder, file, content, words):
    (folder / file).unlink()
    if content:
        (folder / file).write_bytes(content)
    with pytest.raises(InputError, match=words):
        load_model(str(folder))


def test_a_missing_folder_is_not_looked_for_on_the_hub(tmp_path):
    with pytest.raises(InputError, match="not a model's folder"):
        load_model(str(tmp_path / "absent"))


def test_too_little_memory_is_explained(folder, monkeypatch):
    monkeypatch.setattr(hardware, "free_bytes", lambda _: 1000)
    with pytest.raises(OddvilleError, match="smaller model"):
        load_model(str(folder))


@pytest.mark.parametrize(("device", "words"), [("gpu", "Use cpu, mps"), ("cuda:99", "--device cpu")])
def test_a_wrong_device_is_explained(folder, device, words):
    with pytest.raises(InputError, match=words):
        load_model(str(folder), device=device)
