"""Opens the model that a `--model` value names."""

from oddville.common.errors import InputError
from oddville.models.interface import DEFAULT_MODEL, NO_MODEL, LanguageModel, ModelInfo


def load_model(
    name: str | None = None, *, device: str | None = None, base_url: str | None = None
) -> LanguageModel:
    name = _checked(name)
    from oddville.models.local import LocalModel
    from oddville.models.weights import load_network

    return LocalModel(*load_network(name, device))


def describe_model(name: str | None = None, *, device: str | None = None) -> ModelInfo:
    """What `load_model(name).info` would be, without loading weights. It may download them."""
    name = _checked(name)
    from oddville.models.weights import describe_network

    return describe_network(name, device)


def _checked(name: str | None) -> str:
    name = DEFAULT_MODEL if name is None else name.strip()
    if not name or name.lower() == NO_MODEL:
        raise InputError(
            "This needs a language model. Give --model a Hugging Face name, a folder or openai:NAME."
        )
    return name
