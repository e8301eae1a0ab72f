"""Where edits and their manifests live: shipped with the package, or in the user's cache."""

import json
import os
import re
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pydantic

from oddville.common.files.atomic import write_json
from oddville.common.seeds import derive_seed
from oddville.models.edits import PACKAGE_PREFIX, PACKAGE_ROOT, file_digest, locate
from oddville.models.interface import ModelInfo
from oddville.steering.names import cache_folder

if TYPE_CHECKING:
    from torch import Tensor

SHIPPED = Path(__file__).parent / "shipped"


class Sweep(pydantic.BaseModel):
    """Both indices at each coefficient, on calibration items."""

    testbed: str
    items: int
    coefficients: list[float]
    balanced: list[float]
    paper: list[float]


class Manifest(pydantic.BaseModel):
    format: int = pydantic.Field(default=1, ge=1, le=1)
    model: str
    revision: str
    bias: str
    method: str
    # The edit's file and hash. Contrast and the prompt method have none.
    path: str = ""
    digest: str = ""
    # A hash of the training material, and how the edit was made from it.
    data: str = ""
    recipe: dict[str, Any] = pydantic.Field(default_factory=dict)
    # The lowest and highest coefficient allowed.
    limits: tuple[float, float]
    # Keyed by a hash of the prompts that were measured.
    curves: dict[str, Sweep] = pydantic.Field(default_factory=dict)


def write_tensors(
    path: Path, tensors: Mapping[str, "Tensor"], metadata: dict[str, str] | None = None
) -> None:
    from safetensors.torch import save

    data = save({key: value.detach().cpu().contiguous() for key, value in tensors.items()}, metadata)
    # The library orders the metadata at random, and equal edits should have equal hashes.
    end = 8 + int.from_bytes(data[:8], "little")
    header = json.dumps(json.loads(data[8:end]), sort_keys=True, separators=(",", ":"), ensure_ascii=False)
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_suffix(f".{os.getpid()}.tmp")
    try:
        draft.write_bytes(data[:8] + header.encode().ljust(end - 8) + data[end:])
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _path_of(file: Path) -> str:
    if file.is_relative_to(PACKAGE_ROOT):
        return PACKAGE_PREFIX + file.relative_to(PACKAGE_ROOT).as_posix()
    return str(file)


class Store:
    """One model's artifacts. It writes under `root`, and reads there before the cache and the package."""

    def __init__(self, info: ModelInfo, root: Path | None = None) -> None:
        self.info = info
        label = re.sub(r"[^A-Za-z0-9._-]+", "-", Path(info.name).name).strip(".-")[:60]
        name = f"{label}-{derive_seed(info.name, info.revision):016x}"[:-8]
        roots = dict.fromkeys([root.resolve() if root else cache_folder(), cache_folder(), SHIPPED])
        self._folders = [each / name for each in roots]
        self.folder = self._folders[0]

    def manifest(self, bias: str, method: str) -> Manifest | None:
        """The first sound manifest, with the curves of every other one that describes the same edit."""
        by_folder = {folder: self._read(folder / f"{bias}.{method}.json") for folder in self._folders}
        found = [each for each in by_folder.values() if each]
        # Curves cached for an edit that an earlier version shipped must not hide the one that replaces it.
        if shipped := by_folder[SHIPPED / self.folder.name]:
            own = [each for each in found if not each.path.startswith(PACKAGE_PREFIX)]
            found = [each for each in found if each in own or each.digest == shipped.digest]
        for other in found[1:]:
            if (other.digest, other.limits) == (found[0].digest, found[0].limits):
                found[0].curves = other.curves | found[0].curves
        return found[0] if found else None

    def ships(self, bias: str, method: str) -> bool:
        return (SHIPPED / self.folder.name / f"{bias}.{method}.json").is_file()

    def _read(self, path: Path) -> Manifest | None:
        """A damaged or foreign artifact is passed over, and so made again."""
        if not path.is_file():
            return None
        try:
            manifest = Manifest.model_validate_json(path.read_bytes())
            if (manifest.model, manifest.revision) != (self.info.name, self.info.revision):
                fault = f"it was made for {manifest.model} (revision {manifest.revision or 'unknown'})"
            elif manifest.path and file_digest(locate(manifest.path)) != manifest.digest:
                fault = "its edit has changed"
            else:
                return manifest
        except (OSError, pydantic.ValidationError):
            fault = "it or its edit cannot be read"
        print(f"Warning: {path} is refused, because {fault}.", file=sys.stderr)
        return None

    def save(self, manifest: Manifest) -> None:
        write_json(self.folder / f"{manifest.bias}.{manifest.method}.json", manifest.model_dump(mode="json"))

    def save_edit(
        self, name: str, tensors: Mapping[str, "Tensor"], beside_earlier: bool = False
    ) -> tuple[str, str]:
        """The path by which requests name the new file, and its hash.

        `beside_earlier` keeps the edit that it replaces, for the runs that began with that one.
        """
        file = self.folder / f"{name}{'.new' * beside_earlier}.safetensors"
        write_tensors(file, tensors, {"model": self.info.name, "revision": self.info.revision})
        digest = file_digest(file)
        if beside_earlier:
            file = file.replace(self.folder / f"{name}.{digest[:8]}.safetensors")
        return _path_of(file), digest

    def edit_path(self, digest: str) -> str | None:
        """Where the edit with this hash is, though a newer one may have replaced it."""
        files = (file for folder in self._folders for file in sorted(folder.glob("*.safetensors")))
        return next((_path_of(file) for file in files if file_digest(file) == digest), None)

    def setting(self, key: str) -> dict[str, float] | None:
        """The coefficients that an earlier closed loop settled on."""
        for folder in self._folders:
            try:
                return pydantic.TypeAdapter(dict[str, float]).validate_json(
                    (folder / "settings" / f"{key}.json").read_bytes()
                )
            except (OSError, pydantic.ValidationError):
                continue
        return None

    def save_setting(self, key: str, coefficients: Mapping[str, float]) -> None:
        write_json(self.folder / "settings" / f"{key}.json", dict(coefficients))

    @contextmanager
    def locked(self, name: str) -> Iterator[None]:
        """A study's workers may all want the same artifact. One makes it, and the rest wait."""
        from filelock import FileLock

        locks = cache_folder() / "locks"
        locks.mkdir(parents=True, exist_ok=True)
        with FileLock(locks / f"{derive_seed(self.folder, name):x}.lock"):
            yield
