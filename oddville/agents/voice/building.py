"""Builds a model's voice adapter, and puts it where new runs find it."""

from pathlib import Path

from oddville.agents.voice.adapters import built_folder
from oddville.agents.voice.lines import written_lines
from oddville.common.errors import InputError
from oddville.models.edits import file_digest
from oddville.models.interface import NO_MODEL
from oddville.models.remote.address import is_remote
from oddville.steering.store import write_tensors


def build(model: str | None, epochs: int, device: str | None = None) -> Path:
    if model is not None and (model.strip().lower() in ("", NO_MODEL) or is_remote(model)):
        raise InputError("Only a local model can be given an adapter. Any other speaks from examples.")
    from oddville.agents.voice.training import train
    from oddville.models.engine.int8 import quantise_linears
    from oddville.models.hardware import INT8
    from oddville.models.weights import load_network

    network, tokenizer, info = load_network(model, device)
    if info.dtype == INT8:
        quantise_linears(network)
    # Made first, so that a cache that cannot be written fails before the training does.
    folder = built_folder(info)
    folder.mkdir(parents=True, exist_ok=True)
    lines = written_lines()
    made = {"model": info.name, "revision": info.revision, "lines": str(len(lines)), "epochs": str(epochs)}
    draft = folder / "draft"
    write_tensors(draft, train(network, tokenizer, lines, epochs), made)
    return draft.replace(folder / f"{file_digest(draft)}.safetensors")
