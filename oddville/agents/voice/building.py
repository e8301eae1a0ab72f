"""Builds a model's voice adapter, and puts it where new runs find it."""

from pathlib import Path

from oddville.agents.voice.adapters import adapter_for, built_folder
from oddville.agents.voice.lines import written_lines
from oddville.common.errors import InputError
from oddville.models.edits import file_digest, locate
from oddville.models.interface import NO_MODEL
from oddville.models.remote.address import is_remote
from oddville.steering.store import write_tensors


def build(model: str | None, epochs: int, device: str | None = None, further: bool = False) -> Path:
    if model is not None and (model.strip().lower() in ("", NO_MODEL) or is_remote(model)):
        raise InputError("Only a local model can be given an adapter. Any other speaks from examples.")
    from safetensors.torch import load_file

    from oddville.agents.voice.training import train
    from oddville.models.engine.int8 import quantise_linears
    from oddville.models.hardware import INT8
    from oddville.models.weights import load_network

    network, tokenizer, info = load_network(model, device)
    present = adapter_for(info).edits[:further]
    if further and not present:
        raise InputError(f"{info.name} has no adapter to train further. Leave out --further.")
    start = load_file(locate(present[0].path)) if present else {}
    if info.dtype == INT8:
        quantise_linears(network)
    # Made first, so that a cache that cannot be written fails before the training does.
    folder = built_folder(info)
    folder.mkdir(parents=True, exist_ok=True)
    lines = written_lines()
    made = {"model": info.name, "revision": info.revision, "lines": str(len(lines)), "epochs": str(epochs)}
    made |= {"from": present[0].digest} if present else {}
    draft = folder / "draft"
    write_tensors(draft, train(network, tokenizer, lines, epochs, start), made)
    return draft.replace(folder / f"{file_digest(draft)}.safetensors")
