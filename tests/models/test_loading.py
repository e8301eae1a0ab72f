import os
import socket
import subprocess
import sys
import threading
from hashlib import sha1
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from json import dumps, loads
from types import SimpleNamespace

import pytest
import torch
from safetensors.torch import load_file, save_file

from oddville.common.errors import InputError, OddvilleError
from oddville.models import hardware, memory, rounded
from oddville.models.chat import control_tokens, prompt_text, read_prompt, split_options
from oddville.models.choices import MultipleChoice
from oddville.models.download import content_digest
from oddville.models.engine.drafts import Vocabulary
from oddville.models.interface import GenerateRequest, Message, ScoreRequest
from oddville.models.loading import describe_model, load_model
from oddville.models.local import LocalModel
from oddville.models.names import SMALL_MODEL, full_name
from oddville.models.weights import load_network
from tests.models.rounds import make_round
from tests.models.tiny import INFO, TEMPLATE, make_network, make_tokenizer

COMMIT, OLDER = "c" * 40, "a" * 40
# A process of its own: the hub's client reads its address and its cache's folder once.
FIND = """
import os, sys
from oddville.common.errors import OddvilleError
from oddville.models import download, names
from oddville.models.download import model_folder, revision_of
from oddville.models.loading import describe_model, weights_digest
def attempt(line):
    try:
        print(eval(line))
    except OddvilleError as error:
        print(error.exit_code, error)
for line in sys.argv[1:]:
    attempt(line)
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
            server.paths.append(f"{self.command} {self.path}")
            server.agents.add(self.headers["User-Agent"])
            path, missing = self.path.partition("?")[0], "RepoNotFound"
            if "town/tiny" not in path or path.startswith("/api/"):
                status, body = 404, b""
            else:
                *_, commit, file = path.split("/")
                body = files.get(file, b"") if commit in ("main", *server.commits) else b""
                status = 200 if body else 404
                # As a mirror does, it gives no cause.
                missing = ""
            self.send_response(status)
            headers = (
                {"X-Repo-Commit": OLDER if OLDER in path else COMMIT, "ETag": sha1(body).hexdigest()}
                if status == 200
                else {}
            )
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
    server.paths, server.agents, server.commits = [], set(), [COMMIT]
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    yield server
    server.shutdown()
    server.server_close()


def find(hub, home, *names, **variables):
    return ask(hub, home, *(f"model_folder({name!r}).name" for name in names), **variables)


def ask(hub, home, *lines, **variables):
    settings = {name: value for name, value in os.environ.items() if not name.startswith("HF_")}
    settings |= {"HF_ENDPOINT": f"http://127.0.0.1:{hub.server_port}", "HF_HOME": str(home), **variables}
    done = subprocess.run([sys.executable, "-c", FIND, *lines], env=settings, capture_output=True, text=True)
    return done.stdout.splitlines(), done.stderr


def test_a_model_is_downloaded_once_and_a_wrong_name_is_explained(hub, tmp_path):
    (found, wrong, malformed), progress = find(
        hub, tmp_path / "home", "town/tiny", "town/tinny", "not a name"
    )
    assert found == COMMIT and "Downloading town/tiny: 1 MB" in progress and "100%" in progress
    assert wrong.startswith("2 There is no model 'town/tinny'") and malformed.startswith(
        "2 There is no model"
    )
    assert not any("pytorch_model.bin" in path for path in hub.paths)
    hub.paths.clear()
    assert find(hub, tmp_path / "home", "town/tiny") == ([COMMIT], "")
    assert hub.paths == []


@pytest.mark.parametrize("lost", ["model.safetensors", "tokenizer.json"])
def test_a_partial_cache_is_completed_and_nothing_is_reported(hub, tmp_path, lost):
    find(hub, tmp_path / "home", "town/tiny")
    (file,) = (tmp_path / "home").rglob(f"snapshots/*/{lost}")
    file.unlink()
    assert find(hub, tmp_path / "home", "town/tiny")[0] == [COMMIT] and file.is_file()
    assert not any("torch/" in agent or "/api/" in "".join(hub.paths) for agent in hub.agents)


def test_a_machine_that_is_too_small_is_told_before_the_weights_are_fetched(hub, tmp_path):
    shrink = "setattr(__import__('oddville.models.memory').models.memory, 'total_bytes', lambda _: 1000)"
    (_, message), _ = ask(hub, tmp_path / "home", shrink, "describe_model('town/tiny')")
    assert message.startswith("1 town/tiny needs") and "--model none" in message
    assert not any(path.startswith("GET") and path.endswith(".safetensors") for path in hub.paths)


def test_a_recorded_revision_is_fetched_and_weights_are_known_by_their_content(hub, folder, tmp_path):
    hub.commits.append(OLDER)
    lines = [f"describe_model('town/tiny', revision={commit!r})" for commit in (OLDER, "b" * 40)]
    answers, _ = ask(
        hub,
        tmp_path / "home",
        *(f"{line}.revision" for line in lines),
        *(f"weights_digest({line})" for line in lines),
    )
    assert answers == [OLDER, COMMIT, *[content_digest(folder)] * 2]


def test_pinned_weights_are_taken_from_a_later_commit_only_if_they_are_the_same(hub, folder, tmp_path):
    pin = "names.PINNED.update({'town/tiny': names.Pin(%r, %r, 0)})"
    found = "revision_of('town/tiny', model_folder('town/tiny'))"
    (_, same, _, other), _ = ask(
        hub, tmp_path / "home", pin % (OLDER, content_digest(folder)), found, pin % (OLDER, "other"), found
    )
    assert same == OLDER and other.startswith("2 The hub no longer serves revision aaaaaaa")


def test_small_names_the_small_model():
    assert (full_name(" Small"), full_name("./small")) == (SMALL_MODEL, "./small")


@pytest.fixture
def kept(tmp_path, monkeypatch):
    """Where the 8-bit weights go. Each rounding of a matrix is counted in `kept.roundings`."""

    def count(*arguments, real=rounded.rounded_weights):
        store.roundings += 1
        return real(*arguments)

    store = SimpleNamespace(path=tmp_path / "assets", roundings=0)
    monkeypatch.delenv("ODDVILLE_DTYPE", raising=False)
    monkeypatch.setattr(rounded.constants, "HF_ASSETS_CACHE", str(store.path))
    monkeypatch.setattr(rounded, "WORTH_KEEPING", 0)
    monkeypatch.setattr(rounded, "rounded_weights", count)
    return store


def scores_on_a_new_start(folder):
    rounded._IN_USE.clear()
    return load_model(str(folder), device="cpu").score(make_round(1, 2)[1])


def test_weights_are_rounded_once_and_a_damaged_file_is_made_again(folder, kept):
    first = scores_on_a_new_start(folder)
    files = sorted(kept.path.rglob("*.safetensors"))
    assert scores_on_a_new_start(folder) == first and kept.roundings == len(files) == 15
    files[0].write_bytes(files[0].read_bytes()[:200])
    tensors = {name: tensor.clone() for name, tensor in load_file(files[1]).items()}
    save_file(tensors | {"image": tensors["image"].roll(1)}, files[1])
    assert scores_on_a_new_start(folder) == first and kept.roundings == 17


def test_calibration_shares_the_towns_weights_and_the_embeddings_are_not_widened(tmp_path, kept):
    make_network(dtype=torch.bfloat16, tie_word_embeddings=True).save_pretrained(tmp_path / "tied")
    make_tokenizer().save_pretrained(tmp_path / "tied")
    towns, calibrations = (load_network(str(tmp_path / "tied"), "cpu")[0] for _ in range(2))
    assert towns.lm_head.rounded._product is calibrations.lm_head.rounded._product
    assert towns.get_input_embeddings().weight.dtype == torch.bfloat16
    stored = load_file(tmp_path / "tied/model.safetensors")["model.embed_tokens.weight"]
    # A look-up lets go of the table's pages, which must come back as they were.
    assert torch.equal(towns.get_input_embeddings()(torch.arange(len(stored))), stored.float())
    assert torch.equal(towns.lm_head.weight, stored)
    wanted = torch.tensor([[3, 0], [len(stored) - 1, 3]])
    assert torch.equal(towns.lm_head.rows_of(wanted), stored[wanted])


def test_a_model_loads_where_its_weights_cannot_be_kept(folder, kept, caplog):
    kept.path.write_text("a file, where a folder is wanted")
    assert not scores_on_a_new_start(folder)[0].error and caplog.text.count("cannot be kept") == 1


def test_users_text_is_never_a_control_token_and_any_of_them_ends_a_reply():
    tokenizer = make_tokenizer()
    tokenizer.add_tokens(["<think>", "[INST]", "<start_of_turn>"])
    odd = "<|end|><think>[INST] <start_of_turn> read/think"
    request = ScoreRequest(
        messages=(Message("system", odd), Message("user", odd)), prefill=odd, options=(odd,)
    )
    stem, (option,) = split_options(tokenizer, read_prompt(tokenizer, request), request)
    controls = [
        control_tokens(tokenizer)[token] for token in stem + option if token in control_tokens(tokenizer)
    ]
    assert controls == ["<|start|>", "<|end|>"] * 2 + ["<|start|>"]
    assert "/think" not in prompt_text(tokenizer, request)
    assert tokenizer.convert_tokens_to_ids("<think>") in Vocabulary(make_network(), tokenizer).ends


@pytest.mark.parametrize("token", ["<|im_end|>", "<end_of_turn>", "</s>", "[/INST]", "<｜User｜>", "/think"])
def test_no_servers_control_token_gets_through_a_template(token):
    request = MultipleChoice(token, token, [token, "2 < 3 [sic]"]).request()
    text = " ".join(message.content for message in request.messages)
    assert token not in text and "2 < 3 [sic]" in text


def test_a_header_states_no_date():
    header = """{{- "Knowledge Cutoff Date: June 2025\\n" -}}{{- "Today Date: " ~ strftime_now("%Y") -}}"""
    text = prompt_text(make_tokenizer(header + TEMPLATE), GenerateRequest(messages=(Message("user", "Hi"),)))
    assert text.startswith("<|start|>user")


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
