"""Opens the model that a `--model` value names."""

from oddville.common.errors import InputError, OddvilleError
from oddville.models.interface import DEFAULT_MODEL, NO_MODEL, LanguageModel, ModelInfo
from oddville.models.names import full_name
from oddville.models.remote.address import PREFIX, find_address, is_remote
from oddville.models.tracing import TracedModel, tracing_is_asked_for


def load_model(
    name: str | None = None,
    *,
    device: str | None = None,
    base_url: str | None = None,
    revision: str | None = None,
) -> LanguageModel:
    """`revision` is a recorded `info.revision`. Where it cannot be had, the name's present weights load."""
    name, traced = _checked(name), tracing_is_asked_for()
    model = _remote(name, base_url) if is_remote(name) else _local(name, device, base_url, revision)
    return TracedModel(model) if traced else model


def describe_model(
    name: str | None = None,
    *,
    device: str | None = None,
    base_url: str | None = None,
    revision: str | None = None,
) -> ModelInfo:
    """What `load_model(name).info` would be, without loading weights. It may download them."""
    name = _checked(name)
    if is_remote(name):
        return find_address(name, base_url).info
    from oddville.models.weights import describe_network

    return describe_network(name, device, _at_hand(name, device, revision))


def weights_digest(info: ModelInfo) -> str:
    """The same for the same weights, under any commit and in any folder. Empty if they are not files here."""
    from oddville.models.download import cached_folder, content_digest

    folder = cached_folder(info.name, info.revision) if info.local else None
    return content_digest(folder) if folder else ""


def _remote(name: str, base_url: str | None) -> LanguageModel:
    address = find_address(name, base_url)
    from oddville.models.remote.model import RemoteModel

    return RemoteModel(address)


def _local(name: str, device: str | None, base_url: str | None, revision: str | None) -> LanguageModel:
    if base_url:
        raise InputError(f"--base-url is for a remote model. To ask that server, use --model {PREFIX}{name}.")
    from oddville.models.local import LocalModel
    from oddville.models.weights import load_network

    return LocalModel(*load_network(name, device, _at_hand(name, device, revision)))


def _at_hand(name: str, device: str | None, revision: str | None) -> str | None:
    """`revision`, if it is in the cache or can be fetched."""
    from oddville.models.weights import describe_network

    try:
        return revision if revision and describe_network(name, device, revision) else None
    except OddvilleError:
        return None


def _checked(name: str | None) -> str:
    name = DEFAULT_MODEL if name is None else name.strip()
    if not name or name.lower() == NO_MODEL:
        raise InputError("This needs a model. Give --model a Hugging Face name, a folder or openai:NAME.")
    return full_name(name)
