"""Machines that the tests do not run on, as far as they can be imitated."""

import os
import subprocess
import sys
from types import SimpleNamespace

import pytest
import torch

from oddville.common.errors import OddvilleError
from oddville.experiments.study import cluster
from oddville.experiments.study.worker import WorkerSettings
from oddville.models import hardware, memory
from tests.models.tiny import make_network
from tools import install

GB = 10**9
DEFAULT = hardware.Size("the default", 3_075_098_624)


@pytest.fixture
def machine(monkeypatch):
    def imitate(ram, gpu=None, gpu_memory=0, bfloat16=True):
        monkeypatch.delenv("ODDVILLE_DTYPE", raising=False)
        monkeypatch.setattr(hardware, "choose_device", lambda asked=None: torch.device(asked or gpu or "cpu"))
        monkeypatch.setattr(hardware, "_has_bfloat16", lambda _: bfloat16)
        monkeypatch.setattr(
            memory, "total_bytes", lambda one: (ram if one.type == "cpu" else gpu_memory) * GB
        )

    return imitate


@pytest.mark.parametrize(
    ("settings", "chosen"),
    [
        ({"ram": 16, "gpu": "cuda", "gpu_memory": 12}, ("cuda", "bfloat16")),
        ({"ram": 16, "gpu": "cuda", "gpu_memory": 6}, ("cuda", "int8")),
        ({"ram": 16, "gpu": "cuda", "gpu_memory": 11, "bfloat16": False}, ("cuda", "int8")),
        ({"ram": 16, "gpu": "cuda", "gpu_memory": 4}, ("cpu", "int8")),
        # A Mac's GPU may take two thirds of the memory.
        ({"ram": 8.6, "gpu": "mps", "gpu_memory": 5.7}, ("mps", "int8")),
        ({"ram": 17, "gpu": "mps", "gpu_memory": 11.4}, ("mps", "bfloat16")),
        ({"ram": 8, "bfloat16": False}, ("cpu", "int8")),
    ],
)
def test_each_machine_gets_a_way_that_fits(machine, settings, chosen):
    machine(**settings)
    device, dtype = hardware.place(DEFAULT)
    assert (str(device), dtype) == chosen


def test_a_turn_to_the_cpu_is_told_and_never_made_against_the_users_word(machine, caplog):
    machine(16, "cuda", 3)
    assert hardware.place(DEFAULT)[0].type == "cpu" and "The CPU is used instead" in caplog.text
    with pytest.raises(OddvilleError, match=r"needs 4\.7 GB.*has 3\.0 GB.*--device cpu"):
        hardware.place(DEFAULT, "cuda")


@pytest.mark.parametrize(("ram", "offers_small"), [(4, True), (0.5, False)])
def test_a_small_machine_is_told_what_it_can_use(machine, ram, offers_small):
    machine(ram)
    with pytest.raises(OddvilleError, match=r"--model none.*Ollama") as refused:
        hardware.place(DEFAULT)
    assert ("--model small" in str(refused.value)) == offers_small


@pytest.mark.parametrize(
    ("folder", "limit", "used"),
    [
        ("", "memory.max", "anon"),
        ("app", "memory.max", "anon"),
        ("memory", "memory.limit_in_bytes", "total_rss"),
    ],
)
def test_a_containers_limit_counts(tmp_path, monkeypatch, folder, limit, used):
    (tmp_path / folder).mkdir(exist_ok=True)
    (tmp_path / folder / limit).write_text("5000\n")
    (tmp_path / folder / "memory.stat").write_text(f"file 3000\n{used} 1000\n")
    (tmp_path / "own").write_text("0::/app/town\n")
    monkeypatch.setattr(memory, "_CGROUPS", tmp_path)
    monkeypatch.setattr(memory, "_MEMBERSHIP", tmp_path / "own")
    monkeypatch.setattr(sys, "platform", "linux")
    assert (memory.total_bytes(hardware.CPU), memory.free_bytes(hardware.CPU)) == (5000, 4000)
    (tmp_path / folder / limit).write_text("max\n")
    assert memory.total_bytes(hardware.CPU) > GB


def test_no_more_workers_start_than_the_memory_holds_models(tmp_path, monkeypatch, caplog):
    network = make_network()
    network.save_pretrained(tmp_path)
    one = hardware.Size("tiny", network.num_parameters()).bytes_in(hardware.INT8)
    monkeypatch.setattr(memory, "free_bytes", lambda _: int(2.5 * one))
    jobs = [SimpleNamespace(setup={"scenario": {"model": name}}) for name in (str(tmp_path), "none")]
    assert [cluster._that_fit(8, job, WorkerSettings(device="cpu")) for job in jobs] == [2, 8]
    assert "holds 2 of" in caplog.text


@pytest.mark.parametrize(
    ("chip", "version", "words"),
    [("x86_64", "15.1", "Intel"), ("arm64", "13.6", "macOS 14"), ("arm64", "14.0", "")],
)
def test_a_mac_that_pytorch_has_left_is_told_before_anything_is_installed(monkeypatch, chip, version, words):
    mac = SimpleNamespace(system=lambda: "Darwin", machine=lambda: chip, mac_ver=lambda: (version,))
    monkeypatch.setattr(install, "platform", mac)
    assert words in install.why_not() if words else install.why_not() is None


@pytest.mark.parametrize(("cpu_build", "status"), [(True, 0), (True, 1), (False, 0)])
def test_a_town_installs_no_extras_and_cuda_only_for_a_driver(monkeypatch, cpu_build, status):
    def run(command, check):
        commands.append(command)
        return SimpleNamespace(returncode=status if install.CPU_BUILDS in command else 0)

    commands = []
    monkeypatch.setattr(install, "wants_cpu_build", lambda: cpu_build)
    monkeypatch.setattr(install.subprocess, "run", run)
    with pytest.raises(SystemExit, match="0"):
        install.main()
    assert [command[-1] for command in commands] == ["torch"] * cpu_build + ["."]


def test_redirected_output_takes_any_name_under_windows_code_page(tmp_path):
    study = "scenario: {residents: 2, hours: 0.2, model: none}\nseeds: 2\narms: {Łódź: {}, b: {residents: 3}}"
    (tmp_path / "study.yaml").write_text(study, encoding="utf-8")
    done = subprocess.run(
        [sys.executable, "-m", "oddville", "study", tmp_path / "study.yaml", "--out", tmp_path / "Łódź"],
        env=os.environ | {"PYTHONIOENCODING": "cp1252"},
        capture_output=True,
    )
    assert done.returncode == 0 and "Łódź".encode() in done.stdout + done.stderr
