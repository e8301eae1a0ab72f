"""Who may watch and who may control: the Host and Origin checks, and the token."""

import hmac
import ipaddress
import secrets
import socket
from collections.abc import Iterable
from dataclasses import dataclass
from urllib.parse import urlsplit


def _address(host: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(host)
    except ValueError:
        return None


def is_loopback(host: str) -> bool:
    address = _address(host)
    return address.is_loopback if address else host.lower() == "localhost"


def _hostname(authority: str) -> str:
    """The name in a Host header, or nothing if the header is more than a name and a port."""
    try:
        parts = urlsplit(f"//{authority}")
        parts.port  # noqa: B018 - reading it is what checks it
    except ValueError:
        return ""
    plain = parts.netloc == authority and "@" not in authority
    return (parts.hostname or "").rstrip(".") if plain else ""


@dataclass(frozen=True)
class Access:
    # Names, besides localhost, by which the server may be addressed.
    names: frozenset[str] = frozenset()
    public: bool = False
    token: str | None = None

    @classmethod
    def for_host(cls, host: str, names: Iterable[str] = (), token: str | None = None) -> "Access":
        """A server that others can reach, directly or through a proxy's name, always has a token."""
        known = {_hostname(name) or name.lower() for name in names}
        public = not is_loopback(host)
        if public:
            known |= {host.lower(), socket.gethostname().lower()}
        return cls(frozenset(known), public, token or (secrets.token_urlsafe(24) if known else None))

    def knows_host(self, header: str) -> bool:
        """Stops DNS rebinding, which needs a name of the attacker's: bare addresses are safe."""
        name = _hostname(header)
        if not name:
            return False
        return is_loopback(name) or name in self.names or (self.public and _address(name) is not None)

    def accepts_token(self, offered: object) -> bool:
        if self.token is None:
            return True
        if not isinstance(offered, str):
            return False
        return secrets.compare_digest(offered.encode(errors="replace"), self.token.encode())

    def pass_for(self, path: str) -> str:
        """Opens that one page, for a link, which cannot send the token."""
        return hmac.new((self.token or "").encode(), path.encode(errors="replace"), "sha256").hexdigest()

    def accepts_pass(self, path: str, offered: str) -> bool:
        return secrets.compare_digest(offered.encode(errors="replace"), self.pass_for(path).encode())


def same_origin(origin: str | None, host: str) -> bool:
    """Scripts send no Origin; a browser's must be this server's own."""
    return origin is None or origin.lower() in (f"http://{host.lower()}", f"https://{host.lower()}")
