"""Finds a model's files: a folder, the Hugging Face cache, or a first download."""

import json
import os
import sys
from contextlib import suppress
from pathlib import Path

from oddville.common.errors import InputError, OddvilleError
from oddville.models.interface import DEFAULT_MODEL

# Weights in safetensors only: other formats are pickles, or copies for other runtimes.
_WANTED = ["*.json", "*.jinja", "*.txt", "*.model", "*.tiktoken", "model*.safetensors"]
# The shipped bias edits were trained on these exact weights.
_PINNED = {DEFAULT_MODEL: "a10cc1512eabd3dde888204e902eca88bddb4951"}
_TOKENIZER_FILES = ("tokenizer.json", "tokenizer.model", "vocab.json", "vocab.txt")


def model_folder(name: str) -> Path:
    """Touches the network only when the model is neither a folder nor complete in the cache."""
    folder = Path(os.path.expanduser(name))  # noqa: PTH111 (Path.expanduser raises on an unknown user)
    if not folder.is_dir():
        if folder.exists() or name.startswith((".", "/", "~")) or "\\" in name:
            raise InputError(f"{name} is not a model's folder. Name the folder that holds config.json.")
        folder = _cached(name) or _download(name)
    if lacking := _lacking(folder):
        raise InputError(f"The model {name} has no {lacking}. Oddville needs a transformers model's files.")
    return folder


def weight_files(folder: Path) -> list[Path]:
    index = folder / "model.safetensors.index.json"
    if not index.is_file():
        return [folder / "model.safetensors"]
    try:
        shards = set(json.loads(index.read_text(encoding="utf-8"))["weight_map"].values())
    except (ValueError, KeyError, TypeError, AttributeError) as error:
        raise InputError(f"{index} is damaged. Delete it and fetch the model again.") from error
    return [folder / shard for shard in sorted(shards)]


def _lacking(folder: Path) -> str | None:
    for path in (folder / "config.json", *weight_files(folder)):
        if not path.is_file():
            return path.name
    return None if any((folder / name).is_file() for name in _TOKENIZER_FILES) else _TOKENIZER_FILES[0]


def _unfinished_mark(name: str) -> Path:
    from huggingface_hub import constants

    return Path(constants.HF_HUB_CACHE) / ".locks" / f"oddville--{name.replace('/', '--')}.unfinished"


def _cached(name: str) -> Path | None:
    from huggingface_hub import try_to_load_from_cache

    try:
        configs = [
            try_to_load_from_cache(name, "config.json", revision=at) for at in (_PINNED.get(name), None)
        ]
    except ValueError as error:
        raise _unknown(name) from error
    if _unfinished_mark(name).exists():
        return None
    folders = [Path(config).parent for config in configs if isinstance(config, str)]
    return next((folder for folder in folders if not _lacking(folder)), None)


def _available_revision(name: str) -> str | None:
    """Fetches one small file, so that a wrong name fails before anything is announced."""
    from huggingface_hub import errors, hf_hub_download

    if name in _PINNED:
        # A mirror may hold only the main branch.
        with suppress(errors.HfHubHTTPError, errors.LocalEntryNotFoundError):
            hf_hub_download(name, "config.json", revision=_PINNED[name])
            return _PINNED[name]
    hf_hub_download(name, "config.json")
    return None


def _download(name: str) -> Path:
    from huggingface_hub import errors, snapshot_download

    try:
        revision = _available_revision(name)
        print(f"Downloading {name}. This happens once.", file=sys.stderr, flush=True)
        mark = _unfinished_mark(name)
        mark.parent.mkdir(parents=True, exist_ok=True)
        mark.touch()
        folder = Path(
            snapshot_download(name, revision=revision, allow_patterns=_WANTED, ignore_patterns=["*/*"])
        )
    except errors.HFValidationError as error:
        raise _unknown(name) from error
    except Exception as error:
        raise _explain(name, error) from error
    mark.unlink(missing_ok=True)
    return folder


def _unknown(name: str) -> InputError:
    return InputError(
        f"There is no model {name!r} on Hugging Face, and no folder of that name. Check the spelling "
        "(OWNER/NAME, a folder, openai:NAME or none). For a private model, run `hf auth login` first."
    )


def _explain(name: str, error: Exception) -> OddvilleError:
    from huggingface_hub import errors

    if isinstance(error, errors.GatedRepoError):
        return InputError(f"{name} is gated. Accept its licence on Hugging Face, then run `hf auth login`.")
    responses = (getattr(cause, "response", None) for cause in (error, error.__cause__))
    if any(getattr(response, "status_code", None) in (401, 403, 404) for response in responses):
        return _unknown(name)
    if (
        isinstance(error, OSError)
        and error.errno
        and error.strerror
        and not isinstance(error, ConnectionError)
    ):
        return OddvilleError(
            f"Could not save {name}: {error.strerror}. Make room, or set HF_HOME to another folder."
        )
    return OddvilleError(
        f"{name} is not downloaded yet, and Hugging Face cannot be reached ({type(error).__name__}). "
        "Connect and run this again (with HF_HUB_OFFLINE unset), or pass --model a folder that holds it."
    )
