"""Finds the adapter that gives a local model its voice: one built on this machine, or the bundled one."""

from pathlib import Path

from oddville.common.errors import InputError
from oddville.models.edits import PACKAGE_PREFIX, PACKAGE_ROOT, check_edits, file_digest
from oddville.models.interface import UNSTEERED, Edit, ModelInfo, Steering
from oddville.steering.store import cache_folder

# A run asks for its voice, and records it, like a setting of the dials.
VOICE = {"voice": 1.0}
SHIPPED = Path(__file__).parent / "shipped"


def adapter_for(info: ModelInfo, began_with: Steering | None = None) -> Steering:
    """UNSTEERED when the model has none. A run that goes on gets the one that it `began_with`."""
    found = [_steering(path) for path in _candidates(info)]
    if began_with is None:
        return found[0] if found else UNSTEERED
    if not began_with.edits:
        return UNSTEERED
    digest = began_with.edits[0].digest
    for steering in found:
        if steering.edits[0].digest == digest:
            check_edits(steering, info)
            return steering
    raise InputError(
        f"This run began with the voice adapter {digest}, which is neither bundled with this version of "
        f"Oddville nor in {built_folder(info)}. Copy it there to go on."
    )


def folder_name(info: ModelInfo) -> str:
    return f"{Path(info.name).name}-{info.revision[:8]}"


def built_folder(info: ModelInfo) -> Path:
    return cache_folder() / "voices" / folder_name(info)


def _candidates(info: ModelInfo) -> list[Path]:
    """The newest first. Older ones are kept, for the runs that began with them."""
    if not (info.local and info.revision):
        return []
    built = sorted(built_folder(info).glob("*.safetensors"), key=lambda path: -path.stat().st_mtime)
    return [*built, *SHIPPED.glob(f"{folder_name(info)}.safetensors")]


def _steering(path: Path) -> Steering:
    bundled = path.is_relative_to(SHIPPED)
    name = PACKAGE_PREFIX + path.resolve().relative_to(PACKAGE_ROOT).as_posix() if bundled else str(path)
    return Steering((Edit(name, file_digest(path), 1.0),))
