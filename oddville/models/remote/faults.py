"""Sorts a server's failures by what to do about them."""

import math
import re
import time
from dataclasses import dataclass
from email.utils import parsedate_to_datetime
from enum import Enum, auto
from typing import Any

import openai

from oddville.models.remote.address import Address


class Kind(Enum):
    FATAL = auto()  # Every call would fail until the user acts.
    BUSY = auto()  # Waiting helps.
    DOWN = auto()  # Waiting may help.
    REJECTED = auto()  # The server dislikes this request, or one of its parameters.
    TOO_LONG = auto()  # The prompt, or the prompt and the room asked for.
    OUT_OF_ROOM = auto()  # The answer reached its limit, and the server calls that an error.


@dataclass(frozen=True)
class Fault:
    kind: Kind
    reason: str
    # What the user can do, should every call fail this way.
    advice: str = ""
    # The server's own words.
    said: str = ""
    retry_after: float | None = None
    timed_out: bool = False
    # Other requests in flight may be the cause.
    crowded: bool = False


_TOO_LONG = re.compile(
    r"context[ _](length|size|window)|(prompt|input|message)s? (is |are )?too long"
    r"|too many tokens|token limit"
    r"|max_(completion_|new_)?tokens\W.{0,60}(too large|less than|at most|<=|exceed|range)"
)
_OUT_OF_ROOM = "output limit was reached"
# llama-server's slots share one cache, and this says that it is full.
_CACHE_FULL = "context size has been exceeded"
_RETRY_IN = re.compile(r"(?:retry_?delay\W+|(?:retry|try again) in )(\d+(?:\.\d+)?) ?(ms|s)")
# What the library says of a page, such as a gateway's.
_NOT_JSON = "Unexpected response type"
_LONGEST_QUOTE = 300
_ADVICE = {
    401: "The key was refused. Check {key}.",
    402: "The account's credit is spent. Add credit.",
    403: "This key may not use this model. Check {key} and the model's name.",
    404: "There is no such model or address. Check the name, and that the address ends in /v1.",
}


def classify(error: Exception, address: Address) -> Fault:
    if isinstance(error, openai.APITimeoutError):
        reason = "no answer in time (ODDVILLE_TIMEOUT sets the seconds)"
        return Fault(Kind.DOWN, reason, timed_out=True, crowded=True)
    if isinstance(error, openai.APIConnectionError):
        return Fault(Kind.DOWN, "no connection")
    if isinstance(error, openai.APIStatusError):
        return _by_status(error.status_code, error.body, error.response.headers, address)
    # The library raises an error that came with status 200 as a ValueError that holds the server's own.
    sent = error.args[0] if type(error) is ValueError and error.args else None
    if isinstance(sent, dict) and str(sent.get("code")).isdigit() and 400 <= int(sent["code"]) < 600:
        return _by_status(int(sent["code"]), sent, {}, address)
    if sent and not str(sent).startswith(_NOT_JSON) and (said := _said(sent, address)):
        advice = "" if "/v1" in address.url else "Check the address, which usually ends in /v1."
        return Fault(Kind.REJECTED, f"it answers: {said}", advice, said)
    return Fault(Kind.DOWN, "the answer is not a chat completion")


def _said(body: Any, address: Address) -> str:
    """The server's own words. Gemini wraps them in a list, and a gateway keeps its provider's apart."""
    body = body[0] if isinstance(body, list) and body else body
    body = body.get("error", body) if isinstance(body, dict) else body
    if isinstance(body, dict):
        behind = body["metadata"].get("raw") if isinstance(body.get("metadata"), dict) else None
        body = ": ".join(map(str, filter(None, (body.get("message"), behind)))) or body
    return " ".join(address.without_keys(str(body or "")).split())[:_LONGEST_QUOTE]


def _by_status(status: int, sent: Any, headers: Any, address: Address) -> Fault:
    body, said = str(sent).lower(), _said(sent, address)
    # The body of a 401 often quotes part of the key.
    reason = f"HTTP {status}: {said}" if said and status != 401 else f"HTTP {status}"
    if "insufficient_quota" in body:
        return Fault(Kind.FATAL, reason, "The account's quota is spent. Add credit.")
    if status in _ADVICE:
        # A 403 may be about one flagged prompt, or one parameter.
        advice = _ADVICE[status].format(key=address.key_name)
        return Fault(Kind.REJECTED if status == 403 else Kind.FATAL, reason, advice, said)
    if status == 429:
        return Fault(Kind.BUSY, reason, retry_after=_retry_after(headers) or _retry_in(body))
    if _OUT_OF_ROOM in body:
        return Fault(Kind.OUT_OF_ROOM, reason)
    if status == 413 or _TOO_LONG.search(body):
        return Fault(Kind.TOO_LONG, f"the prompt is too long ({reason})", crowded=_CACHE_FULL in body)
    if status >= 500 or status in (408, 409):
        return Fault(Kind.DOWN, reason, said=said, retry_after=_retry_after(headers))
    return Fault(Kind.REJECTED, reason, said=said)


def _retry_in(body: str) -> float | None:
    found = _RETRY_IN.search(body)
    return float(found[1]) / (1000 if found[2] == "ms" else 1) if found else None


def _retry_after(headers: Any) -> float | None:
    value = headers.get("retry-after", "")
    try:
        seconds = float(value)
    except ValueError:
        try:
            seconds = parsedate_to_datetime(value).timestamp() - time.time()
        except ValueError:
            return None
    return max(seconds, 0.0) if math.isfinite(seconds) else None
