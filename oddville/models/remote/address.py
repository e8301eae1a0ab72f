"""Where a remote model is, and the key that opens it. The key is read here, and hidden here."""

import ipaddress
import json
import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import parse_qsl, urlsplit

from oddville.common.errors import InputError
from oddville.models.interface import ModelInfo

PREFIX = "openai:"
OPENAI_URL = "https://api.openai.com/v1"
OPENAI_KEY, OTHER_KEY = "OPENAI_API_KEY", "ODDVILLE_API_KEY"
# Servers quote keys back, whole or starred out in the middle.
_KEY_LIKE = re.compile(r"\bsk-[\w*.-]{6,}|Bearer \S{16,}")
# Local servers are often given a word such as "none" for a key; hiding it would garble replies.
_SHORTEST_SECRET = 8
_SECRET_NAME = re.compile(r"key|token|secret|pass|auth|sig|^code$", re.IGNORECASE)
_HEADER_NAME = re.compile(r"[\w!#$%&'*+.^`|~-]+", re.ASCII)
# These would change what a reply is, or whose it is.
_OWN_FIELDS = ("messages", "model", "stream", "n")


@dataclass(frozen=True)
class Address:
    model: str
    url: str
    key: str = field(default="", repr=False)
    # The variable from which this server's key is read.
    key_name: str = OPENAI_KEY
    # What the user adds to every request.
    fields: Mapping[str, Any] = field(default_factory=dict, repr=False)
    headers: Mapping[str, str] = field(default_factory=dict, repr=False)
    query: Mapping[str, str] = field(default_factory=dict, repr=False)

    @property
    def info(self) -> ModelInfo:
        """Two servers may serve different weights under one name, so the host stands for a revision."""
        host = "localhost" if self.is_on_this_machine else urlsplit(self.url).hostname or ""
        return ModelInfo(PREFIX + self.model, revision=host, local=False)

    @property
    def is_openai(self) -> bool:
        return urlsplit(self.url).hostname == urlsplit(OPENAI_URL).hostname

    @property
    def is_on_this_machine(self) -> bool:
        host = urlsplit(self.url).hostname or ""
        try:
            return ipaddress.ip_address(host).is_loopback
        except ValueError:
            return host == "localhost"

    @property
    def proxy(self) -> str:
        """The proxy that the environment puts on the way, without its password. Empty if there is none."""
        from urllib.request import getproxies, proxy_bypass

        parts, proxies = urlsplit(self.url), getproxies()
        if self.is_on_this_machine or proxy_bypass(parts.hostname or ""):
            return ""
        return re.sub(r"[^/]*@", "", proxies.get(parts.scheme) or proxies.get("all", ""))

    def without_keys(self, text: str) -> str:
        extras = (*self.headers.items(), *self.query.items())
        for secret in (self.key, *(value for name, value in extras if _SECRET_NAME.search(name))):
            if len(secret) >= _SHORTEST_SECRET:
                text = text.replace(secret, "[key]")
        return _KEY_LIKE.sub("[key]", text)


def is_remote(name: str | None) -> bool:
    return (name or "").strip().lower().startswith(PREFIX)


def find_address(name: str, base_url: str | None = None) -> Address:
    model = name.strip()[len(PREFIX) :].strip()
    if not model:
        raise InputError("Name the remote model after the colon, as in --model openai:gpt-6-luna.")
    url, _, own_query = checked_url(base_url or os.environ.get("OPENAI_BASE_URL") or OPENAI_URL).partition(
        "?"
    )
    key_name = _key_name(url)
    key = os.environ.get(key_name, "").strip()
    if not (key.isascii() and key.isprintable()):
        raise InputError(f"{key_name} holds a character that no key has. Copy the key again.")
    query = dict(parse_qsl(own_query) + parse_qsl(os.environ.get("ODDVILLE_QUERY", "").strip().lstrip("?")))
    # Azure reads the key from a header of its own.
    headers = ({"api-key": key} if key and "api-version" in query else {}) | _headers()
    return Address(model, url, key, key_name, _fields(), headers, query)


def _key_name(url: str) -> str:
    """OpenAI's key goes to OpenAI, or to the server that OpenAI's own variable names, and nowhere else."""
    origin = _origin(url)
    if origin == _origin(OPENAI_URL):
        return OPENAI_KEY
    is_named = origin == _origin(os.environ.get("OPENAI_BASE_URL", "").strip())
    return OPENAI_KEY if is_named and not os.environ.get(OTHER_KEY, "").strip() else OTHER_KEY


def _origin(url: str) -> tuple[str, str | None, int] | None:
    try:
        parts = urlsplit(url)
        return parts.scheme, parts.hostname, parts.port or (443 if parts.scheme == "https" else 80)
    except ValueError:
        return None


def checked_url(url: str) -> str:
    """Never quotes a bad address, which may hold a secret."""
    path, mark, query = url.strip().partition("?")
    url = path.rstrip("/").removesuffix("/chat/completions") + mark + query
    try:
        parts = urlsplit(url)
        usable = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        usable = False
    if not usable:
        raise InputError("The server's address must look like http://localhost:8000/v1.")
    if (
        "@" in parts.netloc
        or parts.fragment
        or any(_SECRET_NAME.search(name) for name, _ in parse_qsl(query))
    ):
        raise InputError(
            "The server's address may be stored and shown, so it may not hold a password or a key. "
            f"Put the key in {OTHER_KEY}, ODDVILLE_HEADERS or ODDVILLE_QUERY."
        )
    return url


def _fields() -> dict[str, Any]:
    fields = _json_object("ODDVILLE_EXTRA_BODY", '{"reasoning_effort": "none"}')
    if taken := [name for name in _OWN_FIELDS if name in fields]:
        raise InputError(
            f"ODDVILLE_EXTRA_BODY may not set '{taken[0]}', which Oddville's requests depend on."
        )
    return fields


def _headers() -> dict[str, str]:
    headers = _json_object("ODDVILLE_HEADERS", '{"X-Title": "Oddville"}')
    for name, value in headers.items():
        if not (
            _HEADER_NAME.fullmatch(name)
            and isinstance(value, str)
            and value.isascii()
            and value.isprintable()
        ):
            raise InputError(
                "In ODDVILLE_HEADERS, a name is one word, and a value is plain ASCII text in quotes."
            )
    return {name: value.strip() for name, value in headers.items()}


def _json_object(variable: str, example: str) -> dict[str, Any]:
    try:
        value = json.loads(os.environ.get(variable, "").strip() or "{}")
    except (ValueError, RecursionError):
        value = None
    if not isinstance(value, dict):
        raise InputError(f"{variable} must be a JSON object, such as {example}.")
    return value
