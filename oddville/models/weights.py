"""Loads a chat model as a plain, differentiable transformers network."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from math import prod
from pathlib import Path
from typing import Any

import torch

from oddville.common.errors import InputError, OddvilleError
from oddville.models import hardware
from oddville.models.download import model_folder, weight_files
from oddville.models.interface import DEFAULT_MODEL, ModelInfo

GIB = 2**30
_SAMPLES_PER_FILE = 256
_LESS_MEMORY = "Close other programs, or use a smaller model: --model HuggingFaceTB/SmolLM2-135M-Instruct."


def describe_network(name: str | None = None, device: str | None = None) -> ModelInfo:
    name = name or DEFAULT_MODEL
    where = hardware.choose_device(device)
    return ModelInfo(
        name=name,
        revision=_revision(model_folder(name)),
        device=where.type,
        dtype=hardware.choose_arithmetic(where),
        threads=torch.get_num_threads(),
    )


def load_network(
    name: str | None = None, device: str | None = None, *, to_serve: bool = False
) -> tuple[Any, Any, ModelInfo]:
    """The network in evaluation mode, its tokenizer, and what a manifest records of them.

    One that is `to_serve` in int8 stays in its files' format until `LocalModel` rounds it, to save memory.
    """
    info = describe_network(name, device)
    folder, where = model_folder(info.name), hardware.choose_device(device)
    as_stored = to_serve and info.dtype == hardware.INT8
    dtype = torch.bfloat16 if as_stored else hardware.choose_dtype(where)
    from transformers import AutoModelForCausalLM, AutoTokenizer

    with explained_loading(info.name):
        _check_memory(info.name, folder, where, dtype)
        tokenizer = AutoTokenizer.from_pretrained(folder, local_files_only=True, trust_remote_code=False)
        if not tokenizer.chat_template:
            raise InputError(f"{info.name} has no chat template. Use a chat or 'Instruct' model.")
        network = AutoModelForCausalLM.from_pretrained(
            folder,
            dtype="auto" if as_stored else dtype,
            local_files_only=True,
            use_safetensors=True,
            trust_remote_code=False,
        )
        return network.to(where).eval(), tokenizer, info


@contextmanager
def explained_loading(name: str) -> Iterator[None]:
    """Keeps transformers' progress bars quiet, and turns its failures into messages."""
    from transformers.utils import logging

    had_bars = logging.is_progress_bar_enabled()
    logging.disable_progress_bar()
    try:
        yield
    except OddvilleError:
        raise
    except Exception as error:
        if hardware.is_out_of_memory(error):
            raise OddvilleError(f"There is too little memory to load {name}. {_LESS_MEMORY}") from error
        cause = (str(error).strip() or type(error).__name__).splitlines()[0][:200]
        raise InputError(
            f"Could not load {name}: {cause} If its files are damaged, delete them and fetch them again."
        ) from error
    finally:
        if had_bars:
            logging.enable_progress_bar()


def _check_memory(name: str, folder: Path, device: torch.device, dtype: torch.dtype) -> None:
    from safetensors import safe_open

    parameters = 0
    for path in weight_files(folder):
        with safe_open(path, "pt") as tensors:
            parameters += sum(prod(tensors.get_slice(key).get_shape()) for key in tensors.keys())  # noqa: SIM118
    needed, free = parameters * dtype.itemsize, hardware.free_bytes(device)
    if needed > free:
        raise OddvilleError(
            f"{name} needs {needed / GIB:.1f} GiB of memory on {device.type}, and {free / GIB:.1f} GiB "
            f"is free. {_LESS_MEMORY}"
        )


def _revision(folder: Path) -> str:
    """The hub's commit, or for a plain folder a hash of its configuration and of samples of its weights."""
    if folder.parent.name == "snapshots":
        return folder.name
    digest = hashlib.sha1((folder / "config.json").read_bytes(), usedforsecurity=False)
    for path in weight_files(folder):
        size = path.stat().st_size
        with path.open("rb") as file:
            for sample in range(_SAMPLES_PER_FILE):
                file.seek(size * sample // _SAMPLES_PER_FILE)
                digest.update(file.read(4096))
    return digest.hexdigest()
