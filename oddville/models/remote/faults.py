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


_TOO_LONG = re.compile(
    r"context[ _](length|size|window)|(prompt|input|message)s? (is |are )?too long"
    r"|too many tokens|token limit"
    r"|max_(completion_|new_)?tokens\W.{0,60}(too large|less than|at most|<=|exceed|range)"
)
_OUT_OF_ROOM = "output limit was reached"
_ADVICE = {
    401: "The key was refused. Check OPENAI_API_KEY.",
    402: "The account's credit is spent. Add credit.",
    403: "This key may not use this model. Check OPENAI_API_KEY and the model's name.",
    404: "There is no such model or address. Check the name, and that the address ends in /v1.",
}


def classify(error: Exception, address: Address) -> Fault:
    if isinstance(error, openai.APITimeoutError):
        return Fault(Kind.DOWN, "no answer in time (ODDVILLE_TIMEOUT sets the seconds)", timed_out=True)
    if isinstance(error, openai.APIConnectionError):
        return Fault(Kind.DOWN, "no connection")
    if not isinstance(error, openai.APIStatusError):
        return Fault(Kind.DOWN, f"the answer is not a chat completion ({type(error).__name__})")
    status, body = error.status_code, str(error.body).lower()
    said = error.body.get("message", error.body) if isinstance(error.body, dict) else error.body
    said = " ".join(address.without_keys(str(said or "")).split())[:300]
    # The body of a 401 often quotes part of the key.
    reason = f"HTTP {status}: {said}" if said and status != 401 else f"HTTP {status}"
    if "insufficient_quota" in body:
        return Fault(Kind.FATAL, reason, "The account's quota is spent. Add credit.")
    if status in _ADVICE:
        # A 403 may be about one flagged prompt, or one parameter.
        return Fault(Kind.REJECTED if status == 403 else Kind.FATAL, reason, _ADVICE[status], said)
    if status == 429:
        return Fault(Kind.BUSY, reason, retry_after=_retry_after(error.response.headers))
    if _OUT_OF_ROOM in body:
        return Fault(Kind.OUT_OF_ROOM, reason)
    if status == 413 or _TOO_LONG.search(body):
        return Fault(Kind.TOO_LONG, f"the prompt is too long ({reason})")
    if status >= 500 or status in (408, 409):
        return Fault(Kind.DOWN, reason, said=said, retry_after=_retry_after(error.response.headers))
    return Fault(Kind.REJECTED, reason, said=said)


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
