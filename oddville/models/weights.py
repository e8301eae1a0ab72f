"""Loads a chat model as a plain, differentiable transformers network."""

import hashlib
import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import torch
from huggingface_hub import get_local_safetensors_metadata
from huggingface_hub.errors import SafetensorsParsingError
from safetensors import SafetensorError

from oddville.common.errors import InputError, OddvilleError
from oddville.models import hardware
from oddville.models.download import SERVE_IT, model_folder
from oddville.models.engine.choice import PACKABLE
from oddville.models.interface import DEFAULT_MODEL, ModelInfo

GIB = 2**30
_SAMPLES_PER_FILE = 256
_LESS_MEMORY = "Close other programs, or use a smaller model: --model HuggingFaceTB/SmolLM2-135M-Instruct."


def describe_network(name: str | None = None, device: str | None = None) -> ModelInfo:
    name = name or DEFAULT_MODEL
    where, folder = hardware.choose_device(device), model_folder(name)
    with _explained(name):
        config = json.loads((folder / "config.json").read_bytes())
        # Other architectures may read a linear layer's weights themselves.
        fits_int8 = config.get("model_type") in PACKABLE and not config.get("quantization_config")
        parameters = sum(get_local_safetensors_metadata(folder).parameter_count.values())
    return ModelInfo(
        name=name,
        revision=_revision(folder),
        device=str(where),
        dtype=hardware.choose_arithmetic(where, fits_int8),
        threads=torch.get_num_threads(),
        parameters=parameters,
    )


def load_network(
    name: str | None = None, device: str | None = None, *, to_serve: bool = False
) -> tuple[Any, Any, ModelInfo]:
    """The network in evaluation mode, its tokenizer, and what a manifest records of them.

    One that is `to_serve` in int8 stays in its files' format until `LocalModel` rounds it, to save memory.
    """
    info = describe_network(name, device)
    folder, where = model_folder(info.name), torch.device(info.device)
    as_stored = to_serve and info.dtype == hardware.INT8
    dtype = torch.bfloat16 if as_stored else hardware.TORCH_DTYPES[info.dtype]
    needed, free = info.parameters * dtype.itemsize, hardware.free_bytes(where)
    if needed > free:
        raise OddvilleError(
            f"{info.name} needs {needed / GIB:.1f} GiB of memory on {where}, and {free / GIB:.1f} GiB "
            f"is free. {_LESS_MEMORY}"
        )
    if where.type == "cuda" and where.index is not None:
        # Libraries put their own tensors on the current GPU.
        torch.cuda.set_device(where)
    from transformers import AutoModelForCausalLM, AutoTokenizer

    with explained_loading(info.name):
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
        with _explained(name):
            yield
    finally:
        if had_bars:
            logging.enable_progress_bar()


@contextmanager
def _explained(name: str) -> Iterator[None]:
    try:
        yield
    except OddvilleError:
        raise
    except Exception as error:
        if hardware.is_out_of_memory(error):
            raise OddvilleError(f"There is too little memory to load {name}. {_LESS_MEMORY}") from error
        cause = (str(error).strip() or type(error).__name__).splitlines()[0][:200]
        is_damage = isinstance(
            error, (OSError, SafetensorError, json.JSONDecodeError, SafetensorsParsingError)
        )
        advice = (
            "If its files are damaged, delete them and fetch them again."
            if is_damage
            else f"It may be quantised, or not a plain text model. {SERVE_IT}"
        )
        raise InputError(f"Could not load {name}: {cause} {advice}") from error


def _revision(folder: Path) -> str:
    """The hub's commit, or for a plain folder a hash of its configuration and of samples of its weights."""
    if folder.parent.name == "snapshots":
        return folder.name
    digest = hashlib.sha1((folder / "config.json").read_bytes(), usedforsecurity=False)
    for path in sorted(folder.glob("model*.safetensors")):
        size = path.stat().st_size
        with path.open("rb") as file:
            for sample in range(_SAMPLES_PER_FILE):
                file.seek(size * sample // _SAMPLES_PER_FILE)
                digest.update(file.read(4096))
    return digest.hexdigest()
