"""Where a remote model is, and the key that opens it. The key is read here, and hidden here."""

import ipaddress
import os
import re
from dataclasses import dataclass, field
from urllib.parse import urlsplit

from oddville.common.errors import InputError
from oddville.models.interface import ModelInfo

PREFIX = "openai:"
OPENAI_URL = "https://api.openai.com/v1"
# Servers quote keys back, whole or starred out in the middle.
_KEY_LIKE = re.compile(r"\bsk-[\w*.-]{6,}|Bearer \S{16,}")
# Local servers are often given a word such as "none" for a key; hiding it would garble replies.
_SHORTEST_SECRET = 8


@dataclass(frozen=True)
class Address:
    model: str
    url: str
    key: str = field(default="", repr=False)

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

    def without_keys(self, text: str) -> str:
        if len(self.key) >= _SHORTEST_SECRET:
            text = text.replace(self.key, "[key]")
        return _KEY_LIKE.sub("[key]", text)


def is_remote(name: str | None) -> bool:
    return (name or "").strip().lower().startswith(PREFIX)


def find_address(name: str, base_url: str | None = None) -> Address:
    model = name.strip()[len(PREFIX) :].strip()
    if not model:
        raise InputError("Name the remote model after the colon, as in --model openai:gpt-4o-mini.")
    key = os.environ.get("OPENAI_API_KEY", "").strip()
    if not (key.isascii() and key.isprintable()):
        raise InputError("OPENAI_API_KEY holds a character that no key has. Copy the key again.")
    return Address(model, checked_url(base_url or os.environ.get("OPENAI_BASE_URL") or OPENAI_URL), key)


def checked_url(url: str) -> str:
    """Never quotes a bad address, which may hold a secret."""
    url = url.strip().rstrip("/").removesuffix("/chat/completions")
    try:
        parts = urlsplit(url)
        usable = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        usable = False
    if not usable:
        raise InputError("The server's address must look like http://localhost:8000/v1.")
    if "@" in parts.netloc or parts.query or parts.fragment:
        raise InputError(
            "The server's address is stored with a run, so it may not hold a password or a query. "
            "Put the key in OPENAI_API_KEY."
        )
    return url
