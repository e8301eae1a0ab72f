"""Sends one request to a server, and reads what comes back."""

import warnings
from collections.abc import Mapping, Sequence
from typing import Any

import openai

from oddville.common.errors import InputError
from oddville.models.interface import Message
from oddville.models.remote.address import OPENAI_KEY, Address
from oddville.models.remote.answers import final_answer
from oddville.models.remote.cutting import Ruler
from oddville.models.remote.exchange import Completion, usage
from oddville.models.remote.faults import Fault, Kind, classify

# A text has no more tokens than bytes. Any beyond that and these few were thinking, kept back.
_UNSEEN_TOKENS = 12


class Client:
    def __init__(self, address: Address, timeout: float) -> None:
        if address.is_openai and address.key_name == OPENAI_KEY and not address.key:
            raise InputError(
                f"openai:{address.model} needs OPENAI_API_KEY, or --base-url for another server."
            )
        from langchain_openai import ChatOpenAI

        # Its advice on a refused schema is for programmers, and Oddville adapts by itself.
        warnings.filterwarnings("ignore", category=UserWarning, module="langchain_openai")
        self._address = address
        # A proxy's "localhost" is another machine.
        by_proxy = not address.is_on_this_machine
        try:
            clients = (
                openai.DefaultHttpxClient(trust_env=by_proxy),
                openai.DefaultAsyncHttpxClient(trust_env=False),
            )
        except (ImportError, ValueError) as error:
            raise InputError(
                f"The proxy {address.proxy or 'that the environment names'} cannot be used. Unset it, "
                "or name an http:// proxy. A socks5:// proxy needs `pip install socksio`."
            ) from error
        self._chat = ChatOpenAI(
            model=address.model,
            base_url=address.url,
            api_key=address.key or "none",
            default_headers=dict(address.headers),
            default_query=dict(address.query),
            http_client=clients[0],
            http_async_client=clients[1],
            openai_proxy=None,
            timeout=timeout,
            # The SDK's retries cannot be called off, and would wait on a spent quota.
            max_retries=0,
            use_responses_api=False,
        )
        if address.key_name != OPENAI_KEY:
            # The library reads these from the environment, and they belong with OpenAI's key.
            self._chat.root_client.organization = self._chat.root_client.project = None
        self._ruler = Ruler()

    def send(self, messages: Sequence[Message], parameters: Mapping[str, Any]) -> Completion | Fault:
        from langchain_core.messages import convert_to_messages

        converted = convert_to_messages([(message.role, message.content) for message in messages])
        try:
            # `invoke` would trace to LangSmith on a stray environment variable, and ChatOpenAI renames or
            # drops parameters that it knows.
            generation = self._chat._generate(converted, extra_body=parameters).generations[0]
            completion = self._read(generation)
        except Exception as error:
            return classify(error, self._address)
        if (generation.generation_info or {}).get("finish_reason") == "error":
            return Fault(Kind.DOWN, "the answer broke off in an error")
        if self._ruler.was_cut(messages, completion.prompt_tokens):
            return Completion(
                error=f"the prompt is too long: the server read only {completion.prompt_tokens} tokens of "
                "it. Give it a larger context (for Ollama, OLLAMA_CONTEXT_LENGTH)",
                **usage([completion]),
            )
        return completion

    def _read(self, generation: Any) -> Completion:
        message, details = generation.message, generation.generation_info or {}
        used = message.usage_metadata or {}
        read, written = used.get("input_tokens", 0), used.get("output_tokens", 0)
        # Some servers count thinking in the total alone.
        billed = max(used.get("total_tokens", 0) - read, written)
        reasoning = max(used.get("output_token_details", {}).get("reasoning") or 0, billed - written)
        # A lone surrogate, which JSON can carry, could not be stored.
        text, marked = final_answer(str(message.text).encode("utf-8", "replace").decode())
        refused = message.additional_kwargs.get("refusal") or details.get("finish_reason") == "content_filter"
        return Completion(
            text="" if refused else self._address.without_keys(text),
            truncated=details.get("finish_reason") == "length",
            shows_thought=bool(
                marked or reasoning or (text and written > len(text.encode()) + _UNSEEN_TOKENS)
            ),
            logprobs=(details.get("logprobs") or {}).get("content") or (),
            prompt_tokens=read,
            generated_tokens=max(billed - reasoning, 0),
            reasoning_tokens=reasoning,
            error="the model refused" if refused else None,
        )
