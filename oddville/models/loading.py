"""Opens the model that a `--model` value names."""

from oddville.common.errors import InputError
from oddville.models.interface import DEFAULT_MODEL, NO_MODEL, LanguageModel, ModelInfo
from oddville.models.remote.address import PREFIX, find_address, is_remote
from oddville.models.tracing import TracedModel, tracing_is_asked_for


def load_model(
    name: str | None = None, *, device: str | None = None, base_url: str | None = None
) -> LanguageModel:
    name, traced = _checked(name), tracing_is_asked_for()
    model = _remote(name, base_url) if is_remote(name) else _local(name, device, base_url)
    return TracedModel(model) if traced else model


def describe_model(
    name: str | None = None, *, device: str | None = None, base_url: str | None = None
) -> ModelInfo:
    """What `load_model(name).info` would be, without loading weights. It may download them."""
    name = _checked(name)
    if is_remote(name):
        return find_address(name, base_url).info
    from oddville.models.weights import describe_network

    return describe_network(name, device)


def _remote(name: str, base_url: str | None) -> LanguageModel:
    address = find_address(name, base_url)
    from oddville.models.remote.model import RemoteModel

    return RemoteModel(address)


def _local(name: str, device: str | None, base_url: str | None) -> LanguageModel:
    if base_url:
        raise InputError(f"--base-url is for a remote model. To ask that server, use --model {PREFIX}{name}.")
    from oddville.models.local import LocalModel
    from oddville.models.weights import load_network

    return LocalModel(*load_network(name, device, to_serve=True))


def _checked(name: str | None) -> str:
    name = DEFAULT_MODEL if name is None else name.strip()
    if not name or name.lower() == NO_MODEL:
        raise InputError("This needs a model. Give --model a Hugging Face name, a folder or openai:NAME.")
    return name
