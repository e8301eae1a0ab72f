import os
import socket
import subprocess
import sys
import threading
from hashlib import sha1
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from json import dumps, loads

import pytest
import torch

from oddville.common.errors import InputError, OddvilleError
from oddville.models import hardware, memory
from oddville.models.chat import prompt_text
from oddville.models.interface import GenerateRequest, Message
from oddville.models.loading import describe_model, load_model
from oddville.models.local import LocalModel
from tests.models.tiny import INFO, TEMPLATE, make_network, make_tokenizer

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
            path, missing = self.path.partition("?")[0], "RepoNotFound"
            if "town/tiny" not in path or path.startswith("/api/"):
                status, body = 404, b""
            else:
                body = files.get(path.rpartition("/")[2], b"")
                status = 200 if body else 404
                # As a mirror does, it gives no cause.
                missing = ""
            self.send_response(status)
            headers = {"X-Repo-Commit": COMMIT, "ETag": sha1(body).hexdigest()} if status == 200 else {}
            for name, value in (headers or {"X-Error-Code": missing}).items():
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
        ("config.json", b'{"model_type": "mistral3"}', "(?s)^(?!.*damaged).*Run it on a server"),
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
    monkeypatch.setattr(memory, "free_bytes", lambda _: 1000)
    with pytest.raises(OddvilleError, match=r"Close other programs.*--model none"):
        load_model(str(folder))


@pytest.mark.parametrize(("device", "words"), [("gpu", "Use cpu, mps"), ("cuda:99", "--device cpu")])
def test_a_wrong_device_is_explained(folder, device, words):
    with pytest.raises(InputError, match=words):
        load_model(str(folder), device=device)


def test_quantised_and_gguf_models_are_sent_to_a_server(folder, tmp_path):
    config = loads((folder / "config.json").read_text()) | {"quantization_config": {"quant_method": "awq"}}
    (folder / "config.json").write_text(dumps(config))
    (tmp_path / "model.gguf").touch()
    for name in (folder, tmp_path, tmp_path / "model.gguf"):
        with pytest.raises(InputError, match="Run it on a server") as refused:
            load_model(str(name))
        assert "damaged" not in str(refused.value)


def test_an_architecture_that_reads_its_own_weights_stays_out_of_int8(folder, monkeypatch):
    monkeypatch.setattr(hardware, "_has_bfloat16", lambda _: False)
    make_network("falcon_mamba", state_size=4).save_pretrained(folder)
    model = load_model(str(folder), device="cpu")
    (reply,) = model.generate([GenerateRequest(messages=(Message("user", "Hi"),), max_tokens=2)])
    assert model.info.dtype == "float32" and reply.generated_tokens and not reply.error


@pytest.mark.parametrize(
    ("opening", "ending"),
    [
        ("assistant\n<think>\n", "assistant\n<think>\n</think>\n\nYes"),
        ("assistant\n[THINK]", "[THINK]\n[/THINK]\n\nYes"),
        ("assistant{# <|channel|> #}", "<|start|>assistant<|channel|>final<|message|>Yes"),
    ],
)
def test_a_template_that_always_thinks_is_taken_to_its_answer(opening, ending, caplog):
    tokenizer = make_tokenizer(TEMPLATE.replace("assistant\n", opening))
    request = GenerateRequest(messages=(Message("user", "Well?"),), prefill="Yes")
    assert prompt_text(tokenizer, request).endswith(ending)
    LocalModel(make_network(), tokenizer, INFO)
    assert "thinking is skipped" in caplog.text


@pytest.fixture
def two_gpus(monkeypatch):
    monkeypatch.setattr(torch.cuda, "is_available", lambda: True)
    monkeypatch.setattr(torch.cuda, "device_count", lambda: 2)


def test_a_gpu_with_no_kernels_is_passed_over(two_gpus, monkeypatch, caplog):
    ones = torch.ones

    def fail_on_a_gpu(size, device):
        if device != "cpu":
            raise RuntimeError("CUDA error: no kernel image is available")
        return ones(size)

    monkeypatch.setattr(torch, "ones", fail_on_a_gpu)
    assert hardware.choose_device().type == "cpu" and "no kernel image" in caplog.text
    with pytest.raises(InputError, match="no kernel image"):
        hardware.choose_device("cuda")


def test_a_models_description_names_its_gpu(two_gpus, folder, monkeypatch):
    monkeypatch.setattr(hardware, "_cannot_compute", lambda _: "")
    monkeypatch.setattr(memory, "total_bytes", lambda _: 10**10)
    monkeypatch.setenv("ODDVILLE_DTYPE", "float32")
    assert describe_model(str(folder), device="cuda:1").device == "cuda:1"
