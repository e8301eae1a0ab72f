"""Finds a model's files: a folder, the Hugging Face cache, or a first download."""

import hashlib
import json
import os
import shutil
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partialmethod
from pathlib import Path

from oddville.common.errors import InputError, OddvilleError
from oddville.models.names import PINNED

SERVE_IT = (
    "Run it on a server, such as Ollama, llama-server or vLLM, and use --model openai:NAME --base-url URL."
)
_NO_GGUF = f"GGUF and the like do not load here. {SERVE_IT}"
GB = 10**9
_CONFIG, _WEIGHTS, _INDEX = "config.json", "model.safetensors", "model.safetensors.index.json"
_SETTINGS = (
    "generation_config.json",
    "tokenizer_config.json",
    "special_tokens_map.json",
    "added_tokens.json",
    "chat_template.jinja",
)
# A tokenizer is the first of these groups that its repository holds.
_VOCABULARIES = (("tokenizer.json",), ("tokenizer.model",), ("vocab.json", "merges.txt"), ("vocab.txt",))
_SAMPLES_PER_FILE = 256

# Given the folder that holds config.json and the weights' size in bytes, it raises if they should not come.
Approval = Callable[[Path, int], object]


class RevisionGone(InputError):
    """The hub does not serve that revision."""


def model_folder(name: str, revision: str | None = None, approve: Approval | None = None) -> Path:
    """Touches the network only when the model is neither a folder nor complete in the cache."""
    folder = Path(os.path.expanduser(name))  # noqa: PTH111 (Path.expanduser raises on an unknown user)
    if not (folder.exists() or name.startswith((".", "/", "~")) or "\\" in name):
        folder = _from_hub(name, revision, approve)
    elif not folder.is_dir() and folder.suffix != ".gguf":
        raise InputError(f"{name} is not a model's folder. Name the folder that holds config.json.")
    for needed in (_CONFIG, "model*.safetensors"):
        if not any(folder.glob(needed)):
            raise _lacks(name, needed.replace("*", ""))
    return folder


def model_folder_if_here(name: str) -> Path | None:
    if (folder := Path(os.path.expanduser(name))).is_dir():  # noqa: PTH111
        return folder
    with suppress(OddvilleError):
        return _cached(name, None)
    return None


def cached_folder(name: str, revision: str) -> Path | None:
    """Where the weights with that `revision_of` lie on this machine, if they do."""
    folders = [model_folder_if_here(name)]
    with suppress(OddvilleError):
        folders.append(_cached(name, revision or None))
    found = (folder for folder in folders if folder and (folder / _CONFIG).is_file())
    return next((folder for folder in found if revision_of(name, folder) == revision), None)


def content_digest(folder: Path) -> str:
    """A hash of the configuration, and of samples from all through the weights."""
    digest = hashlib.sha1((folder / _CONFIG).read_bytes(), usedforsecurity=False)
    for path in sorted(folder.glob("model*.safetensors")):
        size = path.stat().st_size
        with path.open("rb") as file:
            for sample in range(_SAMPLES_PER_FILE):
                file.seek(size * sample // _SAMPLES_PER_FILE)
                digest.update(file.read(4096))
    return digest.hexdigest()


def revision_of(name: str, folder: Path) -> str:
    """The hub's commit, or a plain folder's digest. Pinned weights keep their commit under any later one."""
    if folder.parent.name != "snapshots":
        return content_digest(folder)
    pin = PINNED.get(name)
    return pin.commit if pin and content_digest(folder) == pin.content else folder.name


def _from_hub(name: str, revision: str | None, approve: Approval | None) -> Path:
    pin = PINNED.get(name)
    if not pin or revision not in (None, pin.commit):
        return _cached(name, revision) or _download(name, revision, approve)
    for folder in (_cached(name, pin.commit), _cached(name, None)):
        if folder and revision_of(name, folder) == pin.commit:
            return folder
    try:
        return _download(name, pin.commit, approve)
    except RevisionGone:
        # A mirror may hold the newest commit alone, and most commits leave the weights as they were.
        folder = _cached(name, None) or _download(name, None, approve)
    if revision_of(name, folder) != pin.commit:
        raise RevisionGone(
            f"The hub no longer serves revision {pin.commit[:7]} of {name}, and its newest weights are "
            f"others. To use those, pass --model {folder}"
        )
    return folder


def _cached(name: str, revision: str | None) -> Path | None:
    from huggingface_hub import try_to_load_from_cache

    with _explained(name):
        config = try_to_load_from_cache(name, _CONFIG, revision=revision)
        if not isinstance(config, str):
            return None
        folder = Path(config).parent
        wanted = (*_weight_files(folder), "tokenizer_config.json")
    has_words = any((folder / group[0]).is_file() for group in _VOCABULARIES)
    return folder if has_words and all((folder / file).is_file() for file in wanted) else None


def _weight_files(folder: Path) -> list[str]:
    """In safetensors only: other formats are pickles, or copies for other runtimes."""
    if not (folder / _INDEX).is_file():
        return [_WEIGHTS]
    return sorted(set(json.loads((folder / _INDEX).read_bytes())["weight_map"].values()))


def _download(name: str, revision: str | None, approve: Approval | None) -> Path:
    """File by file, since some mirrors list no repository. The weights come last, and complete the folder."""
    from huggingface_hub import constants, errors, get_hf_file_metadata, hf_hub_download, hf_hub_url
    from tqdm import tqdm

    # The program that imported Oddville may have imported the hub's client first.
    constants.HF_HUB_DISABLE_TELEMETRY = True

    class Hidden(tqdm):
        __init__ = partialmethod(tqdm.__init__, disable=True)

    class Shown(tqdm):
        # Without a terminal, each redrawing stays in the log.
        __init__ = partialmethod(tqdm.__init__, mininterval=0.2 if sys.stderr.isatty() else 20)

    def fetch(file: str, bar: type = Hidden) -> Path | None:
        try:
            return Path(hf_hub_download(name, file, revision=revision, tqdm_class=bar))
        except (errors.HfHubHTTPError, errors.LocalEntryNotFoundError) as error:
            if isinstance(error, errors.RepositoryNotFoundError) or not _is_absent(error):
                raise
            return None

    with _explained(name):
        if not (config := fetch(_CONFIG)):
            raise (
                RevisionGone(f"The hub does not serve revision {revision} of {name}.")
                if revision
                else InputError(f"The hub has no config.json for {name}. Check the spelling. {_NO_GGUF}")
            )
        fetch(_INDEX)
        folder, files = config.parent, _weight_files(config.parent)
        try:
            urls = {file: hf_hub_url(name, file, revision=revision) for file in files}
            sizes = {file: get_hf_file_metadata(url).size or 0 for file, url in urls.items()}
        except errors.HfHubHTTPError as error:
            if not _is_absent(error):
                raise
            raise _lacks(name, _WEIGHTS) from error
        if approve:
            approve(folder, sum(sizes.values()))
        _announce(name, folder, sum(size for file, size in sizes.items() if not (folder / file).is_file()))
        for file in _SETTINGS:
            fetch(file)
        any(all(map(fetch, group)) for group in _VOCABULARIES)
        for file in files:
            fetch(file, Shown)
    return folder


def _announce(name: str, folder: Path, size: int) -> None:
    if size > (free := shutil.disk_usage(folder).free):
        raise OddvilleError(
            f"{name} is a download of {in_words(size)}, and the disk of {folder} has {in_words(free)} free. "
            "Make room, or set HF_HOME to a folder on another disk."
        )
    if size:
        print(f"Downloading {name}: {in_words(size)}. This happens once.", file=sys.stderr, flush=True)


def in_words(size: float) -> str:
    return f"{size / GB:.1f} GB" if size >= GB else f"{max(size / 10**6, 1):.0f} MB"


def _lacks(name: str, file: str) -> InputError:
    return InputError(f"{name} has no {file}. {_NO_GGUF}")


def _is_absent(error: BaseException) -> bool:
    """By the status, since a mirror does not say what is missing as the hub does."""
    responses = (getattr(one, "response", None) for one in (error, error.__cause__))
    return any(response is not None and response.status_code in (403, 404) for response in responses)


@contextmanager
def _explained(name: str) -> Iterator[None]:
    from huggingface_hub import errors

    try:
        yield
    except OddvilleError:
        raise
    except errors.GatedRepoError as error:
        raise InputError(
            f"{name} is gated. Accept its licence on Hugging Face, then run `hf auth login`."
        ) from error
    except (errors.RepositoryNotFoundError, errors.HFValidationError) as error:
        raise InputError(
            f"There is no model {name!r} on Hugging Face, and no folder of that name. Check the spelling "
            "(OWNER/NAME, a folder, small, openai:NAME or none). For a private model, run `hf auth login`."
        ) from error
    except Exception as error:
        cause = getattr(error, "strerror", None) or type(error).__name__
        raise OddvilleError(
            f"{name} is not downloaded yet, and fetching it failed: {cause}. Check the "
            "connection, HF_HUB_OFFLINE and the room in HF_HOME, or pass --model a folder that holds it."
        ) from error
