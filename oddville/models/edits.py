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
from dataclasses import dataclass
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
_EPSILON = 1e-6

Parts = Mapping[str, "Tensor"]


def locate(path: str) -> Path:
    return PACKAGE_ROOT / path.removeprefix(PACKAGE_PREFIX) if path.startswith(PACKAGE_PREFIX) else Path(path)


def file_digest(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()[:16]


def check_edits(steering: Steering, info: ModelInfo) -> None:
    """Refuses an edit that was made for another model."""
    for edit in steering.edits:
        if not info.local:
            raise InputError(f"{info.name} is a remote model, so an edit cannot steer it. Use contrast.")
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
    raise InputError("This model's decoder layers cannot be found, so an edit cannot steer it. Use contrast.")


def hidden_of(output: Any) -> "Tensor":
    return output[0] if isinstance(output, tuple) else output


def with_hidden(output: Any, hidden: "Tensor") -> Any:
    return (hidden, *output[1:]) if isinstance(output, tuple) else hidden


def rms_normalised(hidden: "Tensor") -> "Tensor":
    return hidden * (hidden.square().mean(-1, keepdim=True) + _EPSILON).rsqrt()


@dataclass(frozen=True)
class _Stack:
    """Every edit at one site as one low-rank map, so that four dials take no more operations than one.

    A shift is one more row of `up`, whose feature is always 1: it is 0 in `down`, and 1 in `constant`.
    """

    down: "Tensor"
    constant: "Tensor"
    up: "Tensor"
    # The number of the edit that each feature belongs to.
    owners: tuple[int, ...]
    directions: tuple[tuple[int, "Tensor"], ...]
    # Stands in for the length of a zero state, as rmsnorm's epsilon does.
    shortest: "Tensor"


@lru_cache(maxsize=32)
def _stacks(files: tuple[Edit, ...], device: str) -> dict[str, _Stack]:
    import torch

    by_site: dict[str, list[tuple[int, Parts]]] = {}
    # What is cached here may later serve a pass that needs gradients.
    with torch.inference_mode(False):
        for owner, edit in enumerate(files):
            for site, parts in _sites(edit.path, edit.digest, device).items():
                by_site.setdefault(site, []).append((owner, parts))
        return {site: _stack(edits, is_layer="." not in site) for site, edits in by_site.items()}


def _stack(edits: Sequence[tuple[int, Parts]], is_layer: bool) -> _Stack:
    import torch

    maps = [(owner, parts["down"], parts["up"]) for owner, parts in edits if "down" in parts]
    shifts = [(owner, parts["shift"][None]) for owner, parts in edits if "shift" in parts]
    directions = tuple((owner, parts["direction"]) for owner, parts in edits if "direction" in parts)
    like = maps[0][1][:, 0] if maps else next(iter(edits[0][1].values()))
    width, ranks = len(like), [owner for owner, _, up in maps for _ in up]
    down = torch.cat([*(down for _, down, _ in maps), like.new_zeros(width, len(shifts))], 1)
    ups = [*(up for _, _, up in maps), *(shift for _, shift in shifts)]
    return _Stack(
        # rmsnorm divides by the length, and multiplies by the root of the width.
        down=down * width**0.5 if is_layer else down,
        constant=like.new_tensor([0] * len(ranks) + [1] * len(shifts)),
        up=torch.cat(ups) if ups else like.new_zeros(0, width),
        owners=(*ranks, *(owner for owner, _ in shifts)),
        directions=directions,
        shortest=like.new_tensor((_EPSILON * width) ** 0.5),
    )


def _layer_hook(stack: _Stack, by_feature: "Tensor", by_edit: "Tensor") -> Callable[..., Any]:
    from oddville.models.engine.kernels import coarse, fine

    def hook(_module: Any, _inputs: Any, output: Any) -> Any:
        hidden = hidden_of(output)
        before = fine(hidden)
        lengths = before.norm(dim=-1, keepdim=True).hypot(stack.shortest)
        features = coarse((stack.constant + before @ fine(stack.down) / lengths) * by_feature)
        after = (features @ fine(stack.up)).add_(before)
        for owner, direction in stack.directions:
            along = (before @ fine(direction)).abs().unsqueeze(-1)
            after = after + coarse(by_edit[..., owner, None] * along) * direction
        return with_hidden(output, after.to(hidden.dtype))

    return hook


def _lora_hook(stack: _Stack, by_feature: "Tensor") -> Callable[..., Any]:
    from oddville.models.engine.kernels import coarse, fine

    def hook(_module: Any, inputs: Any, output: "Tensor") -> "Tensor":
        features = coarse(fine(inputs[0]) @ fine(stack.down) * by_feature)
        return (features @ fine(stack.up)).add_(output).to(output.dtype)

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

    rows = _row_coefficients(steerings)
    if not rows:
        yield
        return
    files = tuple(sorted(rows, key=lambda edit: edit.digest))
    stacks, layers = _stacks(files, str(network.device)), list(decoder_layers(network))
    by_edit = torch.tensor([rows[edit] for edit in files], device=network.device).T.unsqueeze(1)
    by_feature = {
        owners: by_edit[..., list(owners)] for owners in {stack.owners for stack in stacks.values()}
    }
    with ExitStack() as hooks:
        for site, stack in stacks.items():
            layer, _, inner = site.partition(".")
            scales = by_feature[stack.owners]
            hook = _lora_hook(stack, scales) if inner else _layer_hook(stack, scales, by_edit)
            hooks.enter_context(layers[int(layer)].get_submodule(inner).register_forward_hook(hook))
        yield
