"""Applies each request's edits to its own row of a batch, through hooks that last for one `with` block.

An edit is a safetensors file whose metadata names its model, and whose tensors are keyed by decoder layer.
With coefficient `c`, a layer's output `h` changes by

    `<layer>.shift`                        c · shift
    `<layer>.down` and `<layer>.up`        c · rmsnorm(h) · down · up
    `<layer>.direction`                    c · |h · direction| · direction

and `<layer>.<module>.down` and `.up` add c · x · down · up to that module's output for its input `x` (LoRA).
"""

import hashlib
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from oddville.common.errors import InputError
from oddville.models.interface import Edit, ModelInfo, Steering

if TYPE_CHECKING:
    from torch import Tensor

# A bundled edit is named from the package's root, so that a recorded request is the same on every machine.
PACKAGE_PREFIX = "package:"
PACKAGE_ROOT = Path(__file__).resolve().parents[1]

Parts = Mapping[str, "Tensor"]


def locate(path: str) -> Path:
    return PACKAGE_ROOT / path.removeprefix(PACKAGE_PREFIX) if path.startswith(PACKAGE_PREFIX) else Path(path)


def file_digest(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()[:16]


def check_edits(steering: Steering, info: ModelInfo) -> None:
    """Refuses an edit that was made for another model."""
    for edit in steering.edits:
        if not info.local:
            raise InputError(f"{info.name} is a remote model, so only the prompt method can steer it.")
        made_for = _metadata(edit.path, edit.digest)
        name, revision = made_for.get("model", "an unnamed model"), made_for.get("revision", "")
        if name != info.name or revision != info.revision:
            raise InputError(
                f"The edit {edit.path} was made for {name} (revision {revision or 'unknown'}), not for "
                f"{info.name} (revision {info.revision or 'unknown'}). Run `oddville bias calibrate` for it."
            )


@lru_cache(maxsize=64)
def _metadata(path: str, digest: str) -> dict[str, str]:
    from safetensors import SafetensorError, safe_open

    try:
        if file_digest(locate(path)) != digest:
            raise InputError(f"The edit {path} has changed since it was calibrated.")
        with safe_open(locate(path), framework="np") as file:
            return file.metadata() or {}
    except (OSError, SafetensorError) as error:
        raise InputError(f"The edit {path} cannot be read: {error}") from error


@lru_cache(maxsize=32)
def _sites(path: str, digest: str, device: str) -> dict[str, dict[str, "Tensor"]]:
    from safetensors.torch import load_file

    _metadata(path, digest)
    sites: dict[str, dict[str, Tensor]] = {}
    for key, tensor in load_file(locate(path)).items():
        site, _, part = key.rpartition(".")
        sites.setdefault(site, {})[part] = tensor.float().to(device)
    return sites


def decoder_layers(network: Any) -> Any:
    import torch

    depth = network.config.get_text_config().num_hidden_layers
    for module in network.get_decoder().modules():
        if isinstance(module, torch.nn.ModuleList) and len(module) == depth:
            return module
    raise InputError("This model's decoder layers cannot be found, so only the prompt method can steer it.")


def hidden_of(output: Any) -> "Tensor":
    return output[0] if isinstance(output, tuple) else output


def with_hidden(output: Any, hidden: "Tensor") -> Any:
    return (hidden, *output[1:]) if isinstance(output, tuple) else hidden


def rms_normalised(hidden: "Tensor") -> "Tensor":
    return hidden * (hidden.square().mean(-1, keepdim=True) + 1e-6).rsqrt()


def _layer_hook(edits: Sequence[tuple[Parts, "Tensor"]]) -> Callable[..., Any]:
    def hook(_module: Any, _inputs: Any, output: Any) -> Any:
        before = hidden_of(output).float()
        normalised = rms_normalised(before)
        after = before
        for parts, coefficients in edits:
            if "shift" in parts:
                after = after + coefficients * parts["shift"]
            if "down" in parts:
                after = after + (coefficients * (normalised @ parts["down"])) @ parts["up"]
            if "direction" in parts:
                alignment = (before @ parts["direction"]).abs().unsqueeze(-1)
                after = after + coefficients * alignment * parts["direction"]
        return with_hidden(output, after.to(hidden_of(output).dtype))

    return hook


def _lora_hook(edits: Sequence[tuple[Parts, "Tensor"]]) -> Callable[..., Any]:
    def hook(_module: Any, inputs: Any, output: "Tensor") -> "Tensor":
        source, after = inputs[0].float(), output.float()
        for parts, coefficients in edits:
            after = after + (coefficients * (source @ parts["down"])) @ parts["up"]
        return after.to(output.dtype)

    return hook


def _row_coefficients(steerings: Sequence[Steering]) -> dict[Edit, list[float]]:
    files: dict[Edit, list[float]] = {}
    for row, steering in enumerate(steerings):
        for edit in steering.edits:
            if edit.coefficient:
                rows = files.setdefault(Edit(edit.path, edit.digest, 1.0), [0.0] * len(steerings))
                rows[row] += edit.coefficient
    return files


@contextmanager
def applied(network: Any, steerings: Sequence[Steering]) -> Iterator[None]:
    """Under this, row `i` of each forward pass gets `steerings[i]`. A single steering serves every row."""
    import torch

    by_site: dict[str, list[tuple[Parts, Tensor]]] = {}
    files = _row_coefficients(steerings)
    for edit in sorted(files, key=lambda edit: edit.digest):
        coefficients = torch.tensor(files[edit], device=network.device).view(-1, 1, 1)
        for site, parts in _sites(edit.path, edit.digest, str(network.device)).items():
            by_site.setdefault(site, []).append((parts, coefficients))
    with ExitStack() as hooks:
        layers = decoder_layers(network) if by_site else ()
        for site, edits in by_site.items():
            layer, _, inner = site.partition(".")
            module = layers[int(layer)].get_submodule(inner)
            hooks.enter_context(module.register_forward_hook((_lora_hook if inner else _layer_hook)(edits)))
        yield
