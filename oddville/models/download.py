"""Finds a model's files: a folder, the Hugging Face cache, or a first download."""

import os
import sys
from contextlib import suppress
from functools import partial
from pathlib import Path

from oddville.common.errors import InputError, OddvilleError
from oddville.models.interface import DEFAULT_MODEL

SERVE_IT = (
    "Run it on a server, such as Ollama, llama-server or vLLM, and use --model openai:NAME --base-url URL."
)
# Weights in safetensors only: other formats are pickles, or copies for other runtimes.
_WANTED = ["*.json", "*.jinja", "*.txt", "*.model", "*.tiktoken", "model*.safetensors"]
# The shipped edits were trained on these exact weights.
_PINNED = {DEFAULT_MODEL: "a10cc1512eabd3dde888204e902eca88bddb4951"}


def model_folder(name: str) -> Path:
    """Touches the network only when the model is neither a folder nor complete in the cache."""
    folder = Path(os.path.expanduser(name))  # noqa: PTH111 (Path.expanduser raises on an unknown user)
    if not (folder.exists() or name.startswith((".", "/", "~")) or "\\" in name):
        folder = Path(_snapshot(name))
    elif not folder.is_dir() and folder.suffix != ".gguf":
        raise InputError(f"{name} is not a model's folder. Name the folder that holds config.json.")
    for needed in ("config.json", "model*.safetensors"):
        if not any(folder.glob(needed)):
            raise InputError(
                f"{name} has no {needed.replace('*', '')}. GGUF and the like do not load here. {SERVE_IT}"
            )
    return folder


def _snapshot(name: str) -> str:
    from huggingface_hub import errors, snapshot_download

    fetch = partial(snapshot_download, name, allow_patterns=_WANTED, ignore_patterns=["*/*"])
    try:
        with suppress(errors.LocalEntryNotFoundError):
            return fetch(revision=_PINNED.get(name), local_files_only=True)
        print(f"Downloading {name}. This happens once.", file=sys.stderr, flush=True)
        return fetch(revision=_PINNED.get(name))
    except errors.GatedRepoError as error:
        raise InputError(
            f"{name} is gated. Accept its licence on Hugging Face, then run `hf auth login`."
        ) from error
    except (errors.RepositoryNotFoundError, errors.HFValidationError) as error:
        raise InputError(
            f"There is no model {name!r} on Hugging Face, and no folder of that name. Check the spelling "
            "(OWNER/NAME, a folder, openai:NAME or none). For a private model, run `hf auth login` first."
        ) from error
    except Exception as error:
        cause = getattr(error, "strerror", None) or type(error).__name__
        raise OddvilleError(
            f"{name} is not downloaded yet, and fetching it failed: {cause}. Check the "
            "connection, HF_HUB_OFFLINE and the room in HF_HOME, or pass --model a folder that holds it."
        ) from error
