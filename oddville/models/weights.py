"""Loads a chat model as a plain, differentiable transformers network."""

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
from oddville.models import hardware, memory
from oddville.models.download import SERVE_IT, model_folder, revision_of
from oddville.models.engine.choice import PACKABLE
from oddville.models.interface import DEFAULT_MODEL, ModelInfo
from oddville.models.names import SMALL, full_name
from oddville.models.rounded import is_in_use, load_rounded

_LESS_MEMORY = f"Close other programs, or use a smaller model: --model {SMALL}."


def describe_network(
    name: str | None = None, device: str | None = None, revision: str | None = None
) -> ModelInfo:
    return _found(name, device, revision)[0]


def load_network(
    name: str | None = None, device: str | None = None, revision: str | None = None
) -> tuple[Any, Any, ModelInfo]:
    """The network in evaluation mode, its tokenizer, and what a manifest records of them.

    In int8 its linear layers are frozen, and their weights are shared with this process's other copies.
    """
    info, folder, size = _found(name, device, revision)
    where, is_int8 = torch.device(info.device), info.dtype == hardware.INT8
    if not (is_int8 and is_in_use(info.name, folder, where)):
        hardware.check_free_memory(size, where, info.dtype)
    if where.type == "cuda" and where.index is not None:
        # Libraries put their own tensors on the current GPU.
        torch.cuda.set_device(where)
    from transformers import AutoModelForCausalLM, AutoTokenizer

    with explained_loading(info.name):
        tokenizer = AutoTokenizer.from_pretrained(folder, local_files_only=True, trust_remote_code=False)
        if not tokenizer.chat_template:
            raise InputError(f"{info.name} has no chat template. Use a chat or 'Instruct' model.")
        # In their stored format the weights are only mapped, and take no memory until they are read.
        network = AutoModelForCausalLM.from_pretrained(
            folder,
            dtype="auto" if is_int8 else hardware.TORCH_DTYPES[info.dtype],
            local_files_only=True,
            use_safetensors=True,
            trust_remote_code=False,
        )
        if is_int8:
            load_rounded(network, info.name, folder, where)
        return network.to(where).eval(), tokenizer, info


def copies_that_fit(name: str, device: str | None) -> int:
    """How many processes could load it at once. At least one, which will be told if it cannot."""
    info, _, size = _found(name, device, None)
    devices = [torch.device(info.device)]
    if info.device == "cuda":
        devices = [torch.device("cuda", number) for number in range(torch.cuda.device_count())]
    return max(sum(memory.free_bytes(one) // size.bytes_in(info.dtype) for one in devices), 1)


def _found(
    name: str | None, device: str | None, revision: str | None
) -> tuple[ModelInfo, Path, hardware.Size]:
    name = full_name(name or DEFAULT_MODEL)
    hardware.choose_device(device)

    def approve(folder: Path, stored_bytes: int) -> None:
        config = _config(name, folder)
        is_float32 = "float32" in (config.get("dtype"), config.get("torch_dtype"))
        hardware.place(_size(name, config, stored_bytes // (4 if is_float32 else 2)), device)

    folder = model_folder(name, revision, approve)
    with _explained(name):
        parameters = sum(get_local_safetensors_metadata(folder).parameter_count.values())
        size = _size(name, _config(name, folder), parameters)
    where, dtype = hardware.place(size, device)
    info = ModelInfo(
        name=name,
        revision=revision_of(name, folder),
        device=str(where),
        dtype=dtype,
        threads=torch.get_num_threads(),
        parameters=parameters,
    )
    return info, folder, size


def _config(name: str, folder: Path) -> dict[str, Any]:
    with _explained(name):
        return dict(json.loads((folder / "config.json").read_bytes()))


def _size(name: str, config: dict[str, Any], parameters: int) -> hardware.Size:
    # Other architectures may read a linear layer's weights themselves.
    fits_int8 = config.get("model_type") in PACKABLE and not config.get("quantization_config")
    return hardware.Size(name, parameters, fits_int8)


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
