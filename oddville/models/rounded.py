"""Keeps a model's 8-bit weights on disk, a file for each matrix, so that they are rounded only once."""

import logging
import os
import re
from contextlib import suppress
from pathlib import Path
from typing import Any
from weakref import WeakValueDictionary

import torch
from huggingface_hub import constants
from safetensors import SafetensorError, safe_open
from safetensors.torch import load_file, save_file
from torch import Tensor

from oddville.common.progress import progress
from oddville.models.cores import FreeCores
from oddville.models.download import content_digest
from oddville.models.engine.int8 import quantise_network, rounded_weights
from oddville.models.engine.products import LARGEST, Product, fastest_product, forget_blanks
from oddville.models.mapped import keep_embeddings_on_disk

# Raise it when the rounding changes.
_FORMAT = 1
# Fewer parameters than this are rounded in a moment.
WORTH_KEEPING = 50_000_000

# Networks in one process, such as a town's and its calibration's, share their weights.
_IN_USE: WeakValueDictionary[tuple[Path, torch.device], Product] = WeakValueDictionary()
_log = logging.getLogger(__name__)


def store_folder(name: str, folder: Path) -> Path:
    label = re.sub(r"[^\w.-]", "-", Path(name).name)
    return Path(constants.HF_ASSETS_CACHE) / "oddville" / f"{label}-{content_digest(folder)[:16]}-{_FORMAT}"


def is_in_use(name: str, folder: Path, device: torch.device) -> bool:
    store = store_folder(name, folder)
    return any(path.parent == store and where == device for path, where in list(_IN_USE))


def load_rounded(network: Any, name: str, folder: Path, device: torch.device) -> None:
    """Turns `network`, whose weights are mapped from `folder` and so far unread, into its 8-bit form."""
    linears = [module for module in network.modules() if type(module) is torch.nn.Linear]
    total = sum(linear.weight.numel() for linear in linears)
    # A folder's weights can change in ways that its digest misses, so its files' times count as well.
    stamp = "" if folder.parent.name == "snapshots" else str([p.stat().st_mtime_ns for p in _files(folder)])
    store = _Store(folder, store_folder(name, folder), device, stamp)
    try:
        if total < WORTH_KEEPING:
            quantise_network(network, lambda _, weight: rounded_weights(weight, device), device)
        elif store.path.is_dir():
            quantise_network(network, store.product, device)
        else:
            cores = FreeCores()
            with progress(f"Preparing {name}. This happens once", len(linears)) as advance, cores.in_use():

                def counted(module: str, weight: Tensor) -> Product:
                    advance(1)
                    cores.fit()
                    return store.product(module, weight)

                quantise_network(network, counted, device)
    finally:
        forget_blanks()
    keep_embeddings_on_disk(network, _files(folder))


def _files(folder: Path) -> list[Path]:
    return sorted(folder.glob("model*.safetensors"))


class _Store:
    def __init__(self, source: Path, path: Path, device: torch.device, stamp: str) -> None:
        self.path, self._source, self._device = path, source, device
        self._kind = fastest_product(device)
        self._stamp = torch.tensor(list(stamp.encode()), dtype=torch.uint8)
        self._can_write = True

    def product(self, module: str, weight: Tensor) -> Product:
        file = self.path / f"{module}.safetensors"
        product = _IN_USE.get((file, self._device)) or self._read(file, weight.shape[1])
        if not product:
            product = rounded_weights(self._original(module, weight), self._device)
            self._write(file, product)
        _IN_USE[file, self._device] = product
        return product

    def _original(self, module: str, weight: Tensor) -> Tensor:
        """From a mapping of its own where it can be found, whose pages leave memory when it does."""
        for file in _files(self._source):
            with safe_open(file, "pt") as tensors:
                names = [f"{module}.weight", *(["model.embed_tokens.weight"] if module == "lm_head" else [])]
                for name in (name for name in names if name in tensors.keys()):  # noqa: SIM118 (no dict)
                    found = tensors.get_tensor(name)
                    if found.shape == weight.shape and torch.equal(found[0], weight[0]):
                        return found
        return weight

    def _read(self, file: Path, width: int) -> Product | None:
        """None if it is missing, damaged, or laid out for another processor or another PyTorch."""
        with suppress(OSError, SafetensorError, KeyError, RuntimeError):
            kept = load_file(file)
            product = self._kind.from_image(kept["image"], kept["steps"].to(self._device, copy=True), width)
            if torch.equal(kept["stamp"], self._stamp) and torch.allclose(_proof(product), kept["proof"]):
                return product
        return None

    def _write(self, file: Path, product: Product) -> None:
        if not self._can_write:
            return
        tensors = {"image": product.image(), "steps": product.steps, "proof": _proof(product)}
        unfinished = file.with_suffix(f".{os.getpid()}.part")
        try:
            self.path.mkdir(parents=True, exist_ok=True)
            save_file({"stamp": self._stamp} | {key: one.cpu() for key, one in tensors.items()}, unfinished)
            unfinished.replace(file)
        except (OSError, SafetensorError) as error:
            self._can_write = False
            _log.warning("The 8-bit weights cannot be kept in %s (%s), so starts are slow.", self.path, error)
        finally:
            with suppress(OSError):
                unfinished.unlink()


def _proof(product: Product) -> Tensor:
    """A product that every weight takes part in."""
    inputs = (torch.arange(product.shape[1]) * 37 % LARGEST + 1).to(product.steps)
    return product.times(product.operand(inputs[None])).cpu()
